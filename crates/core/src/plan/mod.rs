//! Cutting a computation into numbered tasks, and putting their parts back in order.

mod chunks;
mod reports;
mod run;

pub use chunks::Chunks;
pub use reports::{DataSet, OnThisThread, Reports, SharedPlan, WithDataSet};
pub use run::{Run, Stage};

use crate::job::{Cache, Work};

/// A computation that workers can share.
pub trait Plan {
    /// All that decides the report.
    type Input: Clone + PartialEq;
    /// One numbered piece of the work.
    type Task: Work;
    /// The result, as plain data.
    type Report;

    /// Whether its tasks may run for seconds. They then wait for all other work, and leave a worker free.
    const IS_BACKGROUND: bool = false;

    /// A plan with nothing done yet.
    fn new(input: Self::Input) -> Self;

    /// Called once, before any task, by a pool with so many workers. It may change the tasks, but never the report.
    fn share_among(&mut self, _workers: usize) {}

    /// The task with this number, or `None` if there is none yet. It may depend on the parts absorbed so far, and the
    /// plan is finished when every part is in and no task follows.
    fn task(&self, index: u64) -> Option<Self::Task>;

    /// Worth overriding where a task is costly to make.
    fn has_task(&self, index: u64) -> bool {
        self.task(index).is_some()
    }

    /// Takes the next part, in task order.
    fn absorb(&mut self, part: <Self::Task as Work>::Part);

    /// The result so far, once there is one.
    fn report(&self) -> Option<Self::Report>;

    /// The share of the work that is done.
    fn progress(&self) -> f64;

    /// How many trials the whole work is, where [`Self::progress`] is the share of them that are finished.
    fn trials(&self) -> Option<u32> {
        None
    }

    /// How many tasks make a first picture. Only these run while a slider moves.
    fn preview_tasks(&self) -> u64 {
        1
    }
}

/// A plan that is a single task, whose part is the report.
pub struct Single<W: Work> {
    work: W,
    part: Option<W::Part>,
}

impl<W: Work<Part: Clone> + Clone + PartialEq> Plan for Single<W> {
    type Input = W;
    type Task = W;
    type Report = W::Part;

    fn new(work: W) -> Self {
        Self { work, part: None }
    }

    fn task(&self, index: u64) -> Option<W> {
        (index == 0).then(|| self.work.clone())
    }

    fn absorb(&mut self, part: W::Part) {
        self.part = Some(part);
    }

    fn report(&self) -> Option<W::Part> {
        self.part.clone()
    }

    fn progress(&self) -> f64 {
        f64::from(self.part.is_some())
    }
}

/// Runs a plan to its end on this thread.
pub fn complete<P: Plan>(input: P::Input) -> Option<P::Report> {
    let mut plan = P::new(input);
    let mut cache = Cache::default();
    for index in 0.. {
        let Some(task) = plan.task(index) else { break };
        plan.absorb(task.run(&mut cache));
    }
    plan.report()
}
