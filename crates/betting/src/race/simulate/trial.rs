//! One trial, round by round, with every strategy on the same dice.

use edgewise_core::contest::{self, Replay};
use edgewise_core::job::Cache;
use serde::{Deserialize, Serialize};

use super::roller::RollModel;
use crate::race::Scenario;
use crate::race::chip_race::{ChipRace, ExactSeat, Player};

/// The task for a [`TrialReport`].
pub type TrialTask = contest::TrialTask<Scenario>;

/// One trial, at up to a thousand of its rounds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrialReport {
    /// Counting from 1.
    pub trial: u32,
    /// How many of all its rounds were won, whether or not anyone still bet.
    pub wins: u32,
    /// The rounds after which the paths have a point, from 0.
    pub rounds: Vec<u32>,
    /// One for each strategy.
    pub paths: Vec<BankrollPath>,
}

/// One strategy's bankroll at each of the report's rounds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BankrollPath {
    /// In money.
    pub bankroll: Vec<f64>,
    /// The lowest and highest since the point before, so that a long race loses none of its dips.
    pub extremes: Vec<[f64; 2]>,
}

impl Replay for Scenario {
    type Trial = TrialReport;

    fn replay(&self, index: u32, rounds: Vec<u32>, cache: &mut Cache) -> TrialReport {
        let race = ChipRace::planned(self, cache);
        let mut roller = RollModel::new(self).roller(index, cache);
        let mut seats: Vec<_> = race.players.iter().map(|player| race.opening_seat(player)).collect();
        let mut paths = vec![BankrollPath::default(); seats.len()];
        let mut wins = 0;
        let mut played = 0;
        for &round in &rounds {
            let stretch = roller.first_trials_rolls(round - played);
            played = round;
            wins += stretch.iter().filter(|roll| **roll > 0.0).count() as u32;
            for ((player, seat), path) in race.players.iter().zip(&mut seats).zip(&mut paths) {
                path.extend(&race, player, seat, &stretch);
            }
        }
        TrialReport { trial: index + 1, wins, rounds, paths }
    }
}

impl BankrollPath {
    /// Plays these rolls, and adds the point that they lead to.
    fn extend(&mut self, race: &ChipRace, player: &Player, seat: &mut ExactSeat, rolls: &[f32]) {
        let mut low = f64::MAX;
        let mut high: f64 = 0.0;
        for &roll in rolls {
            race.play(player, seat, roll);
            low = low.min(seat.bankroll);
            high = high.max(seat.bankroll);
        }
        self.bankroll.push(race.money(seat.bankroll));
        self.extremes.push([race.money(low.min(seat.bankroll)), race.money(high.max(seat.bankroll))]);
    }
}
