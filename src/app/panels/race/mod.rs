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

use super::frame::{self, Frame};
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

    // A file must never pair this link with the figures of the one before.
    let is_current = move |answered: &Scenario| scenario().as_ref() == Some(answered);
    let standings = move || race.standings.get().filter(|answer| is_current(&answer.input));
    frame::offer_files(
        move |link| {
            let bands = race.bands.get().filter(|answer| is_current(&answer.input));
            let trial = race.trial.get().filter(|answer| is_current(answer.input.scenario()));
            let (bands, trial) =
                (bands.as_ref().map(|answer| &answer.report), trial.as_ref().map(|answer| &answer.report));
            Some(export::json(link, &Export { report: &standings()?.report, bands, trial }))
        },
        move |link| Some(export::csv(link, &standings()?.report.strategies)),
    );

    let detail = view! {
        {standings::card(race)}
        <div class="folds">
            {fold("statistics", text::STATISTICS, move || standings::statistics(race))}
            {frame::method(&[text::METHOD_TRIALS, text::METHOD_MONEY, text::METHOD_KELLY, text::METHOD_ERRORS])}
        </div>
    };
    Frame {
        verdict: verdict::view(race),
        lead: paths::card(race),
        controls: controls::view(race),
        detail: detail.into_any(),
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
