//! Matches tasks to workers, and replaces the workers that die.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;

use super::computation::{Computation, State, Ticket};
use super::job::Kind;
use super::worker::{Bridge, Event};
use super::{Activity, Trouble};
use crate::browser::Timer;

const MOST_WORKERS: usize = 64;
/// Failures in a row, beyond one for each worker, before the pool gives up.
const RETRIES: usize = 3;
/// A slider that has not moved for this long is at rest.
const REST: Duration = Duration::from_millis(120);
/// A busy worker hears nothing, so one that stays on an unwanted task for this long is replaced.
const UNWANTED_TASK_GRACE: Duration = Duration::from_millis(150);
/// A background task is either over at once or takes seconds.
const UNWANTED_BACKGROUND_GRACE: Duration = Duration::from_millis(30);
const LOADING_GRACE: Duration = Duration::from_secs(60);

thread_local! {
    static SCHEDULER: RefCell<Scheduler> = RefCell::new(Scheduler::new());
    pub static ACTIVITY: ArcRwSignal<Activity> = ArcRwSignal::new(Activity::Done);
}

/// Changes the scheduler, then puts every idle worker to work.
pub fn update<T>(change: impl FnOnce(&mut Scheduler) -> T) -> T {
    SCHEDULER.with_borrow_mut(|scheduler| {
        let result = change(scheduler);
        scheduler.dispatch();
        result
    })
}

enum Duty {
    Loading,
    Idle,
    Busy { client: usize, ticket: Ticket },
}

struct Slot {
    id: u64,
    bridge: Bridge,
    duty: Duty,
    deadline: Option<Timer>,
}

pub struct Scheduler {
    /// In order of priority.
    clients: Vec<Computation>,
    slots: Vec<Slot>,
    size: usize,
    spawned: u64,
    failures: usize,
    is_outdated: bool,
    rest: Option<Timer>,
}

impl Scheduler {
    fn new() -> Self {
        let size = (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS);
        Self { clients: Vec::new(), slots: Vec::new(), size, spawned: 0, failures: 0, is_outdated: false, rest: None }
    }

    /// A new one goes last.
    pub fn computation(&mut self, kind: Kind) -> &mut Computation {
        let place = self.clients.iter().take_while(|client| client.kind.identity != kind.identity).count();
        if place == self.clients.len() {
            self.clients.push(Computation::new(kind));
        }
        &mut self.clients[place]
    }

    pub fn is_dragging(&self) -> bool {
        self.rest.is_some()
    }

    pub fn note_drag(&mut self) {
        self.rest = Some(Timer::new(REST, || {
            update(|scheduler| {
                scheduler.rest = None;
                scheduler.clients.iter_mut().for_each(Computation::catch_up);
            });
        }));
    }

    pub fn stop(&mut self) {
        self.clients.iter_mut().for_each(|client| client.set_stopped(true));
        // Answers that are on their way would move figures that the visitor has frozen.
        for slot in &self.slots {
            if let Duty::Busy { client, ticket } = slot.duty {
                self.clients[client].recall(ticket);
            }
        }
    }

    pub fn resume(&mut self) {
        self.failures = 0;
        self.clients.iter_mut().for_each(|client| client.set_stopped(false));
    }

    fn dispatch(&mut self) {
        while self.slots.len() < self.size && self.failures < self.size + RETRIES && !self.is_outdated {
            self.spawn();
        }
        let is_dragging = self.is_dragging();
        let in_background =
            |slot: &&Slot| matches!(slot.duty, Duty::Busy { client, .. } if self.clients[client].kind.is_background);
        // One worker stays free for the next drag.
        let mut background_room =
            (self.size - 1).max(1).saturating_sub(self.slots.iter().filter(in_background).count());
        for slot in &mut self.slots {
            match slot.duty {
                Duty::Loading => {}
                Duty::Idle => assign(slot, &mut self.clients, is_dragging, &mut background_room),
                Duty::Busy { client, ticket } if self.clients[client].still_wants(ticket) => slot.deadline = None,
                Duty::Busy { client, .. } => {
                    let grace = if self.clients[client].kind.is_background {
                        UNWANTED_BACKGROUND_GRACE
                    } else {
                        UNWANTED_TASK_GRACE
                    };
                    let id = slot.id;
                    let dismiss = move || update(|scheduler| scheduler.dismiss(id));
                    slot.deadline.get_or_insert_with(|| Timer::new(grace, dismiss));
                }
            }
        }
        let activity = self.activity();
        ACTIVITY.with(|signal| signal.maybe_update(|shown| std::mem::replace(shown, activity) != activity));
    }

    fn spawn(&mut self) {
        self.spawned += 1;
        let id = self.spawned;
        let hear = move |event| update(|scheduler| scheduler.hear(id, event));
        match Bridge::spawn(hear) {
            Ok(bridge) => {
                let deadline = Some(Timer::new(LOADING_GRACE, move || hear(Event::Died)));
                self.slots.push(Slot { id, bridge, duty: Duty::Loading, deadline });
            }
            Err(_) => self.failures += 1,
        }
    }

    fn hear(&mut self, id: u64, event: Event) {
        let Some(slot) = self.slots.iter_mut().find(|slot| slot.id == id) else { return };
        let is_sound = match (event, &slot.duty) {
            (Event::Ready { build }, _) => {
                self.is_outdated |= build != edgewise::BUILD_ID;
                build == edgewise::BUILD_ID
            }
            (Event::Answer(answer), &Duty::Busy { client, ticket }) => {
                let is_taken = self.clients[client].take_answer(ticket, answer).is_ok();
                self.failures *= usize::from(!is_taken);
                is_taken
            }
            (Event::Answer(_) | Event::Died, _) => false,
        };
        if is_sound {
            (slot.duty, slot.deadline) = (Duty::Idle, None);
        } else {
            self.failures += 1;
            self.dismiss(id);
        }
    }

    /// Ends a worker, and puts its task back in line.
    fn dismiss(&mut self, id: u64) {
        for slot in self.slots.extract_if(.., |slot| slot.id == id) {
            if let Duty::Busy { client, ticket } = slot.duty {
                self.clients[client].recall(ticket);
            }
        }
    }

    fn activity(&self) -> Activity {
        let (mut running, mut stopped) = (None, None);
        for client in &self.clients {
            let (least, progress) = match client.state() {
                State::Idle => continue,
                State::Running { progress } => (&mut running, progress),
                State::Stopped { progress } => (&mut stopped, progress),
            };
            *least = Some(progress.min(least.unwrap_or(1.0)));
        }
        match (running, stopped) {
            (Some(_), _) if self.slots.is_empty() && self.is_outdated => Activity::Failed(Trouble::Outdated),
            (Some(_), _) if self.slots.is_empty() => Activity::Failed(Trouble::NoWorker),
            (Some(progress), _) => Activity::Running { progress },
            (None, Some(progress)) => Activity::Stopped { progress },
            (None, None) => Activity::Done,
        }
    }
}

/// Every computation gets its first picture before any is refined, and background work comes last.
fn assign(slot: &mut Slot, clients: &mut [Computation], is_dragging: bool, background_room: &mut usize) {
    let mut find = |is_background, preview_only| {
        let mut candidates =
            clients.iter_mut().enumerate().filter(|(_, client)| client.kind.is_background == is_background);
        candidates.find_map(|(index, client)| Some((index, client.hand_out(preview_only)?)))
    };
    let task = match find(false, true) {
        None if !is_dragging => find(false, false)
            .or_else(|| (*background_room > 0).then(|| find(true, false))?.inspect(|_| *background_room -= 1)),
        preview => preview,
    };
    if let Some((client, (ticket, request))) = task {
        slot.bridge.send(&request);
        slot.duty = Duty::Busy { client, ticket };
    }
}
