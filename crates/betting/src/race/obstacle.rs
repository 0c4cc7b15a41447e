//! Why no bet is ever placed.

use super::game::{Game, Player};
use super::{Over, Scenario};

/// What ends play before it starts, whatever the strategy. Amounts are in money.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    TargetMet {
        target: f64,
    },
    StopMet {
        stop: f64,
    },
    /// The bankroll is less than the worst loss on the smallest stake.
    TooPoor {
        needed: f64,
    },
}

impl Obstacle {
    pub fn in_race(scenario: &Scenario) -> Option<Self> {
        Self::of(&Game::new(scenario))
    }

    pub(super) fn of(game: &Game) -> Option<Self> {
        let table = &game.table;
        if game.start >= table.target {
            Some(Self::TargetMet { target: game.money(table.target) })
        } else if game.start < table.solvent {
            Some(Self::TooPoor { needed: game.money(table.solvent) })
        } else if game.start <= table.stop {
            Some(Self::StopMet { stop: game.money(table.stop) })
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
    pub const ALL: [Self; 3] = [Self::RoundsToNothing, Self::OverTheMax, Self::NotCovered];

    pub(super) fn of(scenario: &Scenario, game: &Game, player: &Player) -> Option<Self> {
        if game.start < player.floors.stalled {
            return Some(Self::RoundsToNothing);
        }
        if game.play(player, &mut game.opening_seat(player), 1.0).is_played {
            return None;
        }
        let is_over = scenario.limits.over == Over::Stop && game.first_wish(player) > game.table.max;
        Some(if is_over { Self::OverTheMax } else { Self::NotCovered })
    }
}
