//! The strategy race.

mod controls;
mod paths;
mod presets;
mod standings;
mod strategies;
mod verdict;

use edgewise::export;
use edgewise::link::Link;
use edgewise::plan::Single;
use edgewise::race::{Bands, BandsReport, Page, Report, Scenario, Standings, TrialReport, TrialTask};
use leptos::prelude::*;
use serde::Serialize;

use super::frame::{self, Frame, Pinned};
use crate::charts::Ink;
use crate::controls::fold;
use crate::editor::Editor;
use crate::pool::{self, Latest};
use crate::table::Cell;
use crate::text::race as text;

/// What the panel's views draw from.
#[derive(Clone, Copy)]
struct Race {
    page: Memo<Option<Page>>,
    bands: Latest<Bands>,
    trial: Latest<Single<TrialTask>>,
    standings: Latest<Standings>,
}

#[derive(Serialize)]
struct Export<'a> {
    #[serde(flatten)]
    report: &'a Report,
    bands: Option<&'a BandsReport>,
    trial: Option<&'a TrialReport>,
}

pub fn panel(link: Signal<Link>) -> AnyView {
    let (_, page) = Editor::provide::<Page>(link);
    let scenario = move || Some(page.get()?.scenario);
    let race = Race {
        page,
        trial: pool::compute(move || TrialTask::of(&page.get()?)),
        bands: pool::compute(scenario),
        standings: pool::compute(scenario),
    };

    frame::offer_files(
        move |link| {
            let (bands, trial) = (race.bands.current(), race.trial.current());
            let (bands, trial) =
                (bands.as_ref().map(|answer| &answer.report), trial.as_ref().map(|answer| &answer.report));
            Some(export::json(link, &Export { report: &race.standings.current()?.report, bands, trial }))
        },
        move |link| Some(export::csv(link, &race.standings.current()?.report.strategies)),
    );

    Frame {
        pinned: Pinned::Lead,
        verdict: verdict::view(race),
        lead: vec![paths::card(race)],
        controls: controls::view(race),
        cards: vec![standings::card(race)],
        folds: vec![
            fold("statistics", text::STATISTICS, move || standings::statistics(race)),
            frame::method(&[text::METHOD_TRIALS, text::METHOD_MONEY, text::METHOD_KELLY, text::METHOD_ERRORS]),
        ],
    }
    .view()
}

/// Each strategy's name, with its dot.
fn name_cells(scenario: &Scenario) -> impl Iterator<Item = Cell> {
    scenario
        .strategies()
        .iter()
        .enumerate()
        .map(|(index, strategy)| Cell::series(text::name(strategy), Ink::Series(index)))
}
