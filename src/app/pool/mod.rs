//! The workers, one for each core, that every panel shares. The main thread only merges and draws.

mod computation;
mod driver;
mod job;
mod region;
mod reports;
mod worker;

use std::marker::PhantomData;
use std::sync::Arc;

use edgewise::plan::SharedPlan;
pub use edgewise_headless::schedule::{Activity, Progress, Trouble};
use leptos::prelude::*;

use self::driver::Scheduler;
pub use self::job::Answer;
use self::job::Kind;
pub use self::region::Region;
pub use self::reports::{Answered, OnDemand};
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
            scheduler.note_new_input();
            let is_dragging = scheduler.is_dragging();
            driver::computation(scheduler, kind).follow(input, is_dragging);
        });
    });
    on_cleanup(move || driver::update(|scheduler| driver::computation(scheduler, kind).is_on_show = false));
    let latest = driver::update(|scheduler| driver::computation(scheduler, kind).latest.clone());
    Derived::new(move || latest.get())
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
