//! How often each of several strategies ends ahead of each other in the same trial.

use serde::{Deserialize, Serialize};

use crate::stats::Share;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Duels {
    /// Row by row: the trials in which the row's strategy ended above the column's.
    wins: Vec<u32>,
}

impl Duels {
    /// `finals` has each strategy's results, trial by trial. A lead of up to the share `rounding` is a tie.
    pub(super) fn of(finals: &[Vec<f64>], rounding: f64) -> Self {
        let is_ahead = |(one, other): (&f64, &f64)| u32::from(*one > other * (1.0 + rounding));
        let wins = |one: &[f64], other: &[f64]| one.iter().zip(other).map(is_ahead).sum();
        Self { wins: finals.iter().flat_map(|one| finals.iter().map(|other| wins(one, other))).collect() }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.wins.resize(other.wins.len(), 0);
        for (sum, wins) in self.wins.iter_mut().zip(&other.wins) {
            *sum += wins;
        }
    }

    pub(super) fn shares(&self, trials: u32) -> Vec<Vec<Share>> {
        self.wins
            .chunks(self.wins.len().isqrt().max(1))
            .map(|row| row.iter().map(|&hits| Share { hits, trials }).collect())
            .collect()
    }
}
