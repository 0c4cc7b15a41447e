//! The bust rate and the best player's return at each total that the dealer could stand on.

use edgewise::blackjack::dealer::BestThreshold;
use edgewise::blackjack::{Outcome, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::Dealer;
use crate::charts::{Anchor, Axis, Mark, Plot, chart};
use crate::controls::hint;
use crate::data_table::DataTable;
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::live;
use crate::panels::blackjack::text;
use crate::panels::frame::figure;
use crate::text::{Text, common};

const RANGE: [f64; 2] = [11.5, 21.5];

/// One of the two charts.
#[derive(Clone, Copy)]
struct Measure {
    title: Text,
    ink: Ink,
    value: fn(&Outcome) -> f64,
    /// Where its dashed line goes.
    level: f64,
    /// How far above its lowest point it is drawn.
    reach: f64,
}

const BUSTS: Measure =
    Measure { title: text::BUST_CHANCE, ink: Ink::Series(3), value: |outcome| outcome.bust, level: 0.0, reach: 1.0 };
/// A dealer who draws to 21 returns about 200%, which would flatten the point or two that decide the matter.
const RETURNS: Measure = Measure {
    title: text::PLAYERS_RETURN,
    ink: Ink::Series(0),
    value: |outcome| outcome.player_return,
    level: 1.0,
    reach: 0.12,
};

pub fn view(dealer: Dealer) -> AnyView {
    let editor = Editor::current();
    let curve = move |measure: Measure| {
        chart(measure.title, move || {
            let chosen = editor.number(&fields::STAND).to_f64();
            Some(plot(&dealer.thresholds.get()?.report, chosen, measure))
        })
    };
    let sentences = move || {
        let answer = dealer.thresholds.get().filter(|answer| answer.is_final)?;
        let BestThreshold { lowest_return, is_a_balance } = BestThreshold::of(&answer.report)?;
        let figures = [text::any_of(&lowest_return.at), format::percent(lowest_return.value, 2)].map(figure);
        let reason = is_a_balance.then(|| [common::BETWEEN_SENTENCES.get(), text::A_BALANCE.get()].concat());
        Some((text::BEST_THRESHOLD.weave(figures), reason))
    };
    view! {
        <p class="advice">{live(sentences)}</p>
        <div class="halves">{curve(BUSTS)} {curve(RETURNS)}</div>
        {hint(text::THRESHOLDS_NOTE)}
    }
    .into_any()
}

/// Dashed lines mark the chosen threshold and the measure's level.
fn plot(sweep: &[(u8, Outcome)], chosen: f64, Measure { title, ink, value, level, reach }: Measure) -> Plot {
    let points: Vec<_> = sweep.iter().map(|(stand, outcome)| [f64::from(*stand), value(outcome)]).collect();
    let ceiling = points.iter().map(|point| point[1]).fold(f64::INFINITY, f64::min) + reach;
    let highest = points.iter().map(|point| point[1].min(ceiling));
    let y = Axis::around(title.get(), highest.chain([level]), format::short_percent);

    let mut marks = vec![
        Mark::Guide { from: [chosen, y.range[0]], to: [chosen, y.range[1]] },
        Mark::Guide { from: [RANGE[0], level], to: [RANGE[1], level] },
    ];
    for run in points.split(|point| point[1] > ceiling).filter(|run| !run.is_empty()) {
        marks.push(Mark::Line { points: run.to_vec(), ink, label: None });
        marks.push(Mark::Dots { points: run.to_vec(), ink });
    }
    let mut rows = Vec::new();
    for &[stand, value] in &points {
        if value > ceiling {
            marks.push(Mark::Words { at: [stand, ceiling], text: "↑".into(), ink, anchor: Anchor::Middle });
        }
        rows.push(vec![format::fixed(stand, 0).into(), format::percent(value, 3).into()]);
    }
    Plot {
        x: Axis::linear(text::STANDS_ON.get(), RANGE, |stand| format::significant(stand, 3)),
        stops: points.iter().map(|point| point[0]).collect(),
        table: DataTable { head: vec![text::STANDS_ON.into(), title.into()], rows },
        marks,
        y,
    }
}
