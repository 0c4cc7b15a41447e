//! The strategy race.

mod bet;
mod controls;
mod duels;
mod ledger;
mod presets;
mod search;
mod standings;
mod strategies;
mod verdict;

use edgewise::bands::Bands;
use edgewise::export;
use edgewise::link::Link;
use edgewise::plan::Single;
use edgewise::race::{
    Laws, LedgerTask, Page, Report, Scenario, Search, SizeCurve, SizeMap, Standings, StreakTask, TrialTask, fields,
};
use leptos::prelude::*;
use serde_json::json;

use super::contest::{self, Board, Lines};
use super::frame::{self, Frame, Pinned};
use crate::controls::fold;
use crate::editor::Editor;
use crate::live::{Derived, Shared, shared};
use crate::pool::{self, Latest};
use crate::text::{format, race as text};

/// The latest standings, with whatever exact laws are known for the same race.
struct Results {
    scenario: Scenario,
    report: Report,
}

/// What the panel's views draw from.
#[derive(Clone, Copy)]
struct Race {
    page: Derived<Option<Page>>,
    results: Shared<Results>,
    board: Shared<Board>,
    bands: Latest<Bands<Scenario>>,
    trial: Latest<Single<TrialTask>>,
    ledger: Latest<Single<LedgerTask>>,
    /// The same race with a record's mean as a sure win rate.
    without_doubt: Latest<Standings>,
    streaks: Latest<Single<StreakTask>>,
    sizes: Latest<SizeCurve>,
    map: Latest<SizeMap>,
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let page = Editor::provide::<Page>(link);
    let scenario = move || Some(page.get()?.scenario);
    let trial = pool::compute(move || TrialTask::of(&page.get()?));
    let (bands, standings) = (pool::compute::<Bands<Scenario>>(scenario), pool::compute::<Standings>(scenario));
    let laws = pool::compute::<Laws>(move || Some(page.get().filter(|page| page.wants_exact)?.scenario.without_dice()));
    let results = shared(move || {
        let answer = standings.get()?;
        let mut report = answer.report.clone();
        laws.get()
            .filter(|laws| laws.input == answer.input.without_dice())
            .inspect(|laws| report.add_laws(&laws.report));
        Some(Results { scenario: answer.input.clone(), report })
    });
    let race = Race {
        page,
        results,
        board: shared(move || Some(standings::board(&*results.get()?))),
        bands,
        trial,
        ledger: pool::compute(move || LedgerTask::of(&page.get()?)),
        without_doubt: pool::compute_as("without doubt", move || scenario()?.without_doubt()),
        streaks: pool::compute(move || {
            Some(StreakTask::of(&page.get().filter(|page| page.sections.contains(&"duels"))?.scenario))
        }),
        sizes: pool::compute(move || Search::of(&page.get()?)),
        map: pool::compute(move || Search::of(&page.get()?)),
    };
    frame::offer_files(
        move |link| json_file(race, link),
        move |link| Some(export::csv(link, &full_report(race)?.strategies)),
    );

    Frame {
        pinned: Pinned::Lead,
        verdict: verdict::view(race),
        lead: vec![paths_card(race)],
        controls: controls::view(race),
        cards: standings::cards(race),
        folds: vec![
            fold("size", text::FIND_SIZE, move || search::view(race)),
            fold("duels", text::DUELS, move || duels::view(race)),
            fold("ledger", text::LEDGER, move || ledger::view(race)),
            fold("statistics", text::STATISTICS, move || standings::statistics(race)),
            frame::method(&[
                text::METHOD_TRIALS,
                text::METHOD_MONEY,
                text::METHOD_KELLY,
                text::METHOD_EXACT,
                text::METHOD_ERRORS,
            ]),
        ],
    }
    .view()
}

fn names(scenario: &Scenario) -> Vec<String> {
    scenario.strategies().iter().map(text::name).collect()
}

impl Race {
    /// The names in the link, which may be ahead of the results.
    fn current_names(self) -> Derived<Vec<String>> {
        Derived::new(move || self.page.get().map(|page| names(&page.scenario)).unwrap_or_default())
    }
}

fn paths_card(race: Race) -> AnyView {
    let editor = Editor::current();
    let lines = |scenario: &Scenario| Lines {
        names: names(scenario),
        start: scenario.bankroll().to_f64(),
        x_title: text::ROUND,
        y_title: text::BANKROLL,
        has_ruin: true,
    };
    let one_trial = move || {
        let answer = race.trial.get()?;
        let (scenario, trial) = (answer.input.scenario(), &answer.report);
        let words = text::TRIAL_SUBTITLE.fill(&[&format::count(trial.wins), &format::count(scenario.rounds())]);
        Some((lines(scenario).trial(&trial.rounds, &trial.paths, editor.choice(&fields::SCALE), format::amount), words))
    };
    let bands = move || race.bands.get().map(|answer| (lines(&answer.input), answer.report.clone()));
    contest::paths_card(text::OVER_TIME, race.current_names(), shared(bands), shared(one_trial))
}

/// A file must never pair a link with the figures of the one before.
fn full_report(race: Race) -> Option<Report> {
    let mut report = race
        .results
        .get()
        .filter(|results| race.page.get().is_some_and(|page| page.scenario == results.scenario))?
        .report
        .clone();
    race.ledger.current().filter(|answer| answer.input.is_typed()).inspect(|answer| report.add_stakes(&answer.report));
    Some(report)
}

fn json_file(race: Race, link: &Link) -> frame::File {
    let size = |sized: &edgewise::race::SizeResult| json!({ "size": sized.size.to_f64(), "median": sized.median, "ruin": sized.ruin(), "deep_fall": sized.deep_fall() });
    let mut file = serde_json::to_value(full_report(race)?).ok()?;
    file["bands"] = json!(race.bands.current().as_ref().map(|answer| &answer.report));
    file["trial"] = json!(race.trial.current().as_ref().map(|answer| &answer.report));
    file["ledger"] = json!(race.ledger.current().as_ref().map(|answer| &answer.report));
    file["streaks"] = json!(race.streaks.current().as_ref().map(|answer| &answer.report));
    file["sizes"] =
        race.sizes.current().map(|answer| answer.report.iter().map(size).collect::<serde_json::Value>()).into();
    Some(export::json(link, &file))
}
