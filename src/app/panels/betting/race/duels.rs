//! Head to head, and how bad the ride gets.

use edgewise::contest::FALL_BINS;
use edgewise::race::Streaks;
use edgewise_headless::figure::Chance;
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Race, text};
use crate::charts::{Axis, Curve, Mark, Plot, chart};
use crate::data_table::DataTable;
use crate::ink::Ink;
use crate::panels::contest::{Board, duels_table};
use crate::text::common;

pub fn view(race: Race) -> AnyView {
    view! {
        {duels_table(race.board)}
        <div class="halves">
            {chart(text::WORST_FALL, move || Some(falls(&*race.board.get()?)))}
            {chart(text::STREAK, move || Some(streaks(&race.streaks.get()?.report)))}
        </div>
    }
    .into_any()
}

/// The chance of a fall at least this deep, which lets several strategies share one picture.
fn falls(board: &Board) -> Plot {
    let curves = board.contestants.iter().enumerate().map(|(index, contestant)| {
        let at_least = |bin: usize| contestant.summary.falls[bin..].iter().map(|share| share.value()).sum();
        let points = (0..FALL_BINS).map(|bin| [bin as f64 / FALL_BINS as f64, at_least(bin)]);
        Curve { name: Some(contestant.name.clone()), ink: Ink::Series(index), points: points.collect() }
    });
    let percent = |share| format::percent(share, 0);
    Plot::of_curves(
        Axis::linear(text::WORST_FALL.get(), [0.0, 0.95], percent),
        Axis::linear(text::FALL_OR_WORSE.get(), [0.0, 1.0], percent),
        curves,
    )
}

fn streaks(streaks: &Streaks) -> Plot {
    let bars: Vec<_> = streaks
        .bins()
        .map(|([low, high], share)| [[f64::from(low) - 0.5, f64::from(high) + 0.5], [0.0, share.value()]])
        .collect();
    let name = |[low, high]: [u32; 2]| {
        if low == high { format::count(low) } else { common::SPAN.fill(&[&format::count(low), &format::count(high)]) }
    };
    let range = [bars.first().map_or(0.0, |bar| bar[0][0]), bars.last().map_or(1.0, |bar| bar[0][1])];
    Plot {
        x: Axis::linear(text::STREAK.get(), range, format::whole_only),
        y: Axis::linear(
            text::OF_TRIALS.get(),
            [0.0, 1.05 * bars.iter().map(|bar| bar[1][1]).fold(0.0, f64::max)],
            format::short_percent,
        ),
        stops: bars.iter().map(|[[low, high], _]| (low + high) / 2.0).collect(),
        marks: vec![Mark::Bars { bars, ink: Ink::Muted, opacity: 1.0 }],
        table: DataTable {
            head: vec![text::STREAK.into(), text::OF_TRIALS.into()],
            rows: streaks
                .bins()
                .map(|(lengths, share)| vec![name(lengths).into(), Chance::seen_or_tallied(share).into()])
                .collect(),
        },
    }
}
