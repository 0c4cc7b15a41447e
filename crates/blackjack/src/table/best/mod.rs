//! The ramp that wins most for a bankroll and a risk.
//!
//! A ramp flatters the run that chose it, so its risk is judged at the low end of its win's interval.

mod any_unit;
mod in_chips;
mod pools;
mod search;

use edgewise_core::Number;
use edgewise_core::stats::Estimate;

use super::{Chips, Prospects, Ramp, Setup, Tally};

/// What a ramp and its unit may do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RampLimits {
    /// The largest bet, in units.
    pub spread: u32,
    /// Whether it may bet nothing at a poor count.
    pub may_sit_out: bool,
    /// In money.
    pub bankroll: f64,
    /// The highest chance of ever losing the bankroll.
    pub risk: f64,
    /// The table's maximum bet, in money.
    pub max: Option<f64>,
    /// The table's minimum and its chip. With neither, a unit may be any amount, and bets are whole units.
    pub chips: Chips,
}

impl RampLimits {
    /// The bankroll that keeps the risk, for each unit of a ramp's variance over its win.
    fn cover(self) -> f64 {
        -libm::log(self.risk) / 2.0
    }
}

/// A ramp that surely wins on a run, with its unit.
#[derive(Clone, Debug, PartialEq)]
pub struct Bets {
    /// In units.
    pub ramp: Ramp,
    /// In money.
    pub unit: Number,
    /// The ramp, valued on that run.
    pub prospects: Prospects,
}

impl Bets {
    /// The mean result of an hour at this table, in money.
    pub fn hourly_win(&self, setup: &Setup) -> Estimate {
        self.prospects.win.map(|win| win * self.unit.to_f64() * setup.pace(&self.prospects))
    }
}

/// What can be done within some [`RampLimits`].
#[derive(Clone, Debug, PartialEq)]
pub enum BestRamp {
    /// These bets win most, and keep the risk.
    Found(Bets),
    /// Even the bets that need least run more than the risk.
    BankrollTooSmall {
        /// The bankroll with which they keep it, in money, rounded up to three digits.
        needed: f64,
    },
    /// No ramp surely wins on this run.
    NoneWins,
}

impl BestRamp {
    /// Among the ramps that never bet less at a higher count.
    pub fn of(tally: &Tally, limits: RampLimits) -> Self {
        match limits.chips.grain() {
            Some(chip) => in_chips::best(tally, limits, chip),
            None => any_unit::best(tally, limits).map_or(Self::NoneWins, Self::Found),
        }
    }

    /// The bets, if any were found.
    pub fn bets(self) -> Option<Bets> {
        match self {
            Self::Found(bets) => Some(bets),
            Self::BankrollTooSmall { .. } | Self::NoneWins => None,
        }
    }
}

/// The ramp alone. Where the unit may be any amount, it is given even if its win is within its error.
pub fn best_ramp(tally: &Tally, limits: RampLimits) -> Option<Ramp> {
    match limits.chips.grain() {
        Some(_) => Some(BestRamp::of(tally, limits).bets()?.ramp),
        None => any_unit::ramp(tally, limits),
    }
}
