//! What the scheduler needs of the browser and of each computation, and what it tells the page.

use std::time::Duration;

use edgewise_core::job::{Garbled, Request, WorkerKind};
use edgewise_core::plan::Stage;

/// Workers and a clock.
pub trait Host {
    /// Dropping it ends the worker.
    type Bridge;
    /// Dropping it calls the alarm off.
    type Timer;

    /// The build that a worker must announce. One of another build would garble every task.
    const BUILD: &str;

    /// What the worker says comes back through [`super::Scheduler::hear`].
    fn spawn(&mut self, kind: WorkerKind, id: WorkerId) -> Option<Self::Bridge>;
    fn send(&mut self, bridge: &Self::Bridge, request: &[u8]);
    /// It comes back through [`super::Scheduler::ring`].
    fn set_alarm(&mut self, delay: Duration, alarm: Alarm) -> Self::Timer;
}

/// A computation.
pub trait Client {
    fn worker(&self) -> WorkerKind;
    fn is_background(&self) -> bool;
    fn state(&self) -> State;
    /// It stays the next task until [`Self::mark_sent`].
    fn next_task(&self, stage: Stage) -> Option<(Ticket, Request)>;
    fn mark_sent(&mut self, ticket: Ticket);
    fn take_answer(&mut self, ticket: Ticket, answer: Vec<u8>) -> Result<(), Garbled>;
    /// Puts a task that is out back in line.
    fn recall(&mut self, ticket: Ticket);
    fn still_wants(&self, ticket: Ticket) -> bool;
    /// Moves on to the latest input, without waiting for a picture of the one before.
    fn catch_up(&mut self);
    /// A stopped computation still finishes its preview, so that only long work ends.
    fn set_stopped(&mut self, is_stopped: bool);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkerId(pub u64);

/// Names a task. An answer from an earlier generation is stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub generation: u64,
    pub index: u64,
}

pub enum Event {
    Ready {
        build: String,
    },
    /// `memory` is the worker's own, in bytes.
    Answer {
        part: Vec<u8>,
        memory: usize,
    },
    Died,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    SliderAtRest,
    NeverLoaded(WorkerId),
    /// The worker is on a task that nobody wants, or holds memory that no task uses.
    Unneeded(WorkerId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub share: f64,
    /// How many trials the whole is, if it is counted in trials.
    pub trials: Option<u32>,
    pub seconds_left: Option<f64>,
    /// Background tasks differ too much in length for their share to mean anything.
    pub is_background: bool,
}

impl Progress {
    /// Which of two says more about the wait: a count of trials, then other foreground work, then whichever is behind.
    pub fn most_telling(self, other: Option<Self>) -> Self {
        let rank = |progress: Self| (progress.is_background, progress.trials.is_none(), progress.share);
        match other {
            Some(other) if rank(other) <= rank(self) => other,
            _ => self,
        }
    }
}

/// Of one computation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Idle,
    Running(Progress),
    Stopped(Progress),
}

/// Of the whole pool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Done,
    Running(Progress),
    Stopped(Progress),
    Failed(Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    NoWorker,
    /// The site has been deployed again since this page was loaded.
    Outdated,
}
