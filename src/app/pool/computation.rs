//! One plan's side of the pool: it follows a changing input, and publishes reports.

use edgewise::plan::Stage;
use edgewise_core::job::{Garbled, Request, WorkerKind};
use edgewise_headless::schedule::{Client, Progress, State, Ticket};
use leptos::prelude::*;

use super::job::{Job, Kind};
use crate::browser;
use crate::live::Erased;

/// Redrawing takes time from the workers, and nobody reads figures faster than this.
const MILLISECONDS_BETWEEN_REPORTS: f64 = 300.0;

/// A pace is only trusted once it has been kept up for this long.
const MILLISECONDS_TO_KNOW_THE_PACE: f64 = 1000.0;

/// How far a job had got at some time.
#[derive(Clone, Copy)]
struct Milestone {
    share: f64,
    at: f64,
}

struct Started {
    input: Erased,
    job: Box<dyn Job>,
}

pub struct Computation {
    pub kind: Kind,
    pub latest: ArcRwSignal<Option<Erased>>,
    /// False while its panel is closed. The job is kept, and goes on when the visitor returns.
    pub is_on_show: bool,
    started: Option<Started>,
    next_input: Option<Erased>,
    generation: u64,
    is_stopped: bool,
    published_at: f64,
    /// The progress at that time. Showing every task's would repaint the page in every frame.
    published_share: f64,
    /// The first answer since the job last started or went on.
    first_milestone: Option<Milestone>,
    seconds_left: Option<f64>,
}

impl Computation {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            latest: ArcRwSignal::new(None),
            is_on_show: false,
            started: None,
            next_input: None,
            generation: 0,
            is_stopped: false,
            published_at: 0.0,
            published_share: 0.0,
            first_milestone: None,
            seconds_left: None,
        }
    }

    pub fn follow(&mut self, input: Option<Erased>, is_dragging: bool) {
        if !self.is_on_show {
            self.forget_pace();
        }
        self.is_on_show = true;
        self.next_input = None;
        let Some(input) = input else {
            if self.started.take().is_some() {
                self.latest.set(None);
            }
            return;
        };
        if self.started.as_ref().is_some_and(|started| started.input == input) {
            return;
        }
        self.next_input = Some(input);
        // During a drag, a preview in the making is finished first. Otherwise a fast hand would never see a picture.
        if !(is_dragging && self.awaits_preview()) {
            self.catch_up();
        }
    }

    /// Takes a final answer in place of any work.
    pub fn adopt(&mut self, answer: Erased) {
        self.started = None;
        self.next_input = None;
        if !self.latest.get_untracked().is_some_and(|latest| latest.is(&answer)) {
            self.latest.set(Some(answer));
        }
    }

    fn awaits_preview(&self) -> bool {
        self.started.as_ref().is_some_and(|started| !started.job.has_preview())
    }

    fn wants_workers(&self) -> bool {
        self.is_on_show && (!self.is_stopped || self.awaits_preview())
    }

    fn note_pace(&mut self, share: f64) {
        let now = browser::milliseconds();
        let first = *self.first_milestone.get_or_insert(Milestone { share, at: now });
        let milliseconds = now - first.at;
        if milliseconds > MILLISECONDS_TO_KNOW_THE_PACE && share > first.share {
            self.seconds_left = Some(milliseconds / 1000.0 * (1.0 - share) / (share - first.share));
        }
    }

    fn forget_pace(&mut self) {
        self.first_milestone = None;
        self.seconds_left = None;
    }

    fn job_of(&mut self, ticket: Ticket) -> Option<&mut dyn Job> {
        if ticket.generation != self.generation {
            return None;
        }
        Some(self.started.as_mut()?.job.as_mut())
    }

    fn publish(&mut self) {
        let Some(Started { input, job }) = &self.started else { return };
        self.published_share = job.progress();
        if let Some(answer) = job.answer(input, self.is_stopped) {
            self.latest.set(Some(answer));
            self.published_at = browser::milliseconds();
        }
    }
}

impl Client for Computation {
    fn worker(&self) -> WorkerKind {
        self.kind.worker
    }

    fn is_background(&self) -> bool {
        self.kind.is_background
    }

    fn state(&self) -> State {
        let Some(Started { job, .. }) = &self.started else { return State::Idle };
        if !self.is_on_show || job.is_finished() {
            return State::Idle;
        }
        let progress = Progress {
            share: self.published_share,
            trials: job.trials(),
            seconds_left: self.seconds_left,
            is_background: self.kind.is_background,
        };
        if self.wants_workers() { State::Running(progress) } else { State::Stopped(progress) }
    }

    fn next_task(&self, stage: Stage) -> Option<(Ticket, Request)> {
        if !self.wants_workers() {
            return None;
        }
        let stage = if self.is_stopped { Stage::Preview } else { stage };
        let (index, request) = self.started.as_ref()?.job.next_task(stage)?;
        Some((Ticket { generation: self.generation, index }, request))
    }

    fn mark_sent(&mut self, ticket: Ticket) {
        if let Some(job) = self.job_of(ticket) {
            job.mark_sent(ticket.index);
        }
    }

    fn take_answer(&mut self, ticket: Ticket, answer: Vec<u8>) -> Result<(), Garbled> {
        let waited = browser::milliseconds() - self.published_at;
        let is_due = self.kind.is_background || waited > MILLISECONDS_BETWEEN_REPORTS;
        let Some(job) = self.job_of(ticket) else { return Ok(()) };
        let had_preview = job.has_preview();
        job.take_answer(ticket.index, answer)?;
        let share = job.progress();
        if job.has_preview() && (!had_preview || is_due || job.is_finished()) {
            self.note_pace(share);
            self.publish();
            self.catch_up();
        }
        Ok(())
    }

    fn recall(&mut self, ticket: Ticket) {
        if let Some(job) = self.job_of(ticket) {
            job.recall(ticket.index);
        }
    }

    fn still_wants(&self, ticket: Ticket) -> bool {
        self.started.is_some() && ticket.generation == self.generation && self.wants_workers()
    }

    fn catch_up(&mut self) {
        if let Some(input) = self.next_input.take() {
            let job = (self.kind.start)(&input);
            let has_no_tasks = job.is_finished();
            self.started = Some(Started { input, job });
            self.generation += 1;
            self.published_share = 0.0;
            self.is_stopped = false;
            self.forget_pace();
            // No worker's answer will ever prompt its report.
            if has_no_tasks {
                self.publish();
            }
        }
    }

    fn set_stopped(&mut self, is_stopped: bool) {
        if self.state() == State::Idle {
            return;
        }
        self.catch_up();
        self.is_stopped = is_stopped;
        self.forget_pace();
        self.publish();
    }
}
