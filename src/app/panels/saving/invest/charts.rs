//! The charts that only investing has: one trial's prices and purchases, and results against the portfolio's weight.

use edgewise::invest::{
    Report, Scenario, Settings, Simulated, Standings, TrialReport, TrialTask, best_weight, textbook_weight,
};
use edgewise::plan::Single;
use edgewise_headless::figure::{Chance, Figure};
use edgewise_headless::format;
use leptos::prelude::*;

use super::text;
use crate::charts::{Axis, Curve, Mark, Plot, chart};
use crate::data_table::Cell;
use crate::ink::Ink;
use crate::live::{Derived, live, live_if};
use crate::panels::betting::race::text as race;
use crate::panels::contest::{focus_list, simulated_fall};
use crate::panels::frame::{self, figure};
use crate::pool::Latest;
use crate::text::{Text, common, compact};

pub fn trial_card(
    settings: Derived<Option<Settings>>,
    trial: Latest<Single<TrialTask>>,
    names: Derived<Vec<String>>,
) -> AnyView {
    let over_time = |trial: &TrialReport, title: Text, values: &[f64], ink| {
        let points: Vec<_> =
            trial.periods.iter().zip(values).map(|(period, value)| [f64::from(*period), *value]).collect();
        let x = Axis::linear(
            text::PERIOD.get(),
            [0.0, trial.periods.last().map_or(1.0, |last| f64::from(*last))],
            format::whole_only,
        );
        Plot::of_curves(
            x,
            Axis::around(title.get(), values.iter().copied().chain([0.0]), |value| format::significant(value, 4)),
            [Curve { name: None, ink, points }],
        )
    };
    let prices =
        move || trial.get().map(|answer| over_time(&answer.report, text::PRICE, &answer.report.prices, Ink::Text));
    let purchases = move || {
        let (answer, focus) = (trial.get()?, settings.get()?.focus);
        let (trial, bought) = (&answer.report, answer.report.purchases.get(focus)?);
        let bars =
            trial.periods.windows(2).zip(bought).map(|(span, value)| [[span[0].into(), span[1].into()], [0.0, *value]]);
        let marks = vec![Mark::Bars { bars: bars.collect(), ink: Ink::Series(focus), opacity: 1.0 }];
        Some(Plot { marks, ..over_time(trial, text::PURCHASES, bought, Ink::Text) })
    };
    let card = move || {
        let charts =
            view! { <div class="halves">{chart(text::PRICE, prices)} {chart(text::PURCHASES, purchases)}</div> };
        frame::card(text::THIS_TRIAL, focus_list(text::PURCHASES_OF, names), vec![], charts.into_any())
    };
    live_if(move || trial.get().is_some(), card)
}

/// One line of a chart against the weight.
struct Line {
    name: Text,
    value: fn(&Simulated) -> f64,
    /// The same with its error, for the table.
    figure: fn(&Simulated) -> Figure,
}

const MEDIAN: &[Line] = &[Line {
    name: text::MEDIAN_WEALTH,
    value: |ends| ends.summary.median,
    figure: |ends| Figure::estimate(ends.summary.median_estimate()),
}];

const RISKS: &[Line] = &[
    Line {
        name: race::WORST_FALL,
        value: |ends| ends.summary.worst_fall,
        figure: |ends| simulated_fall(&ends.summary),
    },
    Line { name: text::ENDS_DOWN, value: |ends| ends.loss.value(), figure: |ends| Chance::seen(ends.loss).into() },
];

pub fn weights(weights: Latest<Standings>) -> AnyView {
    let market = Derived::new(move || Some(weights.get()?.input.clone()));
    let best = Derived::new(move || best_weight(&market.get()?));
    let weight_chart = move |title: Text, tick: fn(f64) -> String, lines: &'static [Line]| {
        chart(title, move || {
            let plot = against_weight(&weights.get()?.report, title, tick, lines);
            Some(plot.with_landmark(best.get(), race::KELLY.fill(&[])))
        })
    };
    let sentence = move || Some(advice(&market.get()?, best.get()));
    view! {
        <p class="advice">{live(sentence)}</p>
        <div class="halves">
            {weight_chart(text::MEDIAN_WEALTH, compact, MEDIAN)}
            {weight_chart(text::RISK, format::short_percent, RISKS)}
        </div>
    }
    .into_any()
}

fn against_weight(report: &Report, title: Text, tick: fn(f64) -> String, lines: &[Line]) -> Plot {
    let mut curves = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let points =
            report.strategies.iter().map(|entry| [entry.strategy.size.to_f64(), (line.value)(&entry.simulated)]);
        let name = (lines.len() > 1).then(|| line.name.into());
        curves.push(Curve { name, ink: Ink::Series(index + lines.len() - 1), points: points.collect() });
    }
    let values = curves.iter().flat_map(|curve| &curve.points).map(|point| point[1]);
    let x = Axis::linear(text::WEIGHT.get(), [0.0, 1.0], format::short_percent);
    let y = Axis::around(title.get(), values, tick);
    let mut plot = Plot::of_curves(x, y, curves);
    for (row, entry) in plot.table.rows.iter_mut().zip(&report.strategies) {
        row.splice(1.., lines.iter().map(|line| Cell::from((line.figure)(&entry.simulated))));
    }
    plot
}

fn advice(market: &Scenario, best: Option<f64>) -> AnyView {
    /// A smaller gap is lost in rounding to whole percents.
    const VISIBLE: f64 = 0.01;
    let Some(best) = best else { return text::ANY_WEIGHT.get().into_any() };
    let shown = |weight| figure(format::percent(weight, 0));
    let mut sentences = vec![text::KELLY_WEIGHT.weave([shown(best)])];
    if let Some(textbook) = textbook_weight(market)
        && (textbook - best).abs() >= VISIBLE
    {
        sentences.push(common::BETWEEN_SENTENCES.get().into_any());
        sentences.push(text::TEXTBOOK_WEIGHT.weave([shown(textbook)]));
    }
    sentences.into_any()
}
