//! A plan in progress, behind one type, so that the pool is compiled once and not once for each plan.

use std::any::TypeId;

use edgewise::plan::{Plan, Run, SharedPlan, Stage};
use edgewise_core::job::{Garbled, Request, Work, WorkerKind};

use crate::live::Erased;

/// A report with the input that it answers, which lags behind the controls while the next one is computed.
pub struct Answer<P: Plan> {
    pub input: P::Input,
    pub report: P::Report,
    pub is_final: bool,
    is_stopped: bool,
}

impl<P: Plan> Answer<P> {
    /// Whether the work has ended, or the visitor has stopped it.
    pub fn is_at_rest(&self) -> bool {
        self.is_final || self.is_stopped
    }
}

/// A [`Run`] of any plan.
pub trait Job {
    fn next_task(&self, stage: Stage) -> Option<(u64, Request)>;
    fn mark_sent(&mut self, index: u64);
    fn take_answer(&mut self, index: u64, answer: Vec<u8>) -> Result<(), Garbled>;
    fn recall(&mut self, index: u64);
    fn has_preview(&self) -> bool;
    fn is_finished(&self) -> bool;
    fn progress(&self) -> f64;
    fn trials(&self) -> Option<u32>;
    /// The [`Answer`] so far, given the input that the job was started with.
    fn answer(&self, input: &Erased, is_stopped: bool) -> Option<Erased>;
}

impl<P: SharedPlan> Job for Run<P> {
    fn next_task(&self, stage: Stage) -> Option<(u64, Request)> {
        let (index, task) = Run::next_task(self, stage)?;
        Some((index, Request::new(&task).ok()?))
    }

    fn mark_sent(&mut self, index: u64) {
        Run::mark_sent(self, index);
    }

    fn take_answer(&mut self, index: u64, answer: Vec<u8>) -> Result<(), Garbled> {
        Run::take_answer(self, index, answer)
    }

    fn recall(&mut self, index: u64) {
        Run::recall(self, index);
    }

    fn has_preview(&self) -> bool {
        Run::has_preview(self)
    }

    fn is_finished(&self) -> bool {
        Run::is_finished(self)
    }

    fn progress(&self) -> f64 {
        self.plan().progress()
    }

    fn trials(&self) -> Option<u32> {
        self.plan().trials()
    }

    fn answer(&self, input: &Erased, is_stopped: bool) -> Option<Erased> {
        let report = self.plan().report()?;
        let input = input.typed::<P::Input>().clone();
        Some(Erased::unique(Answer::<P> { input, report, is_final: self.is_finished(), is_stopped }))
    }
}

/// Tells the uses of plans apart.
#[derive(Clone, Copy, PartialEq)]
pub struct Identity {
    pub plan: TypeId,
    name: &'static str,
    /// Among the uses that have the same plan and name.
    pub number: usize,
}

/// One use of one plan.
#[derive(Clone, Copy)]
pub struct Kind {
    pub identity: Identity,
    pub worker: WorkerKind,
    pub is_background: bool,
    pub start: fn(&Erased) -> Box<dyn Job>,
}

impl Kind {
    pub fn of<P: SharedPlan>(name: &'static str) -> Self {
        Self {
            identity: Identity { plan: TypeId::of::<P>(), name, number: 0 },
            worker: P::Task::WORKER,
            is_background: P::IS_BACKGROUND,
            start: |input| Box::new(Run::<P>::shared_among(input.typed::<P::Input>().clone(), super::driver::cores())),
        }
    }
}
