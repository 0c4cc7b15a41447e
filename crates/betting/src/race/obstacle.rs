//! Why no bet is ever placed.

use super::chip_race::{ChipRace, Player};
use super::{Over, Scenario};

/// What ends play before it starts, whatever the strategy. Amounts are in money.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// The bankroll starts at or above the target.
    TargetMet {
        /// The lower of the target and the ceiling.
        target: f64,
    },
    /// The bankroll starts at or below the stop-loss.
    StopMet {
        /// The stop-loss.
        stop: f64,
    },
    /// The bankroll is less than the worst loss on the smallest stake.
    TooPoor {
        /// That loss.
        needed: f64,
    },
}

impl Obstacle {
    /// `None` if play can start.
    pub fn in_race(scenario: &Scenario) -> Option<Self> {
        Self::of(&ChipRace::new(scenario))
    }

    pub(super) fn of(race: &ChipRace) -> Option<Self> {
        let table = &race.table;
        if race.start >= table.target {
            Some(Self::TargetMet { target: race.money(table.target) })
        } else if race.start < table.solvent {
            Some(Self::TooPoor { needed: race.money(table.solvent) })
        } else if race.start <= table.stop {
            Some(Self::StopMet { stop: race.money(table.stop) })
        } else {
            None
        }
    }
}

/// Why one strategy never bets, though it wants to and play is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// Its first stake is less than a chip.
    RoundsToNothing,
    /// It quits, since its first stake is above the maximum.
    OverTheMax,
    /// It quits, since the bankroll does not cover its first stake.
    NotCovered,
}

impl Hindrance {
    /// In the order in which a verdict names them.
    pub const ALL: [Self; 3] = [Self::RoundsToNothing, Self::OverTheMax, Self::NotCovered];

    pub(super) fn of(scenario: &Scenario, race: &ChipRace, player: &Player) -> Option<Self> {
        if race.start < player.floors.stalled {
            return Some(Self::RoundsToNothing);
        }
        if race.play(player, &mut race.opening_seat(player), 1.0).is_played {
            return None;
        }
        let is_over = scenario.limits.over == Over::Stop && race.first_wish(player) > race.table.max;
        Some(if is_over { Self::OverTheMax } else { Self::NotCovered })
    }
}
