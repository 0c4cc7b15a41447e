//! What may be said of a way of spending.

use super::{Outcome, Report};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// From every start, and with no cut in the income.
    Lasts,
    /// From every start, but the income fell to this share of its first.
    Shrinks {
        to: f64,
    },
    /// From some starts, and at the soonest after so many months.
    RunsOut {
        after: usize,
    },
    NeverLasts {
        after: usize,
    },
}

impl Fate {
    pub fn of(outcome: &Outcome) -> Self {
        const ROUNDING: f64 = 1e-9;
        match outcome.shortest {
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
