//! The longest losing streak. It depends on the dice alone, so all strategies share it. A push does not break one.

use edgewise_core::contest::trials_within;
use edgewise_core::job::{Cache, Work};
use edgewise_core::stats::{Distribution, Share};
use serde::{Deserialize, Serialize};

use super::roller::{RollModel, Roller, TILE};
use crate::race::Scenario;

const MOST_ROLLS: u32 = 40_000_000;
const MOST_BINS: u32 = 40;

/// The task for [`Streaks`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StreakTask(Scenario);

impl StreakTask {
    /// Over as many of the first trials as are quick to roll.
    pub fn of(scenario: &Scenario) -> Self {
        let rolls = scenario.rounds + scenario.bet.loading_effort();
        let trials = trials_within(MOST_ROLLS, rolls, 1).min(scenario.trials);
        Self(Scenario { trials, strategies: Vec::new(), ..scenario.clone() })
    }
}

/// A histogram of each trial's longest run of losses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Streaks {
    /// How many of the first trials it counts.
    pub trials: u32,
    /// The shortest streak in the first bin.
    pub shortest: u32,
    /// How many lengths each bin holds.
    pub width: u32,
    /// The trials in each bin.
    pub counts: Vec<u32>,
}

impl Streaks {
    /// Each bin's shortest and longest streak, with its share of the trials.
    pub fn bins(&self) -> impl Iterator<Item = ([u32; 2], Share)> {
        let starts = (self.shortest..).step_by(self.width as usize);
        starts
            .zip(&self.counts)
            .map(|(start, &hits)| ([start, start + self.width - 1], Share { hits, trials: self.trials }))
    }
}

impl Work for StreakTask {
    type Part = Streaks;

    fn run(self, cache: &mut Cache) -> Streaks {
        let Self(scenario) = &self;
        let roll_model = RollModel::new(scenario);
        let mut lengths = Vec::new();
        for first in (0..scenario.trials).step_by(TILE) {
            lengths.extend(longest_streaks(roll_model.roller(first, cache), scenario.rounds));
        }
        let sample = Distribution::of(lengths.into_iter().take(scenario.trials as usize).map(f64::from));
        let shortest = sample.ranked(0) as u32;
        let longest = sample.ranked(scenario.trials - 1) as u32;
        let width = (longest - shortest) / MOST_BINS + 1;
        let bin_of = |length: u32| ((length - shortest) / width) as usize;
        let mut counts = vec![0; bin_of(longest) + 1];
        for (length, count) in sample.cells() {
            counts[bin_of(length as u32)] += count;
        }
        Streaks { trials: scenario.trials, shortest, width, counts }
    }
}

fn longest_streaks(mut roller: Roller, rounds: u32) -> [u32; TILE] {
    let mut round = [[0.0; TILE]];
    let mut current = [0; TILE];
    let mut longest = [0; TILE];
    for _ in 0..rounds {
        roller.roll(&mut round);
        for ((current, longest), roll) in current.iter_mut().zip(&mut longest).zip(round[0]) {
            *current = if roll > 0.0 { 0 } else { *current + u32::from(roll < 0.0) };
            *longest = u32::max(*longest, *current);
        }
    }
    longest
}
