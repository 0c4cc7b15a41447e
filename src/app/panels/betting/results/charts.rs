//! The running profit: against luck, and against level stakes.

use edgewise::results::{Point, Report};
use edgewise_headless::figure::{Figure, Money};
use edgewise_headless::format;
use leptos::prelude::*;

use super::Study;
use super::text::{self, Measure};
use crate::charts::{Anchor, Axis, Curve, Mark, Plot, chart};
use crate::data_table::{Cell, DataTable};
use crate::downloads;
use crate::ink::Ink;
use crate::live::live;
use crate::panels::frame::{self, figure};
use crate::term::about;
use crate::text::{Shown, Text, compact_money};

const OWN: Ink = Ink::Series(0);
const LEVEL: Ink = Ink::Series(2);
const FALL: Ink = Ink::Series(3);

pub(super) fn running_profit(study: Study) -> AnyView {
    downloads::mark_as_lead();
    let explanation = study.showing(has_cone, |_| about(text::CONE));
    let picture = chart(text::RUNNING_PROFIT, move || Some(against_luck(&*study.report.get()?)));
    let contents = view! { <div class="running-profit">{picture}</div> };
    frame::card(text::RUNNING_PROFIT, explanation, Vec::new(), contents.into_any())
}

fn has_cone(report: &Report) -> bool {
    report.path.iter().any(|point| point.cone[1] > 0.0)
}

fn curve(report: &Report, name: Text, ink: Ink, value: fn(&Point) -> f64) -> Curve {
    let points = report.path.iter().map(|point| [point.bets.into(), value(point)]).collect();
    Curve { name: Some(name.into()), ink, points }
}

/// The curves on axes that also take in `others`, with a dashed line at no profit.
fn plot(report: &Report, curves: Vec<Curve>, others: &[f64]) -> Plot {
    let x = Axis::spanning(Measure::of(&report.totals).count_name().get(), &curves[0].points, format::whole_only);
    let mut values = others.to_vec();
    values.extend(curves.iter().flat_map(|curve| &curve.points).map(|point| point[1]));
    if values.iter().all(|value| *value == 0.0) {
        values.extend([-1.0, 1.0]);
    }
    let y = Axis::around(text::PROFIT.get(), values.into_iter(), compact_money);
    let mut plot = Plot::of_curves(x, y, curves);
    plot.marks.insert(0, plot.level(0.0));
    plot
}

fn against_luck(report: &Report) -> Plot {
    let edges: Vec<_> = report.path.iter().flat_map(|point| point.cone).collect();
    let own = Curve { name: None, ..curve(report, text::THIS_LOG, OWN, |point| point.profit) };
    let mut plot = plot(report, vec![own], &edges);
    let mut head = vec![plot.x.title.clone().into(), Cell::series(text::THIS_LOG.into(), OWN)];
    let has_cone = has_cone(report);
    if let Some(last) = report.path.last().filter(|_| has_cone) {
        let points = report.path.iter().map(|point| [point.bets.into(), point.cone[0], point.cone[1]]).collect();
        plot.marks.insert(0, Mark::Band { points, ink: Ink::Muted, opacity: 0.18 });
        // The name goes on the side of the cone that the line does not end on.
        let side = last.cone[usize::from(last.profit < 0.0)];
        let at = [0.98 * f64::from(last.bets), 0.75 * side];
        plot.marks.push(Mark::Words { at, text: text::NO_EDGE.into(), ink: Ink::Muted, anchor: Anchor::End });
        head.push(text::NO_EDGE.into());
    }
    plot.marks.extend(worst_fall(report, &mut plot.y));

    let mut rows = Vec::new();
    for point in &report.path {
        let mut row = vec![format::count(point.bets).into(), Money::to_the_cent(point.profit).into()];
        if has_cone {
            let [low, high] = point.cone.map(|edge| Money::rough(edge).in_digits());
            row.push(text::RANGE.fill(&[&low, &high]).into());
        }
        rows.push(row);
    }
    Plot { table: DataTable { head, rows }, ..plot }
}

/// A dot at each end of it, and its name under the lower one.
fn worst_fall(report: &Report, y: &mut Axis) -> Vec<Mark> {
    let stretch = report.falls.worst_stretch;
    let place =
        |bets: u32| report.path.iter().find(|point| point.bets == bets).map(|point| [bets.into(), point.profit]);
    let (Some(peak), Some(trough), 1..) = (place(stretch.from), place(stretch.to), stretch.bets()) else {
        return Vec::new();
    };
    let drop = 0.07 * (y.range[1] - y.range[0]);
    y.range[0] = y.range[0].min(trough[1] - 1.7 * drop);
    let anchor = if 2 * stretch.to > report.totals.bets { Anchor::End } else { Anchor::Start };
    vec![
        Mark::Dots { points: vec![peak, trough], ink: FALL },
        Mark::Words { at: [trough[0], trough[1] - drop], text: text::WORST_FALL.into(), ink: FALL, anchor },
    ]
}

pub(super) fn level_stakes(study: Study) -> AnyView {
    let sentence = move || {
        let report = study.report.get()?;
        let totals = &report.totals;
        let [level, own] =
            [report.level?.value * totals.staked?, totals.profit].map(|profit| text::total(profit).signed());
        if Figure::from(level).reads_like(own.into()) {
            return Some(text::SAME_AS_LEVEL.weave([]));
        }
        Some(text::LEVEL_OUTCOME.weave([figure(level.in_words()), figure(own.in_words())]))
    };
    let picture = chart(text::LEVEL_STAKES, move || {
        let report = study.report.get()?;
        let own = curve(&report, text::REAL_STAKES, OWN, |point| point.profit);
        let mut plot = plot(&report, vec![own, curve(&report, text::LEVEL_STAKES, LEVEL, |point| point.level)], &[]);
        let row = |point: &Point| {
            vec![
                format::count(point.bets).into(),
                Money::to_the_cent(point.profit).into(),
                Money::to_the_cent(point.level).into(),
            ]
        };
        plot.table.rows = report.path.iter().map(row).collect();
        Some(plot)
    });
    let contents = view! { <p class="advice">{live(sentence)}</p> {picture} };
    frame::card(text::LEVEL_TITLE, ().into_any(), Vec::new(), contents.into_any())
}
