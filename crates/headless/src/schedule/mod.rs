//! Matches tasks to workers, and replaces the workers that die.
//!
//! Every computation gets its first picture before any is refined, and background work comes last.

mod ports;
#[cfg(test)]
mod tests;
mod workers;

use std::time::Duration;

use edgewise_core::plan::Stage;

pub use self::ports::{Activity, Alarm, Client, Event, Host, Progress, State, Ticket, Trouble, WorkerId};
use self::workers::{Duty, Workers};

/// A slider that has not moved for this long is at rest.
const REST: Duration = Duration::from_millis(120);
/// A busy worker hears nothing, so one that stays on an unwanted task for this long is replaced.
const UNWANTED_TASK_GRACE: Duration = Duration::from_millis(150);
/// A background task is either over at once or takes seconds.
const UNWANTED_BACKGROUND_GRACE: Duration = Duration::from_millis(30);

/// The pool of workers, and the computations that share it. Every change must be followed by [`Self::dispatch`].
pub struct Scheduler<H: Host, C> {
    /// In order of priority.
    pub clients: Vec<C>,
    pool: Workers<H>,
    /// Set while a slider moves.
    rest: Option<H::Timer>,
}

impl<H: Host, C: Client> Scheduler<H, C> {
    /// It starts no worker until there is work, and then one of each kind that is needed for each core.
    pub fn new(host: H, cores: usize) -> Self {
        Self { clients: Vec::new(), pool: Workers::new(host, cores), rest: None }
    }

    /// While a slider moves, only previews are computed.
    pub fn is_dragging(&self) -> bool {
        self.rest.is_some()
    }

    /// Notes that a slider has just moved.
    pub fn note_drag(&mut self) {
        self.rest = Some(self.pool.host.set_alarm(REST, Alarm::SliderAtRest));
    }

    /// Notes that a computation has a new input, which may take less memory than one that failed.
    pub fn note_new_input(&mut self) {
        if self.pool.trouble() == Trouble::NoMemory {
            self.pool.forgive_failures();
        }
    }

    /// Ends all long work, and keeps the figures that are on show.
    pub fn stop(&mut self) {
        for client in &mut self.clients {
            client.set_stopped(true);
        }
        // Answers that are on their way would move figures that the visitor has frozen.
        for worker in &self.pool.workers {
            if let Duty::Busy { client, ticket, .. } = worker.duty
                && !self.clients[client].still_wants(ticket)
            {
                self.clients[client].recall(ticket);
            }
        }
    }

    /// Takes stopped work up again, and gives workers that failed another chance.
    pub fn resume(&mut self) {
        self.pool.forgive_failures();
        for client in &mut self.clients {
            client.set_stopped(false);
        }
    }

    /// Takes what a worker says. One that has been dismissed is ignored.
    pub fn hear(&mut self, id: WorkerId, event: Event) {
        let Some(duty) = self.pool.duty_of(id) else { return };
        match (event, duty) {
            (Event::Ready { build }, _) if build == H::BUILD => self.pool.release(id, 0),
            (Event::Ready { .. }, _) => {
                self.pool.is_outdated = true;
                self.dismiss(id);
            }
            (Event::Answer { part, memory }, Duty::Busy { client, ticket, .. }) => {
                if self.clients[client].take_answer(ticket, part).is_ok() {
                    self.pool.forgive_failures();
                    self.pool.release(id, memory);
                } else {
                    self.fail(id, duty);
                }
            }
            (Event::Answer { .. } | Event::Died, _) => self.fail(id, duty),
        }
    }

    /// Takes an alarm whose time has come.
    pub fn ring(&mut self, alarm: Alarm) {
        match alarm {
            Alarm::SliderAtRest => {
                self.rest = None;
                for client in &mut self.clients {
                    client.catch_up();
                }
            }
            Alarm::NeverLoaded(id) => self.hear(id, Event::Died),
            Alarm::Unneeded(id) => self.dismiss(id),
        }
    }

    /// Puts every idle worker to work. It follows every change.
    pub fn dispatch(&mut self) {
        self.hand_out_foreground(Stage::Preview);
        if !self.is_dragging() {
            self.hand_out_foreground(Stage::Whole);
            self.hand_out_background();
        }
        self.watch_unwanted_tasks();
        if self.clients.iter().any(|client| matches!(client.state(), State::Stopped(_))) {
            // What they hold may be all that a stopped job has done.
            self.pool.spare_idle_workers();
        } else {
            self.pool.watch_grown_workers(|client| matches!(self.clients[client].state(), State::Running(_)));
        }
        for client in &self.clients {
            if matches!(client.state(), State::Running(_)) {
                self.pool.fill(client.worker());
            }
        }
    }

    /// What the page says of all the work together.
    pub fn activity(&self) -> Activity {
        let mut running = None;
        let mut stopped = None;
        for client in &self.clients {
            match client.state() {
                State::Idle => {}
                State::Running(_) if !self.pool.has_any(client.worker()) => {
                    return Activity::Failed(self.pool.trouble());
                }
                State::Running(progress) => running = Some(progress.most_telling(running)),
                State::Stopped(progress) => stopped = Some(progress.most_telling(stopped)),
            }
        }
        match (running, stopped) {
            (Some(progress), _) => Activity::Running(progress),
            (None, Some(progress)) => Activity::Stopped(progress),
            (None, None) => Activity::Done,
        }
    }

    fn hand_out_foreground(&mut self, stage: Stage) {
        for client in 0..self.clients.len() {
            if !self.clients[client].is_background() {
                while self.hand_out(client, stage) {}
            }
        }
    }

    fn hand_out_background(&mut self) {
        // One worker stays free for the next drag.
        let allowed = (self.pool.cores - 1).max(1);
        for client in 0..self.clients.len() {
            if self.clients[client].is_background() {
                while self.tasks_in_background() < allowed && self.hand_out(client, Stage::Whole) {}
            }
        }
    }

    fn tasks_in_background(&self) -> usize {
        let mut count = 0;
        for worker in &self.pool.workers {
            if let Duty::Busy { client, .. } = worker.duty
                && self.clients[client].is_background()
            {
                count += 1;
            }
        }
        count
    }

    /// Whether the client had a task, and a worker took it.
    fn hand_out(&mut self, client: usize, stage: Stage) -> bool {
        let kind = self.clients[client].worker();
        // Making a request can be costly.
        if !self.pool.has_idle(kind) {
            return false;
        }
        let Some((ticket, request)) = self.clients[client].next_task(stage) else { return false };
        let is_taken = self.pool.assign(kind, request, client, ticket);
        if is_taken {
            self.clients[client].mark_sent(ticket);
        }
        is_taken
    }

    fn watch_unwanted_tasks(&mut self) {
        for worker in &mut self.pool.workers {
            let Duty::Busy { client, ticket, .. } = worker.duty else { continue };
            // Ending a seat would lose all that its client has done, unless that client has itself moved on.
            let holds_work = worker.seated_for.is_some_and(|holder| match self.clients[holder].state() {
                State::Idle => false,
                State::Running(_) => holder != client,
                State::Stopped(_) => true,
            });
            let client = &self.clients[client];
            if client.still_wants(ticket) || holds_work {
                worker.alarm = None;
            } else if worker.alarm.is_none() {
                let grace = if client.is_background() { UNWANTED_BACKGROUND_GRACE } else { UNWANTED_TASK_GRACE };
                worker.alarm = Some(self.pool.host.set_alarm(grace, Alarm::Unneeded(worker.id)));
            }
        }
    }

    fn fail(&mut self, id: WorkerId, duty: Duty) {
        self.pool.note_failure(duty);
        self.dismiss(id);
    }

    /// Ends a worker, and puts its task back in line.
    fn dismiss(&mut self, id: WorkerId) {
        if let Some(Duty::Busy { client, ticket, .. }) = self.pool.duty_of(id) {
            self.clients[client].recall(ticket);
        }
        self.pool.remove(id);
    }
}
