//! An investing race, and the link that spells it.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Strategy, Way, fields};
use crate::Number;
use crate::link::{self, NumberField, Reader, Subject};
use crate::plan::trials_within;
use crate::race;

/// While the logarithm of the price stays within this, every figure and its square fit a float.
const LARGEST_LOG_MOVE: f64 = 130.0;
/// No trial among a hundred million goes this many standard deviations out.
const FARTHEST_DEVIATION: f64 = 10.0;
const WEIGHT_STEPS: i64 = 20;
const WEIGHTS_BETS: u32 = 150_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    #[error("over this horizon the price could move by more than a factor of 1e56")]
    TooExtreme,
}

/// It comes from reading a [`Page`], so its figures stay finite. Rates are yearly.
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
    pub fn budget(&self) -> f64 {
        self.budget
    }

    pub fn years(&self) -> f64 {
        f64::from(self.periods) / f64::from(self.per_year)
    }

    pub fn strategies(&self) -> &[Strategy] {
        &self.strategies
    }

    /// The yearly rate at which the median price grows.
    pub fn median_growth(&self) -> f64 {
        self.drift - self.volatility * self.volatility / 2.0
    }

    pub fn beats_cash(&self) -> bool {
        self.drift > self.interest
    }

    /// The share in the asset that grows wealth fastest. It may lie outside 0 to 1, and a sure price has none.
    pub fn kelly(&self) -> Option<f64> {
        (self.volatility > 0.0).then(|| (self.drift - self.interest) / (self.volatility * self.volatility))
    }

    /// The same market, with a rebalanced portfolio at every twentieth from none to all.
    #[must_use]
    pub fn at_every_weight(&self) -> Self {
        let strategies =
            (0..=WEIGHT_STEPS).map(|step| Strategy { way: Way::Rebalance, size: Number::new(step, WEIGHT_STEPS) });
        let all = Self { strategies: strategies.collect(), ..self.clone() };
        Self { trials: trials_within(WEIGHTS_BETS, all.periods, all.effort()).min(self.trials), ..all }
    }

    /// What a period costs, in the race's simple bets: the price, then each strategy.
    pub(super) fn effort(&self) -> usize {
        12 + 3 * self.strategies.len()
    }
}

/// All of `#/invest`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Page {
    pub scenario: Scenario,
    /// The index of the one trial on show, if any.
    pub trial: Option<u32>,
    /// The index of the strategy whose bands or purchases are on show.
    pub focus: usize,
    pub sections: Vec<&'static str>,
}

impl Subject for Page {
    const PANEL: &'static str = "invest";

    fn read(reader: &mut Reader<'_>) -> Result<Self, link::Problem> {
        let [drift, volatility] = [fields::DRIFT, fields::VOLATILITY].map(|field| reader.number(&field).to_f64());
        let [periods, per_year] = [fields::PERIODS, fields::PER_YEAR].map(|field| reader.whole(&field));
        let [budget, fee, interest] =
            [fields::BUDGET, fields::FEE, fields::INTEREST].map(|field| reader.number(&field).to_f64());
        let [trials, seed] = [fields::TRIALS, NumberField::SEED].map(|field| reader.whole(&field));
        let every_way: Vec<_> = Way::NAMES.options.iter().map(|(_, way)| Strategy::typical(*way)).collect();
        let strategies = reader.list(race::fields::STRATEGIES, race::fields::MOST_STRATEGIES, str::parse, &every_way);
        reader.choice(&race::fields::SCALE);
        let shown = race::read_trial_and_focus(reader, trials, strategies.len());
        let sections = reader.sections(fields::SECTIONS);

        let scenario =
            Scenario { drift, volatility, interest, fee, budget, periods, per_year, trials, seed, strategies };
        let trend = (drift.abs() + interest.abs() + volatility * volatility / 2.0) * scenario.years();
        if trend + FARTHEST_DEVIATION * volatility * scenario.years().sqrt() > LARGEST_LOG_MOVE {
            return Err(Problem::TooExtreme.into());
        }
        let (trial, focus) = shown?;
        Ok(Self { scenario, trial, focus, sections })
    }
}
