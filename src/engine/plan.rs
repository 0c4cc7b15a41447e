//! Cutting a computation into numbered tasks, and putting their parts back in order.

use std::collections::{BTreeMap, BTreeSet};

use crate::job::{self, Cache, Garbled, Work};
use crate::stats::BLOCK;

/// A computation that workers can share.
pub trait Plan {
    type Input: Clone + PartialEq;
    type Task: Work;
    type Report;

    /// Whether its tasks may run for seconds. They then wait for all other work, and leave a worker free.
    const IS_BACKGROUND: bool = false;

    fn new(input: Self::Input) -> Self;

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
    let (mut plan, mut cache) = (P::new(input), Cache::default());
    for index in 0.. {
        let Some(task) = plan.task(index) else { break };
        plan.absorb(task.run(&mut cache));
    }
    plan.report()
}

/// How far tasks may run ahead of a slow one. It bounds the parts that wait in memory.
const MOST_TASKS_AHEAD: u64 = 64;

/// A plan in progress: hands out encoded tasks, and takes their answers in any order.
pub struct Run<P: Plan> {
    plan: P,
    absorbed: u64,
    out: BTreeSet<u64>,
    early: BTreeMap<u64, <P::Task as Work>::Part>,
}

impl<P: Plan> Run<P> {
    pub fn new(input: P::Input) -> Self {
        Self { plan: P::new(input), absorbed: 0, out: BTreeSet::new(), early: BTreeMap::new() }
    }

    pub fn plan(&self) -> &P {
        &self.plan
    }

    /// The lowest task that is neither done nor out, with its number.
    pub fn hand_out(&mut self, preview_only: bool) -> Option<(u64, Vec<u8>)> {
        let end = if preview_only { self.plan.preview_tasks() } else { self.absorbed + MOST_TASKS_AHEAD };
        let index = (self.absorbed..end).find(|index| !self.out.contains(index) && !self.early.contains_key(index))?;
        let request = job::encode(&self.plan.task(index)?.into()).ok()?;
        self.out.insert(index);
        Some((index, request))
    }

    pub fn take_answer(&mut self, index: u64, answer: &[u8]) -> Result<(), Garbled> {
        if self.out.remove(&index) {
            self.early.insert(index, job::decode(answer)?);
        }
        while let Some(part) = self.early.remove(&self.absorbed) {
            self.plan.absorb(part);
            self.absorbed += 1;
        }
        Ok(())
    }

    /// Gives up on a task that is out, so that it is handed out again.
    pub fn recall(&mut self, index: u64) {
        self.out.remove(&index);
    }

    pub fn has_preview(&self) -> bool {
        self.absorbed >= self.plan.preview_tasks() || self.is_finished()
    }

    pub fn is_finished(&self) -> bool {
        !self.plan.has_task(self.absorbed)
    }
}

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
