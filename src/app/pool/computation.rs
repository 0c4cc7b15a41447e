//! One plan's side of the pool: it follows a changing input, and publishes reports.

use std::any::Any;
use std::sync::Arc;

use edgewise::job::Garbled;
use edgewise::plan::{Plan, Run};
use leptos::prelude::*;

use crate::browser;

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

/// What the pool needs of a computation, whatever its plan.
pub trait Client: Any {
    fn hand_out(&mut self, preview_only: bool) -> Option<(Ticket, Vec<u8>)>;
    fn take_answer(&mut self, ticket: Ticket, answer: &[u8]) -> Result<(), Garbled>;
    fn recall(&mut self, ticket: Ticket);
    fn still_wants(&self, ticket: Ticket) -> bool;
    /// Moves on to the latest input, without waiting for a picture of the one before.
    fn catch_up(&mut self);
    fn set_stopped(&mut self, is_stopped: bool);
    fn state(&self) -> State;
    fn is_background(&self) -> bool;
}

/// A report with the input that it answers, which lags behind the controls while the next one is computed.
pub struct Answer<P: Plan> {
    pub input: P::Input,
    pub report: P::Report,
    pub is_final: bool,
}

pub struct Computation<P: Plan> {
    pub name: &'static str,
    pub latest: ArcRwSignal<Option<Arc<Answer<P>>>>,
    /// False while its panel is closed. The run is kept, and goes on when the visitor returns.
    pub is_on_show: bool,
    run: Option<(P::Input, Run<P>)>,
    next_input: Option<P::Input>,
    generation: u64,
    is_stopped: bool,
    published_at: f64,
}

impl<P: Plan + 'static> Computation<P> {
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            latest: ArcRwSignal::new(None),
            is_on_show: false,
            run: None,
            next_input: None,
            generation: 0,
            is_stopped: false,
            published_at: 0.0,
        }
    }

    /// During a drag, a preview in the making is finished first. Otherwise a fast hand would never see a picture.
    pub fn follow(&mut self, input: Option<P::Input>, is_dragging: bool) {
        self.next_input = None;
        match (input, &self.run) {
            (None, _) => {
                self.run = None;
                self.latest.set(None);
            }
            (Some(input), Some((running, _))) if input == *running => {}
            (Some(input), run) => {
                let must_wait =
                    is_dragging && !self.is_stopped && run.as_ref().is_some_and(|(_, run)| !run.has_preview());
                self.next_input = Some(input);
                if !must_wait {
                    self.catch_up();
                }
            }
        }
    }

    fn run_of(&mut self, ticket: Ticket) -> Option<&mut Run<P>> {
        self.run.as_mut().filter(|_| ticket.generation == self.generation).map(|(_, run)| run)
    }

    fn publish(&mut self) {
        if let Some((input, run)) = &self.run
            && let Some(report) = run.plan().report()
        {
            self.latest.set(Some(Arc::new(Answer { input: input.clone(), report, is_final: run.is_finished() })));
            self.published_at = browser::milliseconds();
        }
    }
}

impl<P: Plan + 'static> Client for Computation<P> {
    fn hand_out(&mut self, preview_only: bool) -> Option<(Ticket, Vec<u8>)> {
        let (_, run) = self.run.as_mut().filter(|_| self.is_on_show && !self.is_stopped)?;
        let (index, request) = run.hand_out(preview_only)?;
        Some((Ticket { generation: self.generation, index }, request))
    }

    fn take_answer(&mut self, ticket: Ticket, answer: &[u8]) -> Result<(), Garbled> {
        let is_due = P::IS_BACKGROUND || browser::milliseconds() - self.published_at > MILLISECONDS_BETWEEN_REPORTS;
        let Some(run) = self.run_of(ticket) else { return Ok(()) };
        let had_preview = run.has_preview();
        run.take_answer(ticket.index, answer)?;
        if run.has_preview() && (!had_preview || is_due || run.is_finished()) {
            self.publish();
            self.catch_up();
        }
        Ok(())
    }

    fn recall(&mut self, ticket: Ticket) {
        if let Some(run) = self.run_of(ticket) {
            run.recall(ticket.index);
        }
    }

    fn still_wants(&self, ticket: Ticket) -> bool {
        self.run.is_some() && ticket.generation == self.generation && self.is_on_show && !self.is_stopped
    }

    fn catch_up(&mut self) {
        if let Some(input) = self.next_input.take() {
            self.run = Some((input.clone(), Run::new(input)));
            self.generation += 1;
            self.is_stopped = false;
        }
    }

    fn set_stopped(&mut self, is_stopped: bool) {
        if self.state() == State::Idle {
            return;
        }
        self.catch_up();
        self.is_stopped = is_stopped;
        // A picture of an earlier scenario must not stay up as if it were this one's.
        self.latest.set(None);
        self.publish();
    }

    fn is_background(&self) -> bool {
        P::IS_BACKGROUND
    }

    fn state(&self) -> State {
        match self.run.as_ref().filter(|(_, run)| self.is_on_show && !run.is_finished()) {
            None => State::Idle,
            Some((_, run)) if self.is_stopped => State::Stopped { progress: run.plan().progress() },
            Some((_, run)) => State::Running { progress: run.plan().progress() },
        }
    }
}
