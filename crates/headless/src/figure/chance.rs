//! Chances, which are never rounded to impossible or to certain.

use edgewise_core::stats::{Estimate, Share};

use super::{Figure, Precision, Relation, Value};
use crate::digits::{decimals_for, magnitude};

/// A chance that is exact, an estimate or a bound. It is a bound where its digits would call it 0% or 100%.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance(Figure);

impl Chance {
    /// A computed chance, with two digits of whichever is rarer: that it happens, or that it does not.
    pub fn exact(chance: f64) -> Self {
        const SMALLEST: f64 = 1e-6;
        Self(match chance.min(1.0 - chance) {
            ..=0.0 => Figure::percent(chance.round(), 0),
            ..SMALLEST if chance < 0.5 => Figure::percent(SMALLEST, 4).related(Relation::Under),
            ..SMALLEST => Figure::percent(1.0 - SMALLEST, 4).related(Relation::Over),
            rarer => Figure::percent(chance, (1 - magnitude(100.0 * rarer)).max(1)),
        })
    }

    /// From a formula that is only near the truth: two digits, from 0.1% to 99%.
    pub fn rough(chance: f64) -> Self {
        const LEAST: f64 = 0.001;
        const MOST: f64 = 0.99;
        let percent = |chance| Figure::significant_percent(chance, 2);
        Self(match chance {
            ..LEAST => percent(LEAST).related(Relation::Under),
            MOST.. => percent(MOST).related(Relation::Over),
            _ => percent(chance),
        })
    }

    /// With its 95% error, in points.
    pub fn estimate(chance: Estimate) -> Self {
        Self(Figure::percent_estimate(chance))
    }

    /// What trials saw, with its error. What they never saw is under 3 in their number, and not impossible.
    pub fn seen(share: Share) -> Self {
        let error = share.error();
        let precision = Precision::MostDecimals(decimals_for(100.0 * error, 2));
        let bound = |chance: f64| Figure::rounded(100.0 * chance, precision).as_percent();
        match share.hits {
            0 => Self(bound(error).related(Relation::Under)),
            hits if hits == share.trials => Self(bound(1.0 - error).related(Relation::Over)),
            _ => Self::estimate(Estimate { value: share.value(), error: Some(error) }),
        }
    }

    /// The same, but `3/4` where the trials are [too few](Self::are_too_few).
    pub fn seen_or_tallied(share: Share) -> Self {
        if Self::are_too_few(share) { Self(Figure::new(Value::Tally(share))) } else { Self::seen(share) }
    }

    /// Whether a percentage would say nothing, as "> 0%" does of three trials in three.
    pub fn are_too_few(share: Share) -> bool {
        share.error() > 0.25
    }

    /// With "exact" where an estimate has its error.
    pub fn marked_exact(self) -> Self {
        Self(self.0.marked_exact())
    }

    /// Whether it is only said to be under or over its digits.
    pub fn is_bound(self) -> bool {
        self.0.relation.is_some()
    }
}

impl From<Chance> for Figure {
    fn from(chance: Chance) -> Self {
        chance.0
    }
}
