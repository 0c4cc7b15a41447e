//! Where each strategy ends: the leaderboard, the histograms beside it, and the full table.

use edgewise::race::{Report, Scale, Scenario, Simulated, StrategyReport, fields};
use edgewise::stats::Estimate;
use leptos::prelude::*;

use super::{Race, name_cells};
use crate::charts::{Anchor, Axis, GUTTER, Ink, Mark, Plot, Ticks, chart};
use crate::editor::Editor;
use crate::live::live;
use crate::panels::frame;
use crate::table::{Cell, Table, table};
use crate::text::{Text, common, format, race as text};

/// A ruin rate from here up is set in the warning colour.
const NOTABLE_RUIN: f64 = 0.01;
/// The share of a row that its tallest bar takes. The name goes above.
const BAR_ROOM: f64 = 0.62;

pub fn card(race: Race) -> AnyView {
    let editor = Editor::current();
    let scale = Memo::new(move |_| editor.choice(&fields::SCALE));
    let subtitle = move || {
        race.standings.get().map(|answer| text::STANDINGS_SUBTITLE.fill(&[&format::count(answer.report.trials)]))
    };
    let rows = move || race.standings.get().map_or(1, |answer| answer.report.strategies.len());
    let contents = view! {
        <div class="standings" style=("--rows", move || rows().to_string())>
            {table(text::STANDINGS, move || race.standings.get().map(|answer| leaderboard(&answer.input, &answer.report)))}
            {chart(text::STANDINGS, move || race.standings.get().map(|answer| histograms(&answer.input, &answer.report, scale.get())))}
        </div>
        {live(move || race.standings.get().map(|answer| caveats(&answer.report)))}
    };
    frame::card(text::STANDINGS, live(subtitle), [], contents.into_any())
}

/// An estimate of money, unless it is one of the bankrolls that were held at the top of the scale.
pub fn money(simulated: &Simulated, estimate: Estimate) -> Cell {
    if simulated.off_the_scale && estimate.value >= simulated.max * (1.0 - simulated.quantile_resolution) {
        return text::OFF_THE_SCALE.into();
    }
    format::estimate(estimate).into()
}

fn leaderboard(scenario: &Scenario, report: &Report) -> Table {
    let names: Vec<_> = name_cells(scenario).collect();
    let row = |index: usize| {
        let simulated = &report.strategies[index].simulated;
        vec![
            names[index].clone(),
            money(simulated, simulated.median_estimate()).with_class("strong"),
            money(simulated, simulated.mean_estimate()),
            format::share(simulated.profit).into(),
            Cell::from(format::share(simulated.ruin)).with_class(if simulated.ruin.value() >= NOTABLE_RUIN {
                "warning"
            } else {
                ""
            }),
            format::percent_estimate(simulated.worst_fall_estimate()).into(),
        ]
    };
    let head = [text::STRATEGY, text::MEDIAN, text::MEAN, text::IN_PROFIT, text::RUINED, text::WORST_FALL];
    Table { head: head.map(Cell::from).into(), rows: report.ranking().into_iter().map(row).collect() }
}

fn caveats(report: &Report) -> Vec<AnyView> {
    let caveat = |words: Text, applies: fn(&Simulated) -> bool| {
        let entries = report.strategies.iter().filter(|entry| applies(&entry.simulated));
        let names: Vec<_> = entries.map(|entry| text::name(&entry.strategy)).collect();
        (!names.is_empty()).then(|| frame::note(words.fill(&[&names.join(", ")])))
    };
    let caveats = [caveat(text::HELD, |ends| ends.off_the_scale), caveat(text::HEAVY_TAILED, |ends| ends.heavy_tailed)];
    caveats.into_iter().flatten().collect()
}

/// One row a strategy, in the leaderboard's order, over one shared axis.
fn histograms(scenario: &Scenario, report: &Report, scale: Scale) -> Plot {
    let bins = match scale {
        Scale::Log => &report.histogram.log,
        Scale::Linear => &report.histogram.linear,
    };
    let (edges, count) = (&bins.edges, report.strategies.len() as f64);
    let range = [edges[0], edges[edges.len() - 1]];
    let start = scenario.bankroll().to_f64();

    let mut marks = vec![Mark::Guide { from: [start, 0.0], to: [start, count] }];
    for (place, index) in report.ranking().into_iter().enumerate() {
        let (StrategyReport { strategy, simulated, .. }, ink) = (&report.strategies[index], Ink::Series(index));
        let floor = count - 1.0 - place as f64;
        let tallest = bins.shares[index].iter().copied().fold(simulated.ruin.value(), f64::max);
        let rise = |share: f64| [floor, floor + BAR_ROOM * share / tallest];
        let bars = edges.windows(2).zip(&bins.shares[index]).map(|(bin, share)| [[bin[0], bin[1]], rise(*share)]);
        marks.extend([
            Mark::Bars { bars: bars.collect(), ink, opacity: 1.0 },
            Mark::Bars { bars: vec![[[GUTTER; 2], rise(simulated.ruin.value())]], ink: Ink::Text, opacity: 1.0 },
            Mark::Words { at: [GUTTER, floor + 0.8], text: text::name(strategy), ink, anchor: Anchor::Start },
        ]);
    }

    let row = |name: String, share: &dyn Fn(usize) -> f64| {
        let shares = (0..report.strategies.len()).map(|index| format::percent(share(index), 1));
        [name].into_iter().chain(shares).map(Cell::from).collect()
    };
    let bin_row = |bin: usize| {
        let [low, high] = [edges[bin], edges[bin + 1]].map(|edge| format::significant(edge, 3));
        let name = match bin {
            0 => text::OR_LESS.fill(&[&high]),
            _ if bin + 2 == edges.len() => text::OR_MORE.fill(&[&low]),
            _ => common::SPAN.fill(&[&low, &high]),
        };
        row(name, &|index| bins.shares[index][bin])
    };
    let ruin_row = row(text::RUIN.fill(&[]), &|index| report.strategies[index].simulated.ruin.value());
    Plot {
        x: Axis {
            is_log: scale == Scale::Log,
            gutter: Some(text::RUIN.fill(&[])),
            ..Axis::linear(text::FINAL_BANKROLL.get(), range, format::compact)
        },
        y: Axis {
            ticks: Ticks::At((0..=report.strategies.len()).map(|floor| (floor as f64, String::new())).collect()),
            ..Axis::linear(text::SHARE_OF_TRIALS.get(), [0.0, count], format::compact)
        },
        marks,
        table: Table {
            head: [text::FINAL_BANKROLL.into()].into_iter().chain(name_cells(scenario)).collect(),
            rows: [ruin_row].into_iter().chain((0..edges.len() - 1).map(bin_row)).collect(),
        },
        stops: [GUTTER].into_iter().chain(edges.windows(2).map(|bin| (bin[0] + bin[1]) / 2.0)).collect(),
    }
}

/// The sample's own statistics, in the order and the rounding of pandas' `describe`.
pub fn statistics(race: Race) -> AnyView {
    let editor = Editor::current();
    let full_table = move || {
        let answer = race.standings.get()?;
        let decimals = (-editor.number(&fields::CHIP).to_f64().log10()).ceil().max(1.0) as i32;
        let row = |(name, StrategyReport { simulated: ends, .. }): (Cell, &StrategyReport)| {
            let figures = [ends.mean, ends.sd, ends.min, ends.q25, ends.median, ends.q75, ends.max];
            [name].into_iter().chain(figures.map(|figure| format::fixed(figure, decimals).into())).collect()
        };
        let head = [
            text::STRATEGY,
            text::MEAN,
            text::SD,
            text::MIN,
            text::LOWER_QUARTILE,
            text::MEDIAN,
            text::UPPER_QUARTILE,
            text::MAX,
        ];
        Some(Table {
            head: head.map(Cell::from).into(),
            rows: name_cells(&answer.input).zip(&answer.report.strategies).map(row).collect(),
        })
    };
    let notes = move || {
        let report = &race.standings.get()?.report;
        let resolution = report.strategies.iter().map(|entry| entry.simulated.quantile_resolution).fold(0.0, f64::max);
        let binned = (resolution > 0.0).then(|| frame::note(text::BINNED.fill(&[&format::short_percent(resolution)])));
        Some(view! { {frame::note(text::OF_THE_SAMPLE.fill(&[&format::count(report.trials)]))} {binned} })
    };
    view! { {table(text::STATISTICS, full_table)} {live(notes)} }.into_any()
}
