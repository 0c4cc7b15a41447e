//! The workers, one for each core, that every panel shares. The main thread only merges and draws.

mod computation;
mod scheduler;
mod worker;

use std::any::Any;
use std::sync::Arc;

pub use computation::Answer;
use computation::Computation;
use edgewise::plan::Plan;
use leptos::prelude::*;
use scheduler::Scheduler;

use crate::live::effect;

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Done,
    Running { progress: f64 },
    Stopped { progress: f64 },
    Failed(Trouble),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    NoWorker,
    /// The site has been deployed again since this page was loaded.
    Outdated,
}

/// A plan whose input and report can live in signals.
pub trait SharedPlan: Plan<Input: Send + Sync, Report: Send + Sync> + 'static {}

impl<P: Plan<Input: Send + Sync, Report: Send + Sync> + 'static> SharedPlan for P {}

/// A computation's answers.
pub struct Latest<P: SharedPlan> {
    input: Signal<Option<P::Input>>,
    answer: Signal<Option<Arc<Answer<P>>>>,
}

impl<P: SharedPlan> Clone for Latest<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: SharedPlan> Copy for Latest<P> {}

impl<P: SharedPlan> Latest<P> {
    /// The last answer, which stays up until the next is ready.
    pub fn get(self) -> Option<Arc<Answer<P>>> {
        self.answer.get()
    }

    /// The answer to the present input. A file must never pair a link with the figures of the one before.
    pub fn current(self) -> Option<Arc<Answer<P>>> {
        self.get().filter(|answer| self.input.get().as_ref() == Some(&answer.input))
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
    follow(name, Signal::derive(input))
}

fn follow<P: SharedPlan>(name: &'static str, input: Signal<Option<P::Input>>) -> Latest<P> {
    effect(move || {
        let input = input.get();
        with_computation::<P, _>(name, |computation, is_dragging| {
            computation.is_on_show = true;
            computation.follow(input, is_dragging);
        });
    });
    on_cleanup(move || _ = with_computation::<P, _>(name, |computation, _| computation.is_on_show = false));
    Latest {
        input,
        answer: with_computation::<P, _>(name, |computation, _| computation.latest.clone().into()).unwrap_or_default(),
    }
}

fn with_computation<P: Plan + 'static, T>(
    name: &'static str,
    change: impl FnOnce(&mut Computation<P>, bool) -> T,
) -> Option<T> {
    scheduler::update(|scheduler| {
        if find::<P>(scheduler, name).is_none() {
            scheduler.clients.push(Box::new(Computation::<P>::new(name)));
        }
        let is_dragging = scheduler.is_dragging();
        find(scheduler, name).map(|computation| change(computation, is_dragging))
    })
}

fn find<'a, P: Plan + 'static>(scheduler: &'a mut Scheduler, name: &str) -> Option<&'a mut Computation<P>> {
    let mut of_this_plan =
        scheduler.clients.iter_mut().filter_map(|client| (client.as_mut() as &mut dyn Any).downcast_mut());
    of_this_plan.find(|computation: &&mut Computation<P>| computation.name == name)
}

pub fn activity() -> Activity {
    scheduler::ACTIVITY.with(Get::get)
}

/// Until the slider rests, only previews are computed.
pub fn note_drag() {
    scheduler::update(Scheduler::note_drag);
}

pub fn stop() {
    scheduler::update(Scheduler::stop);
}

/// Goes on after a stop, or tries again after a failure.
pub fn resume() {
    scheduler::update(Scheduler::resume);
}
