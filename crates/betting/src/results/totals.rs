//! What a set of bets adds up to, with its errors.
//!
//! With stakes s and profits p, the yield is y = Σp / Σs. It is a ratio of two sums, so its standard error is
//! √(n / (n − 1) × Σ(p − y s)²) / Σs. A log with no stakes counts each as 1, which makes y the mean profit.

use edgewise_core::stats::{Estimate, Moments};

use super::Settled;

/// With fewer bets than this, an interval cannot be trusted.
pub const FEWEST_BETS: u32 = 20;
/// Nor can it with fewer wins than this, or fewer losses.
pub const FEWEST_OF_EACH: u32 = 5;

/// The sums of some bets, and their yield.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Totals {
    /// With those that made exactly nothing.
    pub bets: u32,
    /// The bets with a profit above 0.
    pub wins: u32,
    /// The bets with a profit below 0.
    pub losses: u32,
    /// `None` if the log has no stakes.
    pub staked: Option<f64>,
    /// In the log's own money or units.
    pub profit: f64,
    /// The yield: the profit for each unit staked or, with no stakes, for each bet. See [`Self::trusted`].
    pub rate: Estimate,
}

impl Settled {
    pub(super) fn weight(&self) -> f64 {
        self.stake.unwrap_or(1.0)
    }
}

impl Totals {
    /// Of one bet or more.
    pub fn of(bets: &[Settled]) -> Self {
        let profit: f64 = bets.iter().map(|bet| bet.profit).sum();
        let weight: f64 = bets.iter().map(Settled::weight).sum();
        let rate = profit / weight;
        let mean_weight = weight / bets.len() as f64;
        let surprises: Vec<_> = bets.iter().map(|bet| (bet.profit - rate * bet.weight()) / mean_weight).collect();
        Self {
            bets: bets.len() as u32,
            wins: bets.iter().filter(|bet| bet.profit > 0.0).count() as u32,
            losses: bets.iter().filter(|bet| bet.profit < 0.0).count() as u32,
            staked: bets.iter().map(|bet| bet.stake).sum(),
            profit,
            rate: Estimate { value: rate, error: Moments::of(&surprises).mean_estimate().error },
        }
    }

    /// Whether it has [`FEWEST_BETS`], and [`FEWEST_OF_EACH`] of wins and losses.
    pub fn is_enough(&self) -> bool {
        self.bets >= FEWEST_BETS && self.wins.min(self.losses) >= FEWEST_OF_EACH
    }

    /// The same estimate, with no error where the bets are too few for one. Thirty lost long shots have no spread at
    /// all.
    pub fn trusted(&self, estimate: Estimate) -> Estimate {
        Estimate { error: estimate.error.filter(|_| self.is_enough()), ..estimate }
    }
}

/// How the odds taken compare with the last ones before the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Closing {
    /// Those that have both odds.
    pub bets: u32,
    /// The mean of odds / closing odds − 1.
    pub value: Estimate,
}

impl Closing {
    pub(super) fn of(bets: &[Settled]) -> Option<Self> {
        let values: Vec<_> = bets.iter().filter_map(|bet| Some(bet.odds? / bet.closing_odds? - 1.0)).collect();
        (!values.is_empty()).then(|| Self { bets: values.len() as u32, value: Moments::of(&values).mean_estimate() })
    }
}
