//! Yearly rates as savers mean them: at 5%, a year multiplies by 1.05. A link holds the continuous rate, ln 1.05.

use edgewise_core::Number;
use edgewise_core::link::{Field, Unit};

/// A link holds a continuous rate to this many decimals.
const DECIMALS: u32 = 12;
/// A typed rate with up to this many decimals is told from its neighbours.
const TYPED_DECIMALS: u32 = 8;

/// What the box for this continuous rate takes.
pub const fn yearly_field(continuous: Field) -> Field {
    Field::new(continuous.key, Unit::Percent, [Number::new(-9999, 10_000), Number::whole(1000)], Number::ZERO)
}

/// A year's growth at a continuous rate.
pub fn yearly(continuous: f64) -> f64 {
    libm::expm1(continuous)
}

/// What a link holds for a yearly rate that its box has taken.
pub fn continuous(yearly: Number) -> Number {
    rounded(libm::log1p(yearly.to_f64()), DECIMALS)
}

/// The yearly rate that was typed to give this continuous one, if any was.
pub fn typed_yearly(in_link: Number) -> Option<Number> {
    let candidate = rounded(yearly(in_link.to_f64()), TYPED_DECIMALS);
    (continuous(candidate) == in_link).then_some(candidate)
}

fn rounded(value: f64, decimals: u32) -> Number {
    let scale = 10i64.pow(decimals);
    Number::new((value * scale as f64).round() as i64, scale)
}
