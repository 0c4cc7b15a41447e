//! How many trials make a task. Effort is counted in simple bets.

use super::BLOCK;
use crate::plan::Chunks;

/// About 3 ms and 25 ms of work: the first answers a slider, and the rest keep a worker able to hear of a change.
const FIRST_CHUNK_BETS: u32 = 4_000_000;
const FULL_CHUNK_BETS: u32 = 32_000_000;
/// Tallying a trial costs about as much as this many steps.
pub const TALLY_COST: u32 = 60;

/// How many trials, in whole blocks, take about this many simple bets, when each step takes `effort` of them.
pub fn trials_within(bets: u32, steps: u32, effort: usize) -> u32 {
    let trials = bets / (steps + TALLY_COST) / effort as u32;
    trials.max(1).next_multiple_of(BLOCK as u32)
}

pub(super) fn chunks(trials: u32, steps: u32, effort: usize) -> Chunks {
    let first = trials_within(FIRST_CHUNK_BETS, steps, effort);
    let full = trials_within(FULL_CHUNK_BETS, steps, effort);
    Chunks { first, full, trials }
}
