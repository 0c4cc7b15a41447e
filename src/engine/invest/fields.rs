//! The keys of `#/invest`, beside the race's `s`, `seed`, `scale`, `trial` and `focus`. Their ranges and defaults are
//! part of link format 1.

use crate::Number;
use crate::link::{NumberField, Slider, Unit};

const YEARLY_RATE: [Number; 2] = [Number::whole(-10), Number::whole(10)];

pub const DRIFT: NumberField = NumberField::new("drift", Unit::Percent, YEARLY_RATE, Number::new(5, 100))
    .with_slider(Slider::Steps { per: 200, stretches: &[[-30, 40, 1]] });
pub const VOLATILITY: NumberField =
    NumberField::new("volatility", Unit::Percent, [Number::ZERO, YEARLY_RATE[1]], Number::new(20, 100))
        .with_slider(Slider::Steps { per: 100, stretches: &[[0, 100, 1]] });
pub const PERIODS: NumberField = NumberField::count("periods", [1, 100_000], 120)
    .with_slider(Slider::Round { grain: Number::ONE, to: Number::whole(2000) })
    .limit();
pub const PER_YEAR: NumberField = NumberField::count("per_year", [1, 100_000], 12)
    .with_slider(Slider::Steps { per: 1, stretches: &[[1, 4, 1], [6, 12, 6], [26, 52, 26], [252, 252, 1]] });
pub const BUDGET: NumberField = NumberField::new(
    "budget",
    Unit::Amount,
    [Number::new(1, 100), Number::whole(1_000_000_000_000_000)],
    Number::whole(12_000),
);
pub const FEE: NumberField = NumberField::new("fee", Unit::Percent, [Number::ZERO, Number::new(1, 2)], Number::ZERO)
    .with_slider(Slider::Steps { per: 1000, stretches: &[[0, 30, 1]] })
    .quiet();
pub const INTEREST: NumberField = NumberField::new("interest", Unit::Percent, YEARLY_RATE, Number::ZERO)
    .with_slider(Slider::Steps { per: 400, stretches: &[[0, 40, 1]] })
    .quiet();
pub const TRIALS: NumberField = NumberField::count("trials", [1, 100_000_000], 20_000).limit();

pub(super) const WEIGHT: NumberField =
    NumberField::new("s", Unit::Percent, [Number::ZERO, Number::ONE], Number::new(1, 2))
        .with_slider(Slider::Steps { per: 100, stretches: &[[0, 100, 1]] });
pub(super) const SHARES: NumberField = NumberField::new("s", Unit::Amount, [Number::ZERO, BUDGET.max], Number::ONE)
    .with_slider(Slider::Round { grain: Number::new(1, 100), to: Number::whole(100) });

pub const SECTIONS: &[&str] = &["weights", "duels", "statistics", "method"];
