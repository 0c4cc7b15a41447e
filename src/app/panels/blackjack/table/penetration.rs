//! The win an hour and SCORE, against how much of the shoe is dealt.

use edgewise::blackjack::table::{AtPenetration, Penetrations, fields};
use edgewise_headless::figure::{Figure, Money};
use edgewise_headless::format;
use leptos::prelude::*;

use super::text::{self, between};
use super::{Dealt, verdict};
use crate::charts::{Axis, Mark, Plot, chart};
use crate::controls::hint;
use crate::data_table::{Cell, DataTable};
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::{Derived, live};
use crate::panels::frame::figure;
use crate::pool;
use crate::text::{Shown, Text};

const INK: Ink = Ink::Series(0);

pub(super) fn view(dealt: Dealt) -> AnyView {
    let editor = Editor::current();
    let deepest = Derived::new(move || Some(dealt.setup.get()?.deepest_run(dealt.game.get()?)));
    let run = pool::compute::<Penetrations>(move || deepest.get()?);
    let points = Derived::new(move || Some(dealt.setup.get()?.by_penetration(&run.get()?.report)));
    let own = move || editor.number(&fields::PENETRATION).to_f64();
    let advice = move || match deepest.get()? {
        Some(_) => shallow_and_deep(&points.get()?, own()),
        None => Some(text::TOO_FEW_CARDS.weave([])),
    };
    view! {
        <p class="advice">{live(advice)}</p>
        <div class="halves">
            {chart(text::HOURLY, move || Some(hourly(&points.get()?, own())))}
            {chart(text::SCORE, move || Some(score(&points.get()?, own())))}
        </div>
        {hint(text::SAME_HANDS)}
    }
    .into_any()
}

/// The tables that deal a tenth of the shoe less and more than the visitor's, or the nearest to those.
fn shallow_and_deep(points: &[AtPenetration], own: f64) -> Option<AnyView> {
    const PLACES_APART: usize = 4;
    const A_TENTH_AND_A_BIT: f64 = 0.12;
    let shallow = points.partition_point(|point| point.penetration < own - A_TENTH_AND_A_BIT);
    let deep = (shallow + PLACES_APART).min(points.len().checked_sub(1)?);
    let words = |place: usize| {
        let AtPenetration { penetration, hourly, .. } = points[place];
        [format::short_percent(penetration).into_any(), figure(verdict::rounded(hourly).signed().in_words())]
    };
    Some(text::SHALLOW_AND_DEEP.weave([deep.saturating_sub(PLACES_APART), deep].into_iter().flat_map(words)))
}

/// A figure, with the two ends of its error.
struct Measured {
    value: f64,
    ends: [f64; 2],
}

fn hourly(points: &[AtPenetration], own: f64) -> Plot {
    let measure = |AtPenetration { hourly, .. }: &AtPenetration| {
        let error = hourly.error.unwrap_or_default();
        Measured { value: hourly.value, ends: [hourly.value - error, hourly.value + error] }
    };
    plot(points, own, text::HOURLY, measure, |money| Money::compact(money).in_digits())
}

fn score(points: &[AtPenetration], own: f64) -> Plot {
    let measure = |AtPenetration { prospects, .. }: &AtPenetration| {
        let value = prospects.score();
        Measured { value, ends: prospects.score_range().unwrap_or([value; 2]) }
    };
    plot(points, own, text::SCORE, measure, format::readable)
}

fn plot(
    points: &[AtPenetration],
    own: f64,
    title: Text,
    measure: fn(&AtPenetration) -> Measured,
    word: fn(f64) -> String,
) -> Plot {
    const MARGIN: f64 = 0.025;
    let stops: Vec<_> = points.iter().map(|point| point.penetration).collect();
    let mut curve = Vec::new();
    let mut whiskers = Vec::new();
    for point in points {
        let Measured { value, ends: [low, high] } = measure(point);
        curve.push([point.penetration, value]);
        whiskers.push([point.penetration, low, high]);
    }
    let mut reach: Vec<_> = whiskers.iter().flat_map(|whisker| [0.0, whisker[1], whisker[2]]).collect();
    // A game that never wins has a SCORE of 0 throughout.
    reach.extend(reach.iter().all(|value| *value == 0.0).then_some(1.0));
    let ends = [stops.first().map_or(0.0, |low| low - MARGIN), stops.last().map_or(1.0, |high| high + MARGIN)];
    let mut plot = Plot {
        x: Axis::linear(text::PENETRATION.get(), ends, format::short_percent),
        y: Axis::around(title.get(), reach.into_iter(), word),
        marks: vec![
            Mark::Whiskers { points: whiskers, ink: INK },
            Mark::Line { points: curve.clone(), ink: INK, label: None },
            Mark::Dots { points: curve, ink: INK },
        ],
        table: in_a_table(points),
        stops,
    };
    plot.marks.insert(0, plot.level(0.0));
    plot.with_landmark(Some(own), text::YOUR_TABLE.into())
}

fn in_a_table(points: &[AtPenetration]) -> DataTable {
    let row = |AtPenetration { penetration, hourly, prospects }: &AtPenetration| {
        let range = |ends: [f64; 2]| between(ends.map(|score| Figure::significant(score, 2)), Figure::in_digits).into();
        vec![
            format::short_percent(*penetration).into(),
            Money::estimate(*hourly).signed().into(),
            prospects.score_range().map_or(Cell::dash(), range),
        ]
    };
    let head = [text::PENETRATION, text::HOURLY, text::SCORE].map(Cell::from).into();
    DataTable { head, rows: points.iter().map(row).collect() }
}
