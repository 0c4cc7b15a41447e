//! A plan to save and then to spend.

use edgewise_core::Number;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::Way;
use super::month::A_YEAR;

/// Why a plan has nothing to follow.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    /// It has no years of saving, and none of spending.
    #[error("there are no years of saving, and none of spending")]
    NoYears,
    /// It has no first sum, and nothing is saved.
    #[error("nothing is ever paid in")]
    NoMoney,
}

/// A plan to save and then to spend. It comes from [`Scenario::builder`] or a link, so it has money and time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub(super) start: Number,
    pub(super) monthly: Number,
    pub(super) saving: u32,
    pub(super) spending: u32,
    pub(super) stocks: Number,
    pub(super) fee: Number,
    pub(super) ways: Vec<Way>,
    pub(super) wants_blocks: bool,
    pub(super) seed: u32,
}

impl Scenario {
    /// From 0 to 100.
    pub fn saving_years(&self) -> u32 {
        self.saving
    }

    /// From 0 to 100, after those of saving.
    pub fn spending_years(&self) -> u32 {
        self.spending
    }

    /// There is at least one, even where nothing is spent.
    pub fn ways(&self) -> &[Way] {
        &self.ways
    }

    pub(super) fn saving_months(&self) -> usize {
        self.saving as usize * A_YEAR
    }

    pub(super) fn spending_months(&self) -> usize {
        self.spending as usize * A_YEAR
    }

    pub(super) fn months(&self) -> usize {
        (self.saving + self.spending) as usize * A_YEAR
    }

    /// By the end of so many months.
    pub fn paid_in(&self, months: usize) -> f64 {
        self.start.to_f64() + self.monthly.to_f64() * months.min(self.saving_months()) as f64
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        if self.months() == 0 {
            return Err(Problem::NoYears);
        }
        if self.paid_in(self.months()) == 0.0 { Err(Problem::NoMoney) } else { Ok(()) }
    }
}
