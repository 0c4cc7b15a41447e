//! Find my bet size.

use edgewise::race::{MapRow, Search, SizeResult, System, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Race, advice, text};
use crate::charts::{Axis, Curve, Mark, Plot, chart};
use crate::controls::{self, Control, Dial, hint};
use crate::data_table::{Cell, Table};
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::live_if;

pub const RISK: Dial = Dial::stepped(fields::RISK, 100, &[[1, 50, 1]]);
const FALL: Dial = Dial::stepped(fields::FALL, 20, &[[1, 20, 1]]);

/// The map's colours are at full strength at ten times the start, and at a tenth of it.
const FULL_COLOUR_RATIO: f64 = 10.0;

pub fn view(race: Race) -> AnyView {
    let editor = Editor::current();
    let has_map = move || race.map.get().is_some_and(|answer| !answer.report.is_empty());
    let map_chart = move || {
        [
            hint(text::MAP_HINT),
            chart(text::MAP, move || race.map.get().and_then(|answer| map(&answer.input, &answer.report))),
        ]
        .into_any()
    };
    view! {
        <div class="thirds">
            {controls::labelled(text::STAKE, controls::switch(text::STAKE, fields::STAKE, &[text::FRACTION, text::FLAT]))}
            {Control::number(text::HIGHEST_RISK, RISK).view()}
            {Control::number(text::DEEP_FALL, FALL).view()}
        </div>
        {advice::view(race)}
        <div class="halves">
            {chart(text::TYPICAL_RESULT, move || race.sizes.get().map(|answer| medians(&answer.input, &answer.report)))}
            {chart(text::RISKS, move || race.sizes.get().map(|answer| risks(&answer.input, &answer.report, editor.number(&fields::RISK).to_f64())))}
        </div>
        {live_if(has_map, map_chart)}
    }
    .into_any()
}

fn size_axis(search: &Search, sizes: &[SizeResult]) -> Axis {
    let range = [sizes.first(), sizes.last()].map(|end| end.map_or(1.0, |sized| sized.size.to_f64()));
    let word: fn(f64) -> String =
        if search.system() == System::Flat { crate::text::compact } else { format::short_percent };
    Axis { is_log: true, ..Axis::linear(text::BET_SIZE.get(), range, word) }
}

/// `cells` words each size's figures with their errors.
pub fn curves_plot(
    search: &Search,
    sizes: &[SizeResult],
    y: Axis,
    curves: Vec<Curve>,
    cells: fn(&SizeResult) -> Vec<Cell>,
) -> Plot {
    let mut plot = Plot::of_curves(size_axis(search, sizes), y, curves);
    plot.table.rows.iter_mut().zip(sizes).for_each(|(row, sized)| _ = row.splice(1.., cells(sized)));
    plot.with_landmark(Some(search.kelly()), text::KELLY.fill(&[]))
}

pub fn points(sizes: &[SizeResult], y: fn(&SizeResult) -> f64) -> Vec<[f64; 2]> {
    sizes.iter().map(|sized| [sized.size.to_f64(), y(sized)]).collect()
}

fn medians(search: &Search, sizes: &[SizeResult]) -> Plot {
    let points = points(sizes, |sized| sized.median.value);
    let y = Axis::linear(
        text::TYPICAL_RESULT.get(),
        [0.0, 1.12 * points.iter().map(|point| point[1]).fold(search.bankroll(), f64::max)],
        crate::text::compact,
    );
    let mut plot = curves_plot(search, sizes, y, vec![Curve { name: None, ink: Ink::Series(0), points }], |sized| {
        vec![format::estimate(sized.median).into()]
    });
    plot.marks.push(plot.level(search.bankroll()));
    plot
}

fn risks(search: &Search, sizes: &[SizeResult], limit: f64) -> Plot {
    let curves = vec![
        Curve {
            name: Some(text::A_DEEP_FALL.fill(&[])),
            ink: Ink::Series(2),
            points: points(sizes, |sized| sized.danger().value()),
        },
        Curve {
            name: Some(text::ALL_BUT_LOST.fill(&[])),
            ink: Ink::Series(3),
            points: points(sizes, |sized| sized.lost().value()),
        },
    ];
    let y = Axis::linear(text::RISKS.get(), [0.0, 1.0], format::short_percent);
    let mut plot = curves_plot(search, sizes, y, curves, |sized| {
        [sized.danger(), sized.lost()].map(|share| format::share(share).into()).into()
    });
    plot.marks.push(plot.level(limit));
    plot
}

fn map(search: &Search, rows: &[MapRow]) -> Option<Plot> {
    let sizes = &rows.first().filter(|row| !row.sizes.is_empty())?.sizes;
    let stops: Vec<_> = sizes.iter().map(|sized| sized.size.to_f64()).collect();
    // A cell reaches halfway to its neighbours, on the log scale.
    let edge = |index: usize| match (index.checked_sub(1).map(|below| stops[below]), stops.get(index)) {
        (Some(below), Some(above)) => (below * above).sqrt(),
        (Some(below), None) => below * 1.15,
        (None, _) => stops[0] / 1.15,
    };
    let half_step = rows.get(1).map_or(0.005, |second| (second.win - rows[0].win) / 2.0);
    let tile = |row: &MapRow, (index, sized): (usize, &SizeResult)| {
        let growth = (sized.median.value / search.bankroll()).log(FULL_COLOUR_RATIO);
        let bars = vec![[[edge(index), edge(index + 1)], [row.win - 0.92 * half_step, row.win + 0.92 * half_step]]];
        Mark::Bars {
            bars,
            ink: Ink::Named(if growth < 0.0 { "loss" } else { "gain" }),
            opacity: growth.abs().min(1.0).sqrt(),
        }
    };
    let mut marks: Vec<_> =
        rows.iter().flat_map(|row| row.sizes.iter().enumerate().map(move |cell| tile(row, cell))).collect();
    let kelly = rows.iter().filter(|row| row.kelly > 0.0).map(|row| [row.kelly, row.win]);
    marks.push(Mark::Line { points: kelly.collect(), ink: Ink::Text, label: None });

    let x = Axis { range: [edge(0), edge(stops.len())], ..size_axis(search, sizes) };
    let played = || rows.iter().rev().filter(|row| !row.sizes.is_empty());
    let line = |(index, size): (usize, &f64)| {
        [x.word(*size).into()]
            .into_iter()
            .chain(played().map(|row| format::estimate(row.sizes[index].median).into()))
            .collect()
    };
    let head =
        [text::BET_SIZE.into()].into_iter().chain(played().map(|row| format::short_percent(row.win).into())).collect();
    let y = Axis::linear(
        text::WIN_RATE.get(),
        [rows[0].win - half_step, rows.last()?.win + half_step],
        format::short_percent,
    );
    Some(Plot { table: Table { head, rows: stops.iter().enumerate().map(line).collect() }, x, y, marks, stops })
}
