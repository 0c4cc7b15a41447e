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
    /// Hands a task to an idle worker.
    fn send(&mut self, bridge: &Self::Bridge, request: &[u8]);
    /// It comes back through [`super::Scheduler::ring`].
    fn set_alarm(&mut self, delay: Duration, alarm: Alarm) -> Self::Timer;
}

/// A computation.
pub trait Client {
    /// The kind that can run its tasks.
    fn worker(&self) -> WorkerKind;
    /// Whether it waits for all other work.
    fn is_background(&self) -> bool;
    /// How far it has come.
    fn state(&self) -> State;
    /// It stays the next task until [`Self::mark_sent`].
    fn next_task(&self, stage: Stage) -> Option<(Ticket, Request)>;
    /// Notes that a worker has this task.
    fn mark_sent(&mut self, ticket: Ticket);
    /// An error counts as a failure of the worker.
    fn take_answer(&mut self, ticket: Ticket, answer: Vec<u8>) -> Result<(), Garbled>;
    /// Puts a task that is out back in line.
    fn recall(&mut self, ticket: Ticket);
    /// Whether this task's answer would still be used.
    fn still_wants(&self, ticket: Ticket) -> bool;
    /// Moves on to the latest input, without waiting for a picture of the one before.
    fn catch_up(&mut self);
    /// A stopped computation still finishes its preview, so that only long work ends.
    fn set_stopped(&mut self, is_stopped: bool);
}

/// Names a worker. No two ever have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkerId(pub u64);

/// Names a task. An answer from an earlier generation is stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// Which of its computation's inputs the task is for.
    pub generation: u64,
    /// Its place among the tasks for that input.
    pub index: u64,
}

/// What is heard of a worker.
pub enum Event {
    /// It has loaded.
    Ready {
        /// To be compared with [`Host::BUILD`].
        build: String,
    },
    /// It has finished its task.
    Answer {
        /// The task's result, packed.
        part: Vec<u8>,
        /// The worker's own, in bytes.
        memory: usize,
    },
    /// It crashed, or could not load.
    Died,
}

/// Why a timer was set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    /// No slider has moved for a moment, so previews give way to whole results.
    SliderAtRest,
    /// The worker has taken so long to load that it counts as dead.
    NeverLoaded(WorkerId),
    /// The worker is on a task that nobody wants, or holds memory that no task uses.
    Unneeded(WorkerId),
}

/// How far some work has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// From 0 to 1.
    pub share: f64,
    /// How many trials the whole is, if it is counted in trials.
    pub trials: Option<u32>,
    /// `None` until the pace is known.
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
    /// It has no task left.
    Idle,
    /// It has tasks out, or waiting.
    Running(Progress),
    /// The visitor has stopped it short.
    Stopped(Progress),
}

/// Of the whole pool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    /// No computation has a task left.
    Done,
    /// With the [most telling](Progress::most_telling) progress.
    Running(Progress),
    /// Nothing runs, and some computation was stopped short.
    Stopped(Progress),
    /// There is work, and no worker can do it.
    Failed(Trouble),
}

/// Why the pool has given up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    /// Workers could not be started, or kept dying.
    NoWorker,
    /// They kept dying on a task that takes much memory.
    NoMemory,
    /// The site has been deployed again since this page was loaded.
    Outdated,
}
