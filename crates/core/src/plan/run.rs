//! A plan in progress.

use std::collections::VecDeque;

use serde::Serialize;

use super::Plan;
use crate::job::{self, Garbled, Request};

/// How far tasks may run ahead of a slow one. It bounds the answers that wait in memory.
const MOST_TASKS_AHEAD: u64 = 64;

/// Which of a plan's tasks are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Those that make a first picture.
    Preview,
    /// All of them.
    Whole,
}

/// Hands out a plan's tasks, and takes their answers, encoded, in any order.
pub struct Run<P> {
    plan: P,
    window: Window,
}

impl<P: Plan> Run<P> {
    /// A run with no task handed out yet.
    pub fn new(input: P::Input) -> Self {
        Self { plan: P::new(input), window: Window::default() }
    }

    /// The same, with tasks that suit so many workers.
    pub fn shared_among(input: P::Input, workers: usize) -> Self {
        let mut run = Self::new(input);
        run.plan.share_among(workers);
        run
    }

    /// The plan, for its report and its progress.
    pub fn plan(&self) -> &P {
        &self.plan
    }

    /// The lowest task that is neither done nor out, with its number. It stays so until [`Self::mark_sent`].
    pub fn next_task(&self, stage: Stage) -> Option<(u64, P::Task)> {
        let end = match stage {
            Stage::Preview => self.plan.preview_tasks(),
            Stage::Whole => self.window.absorbed + MOST_TASKS_AHEAD,
        };
        let index = self.window.first_open();
        if index >= end {
            return None;
        }
        Some((index, self.plan.task(index)?))
    }

    /// Notes that the task which [`Self::next_task`] gave has gone to a worker.
    pub fn mark_sent(&mut self, index: u64) {
        self.window.send(index);
    }

    /// The next task, encoded for a worker and marked as sent. With `preview_only`, only those of a first picture.
    pub fn hand_out(&mut self, preview_only: bool) -> Option<(u64, Vec<u8>)>
    where
        P::Task: Serialize,
    {
        let (index, task) = self.next_task(if preview_only { Stage::Preview } else { Stage::Whole })?;
        let request = Request::new(&task).ok()?;
        self.mark_sent(index);
        Some((index, request.bytes))
    }

    /// A task whose answer is garbled is handed out again.
    pub fn take_answer(&mut self, index: u64, answer: Vec<u8>) -> Result<(), Garbled> {
        self.window.settle(index, Slot::Answered(answer));
        while let Some(answer) = self.window.take_next() {
            self.plan.absorb(job::decode(&answer)?);
            self.window.advance();
        }
        Ok(())
    }

    /// Gives up on a task that is out, so that it is handed out again.
    pub fn recall(&mut self, index: u64) {
        self.window.settle(index, Slot::Open);
    }

    /// Whether the first picture is in.
    pub fn has_preview(&self) -> bool {
        self.window.absorbed >= self.plan.preview_tasks() || self.is_finished()
    }

    /// Whether every part is in.
    pub fn is_finished(&self) -> bool {
        !self.plan.has_task(self.window.absorbed)
    }
}

#[derive(Default, PartialEq)]
enum Slot {
    #[default]
    Open,
    Out,
    Answered(Vec<u8>),
}

/// The tasks from the first one that is not absorbed to the last one that has been handed out.
#[derive(Default)]
struct Window {
    absorbed: u64,
    slots: VecDeque<Slot>,
}

impl Window {
    fn first_open(&self) -> u64 {
        self.absorbed + self.slots.iter().take_while(|slot| **slot != Slot::Open).count() as u64
    }

    fn slot(&mut self, index: u64) -> Option<&mut Slot> {
        self.slots.get_mut(index.checked_sub(self.absorbed)?.try_into().ok()?)
    }

    fn send(&mut self, index: u64) {
        match self.slot(index) {
            Some(slot) => *slot = Slot::Out,
            None => self.slots.push_back(Slot::Out),
        }
    }

    /// Changes nothing unless the task is out.
    fn settle(&mut self, index: u64, outcome: Slot) {
        if let Some(slot @ Slot::Out) = self.slot(index) {
            *slot = outcome;
        }
    }

    /// The first task's answer, if it is in. The task counts as open until [`Self::advance`].
    fn take_next(&mut self) -> Option<Vec<u8>> {
        match std::mem::take(self.slots.front_mut().filter(|slot| **slot != Slot::Out)?) {
            Slot::Answered(answer) => Some(answer),
            Slot::Open | Slot::Out => None,
        }
    }

    fn advance(&mut self) {
        self.slots.pop_front();
        self.absorbed += 1;
    }
}
