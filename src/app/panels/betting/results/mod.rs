//! "My results": a bettor's own log, and whether its edge is real.

mod charts;
mod columns;
mod controls;
mod corrections;
mod figures;
mod groups;
mod pin;
mod receipt;
mod skipped;
pub mod text;
mod verdict;

use std::sync::Arc;

use edgewise::link::{FromLink, Link};
use edgewise::plan::{DataSet, Single};
use edgewise::results::read::{Choices, LogFile, ReadTask, Unreadable};
use edgewise::results::{self, Log, LuckTask, Report, Settings, Source, fields};
use leptos::prelude::*;

use crate::address::Address;
use crate::editor::Editor;
use crate::files::{self, Library, Reader};
use crate::live::{Derived, Shared, live, live_if, shared};
use crate::panels::contest::follow_units;
use crate::panels::frame::{self, Frame, FromFile, Sticky};
use crate::panels::own_file;
use crate::panels::pin::Pin;
use crate::pool;

type OwnFile = files::OwnFile<LogFile>;

const LIBRARY: Library = Library {
    panel: Settings::PANEL,
    is_on_show: |editor| editor.choice(&fields::SOURCE).is_none(),
    show: results::show_file,
    hide: |link| link.remove(fields::SOURCE.key),
};

const READER: Reader<ReadTask, LogFile> = Reader {
    task: |file| ReadTask { bytes: file.bytes.clone(), choices: Choices::from_query(&file.listed.choices) },
    bytes: |task| &task.bytes,
    data: |reading| Some(reading.log.clone().ok()? as DataSet),
    asks: |reading| matches!(reading.log, Err(Unreadable::Question(_))),
};

/// What is on show. A summary has a report and no log.
#[derive(Clone, Copy)]
struct Study {
    log: Derived<Option<Arc<Log>>>,
    report: Shared<Report>,
    /// Where the source is a file, the link that shares it.
    for_others: Derived<Option<Link>>,
}

impl Study {
    fn of(settings: Derived<Option<Settings>>) -> Self {
        let editor = Editor::current();
        let source = Derived::new(move || Some(settings.get()?.source));
        let log = Derived::new(move || source.get()?.log(LIBRARY.data()));
        let luck_task = Derived::new(move || LuckTask::of(&*log.get()?));
        let luck = pool::compute::<Single<LuckTask>>(move || luck_task.get());
        let without_luck = shared(move || match source.get()? {
            Source::Summary(report) => Some(Report::clone(&report)),
            _ => Some(Report::of(&*log.get()?)),
        });
        let report = shared(move || {
            let mut report = Report::clone(&*without_luck.get()?);
            if luck_task.with(Option::is_some) {
                report.luck = luck.current().map(|answer| answer.report);
            }
            Some(report)
        });
        let for_others = Derived::new(move || {
            let is_file = source.get()? == Source::File;
            let (log, report) = log.get().zip(report.get())?;
            is_file.then(|| results::link_for_others(editor.link(), &log, &report))
        });
        Self { log, report, for_others }
    }

    /// A view that exists while the report has what it shows.
    fn showing(self, has: fn(&Report) -> bool, view: fn(Self) -> AnyView) -> AnyView {
        live_if(move || self.report.get().is_some_and(|report| has(&report)), move || view(self))
    }
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let settings = Editor::provide::<Settings>(link);
    follow_units(|_| false);
    let file = LIBRARY.follow(READER);
    let study = Study::of(settings);
    expect_context::<Address>().share_in_place(study.for_others);
    provide_context(FromFile { data_set: || LIBRARY.data_set(), is_busy: file.is_busy });

    Frame {
        pin: Some(Pin::new(pin::COMPARISON)),
        sticky: Sticky::Neither,
        premise: verdict::PREMISE,
        verdict: (receipt::view(file), live(move || verdict::view(study, file))).into_any(),
        lead: vec![own_file::card_if_in_need(file, corrections::view), study.showing(|_| true, charts::running_profit)],
        controls: controls::view(study),
        cards: vec![
            study.showing(|_| true, figures::card),
            study.showing(|report| report.level.is_some(), charts::level_stakes),
            groups::card(study, settings),
            own_file::card_if_read(file, corrections::view),
        ],
        folds: vec![skipped::view(file), frame::method(text::METHOD)],
    }
    .view()
}
