//! Find my bet size: for safety, or for a target.

mod advice;
mod reach;

use edgewise::race::{MapRow, Search, SizeResult, System, fields};
use edgewise_headless::figure::{Chance, Figure};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Race, text};
use crate::charts::{Axis, Curve, Mark, Plot, chart};
use crate::controls::{self, Control, Dial, hint};
use crate::data_table::{Cell, DataTable};
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::{Derived, live_if};
use crate::text::compact;

pub const RISK: Dial = Dial::stepped(fields::RISK, 100, &[[1, 50, 1]]);
const FALL: Dial = Dial::stepped(fields::FALL, 20, &[[1, 20, 1]]);

/// The map's colours are at full strength at ten times the start, and at a tenth of it.
const FULL_COLOUR_RATIO: f64 = 10.0;

/// The fold goes by one of these names in a link, which tells what the stake is for.
const FOR_SAFETY: &str = "size";
const FOR_THE_TARGET: &str = "reach";

pub fn fold_name(editor: Editor) -> Derived<&'static str> {
    Derived::new(move || {
        let is_for_the_target =
            editor.is_open(FOR_THE_TARGET) && !editor.is_open(FOR_SAFETY) && super::has_goal(editor);
        if is_for_the_target { FOR_THE_TARGET } else { FOR_SAFETY }
    })
}

pub fn view(race: Race) -> AnyView {
    let editor = Editor::current();
    let name = fold_name(editor);
    [
        live_if(move || super::has_goal(editor), move || purposes(editor, name)),
        live_if(move || name.get() == FOR_SAFETY, move || for_safety(race)),
        live_if(move || name.get() == FOR_THE_TARGET, move || reach::view(race)),
    ]
    .into_any()
}

fn purposes(editor: Editor, name: Derived<&'static str>) -> AnyView {
    // The new name is opened first, so that the fold never closes.
    let choose = move |wanted| {
        editor.set_open(wanted, true);
        editor.set_open(if wanted == FOR_SAFETY { FOR_THE_TARGET } else { FOR_SAFETY }, false);
    };
    let options = [(FOR_SAFETY, text::FOR_SAFETY), (FOR_THE_TARGET, text::TARGET)];
    let switch = controls::segments(text::STAKE_FOR, options, move || Some(name.get()), choose);
    view! { <div class="inline-controls">{controls::labelled(text::STAKE_FOR, switch)}</div> }.into_any()
}

fn for_safety(race: Race) -> AnyView {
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
            {controls::labelled(text::STAKE, controls::switch(text::STAKE, System::SIZED, &[text::FRACTION, text::FLAT]))}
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
    let word: fn(f64) -> String = if search.system() == System::Flat { compact } else { format::short_percent };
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
        compact,
    );
    let mut plot = curves_plot(search, sizes, y, vec![Curve { name: None, ink: Ink::Series(0), points }], |sized| {
        vec![Figure::estimate(sized.median).into()]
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
        [sized.danger(), sized.lost()].map(|share| Chance::seen(share).into()).into()
    });
    plot.marks.push(plot.level(limit));
    plot
}

/// The typical result at each size and win rate, in colour.
fn map(search: &Search, rows: &[MapRow]) -> Option<Plot> {
    let first = rows.first().filter(|row| !row.sizes.is_empty())?;
    let stops: Vec<_> = first.sizes.iter().map(|sized| sized.size.to_f64()).collect();
    let edges = tile_edges(&stops);
    let half_step = rows.get(1).map_or(0.005, |second| (second.win - first.win) / 2.0);

    let mut marks = Vec::new();
    for row in rows {
        let height = [row.win - 0.92 * half_step, row.win + 0.92 * half_step];
        for (width, sized) in edges.windows(2).zip(&row.sizes) {
            marks.push(tile([[width[0], width[1]], height], sized.median.value / search.bankroll()));
        }
    }
    let kelly = rows.iter().filter(|row| row.kelly > 0.0).map(|row| [row.kelly, row.win]);
    marks.push(Mark::Line { points: kelly.collect(), ink: Ink::Text, label: None });

    let x = Axis { range: [edges[0], edges[stops.len()]], ..size_axis(search, &first.sizes) };
    let wins = [first.win - half_step, rows.last()?.win + half_step];
    let y = Axis::linear(text::WIN_RATE.get(), wins, format::short_percent);
    Some(Plot { table: map_table(rows, &stops, &x), x, y, marks, stops })
}

/// A tile reaches halfway to its neighbours, on the log scale.
fn tile_edges(sizes: &[f64]) -> Vec<f64> {
    /// How far the outer tiles reach past their sizes.
    const OVERHANG: f64 = 1.15;
    let mut edges = Vec::from_iter(sizes.first().map(|least| least / OVERHANG));
    edges.extend(sizes.windows(2).map(|pair| (pair[0] * pair[1]).sqrt()));
    edges.extend(sizes.last().map(|most| most * OVERHANG));
    edges
}

/// `multiple` is the typical result over the start.
fn tile(outline: [[f64; 2]; 2], multiple: f64) -> Mark {
    let growth = multiple.log(FULL_COLOUR_RATIO);
    let ink = Ink::Named(if growth < 0.0 { "loss" } else { "gain" });
    Mark::Bars { bars: vec![outline], ink, opacity: growth.abs().min(1.0).sqrt() }
}

/// A row for each size, and a column for each win rate, the highest first.
fn map_table(rows: &[MapRow], sizes: &[f64], size_axis: &Axis) -> DataTable {
    let mut table = DataTable {
        head: vec![text::BET_SIZE.into()],
        rows: sizes.iter().map(|size| vec![size_axis.word(*size).into()]).collect(),
    };
    for row in rows.iter().rev().filter(|row| !row.sizes.is_empty()) {
        table.head.push(format::short_percent(row.win).into());
        for (cells, sized) in table.rows.iter_mut().zip(&row.sizes) {
            cells.push(Figure::estimate(sized.median).into());
        }
    }
    table
}
