//! What may be said of a way of spending.

use super::{Outcome, Report};

/// Whether a way of spending made every payment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// From every start, and with no cut in the income.
    Lasts,
    /// From every start, but with a cut in the income.
    Shrinks {
        /// The lowest income, as a share of its first.
        to: f64,
    },
    /// It ran out from some starts.
    RunsOut {
        /// The fewest months of the plan that were paid in full.
        after: usize,
    },
    /// It ran out from every start.
    NeverLasts {
        /// The fewest months of the plan that were paid in full.
        after: usize,
    },
}

impl Fate {
    /// It goes by the worst start.
    pub fn of(outcome: &Outcome) -> Self {
        const ROUNDING: f64 = 1e-9;
        match outcome.ran_out.map(|ran_out| ran_out.month) {
            Some(after) if outcome.lasted == 0.0 => Self::NeverLasts { after },
            Some(after) => Self::RunsOut { after },
            None if outcome.lowest_income.min < 1.0 - ROUNDING => Self::Shrinks { to: outcome.lowest_income.min },
            None => Self::Lasts,
        }
    }
}

impl Report {
    /// Whether the starts ended so alike that no range is worth giving, as where all the money is in cash.
    pub fn starts_agree(&self) -> bool {
        self.at_retirement.max <= self.at_retirement.min * 1.001
    }
}
