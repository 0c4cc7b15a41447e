//! The workers, one for each core, that every panel shares. The main thread only merges and draws.

mod computation;
mod driver;
mod job;
mod region;
mod worker;

use std::any::TypeId;
use std::marker::PhantomData;
use std::sync::Arc;

use edgewise::plan::{Reports, SharedPlan};
pub use edgewise_headless::schedule::{Activity, Progress, Trouble};
use leptos::prelude::*;

use self::driver::Scheduler;
pub use self::job::Answer;
use self::job::Kind;
pub use self::region::Region;
use crate::live::{Derived, Erased, effect, unsubscribe_at_end};

/// A computation's answers.
pub struct Latest<P> {
    answer: Derived<Option<Erased>>,
    is_old: Derived<bool>,
    plan: PhantomData<fn() -> P>,
}

impl<P> Clone for Latest<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P> Copy for Latest<P> {}

impl<P: SharedPlan> Latest<P> {
    /// The last answer, which stays up until the next is ready. Meanwhile, the reader's [`Region`] is marked as old.
    pub fn get(self) -> Option<Arc<Answer<P>>> {
        Region::note_reading(self.is_old);
        self.last()
    }

    /// The same with no mark, for a reader that checks the answer's input itself.
    pub fn last(self) -> Option<Arc<Answer<P>>> {
        self.answer.get().map(Erased::into_typed)
    }

    /// The answer to the present input.
    pub fn current(self) -> Option<Arc<Answer<P>>> {
        // The answer is read first: a reader misses a change that it first meets through `is_old`.
        self.last().filter(|_| !self.is_old.get())
    }
}

/// Keeps a plan running on whatever `input` says, for as long as the calling view lives. A plan of each type is kept
/// for good, so its work survives a visit to another panel. Earlier callers have priority.
pub fn compute<P: SharedPlan>(input: impl Fn() -> Option<P::Input> + Send + Sync + 'static) -> Latest<P> {
    compute_as("", input)
}

/// The same, for a second plan of a type that is already in use.
pub fn compute_as<P: SharedPlan>(
    name: &'static str,
    input: impl Fn() -> Option<P::Input> + Send + Sync + 'static,
) -> Latest<P> {
    let input = Derived::new(move || input().map(Erased::new));
    let answer = follow(Kind::of::<P>(name), input);
    let is_old = Derived::new(move || {
        let Some(answer) = answer.get() else { return false };
        input.get().is_none_or(|input| answer.typed::<Answer<P>>().input != *input.typed())
    });
    Latest { answer, is_old, plan: PhantomData }
}

#[inline(never)]
fn follow(kind: Kind, input: Derived<Option<Erased>>) -> Derived<Option<Erased>> {
    effect(move || {
        let input = input.get();
        driver::update(|scheduler| {
            let is_dragging = scheduler.is_dragging();
            driver::computation(scheduler, kind).follow(input, is_dragging);
        });
    });
    on_cleanup(move || driver::update(|scheduler| driver::computation(scheduler, kind).is_on_show = false));
    let latest = driver::update(|scheduler| driver::computation(scheduler, kind).latest.clone());
    Derived::new(move || latest.get())
}

/// What the pool has answered so far. A report on any other input is never given, so a file cannot pair a link with the
/// figures of the one before.
pub struct Answered;

impl Reports for Answered {
    fn of<P: SharedPlan>(&mut self, input: P::Input) -> Option<P::Report> {
        for answer in latest_answers(TypeId::of::<P>()) {
            let answer = answer.typed::<Answer<P>>();
            if answer.input == input {
                return Some(answer.report.clone());
            }
        }
        None
    }
}

fn latest_answers(plan: TypeId) -> Vec<Erased> {
    driver::update(|scheduler| {
        let of_plan = scheduler.clients.iter().filter(|client| client.kind.identity.0 == plan);
        of_plan.filter_map(|client| client.latest.get_untracked()).collect()
    })
}

pub fn activity() -> Activity {
    unsubscribe_at_end();
    driver::ACTIVITY.with(Get::get)
}

/// Until the slider rests, only previews are computed.
pub fn note_drag() {
    driver::update(Scheduler::note_drag);
}

pub fn stop() {
    driver::update(Scheduler::stop);
}

/// Goes on after a stop, or tries again after a failure.
pub fn resume() {
    driver::update(Scheduler::resume);
}
