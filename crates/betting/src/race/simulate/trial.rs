//! One trial, round by round, with every strategy on the same dice.

use edgewise_core::contest::checkpoints;
use edgewise_core::job::{Cache, Work};
use serde::{Deserialize, Serialize};

use super::dice::{Dicebox, TILE};
use crate::race::Scenario;
use crate::race::game::Game;

const MOST_POINTS: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrialReport {
    /// Counting from 1.
    pub trial: u32,
    pub wins: u32,
    pub rounds: Vec<u32>,
    pub paths: Vec<Path>,
}

/// One strategy's bankroll at each of the report's rounds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Path {
    pub bankroll: Vec<f64>,
    /// The lowest and highest since the point before, so that a long race loses none of its dips.
    pub extremes: Vec<[f64; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrialTask {
    scenario: Scenario,
    index: u32,
}

impl TrialTask {
    /// `index` counts from 0, and is that of one of the trials.
    pub(crate) fn new(scenario: &Scenario, index: u32) -> Self {
        Self { scenario: scenario.clone(), index }
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }
}

impl Work for TrialTask {
    type Part = TrialReport;

    fn run(self, cache: &mut Cache) -> TrialReport {
        let game = Game::new(&self.scenario);
        let mut dice = Dicebox::new(&self.scenario).dice(self.index, cache);
        let rounds = checkpoints(self.scenario.rounds, MOST_POINTS);
        let mut seats: Vec<_> = game.players.iter().map(|player| game.opening_seat(player)).collect();
        let (mut paths, mut wins) = (vec![Path::default(); seats.len()], 0);
        for (index, round) in rounds.iter().enumerate() {
            let mut stretch = vec![[0.0; TILE]; (round - rounds[index.saturating_sub(1)]) as usize];
            dice.roll(&mut stretch);
            wins += stretch.iter().filter(|rolls| rolls[0] > 0.0).count() as u32;
            for ((player, seat), path) in game.players.iter().zip(&mut seats).zip(&mut paths) {
                let [mut low, mut high] = [f64::MAX, 0.0];
                for rolls in &stretch {
                    game.play(player, seat, rolls[0]);
                    [low, high] = [low.min(seat.bankroll), high.max(seat.bankroll)];
                }
                path.bankroll.push(game.money(seat.bankroll));
                path.extremes.push([low.min(seat.bankroll), high.max(seat.bankroll)].map(|chips| game.money(chips)));
            }
        }
        TrialReport { trial: self.index + 1, wins, rounds, paths }
    }
}
