//! One plan's side of the pool: it follows a changing input, and publishes reports.

use edgewise::job::Garbled;
use leptos::prelude::*;

use super::job::{Job, Kind};
use crate::browser;
use crate::live::Erased;

/// Redrawing takes time from the workers, and nobody reads figures faster than this.
const MILLISECONDS_BETWEEN_REPORTS: f64 = 300.0;

/// Names a task. An answer from an earlier generation is stale.
#[derive(Clone, Copy)]
pub struct Ticket {
    generation: u64,
    index: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Idle,
    Running { progress: f64 },
    Stopped { progress: f64 },
}

pub struct Computation {
    pub kind: Kind,
    pub latest: ArcRwSignal<Option<Erased>>,
    /// False while its panel is closed. The job is kept, and goes on when the visitor returns.
    pub is_on_show: bool,
    /// With its input.
    job: Option<(Erased, Box<dyn Job>)>,
    next_input: Option<Erased>,
    generation: u64,
    is_stopped: bool,
    published_at: f64,
}

impl Computation {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            latest: ArcRwSignal::new(None),
            is_on_show: false,
            job: None,
            next_input: None,
            generation: 0,
            is_stopped: false,
            published_at: 0.0,
        }
    }

    /// During a drag, a preview in the making is finished first. Otherwise a fast hand would never see a picture.
    pub fn follow(&mut self, input: Option<Erased>, is_dragging: bool) {
        (self.is_on_show, self.next_input) = (true, None);
        match (input, &self.job) {
            (None, None) => {}
            (None, Some(_)) => {
                self.job = None;
                self.latest.set(None);
            }
            (Some(input), Some((running, _))) if input == *running => {}
            (Some(input), job) => {
                let must_wait =
                    is_dragging && !self.is_stopped && job.as_ref().is_some_and(|(_, job)| !job.has_preview());
                self.next_input = Some(input);
                if !must_wait {
                    self.catch_up();
                }
            }
        }
    }

    pub fn hand_out(&mut self, preview_only: bool) -> Option<(Ticket, Vec<u8>)> {
        let (_, job) = self.job.as_mut().filter(|_| self.is_on_show && !self.is_stopped)?;
        let (index, request) = job.hand_out(preview_only)?;
        Some((Ticket { generation: self.generation, index }, request))
    }

    pub fn take_answer(&mut self, ticket: Ticket, answer: Vec<u8>) -> Result<(), Garbled> {
        let is_due =
            self.kind.is_background || browser::milliseconds() - self.published_at > MILLISECONDS_BETWEEN_REPORTS;
        let Some(job) = self.job_of(ticket) else { return Ok(()) };
        let had_preview = job.has_preview();
        job.take_answer(ticket.index, answer)?;
        if job.has_preview() && (!had_preview || is_due || job.is_finished()) {
            self.publish();
            self.catch_up();
        }
        Ok(())
    }

    pub fn recall(&mut self, ticket: Ticket) {
        if let Some(job) = self.job_of(ticket) {
            job.recall(ticket.index);
        }
    }

    pub fn still_wants(&self, ticket: Ticket) -> bool {
        self.job.is_some() && ticket.generation == self.generation && self.is_on_show && !self.is_stopped
    }

    /// Moves on to the latest input, without waiting for a picture of the one before.
    pub fn catch_up(&mut self) {
        if let Some(input) = self.next_input.take() {
            self.job = Some((input.clone(), (self.kind.start)(&input)));
            self.generation += 1;
            self.is_stopped = false;
        }
    }

    pub fn set_stopped(&mut self, is_stopped: bool) {
        if self.state() == State::Idle {
            return;
        }
        self.catch_up();
        self.is_stopped = is_stopped;
        // A picture of an earlier scenario must not stay up as if it were this one's.
        self.latest.set(None);
        self.publish();
    }

    pub fn state(&self) -> State {
        match self.job.as_ref().filter(|(_, job)| self.is_on_show && !job.is_finished()) {
            None => State::Idle,
            Some((_, job)) if self.is_stopped => State::Stopped { progress: job.progress() },
            Some((_, job)) => State::Running { progress: job.progress() },
        }
    }

    fn job_of(&mut self, ticket: Ticket) -> Option<&mut Box<dyn Job>> {
        self.job.as_mut().filter(|_| ticket.generation == self.generation).map(|(_, job)| job)
    }

    fn publish(&mut self) {
        if let Some(answer) = self.job.as_ref().and_then(|(input, job)| job.answer(input)) {
            self.latest.set(Some(answer));
            self.published_at = browser::milliseconds();
        }
    }
}
