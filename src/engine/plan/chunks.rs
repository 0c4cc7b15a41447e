//! Cutting trials into tasks of a size that keeps the page responsive.

use crate::stats::BLOCK;

/// About 3 ms and 25 ms of work: the first answers a slider, and the rest keep a worker able to hear of a change.
const FIRST_CHUNK_BETS: u32 = 4_000_000;
const FULL_CHUNK_BETS: u32 = 32_000_000;
/// Tallying a trial costs about as much as this many steps.
const TALLY_COST: u32 = 60;

/// How many trials, in whole blocks, take about this many simple bets, when each step takes `effort` of them.
pub(crate) fn trials_within(bets: u32, steps: u32, effort: usize) -> u32 {
    (bets / (steps + TALLY_COST) / effort as u32).max(1).next_multiple_of(BLOCK as u32)
}

/// Cuts trials into chunks: a small first one for a quick picture, then full ones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chunks {
    pub first: u32,
    pub full: u32,
    pub trials: u32,
}

impl Chunks {
    pub fn of_race(trials: u32, steps: u32, effort: usize) -> Self {
        let [first, full] = [FIRST_CHUNK_BETS, FULL_CHUNK_BETS].map(|bets| trials_within(bets, steps, effort));
        Self { first, full, trials }
    }

    pub fn get(self, index: u64) -> Option<std::ops::Range<u32>> {
        let start_of = |index: u64| {
            let start = index.checked_sub(1).map_or(0, |full| u64::from(self.first) + full * u64::from(self.full));
            start.min(self.trials.into()) as u32
        };
        Some(start_of(index)..start_of(index + 1)).filter(|chunk| !chunk.is_empty())
    }
}
