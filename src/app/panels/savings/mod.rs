//! Savings: saving and then spending, from every start in history.

mod controls;
mod file;
mod lump_sum;
mod needs;
mod paths;
mod premise;
mod rates;
mod verdict;
mod ways;

use std::sync::Arc;

use edgewise::foundation::link::Link;
use edgewise::foundation::plan::Single;
use edgewise::subjects::savings::{self, Page, Report, SavingsTask, Source};
use file::LIBRARY;
use leptos::prelude::*;

use super::contest::follow_units;
use super::frame::{self, Failure, Frame, FromFile, Pinned};
use super::own_file;
use crate::address::Address;
use crate::controls::fold;
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::pool::{self, Latest};
use crate::text::savings as text;

/// What the panel's views draw from.
#[derive(Clone, Copy)]
struct Savings {
    page: Derived<Option<Page>>,
    answer: Latest<Single<SavingsTask>>,
}

/// A report, with what it answers.
struct Figures {
    task: SavingsTask,
    report: Arc<Report>,
}

impl Savings {
    fn figures(self) -> Option<Figures> {
        let answer = self.answer.get()?;
        Some(Figures { task: answer.input.clone(), report: answer.report.clone().ok()? })
    }

    /// A view that exists unless the plan waits for a file.
    fn if_answered(self, view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        live_if(
            move || self.page.get().is_none_or(|page| page.source != Source::File || LIBRARY.data_set().is_some()),
            view,
        )
    }

    /// A view that exists while the plan has years of saving.
    fn if_saving(self, view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        live_if(move || self.page.get().is_some_and(|page| page.scenario.saving_years() > 0), view)
    }

    fn if_spending(self, view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        live_if(move || self.page.get().is_some_and(|page| page.scenario.spending_years() > 0), view)
    }
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let page = Editor::provide::<Page>(link);
    let editor = Editor::current();
    follow_units(|_| false);
    let file = LIBRARY.follow(file::READER);
    let savings = Savings { page, answer: pool::compute(move || page.get()?.task(LIBRARY.data())) };
    let for_others = Derived::new(move || {
        let prices = LIBRARY.data().filter(|_| page.get().is_some_and(|page| page.source == Source::File))?;
        Some(savings::link_for_others(editor.link(), &prices))
    });
    expect_context::<Address>().share_in_place(for_others);
    provide_context(Failure(Derived::new(move || {
        savings.answer.current().is_some_and(|answer| answer.report.is_err())
    })));
    provide_context(FromFile { data_set: || LIBRARY.data_set(), is_busy: file.is_busy });

    Frame {
        pinned: Pinned::Lead,
        premise: premise::PREMISE,
        verdict: (file::receipt(file), live(move || verdict::view(savings, file))).into_any(),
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
            savings.if_spending(move || fold("rates", text::RATES, move || rates::view(savings))),
            savings.if_saving(move || fold("need", text::NEED, move || needs::view(savings))),
            fold("lump", text::LUMP, move || lump_sum::view(savings)),
            frame::method(text::METHOD),
        ],
    }
    .view()
}
