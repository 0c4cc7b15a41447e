//! An investing race that can be run.

use edgewise_core::Number;
use edgewise_core::contest::{NoSuchTrial, trials_within};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Strategy, Way, best_weight, textbook_weight};

/// While the logarithm of the price stays within this, every figure and its square fit a float.
const LARGEST_LOG_MOVE: f64 = 130.0;
/// No trial among a hundred million goes this many standard deviations out.
const FARTHEST_DEVIATION: f64 = 10.0;
const WEIGHT_STEPS: i64 = 20;
const WEIGHTS_BETS: u32 = 150_000_000;

/// Values that are each in range, and do not fit together.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    /// The rates and the horizon could take a figure past what a float holds.
    #[error("over this horizon the price could move by more than a factor of 1e56")]
    TooExtreme,
    /// The trial on show is past the last.
    #[error(transparent)]
    NoSuchTrial(#[from] NoSuchTrial),
}

/// Everything that decides an investing race's numbers. It comes from [`Scenario::builder`] or from a link, so its
/// figures stay finite.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub(super) drift: f64,
    pub(super) volatility: f64,
    pub(super) interest: f64,
    pub(super) fee: f64,
    pub(super) budget: f64,
    pub(super) periods: u32,
    pub(super) per_year: u32,
    pub(super) trials: u32,
    pub(super) seed: u32,
    pub(super) strategies: Vec<Strategy>,
}

impl Scenario {
    /// The cash that each strategy starts with.
    pub fn budget(&self) -> f64 {
        self.budget
    }

    /// The horizon.
    pub fn years(&self) -> f64 {
        f64::from(self.periods) / f64::from(self.per_year)
    }

    /// At least one. Reports and verdicts name them by their index here.
    pub fn strategies(&self) -> &[Strategy] {
        &self.strategies
    }

    /// The yearly rate at which the median price grows, compounded continuously.
    pub fn median_growth(&self) -> f64 {
        self.drift - self.volatility * self.volatility / 2.0
    }

    pub(super) fn beats_cash(&self) -> bool {
        self.drift > self.interest
    }

    /// The share in the asset that grows wealth fastest. A sure price has none. With no fee it is the textbook's, and
    /// may lie outside 0 to 1. With a fee it is the best from 0 to 1 for this horizon and this often a rebalancing.
    pub fn kelly(&self) -> Option<f64> {
        let textbook = textbook_weight(self)?;
        if self.fee == 0.0 { Some(textbook) } else { best_weight(self) }
    }

    /// The same market, with a rebalanced portfolio at every twentieth from none to all.
    #[must_use]
    pub(super) fn at_every_weight(&self) -> Self {
        let strategies =
            (0..=WEIGHT_STEPS).map(|step| Strategy { way: Way::Rebalance, size: Number::new(step, WEIGHT_STEPS) });
        let all = Self { strategies: strategies.collect(), ..self.clone() };
        Self { trials: trials_within(WEIGHTS_BETS, all.periods, all.effort()).min(self.trials), ..all }
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        let trend = (self.drift.abs() + self.interest.abs() + self.volatility * self.volatility / 2.0) * self.years();
        let luck = FARTHEST_DEVIATION * self.volatility * self.years().sqrt();
        if trend + luck > LARGEST_LOG_MOVE { Err(Problem::TooExtreme) } else { Ok(()) }
    }

    /// What a period costs, in the race's simple bets: the price, then each strategy.
    pub(super) fn effort(&self) -> usize {
        12 + 3 * self.strategies.len()
    }
}
