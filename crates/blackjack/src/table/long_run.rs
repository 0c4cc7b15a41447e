//! The plan that deals many shoes, and tallies them.

use std::sync::Arc;

use edgewise_core::plan::Plan;
use serde::{Deserialize, Serialize};

use super::blocks::LongRunChunk;
use super::tally::TallyPart;
use super::{Game, Tally};

/// What a [`LongRun`] deals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LongRunInput {
    /// The table, and how it is played.
    pub game: Game,
    /// In all, over as many shoes as that takes.
    pub rounds: u32,
    /// The same seed deals the same shoes.
    pub seed: u32,
}

/// The plan for a [`Tally`].
pub struct LongRun {
    run: LongRunInput,
    tally: Tally,
    finished: u32,
}

impl Plan for LongRun {
    type Input = LongRunInput;
    type Task = LongRunChunk;
    type Report = Arc<Tally>;

    fn new(run: LongRunInput) -> Self {
        Self { tally: Tally::new(run.game.seating), run, finished: 0 }
    }

    fn task(&self, index: u64) -> Option<LongRunChunk> {
        LongRunChunk::numbered(index, &self.run, Vec::new())
    }

    fn absorb(&mut self, parts: Vec<TallyPart>) {
        for part in &parts {
            self.tally.absorb(part);
            self.finished += part.rounds();
        }
    }

    fn report(&self) -> Option<Arc<Tally>> {
        (self.finished > 0).then(|| Arc::new(self.tally.clone()))
    }

    fn trials(&self) -> Option<u32> {
        Some(self.run.rounds)
    }

    fn progress(&self) -> f64 {
        f64::from(self.finished) / f64::from(self.run.rounds)
    }
}
