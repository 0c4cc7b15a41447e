//! A linked pair: two outcomes that can both happen.

use edgewise_core::Number;

use super::Market;
use super::market::{ROUNDING, complement};

pub(super) struct Pair {
    chances: [Number; 2],
    pub correlation: f64,
}

impl Pair {
    pub fn of(market: &Market) -> Option<Self> {
        let [first, second] = market.picks[..] else { return None };
        Some(Self { chances: [first.chance, second.chance], correlation: market.correlation?.to_f64() })
    }

    /// The chances of neither, the first alone, the second alone and both, if the two were independent.
    fn unlinked(&self) -> [f64; 4] {
        let [first, second] = self.chances.map(Number::to_f64);
        let [not_first, not_second] = self.chances.map(complement);
        [not_first * not_second, first * not_second, not_first * second, first * second]
    }

    /// The covariance for each unit of correlation.
    fn spread(&self) -> f64 {
        let [neither, _, _, both] = self.unlinked();
        (neither * both).sqrt()
    }

    /// Past these, one of the four chances would be negative. With a certain outcome, no correlation has any effect.
    pub fn possible_correlations(&self) -> [f64; 2] {
        let [neither, first, second, both] = self.unlinked();
        match self.spread() {
            0.0 => [-1.0, 1.0],
            spread => [-neither.min(both) / spread, first.min(second) / spread],
        }
    }

    /// The chances of neither, the first alone, the second alone and both.
    pub fn chances(&self) -> [f64; 4] {
        let covariance = self.correlation * self.spread();
        let mut chances = self.unlinked();
        for (chance, sign) in chances.iter_mut().zip([1.0, -1.0, -1.0, 1.0]) {
            let linked = *chance + sign * covariance;
            // At either end of the range, rounding must not leave a trace of what cannot happen.
            *chance = if linked > ROUNDING * *chance { linked } else { 0.0 };
        }
        chances
    }
}
