//! Trials that are followed round by round, for their demand and their downswings.

use std::ops::Range;

use edgewise_core::job::Cache;
use serde::{Deserialize, Serialize};

use super::NeedQuestion;
use crate::race::game::{ExactSeat, Game};
use crate::race::rate::Rate;
use crate::race::simulate::dice::{Dicebox, TILE};

/// What one trial went through. Amounts are in chips.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Swings {
    pub(super) demand: f64,
    /// The deepest fall from a peak: as a share of that peak, for a strategy that follows the bankroll.
    pub(super) depth: f64,
    /// The most rounds in a row that ended below an earlier peak.
    pub(super) length: u32,
}

/// A trial under way.
#[derive(Clone)]
struct Watch {
    seat: ExactSeat,
    swings: Swings,
    rounds_below: u32,
}

impl Watch {
    fn play(&mut self, game: &Game, exposure: &Rate, roll: f32) {
        let lost_so_far = game.start - self.seat.bankroll;
        let turn = game.play(&game.players[0], &mut self.seat, roll);
        if !turn.is_played {
            return;
        }
        let fall = self.seat.peak - self.seat.bankroll;
        self.rounds_below = if fall > 0.0 { self.rounds_below + 1 } else { 0 };
        let swings = &mut self.swings;
        swings.demand = swings.demand.max(lost_so_far + exposure.up_of(turn.asked));
        swings.depth = swings.depth.max(fall);
        swings.length = swings.length.max(self.rounds_below);
    }
}

/// The bankroll that the first stake takes, in chips.
pub(super) fn first_cover(question: &NeedQuestion, game: &Game) -> f64 {
    Rate::new(&question.scenario.bet.exposure()).up_of(game.first_stake(&game.players[0]))
}

/// `trials` starts on a whole tile, and holds whole tiles.
pub(super) fn play(question: &NeedQuestion, trials: Range<u32>, cache: &mut Cache) -> Vec<Swings> {
    let scenario = &question.scenario;
    let game = question.game();
    let dicebox = Dicebox::new(scenario);
    let exposure = Rate::new(&scenario.bet.exposure());
    let cover = first_cover(question, &game);
    let opening = Watch { seat: game.opening_seat(&game.players[0]), swings: Swings::default(), rounds_below: 0 };

    let mut all = Vec::new();
    for first in trials.step_by(TILE) {
        let mut dice = dicebox.dice(first, cache);
        let mut watches = vec![opening.clone(); TILE];
        let mut round = [[0.0; TILE]];
        for _ in 0..scenario.rounds {
            dice.roll(&mut round);
            for (watch, roll) in watches.iter_mut().zip(round[0]) {
                watch.play(&game, &exposure, roll);
            }
        }
        for Watch { seat, mut swings, .. } in watches {
            swings.demand = swings.demand.max(game.start - seat.bankroll + cover);
            if question.follows_the_bankroll() {
                swings.depth = seat.worst_fall();
            }
            all.push(swings);
        }
    }
    all
}
