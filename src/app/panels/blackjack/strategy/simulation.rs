//! Dealt rounds beside the exact value.

use edgewise::blackjack::{Agreement, SimulatedRounds};
use edgewise::handover;
use edgewise::stats::Estimate;
use edgewise_headless::figure::{Chance, Figure};
use edgewise_headless::format;
use leptos::prelude::*;

use super::BasicStrategy;
use crate::charts::{Axis, Mark, Plot, chart};
use crate::controls::{self, hint};
use crate::data_table::{Cell, DataTable, table};
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::{Derived, live, live_if};
use crate::panels::blackjack::rules::simulation_controls;
use crate::panels::blackjack::text;
use crate::panels::frame;
use crate::text::{Shown, common};

/// Dealt rounds, with the exact value of the same game.
#[derive(Clone, PartialEq)]
struct Check {
    rounds: SimulatedRounds,
    exact: f64,
}

pub fn view(basic: BasicStrategy) -> AnyView {
    let summary = move || {
        let answer = basic.simulation.get()?;
        let exact = basic.analysis.get()?;
        let SimulatedRounds { trials, ev, error, sd, sd_error, .. } = answer.report;
        let is_same_game = *answer.input.rules() == exact.input;
        let row = vec![
            format::count(trials).into(),
            Figure::percent_estimate(Estimate { value: 1.0 + ev, error }).into(),
            if is_same_game { format::percent(1.0 + exact.report.ev, 4) } else { "…".into() }.into(),
            Figure::estimate(Estimate { value: sd, error: sd_error }).into(),
        ];
        Some(DataTable {
            head: [text::ROUNDS_DEALT, text::RETURN, text::EXACT, text::SD_OF_A_ROUND].map(Cell::from).into(),
            rows: vec![row],
        })
    };
    let check = Derived::new(move || {
        Some(Check { rounds: basic.simulation.current()?.report.clone(), exact: basic.analysis.current()?.report.ev })
    });

    let editor = Editor::current();
    let at_the_table = Derived::new(move || handover::at_the_table(&editor.link()));
    let has_no_table = Derived::new(move || at_the_table.with(Option::is_none));
    let to_the_table = move || [controls::link(text::RACE_THIS_GAME, at_the_table), hint(text::TABLE_HINT)].into_any();

    let results = move || {
        [
            table(text::SIMULATION, summary),
            live(move || frame::note(agreement(check.get()))),
            chart(text::RESULTS, move || Some(plot(&basic.simulation.get()?.report))),
            live_if(move || has_no_table.get(), move || race(check)),
        ]
        .into_any()
    };
    [
        simulation_controls(),
        live_if(move || basic.simulation.get().is_some(), results),
        live_if(move || !has_no_table.get(), to_the_table),
    ]
    .into_any()
}

fn agreement(check: Option<Check>) -> String {
    let meaning = text::ERROR_MEANS.fill(&[]);
    let Some(Check { rounds, exact }) = check else { return meaning };
    let finding = match Agreement::of(Estimate { value: rounds.ev, error: rounds.error }, exact) {
        Agreement::Covers => text::COVERS.fill(&[]),
        // Rounded up, since a miss is by more than one error.
        Agreement::Misses(errors) => text::MISSES.fill(&[&format::fixed((10.0 * errors).ceil() / 10.0, 1)]),
        Agreement::Unknown => text::CANNOT_TELL.fill(&[]),
    };
    [meaning, finding].join(common::BETWEEN_SENTENCES.get())
}

fn race(check: Derived<Option<Check>>) -> AnyView {
    let link = Derived::new(move || {
        let Check { rounds, exact } = check.get()?;
        handover::blackjack_race(&rounds, exact)
    });
    let offer = move || [controls::link(text::RACE_THIS_GAME, link), hint(text::RACE_HINT)].into_any();
    let too_few = move || {
        let is_refused = check.with(Option::is_some) && link.with(Option::is_none);
        let fewest = format::count(handover::FEWEST_ROUNDS_TO_RACE);
        is_refused.then(|| frame::note(text::TOO_FEW_TO_RACE.fill(&[&fewest])))
    };
    [live_if(move || link.with(Option::is_some), offer), live(too_few)].into_any()
}

fn plot(rounds: &SimulatedRounds) -> Plot {
    let results = &rounds.results;
    let name = |net| Figure::significant(net, 4).signed().in_digits();
    let bars =
        (0..).map(f64::from).zip(results).map(|(place, (_, share))| [[place - 0.4, place + 0.4], [0.0, share.value()]]);
    let tallest = results.iter().map(|(_, share)| share.value()).fold(0.0, f64::max);
    Plot {
        x: Axis::categories(text::NET_RESULT.get(), results.iter().map(|(net, _)| name(*net))),
        y: Axis::linear(text::CHANCE.get(), [0.0, 1.05 * tallest], format::short_percent),
        marks: vec![Mark::Bars { bars: bars.collect(), ink: Ink::Series(0), opacity: 1.0 }],
        table: DataTable {
            head: vec![text::NET_RESULT.into(), text::CHANCE.into()],
            rows: results.iter().map(|(net, share)| vec![name(*net).into(), Chance::seen(*share).into()]).collect(),
        },
        stops: (0..results.len()).map(|place| place as f64).collect(),
    }
}
