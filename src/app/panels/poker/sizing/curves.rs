//! The charts that show why: value against size and depth, the shortcut's error, and where bluffs run out.

use edgewise::sizing::{Report, Shortcut, shortcut_past_the_stack};
use edgewise_headless::format::{self, short_percent};
use leptos::prelude::*;

use super::Sizing;
use super::text::{self, chips};
use crate::charts::{Anchor, Axis, Curve, Mark, Plot, chart};
use crate::controls::hint;
use crate::ink::Ink;
use crate::live::live;
use crate::panels::frame::{self, figure};

/// The shortcut counts as good within this share of the exact bet.
const GOOD_ENOUGH: f64 = 0.05;

fn spr_axis(curve: &[[f64; 2]]) -> Axis {
    Axis { is_log: true, ..Axis::spanning(text::SPR.get(), curve, |spr| format::significant(spr, 3)) }
}

fn unnamed(points: &[[f64; 2]]) -> [Curve; 1] {
    [Curve { name: None, ink: Ink::Series(0), points: points.to_vec() }]
}

pub fn size_card(report: Sizing) -> AnyView {
    let cost = move || {
        let lost = report.get()?.value_lost();
        Some(if lost > 0.0 {
            text::SIZE_COST.weave([figure(text::rough_chips(lost))])
        } else {
            text::SIZE_IS_BEST.weave([])
        })
    };
    let contents = view! {
        <p class="advice">{live(cost)}</p>
        <div class="halves">
            {chart(text::BY_SIZE, move || Some(by_size(&*report.get()?)))}
            {chart(text::BY_SPR, move || Some(by_spr(&*report.get()?)))}
        </div>
    };
    frame::card(text::WHY_THIS_SIZE, text::WHY_SUBTITLE.live().into_any(), vec![], contents.into_any())
}

fn by_size(report: &Report) -> Plot {
    let curve = &report.curves.value_by_size;
    let (best, own) = ([report.geometric, report.best_value], [report.streets[0].size, report.value]);
    let mut y = Axis::around(
        text::YOUR_SHARE.get(),
        curve.iter().chain([&own]).map(|point| point[1]).chain(report.saturated.then_some(report.nuts)),
        short_percent,
    );
    let lift = 0.09 * (y.range[1] - y.range[0]);
    y.range = [y.range[0] - lift, y.range[1] + lift];
    let mut plot = Plot::of_curves(Axis::spanning(text::FIRST_BET.get(), curve, short_percent), y, unnamed(curve));
    let [left, right] = plot.x.range;
    for (at @ [x, y], name, ink, lift) in
        [(best, text::BEST, Ink::Series(1), lift), (own, text::YOURS, Ink::Series(3), -lift)]
    {
        let anchor = if x > right - 0.1 * (right - left) { Anchor::End } else { Anchor::Start };
        plot.marks.extend([
            Mark::Dots { points: vec![at], ink },
            Mark::Words { at: [x, y + lift], text: name.fill(&[]), ink, anchor },
        ]);
    }
    plot
}

fn by_spr(report: &Report) -> Plot {
    let all = &report.curves.value_by_spr;
    let curve = |(index, points): (usize, &Vec<[f64; 2]>)| {
        let name =
            if index == 0 { text::ONE_STREET.fill(&[]) } else { text::SOME_STREETS.fill(&[&(index + 1).to_string()]) };
        Curve { name: Some(name), ink: Ink::Series(index), points: points.clone() }
    };
    let y = Axis::around(text::YOUR_SHARE.get(), all.iter().flatten().map(|point| point[1]), short_percent);
    let curves = all.iter().take(report.streets.len().max(3)).enumerate().map(curve);
    Plot::of_curves(spr_axis(&all[0]), y, curves).with_marker([report.spr, report.best_value])
}

pub fn shortcut(report: Sizing) -> AnyView {
    let sentence = move || {
        let report = report.get()?;
        let Shortcut { exact, bet, value_lost, .. } = report.two_streets;
        let uncut = shortcut_past_the_stack(&report);
        let words = if uncut.is_some() { text::CUT_SHORTCUT_RESULT } else { text::SHORTCUT_RESULT };
        let amounts = [bet, exact, bet - exact, value_lost].into_iter().chain(uncut);
        Some(words.weave(amounts.map(|amount| figure(chips(amount)))))
    };
    let plot = move || {
        let report = report.get()?;
        let curve = &report.curves.shortcut_error;
        let y = Axis::around(text::SHORTCUT_ERROR.get(), curve.iter().map(|point| point[1]), short_percent);
        let mut plot = Plot::of_curves(spr_axis(curve), y, unnamed(curve));
        plot.marks.insert(
            0,
            Mark::Band {
                points: plot.x.range.map(|spr| [spr, 0.0, GOOD_ENOUGH]).into(),
                ink: Ink::Series(1),
                opacity: 0.18,
            },
        );
        Some(plot.with_marker([report.spr, report.two_streets.bet / report.two_streets.exact - 1.0]))
    };
    view! { <p class="advice">{live(sentence)}</p> {hint(text::SHORTCUT_RANGE)} {chart(text::SHORTCUT_ERROR, plot)} }
        .into_any()
}

pub fn equally_good(report: &Report) -> Option<String> {
    let [low, high] = report.equally_good?.map(short_percent);
    let words = if report.streets.len() == 1 { text::EQUALLY_GOOD_ON_ONE_STREET } else { text::EQUALLY_GOOD };
    Some(words.fill(&[&low, &high]))
}

pub fn saturation(report: Sizing) -> AnyView {
    let sentence = move || {
        let from = report.get()?.saturation_spr;
        Some(from.map_or(text::NEVER_SATURATES.weave([]), |spr| {
            text::SATURATES_FROM.weave([figure(format::significant(spr, 3))])
        }))
    };
    let plot = move || {
        let report = report.get()?;
        let curve = &report.curves.saturation;
        let mut plot = Plot::of_curves(
            spr_axis(curve),
            Axis::linear(text::BOUNDARY.get(), [0.0, 1.0], short_percent),
            unnamed(curve),
        );
        plot.marks.insert(
            0,
            Mark::Band {
                points: curve.iter().map(|&[spr, nuts]| [spr, nuts, 1.0]).collect(),
                ink: Ink::Series(0),
                opacity: 0.14,
            },
        );
        Some(plot.with_marker([report.spr, report.nuts]))
    };
    view! { <p class="advice">{live(sentence)}</p> {hint(text::SATURATION_HINT)} {chart(text::SATURATION, plot)} }
        .into_any()
}
