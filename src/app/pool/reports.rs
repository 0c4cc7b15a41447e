//! The pool as a source of reports, for code that asks for what it needs, as an export does.

use std::any::TypeId;
use std::sync::Arc;

use edgewise::plan::{Reports, SharedPlan};
use leptos::prelude::*;

use super::driver;
use super::job::{Answer, Kind};
use crate::live::Erased;

/// What the pool has answered so far. A report on any other input is never given, so a file cannot pair a link with the
/// figures of the one before. A reactive reader follows the answers.
pub struct Answered;

impl Answered {
    /// The whole answer, for a reader that must know whether the work goes on.
    pub fn answer<P: SharedPlan>(input: &P::Input) -> Option<Arc<Answer<P>>> {
        answer_to::<P>(input).map(Erased::into_typed)
    }
}

impl Reports for Answered {
    fn of<P: SharedPlan>(&mut self, input: P::Input) -> Option<P::Report> {
        Some(answer_to::<P>(&input)?.typed::<Answer<P>>().report.clone())
    }
}

/// A final answer, where there is one.
fn answer_to<P: SharedPlan>(input: &P::Input) -> Option<Erased> {
    let mut answers = latest_answers(TypeId::of::<P>());
    answers.retain(|answer| answer.typed::<Answer<P>>().input == *input);
    answers.into_iter().max_by_key(|answer| answer.typed::<Answer<P>>().is_final)
}

fn latest_answers(plan: TypeId) -> Vec<Erased> {
    let signals: Vec<_> = driver::update(|scheduler| {
        let of_plan = scheduler.clients.iter().filter(|client| client.kind.identity.plan == plan);
        of_plan.map(|client| client.latest.clone()).collect()
    });
    signals.iter().filter_map(Get::get).collect()
}

/// Reports that are computed when they are asked for, after all of the panel's own work.
#[derive(Default)]
pub struct OnDemand {
    name: Option<&'static str>,
    asked: Vec<(Kind, Erased)>,
}

impl Reports for OnDemand {
    fn of<P: SharedPlan>(&mut self, input: P::Input) -> Option<P::Report> {
        let known = answer_to::<P>(&input).filter(|answer| answer.typed::<Answer<P>>().is_final);
        self.ask(Kind::of::<P>(self.name.unwrap_or("on demand")), Erased::new(input.clone()), known);
        Answered.of::<P>(input)
    }
}

impl OnDemand {
    /// For a second asker, whose work must not take the place of the pin's.
    pub fn named(name: &'static str) -> Self {
        Self { name: Some(name), asked: Vec::new() }
    }

    fn ask(&mut self, mut kind: Kind, input: Erased, known: Option<Erased>) {
        let of_plan = || self.asked.iter().filter(|(other, _)| other.identity.plan == kind.identity.plan);
        if of_plan().any(|(_, other)| *other == input) {
            return;
        }
        kind.identity.number = of_plan().count();
        self.asked.push((kind, input.clone()));
        driver::update(|scheduler| {
            let computation = driver::computation(scheduler, kind);
            match known {
                Some(answer) => computation.adopt(answer),
                None => computation.follow(Some(input), false),
            }
        });
    }

    /// Ends whatever work these asked for and `next` did not.
    pub fn give_way_to(self, next: &Self) {
        for (kind, _) in self.asked {
            if !next.asked.iter().any(|(other, _)| other.identity == kind.identity) {
                driver::update(|scheduler| driver::computation(scheduler, kind).follow(None, false));
            }
        }
    }
}
