//! The longest losing streak. It depends on the dice alone, so all strategies share it. A push does not break one.

use edgewise_core::contest::trials_within;
use edgewise_core::job::{Cache, Work};
use edgewise_core::stats::{Distribution, Share};
use serde::{Deserialize, Serialize};

use super::dice::{Dicebox, TILE};
use crate::race::Scenario;

const MOST_ROLLS: u32 = 40_000_000;
const MOST_BINS: u32 = 40;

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Streaks {
    pub trials: u32,
    /// The shortest streak in the first bin, and how many lengths each bin holds.
    pub shortest: u32,
    pub width: u32,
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
        let (dicebox, mut lengths) = (Dicebox::new(scenario), Vec::new());
        for first in (0..scenario.trials).step_by(TILE) {
            let (mut dice, mut round) = (dicebox.dice(first, cache), [[0.0; TILE]]);
            let [mut current, mut longest] = [[0u32; TILE]; 2];
            for _ in 0..scenario.rounds {
                dice.roll(&mut round);
                for ((current, longest), roll) in current.iter_mut().zip(&mut longest).zip(round[0]) {
                    *current = if roll > 0.0 { 0 } else { *current + u32::from(roll < 0.0) };
                    *longest = (*longest).max(*current);
                }
            }
            lengths.extend(longest);
        }
        let sample = Distribution::of(lengths.into_iter().take(scenario.trials as usize).map(f64::from));
        let [shortest, longest] = [0, scenario.trials - 1].map(|rank| sample.ranked(rank) as u32);
        let width = (longest - shortest) / MOST_BINS + 1;
        let mut counts = vec![0; ((longest - shortest) / width + 1) as usize];
        sample.cells().for_each(|(length, count)| counts[((length as u32 - shortest) / width) as usize] += count);
        Streaks { trials: scenario.trials, shortest, width, counts }
    }
}
