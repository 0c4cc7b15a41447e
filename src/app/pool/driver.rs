//! The page's one scheduler, with real workers and timers.

use std::cell::RefCell;
use std::time::Duration;

use edgewise_core::job::WorkerKind;
use edgewise_headless::schedule::{self, Activity, Alarm, Host, WorkerId};
use leptos::prelude::*;

use super::computation::Computation;
use super::job::Kind;
use super::worker::Bridge;
use crate::browser::Timer;

pub type Scheduler = schedule::Scheduler<Browser, Computation>;

thread_local! {
    static SCHEDULER: RefCell<Scheduler> = RefCell::new(Scheduler::new(Browser, cores()));
    pub static ACTIVITY: ArcRwSignal<Activity> = ArcRwSignal::new(Activity::Done);
}

pub fn cores() -> usize {
    window().navigator().hardware_concurrency() as usize
}

/// Changes the scheduler, then puts every idle worker to work.
pub fn update<T>(change: impl FnOnce(&mut Scheduler) -> T) -> T {
    SCHEDULER.with_borrow_mut(|scheduler| {
        let result = change(scheduler);
        scheduler.dispatch();
        show(scheduler.activity());
        result
    })
}

fn show(activity: Activity) {
    let shown = ACTIVITY.with(ArcRwSignal::clone);
    if shown.get_untracked() != activity {
        shown.set(activity);
    }
}

/// The computation of this kind. A new one goes last.
pub fn computation(scheduler: &mut Scheduler, kind: Kind) -> &mut Computation {
    let place = scheduler.clients.iter().position(|client| client.kind.identity == kind.identity);
    let place = place.unwrap_or_else(|| {
        scheduler.clients.push(Computation::new(kind));
        scheduler.clients.len() - 1
    });
    &mut scheduler.clients[place]
}

pub struct Browser;

impl Host for Browser {
    type Bridge = Bridge;
    type Timer = Timer;

    const BUILD: &str = edgewise::BUILD_ID;

    fn spawn(&mut self, kind: WorkerKind, id: WorkerId) -> Option<Bridge> {
        Bridge::spawn(kind, move |event| update(|scheduler| scheduler.hear(id, event))).ok()
    }

    fn send(&mut self, bridge: &Bridge, request: &[u8]) {
        bridge.send(request);
    }

    fn set_alarm(&mut self, delay: Duration, alarm: Alarm) -> Timer {
        Timer::new(delay, move || update(|scheduler| scheduler.ring(alarm)))
    }
}
