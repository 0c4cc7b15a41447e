//! Savings: saving and then spending, from every start in history.

mod cautions;
mod controls;
mod file;
mod levers;
mod lump_sum;
mod needs;
mod paths;
mod pin;
mod plan;
mod poorer;
mod premise;
mod rates;
pub mod text;
mod timeline;
mod verdict;
mod ways;
mod years;

use std::sync::Arc;

use edgewise::link::Link;
use edgewise::plan::Single;
use edgewise::savings::{self, Outcome, Report, SavingsTask, Searching, Settings, Source};
use leptos::prelude::*;

use self::file::LIBRARY;
use self::plan::Clock;
use crate::address::Address;
use crate::controls::fold;
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::contest::follow_units;
use crate::panels::frame::{self, Failure, Frame, FromFile, Sticky};
use crate::panels::own_file;
use crate::panels::pin::Pin;
use crate::pool::{self, Latest};

/// What the panel's views draw from.
#[derive(Clone, Copy)]
struct Savings {
    settings: Derived<Option<Settings>>,
    answer: Latest<Single<SavingsTask>>,
    search: Latest<Searching>,
}

/// A report, with what it answers.
struct Figures {
    task: SavingsTask,
    report: Arc<Report>,
}

impl Figures {
    /// That of the way in focus, unless nothing is spent.
    fn outcome(&self) -> Option<&Outcome> {
        self.report.outcomes.get(self.task.focus)
    }

    fn clock(&self, age: Option<u32>) -> Clock {
        let scenario = &self.task.scenario;
        Clock { age, saving: scenario.saving_years(), spending: scenario.spending_years() }
    }
}

impl Savings {
    fn figures(self) -> Option<Figures> {
        let answer = self.answer.get()?;
        Some(Figures { task: answer.input.clone(), report: answer.report.clone().ok()? })
    }

    /// A view that exists unless the plan waits for a file.
    fn if_answered(self, view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        live_if(
            move || {
                self.settings
                    .get()
                    .is_none_or(|settings| settings.source != Source::File || LIBRARY.data_set().is_some())
            },
            view,
        )
    }

    /// A view that exists while the plan has years of saving.
    fn if_saving(self, view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        live_if(move || self.settings.get().is_some_and(|settings| settings.scenario.saving_years() > 0), view)
    }

    fn if_spending(self, view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        live_if(move || self.settings.get().is_some_and(|settings| settings.scenario.spending_years() > 0), view)
    }
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let settings = Editor::provide::<Settings>(link);
    let editor = Editor::current();
    follow_units(|_| false);
    let file = LIBRARY.follow(file::READER);
    let answer = pool::compute(move || settings.get()?.task(LIBRARY.data()));
    let search = pool::compute(move || settings.get()?.search(LIBRARY.data()));
    let savings = Savings { settings, answer, search };
    let is_plain = move || settings.get().is_some_and(|settings| settings.scenario.is_plain());
    let rates = move || live_if(is_plain, move || fold("rates", text::RATES, move || rates::view(savings)));
    let for_others = Derived::new(move || {
        let prices =
            LIBRARY.data().filter(|_| settings.get().is_some_and(|settings| settings.source == Source::File))?;
        Some(savings::link_for_others(editor.link(), &prices))
    });
    expect_context::<Address>().share_in_place(for_others);
    provide_context(Failure(Derived::new(move || {
        savings.answer.current().is_some_and(|answer| answer.report.is_err())
    })));
    provide_context(FromFile { data_set: || LIBRARY.data_set(), is_busy: file.is_busy });

    Frame {
        pin: Some(Pin::new(pin::COMPARISON)),
        sticky: Sticky::Lead,
        premise: premise::PREMISE,
        verdict: [
            file::receipt(file),
            live(move || verdict::view(savings, file)),
            levers::view(savings),
            cautions::view(savings, file),
        ]
        .into_any(),
        lead: vec![
            own_file::card_if_in_need(file, file::corrections),
            savings.if_answered(move || paths::card(savings)),
        ],
        controls: controls::view(savings),
        cards: vec![
            savings.if_answered(move || savings.if_spending(move || ways::card(savings))),
            own_file::card_if_read(file, file::corrections),
        ],
        folds: vec![
            fold("poorer", text::answer::POORER, move || poorer::view(savings)),
            fold("years", text::YEAR_BY_YEAR, move || years::view(savings)),
            savings.if_spending(rates),
            savings.if_saving(move || fold("need", text::NEED, move || needs::view(savings))),
            fold("lump", text::LUMP, move || lump_sum::view(savings)),
            frame::method(text::METHOD),
        ],
    }
    .view()
}
