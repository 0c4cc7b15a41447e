//! The task that follows one trial of a race in detail.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Contest, checkpoints};
use crate::job::{Cache, Work, WorkerKind};

/// More than a chart can tell apart.
const MOST_CHECKPOINTS: u32 = 1000;

/// A race that can show any one of its trials.
pub trait Replay: Contest {
    /// What is shown of a trial.
    type Trial: Serialize + DeserializeOwned;

    /// The trial with this index, at each of these steps. The first of them is 0.
    fn replay(&self, index: u32, checkpoints: Vec<u32>, cache: &mut Cache) -> Self::Trial;
}

/// Plays one trial again, with the luck that it has in the standings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrialTask<R> {
    scenario: R,
    index: u32,
}

impl<R: Replay> TrialTask<R> {
    /// `index` counts from 0. `None` if the race has no such trial.
    pub fn new(scenario: &R, index: u32) -> Option<Self> {
        (index < scenario.extent().trials).then(|| Self { scenario: scenario.clone(), index })
    }

    /// The race that the trial belongs to.
    pub fn scenario(&self) -> &R {
        &self.scenario
    }
}

impl<R: Replay> Work for TrialTask<R> {
    type Part = R::Trial;

    const WORKER: WorkerKind = R::WORKER;

    fn run(self, cache: &mut Cache) -> R::Trial {
        let checkpoints = checkpoints(self.scenario.extent().steps, MOST_CHECKPOINTS);
        self.scenario.replay(self.index, checkpoints, cache)
    }
}
