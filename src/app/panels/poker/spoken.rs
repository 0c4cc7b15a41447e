//! Shares and sizes, as a player says them.

use edgewise::poker::Valuation;
use edgewise::stats::Estimate;
use edgewise_headless::figure::{Figure, Relation};

use crate::text::Text;

/// A share under this is rounding.
pub const ROUNDING: f64 = 1e-6;
const HALF_A_POINT: f64 = 0.005;

crate::text::texts! {
    QUARTER = "a quarter of the pot", "ポットの 4 分の 1";
    THIRD = "a third of the pot", "ポットの 3 分の 1";
    HALF = "half the pot", "ポットの半分";
    TWO_THIRDS = "two thirds of the pot", "ポットの 3 分の 2";
    THREE_QUARTERS = "three quarters of the pot", "ポットの 4 分の 3";
    WHOLE = "the pot", "ポットと同額";
    TWICE = "twice the pot", "ポットの 2 倍";
}

const NAMED_SIZES: [(f64, Text); 7] = [
    (0.25, QUARTER),
    (1.0 / 3.0, THIRD),
    (0.5, HALF),
    (2.0 / 3.0, TWO_THIRDS),
    (0.75, THREE_QUARTERS),
    (1.0, WHOLE),
    (2.0, TWICE),
];

/// The name of a bet of so many pots, if it has one. Players call 33% a third.
pub fn size_name(pots: f64) -> Option<Text> {
    NAMED_SIZES.into_iter().find(|(size, _)| (size - pots).abs() < HALF_A_POINT).map(|(_, name)| name)
}

/// A whole percentage, which is never rounded to none or to all.
pub fn share(share: f64) -> Figure {
    let is_rare = |part: f64| (ROUNDING..=HALF_A_POINT).contains(&part);
    if is_rare(share) {
        Figure::percent(0.01, 0).related(Relation::Under)
    } else if is_rare(1.0 - share) {
        Figure::percent(0.99, 0).related(Relation::Over)
    } else {
        Figure::percent(share, 0)
    }
}

/// About two digits of a share of the pot, with its error only where that would change them.
pub fn valuation(Valuation { value, error }: Valuation) -> Figure {
    match value.abs() {
        size if size + error < ROUNDING => share(0.0),
        0.1.. if error <= HALF_A_POINT => share(value),
        size @ ..0.1 if error <= size / 20.0 => Figure::significant_percent(value, 2),
        _ => Figure::percent_estimate(Estimate { value, error: Some(error) }),
    }
}
