//! What the panel claims, as values. The page only words them.

use super::tables::DealerReport;
use crate::action::TIE;
use crate::{Outcome, Rank};

/// How often the dealer busts.
#[derive(Clone, Debug, PartialEq)]
pub enum Busts {
    /// No order of the cards takes the dealer over 21.
    Never,
    /// The up-card makes no difference.
    Alike(f64),
    /// Some up-cards bust more often than others.
    Varies {
        /// The chance before any card is dealt.
        overall: f64,
        /// The up-cards that bust most often.
        most: Extreme<Rank>,
        /// Those that bust least often.
        least: Extreme<Rank>,
    },
}

/// A highest or lowest value, with all that share it.
#[derive(Clone, Debug, PartialEq)]
pub struct Extreme<T> {
    /// The highest or the lowest.
    pub value: f64,
    /// All that have it, but for rounding.
    pub at: Vec<T>,
}

impl<T: Copy> Extreme<T> {
    fn of(values: &[(T, f64)], pick: fn(f64, f64) -> f64) -> Option<Self> {
        let value = values.iter().map(|(_, value)| *value).reduce(pick)?;
        let sharing = values.iter().filter(|(_, other)| (other - value).abs() <= TIE);
        Some(Self { value, at: sharing.map(|(label, _)| *label).collect() })
    }
}

impl Busts {
    /// Compares the up-cards that the shoe has.
    pub fn of(report: &DealerReport) -> Self {
        let overall = report.overall.bust();
        if overall == 0.0 {
            return Self::Never;
        }
        let mut chances = Vec::new();
        for up in Rank::ace_high() {
            if let Some(finals) = report.upcards[up.index()] {
                chances.push((up, finals.bust()));
            }
        }
        if let Some(most) = Extreme::of(&chances, f64::max)
            && let Some(least) = Extreme::of(&chances, f64::min)
            && most.value - least.value > 2.0 * TIE
        {
            return Self::Varies { overall, most, least };
        }
        Self::Alike(overall)
    }
}

/// The totals to stand on that leave the best player the least.
#[derive(Clone, Debug, PartialEq)]
pub struct BestThreshold {
    /// What the player then gets back for each unit, and at which thresholds.
    pub lowest_return: Extreme<u8>,
    /// Whether the house would do worse both by standing sooner and by standing later.
    pub is_a_balance: bool,
}

impl BestThreshold {
    /// `sweep` goes from the lowest threshold up.
    pub fn of(sweep: &[(u8, Outcome)]) -> Option<Self> {
        let returns: Vec<_> = sweep.iter().map(|(stand, outcome)| (*stand, outcome.player_return)).collect();
        let lowest_return = Extreme::of(&returns, f64::min)?;
        let ends = [sweep.first()?.0, sweep.last()?.0];
        let is_a_balance = !ends.iter().any(|end| lowest_return.at.contains(end));
        Some(Self { lowest_return, is_a_balance })
    }
}
