//! Which stakes an edge can bear.
//!
//! A median alone flatters whatever hides its losses in the worse half: a progression, or too large a stake. So with an
//! edge, a verdict advises only a steady stake, no larger than Kelly's, that seldom loses the bankroll.

use super::chip_race::ChipRace;
use super::{Report, Scenario, Strategy, StrategyReport};

/// A stake of this many times Kelly's gives up a hundredth of the growth, so a rounded one still counts.
pub(super) const MOST_KELLYS: f64 = 1.1;

/// Why a strategy is not advised, whatever its results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    /// It never bets, or rounding to a chip takes all of its edge.
    Idle,
    /// Its stake follows the last results or a target, and not the edge.
    Progression,
    /// Its stake is above Kelly's.
    TooLarge,
}

impl Flaw {
    pub fn of(scenario: &Scenario, report: &Report, entry: &StrategyReport) -> Option<Self> {
        if entry.first_stake == 0.0 || entry.rounded_edge.is_some_and(|edge| edge <= 0.0) {
            return Some(Self::Idle);
        }
        let start = scenario.bankroll.to_f64();
        let wanted = match entry.strategy {
            Strategy::Kelly { multiple } => multiple.to_f64() * report.kelly,
            Strategy::Fraction { share } => share.to_f64(),
            Strategy::Flat { stake } => stake.to_f64() / start,
            _ => return Some(Self::Progression),
        };
        // A table's minimum may raise it.
        let share = wanted.max(entry.first_stake / start);
        (share > MOST_KELLYS * report.kelly).then_some(Self::TooLarge)
    }
}

/// What to say of the stake where there is an edge, and no strategy in the race is sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MostToBet {
    /// The Kelly stake, as a share of the bankroll.
    pub share: f64,
    /// Whether that is less than the table's minimum, or than one chip.
    pub is_too_small: bool,
}

impl MostToBet {
    /// `None` with no edge, or with one that bears any stake.
    pub(super) fn of(race: &ChipRace, report: &Report) -> Option<Self> {
        let share = report.kelly;
        let is_too_small = MOST_KELLYS * share * race.start < race.table.min.max(1.0);
        (report.edge > 0.0 && share < 1.0).then_some(Self { share, is_too_small })
    }
}
