//! Trials that are followed round by round, for their demand and their downswings.

use std::ops::Range;

use edgewise_core::job::Cache;
use serde::{Deserialize, Serialize};

use super::NeedQuestion;
use crate::race::chip_race::{ChipRace, ExactSeat};
use crate::race::rate::Rate;
use crate::race::simulate::roller::{RollModel, TILE};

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
    fn play(&mut self, race: &ChipRace, exposure: &Rate, roll: f32) {
        let lost_so_far = race.start - self.seat.bankroll;
        let turn = race.play(&race.players[0], &mut self.seat, roll);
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
pub(super) fn first_cover(question: &NeedQuestion, race: &ChipRace) -> f64 {
    Rate::new(&question.scenario.bet.exposure()).up_of(race.first_stake(&race.players[0]))
}

/// `trials` starts on a whole tile, and holds whole tiles.
pub(super) fn play(question: &NeedQuestion, trials: Range<u32>, cache: &mut Cache) -> Vec<Swings> {
    let scenario = &question.scenario;
    let race = question.on_credit(ChipRace::planned(scenario, cache));
    let roll_model = RollModel::new(scenario);
    let exposure = Rate::new(&scenario.bet.exposure());
    let cover = first_cover(question, &race);
    let opening = Watch { seat: race.opening_seat(&race.players[0]), swings: Swings::default(), rounds_below: 0 };

    let mut all = Vec::new();
    for first in trials.step_by(TILE) {
        let mut roller = roll_model.roller(first, cache);
        let mut watches = vec![opening.clone(); TILE];
        let mut round = [[0.0; TILE]];
        for _ in 0..scenario.rounds {
            roller.roll(&mut round);
            for (watch, roll) in watches.iter_mut().zip(round[0]) {
                watch.play(&race, &exposure, roll);
            }
        }
        for Watch { seat, mut swings, .. } in watches {
            swings.demand = swings.demand.max(race.start - seat.bankroll + cover);
            if question.follows_the_bankroll() {
                swings.depth = seat.worst_fall();
            }
            all.push(swings);
        }
    }
    all
}
