//! What it costs if the chances are too hopeful.

use edgewise::slip::{Day, GrowthPoint, IfTooHopeful, Report, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::Slip;
use super::figures::{self, amount, profit, round_amount};
use super::text;
use crate::charts::{Axis, Curve, Plot, chart};
use crate::controls::{Control, Dial};
use crate::data_table::{Cell, DataTable, table};
use crate::ink::Ink;
use crate::live::live;
use crate::panels::frame::{self, figure};
use crate::text::{Shown, Text};

const DOUBT: Dial = Dial::stepped(fields::DOUBT, 1000, &[[0, 100, 5]]);
const AS_GIVEN: Ink = Ink::Series(0);
const DOUBTED: Ink = Ink::Series(3);

pub(super) fn card(slip: Slip) -> AnyView {
    let doubt = Control::number(text::DOUBT, DOUBT).explained(text::DOUBT_MEANING).view();
    let contents = view! {
        <p class="advice">{live(move || slip.read(sentence))}</p>
        <div class="halves">
            <div>{vec![doubt, table(text::TOO_HOPEFUL, move || slip.read(both_days))]}</div>
            {slip.shown_if(|report| !report.has_held(), growth_chart)}
        </div>
    };
    frame::card(text::TOO_HOPEFUL, ().into_any(), Vec::new(), contents.into_any())
}

fn growth_chart(slip: Slip) -> AnyView {
    chart(text::GROWTH, move || slip.read(|report| (!report.curve.is_empty()).then(|| growth(report)))?)
}

fn times(multiple: f64) -> String {
    format::significant(multiple, 3) + "×"
}

fn sentence(report: &Report) -> AnyView {
    let points = format::significant(100.0 * report.doubt, 6).into_any();
    let average = |day: &Day| round_amount(report, day.mean).signed().in_words();
    let mean = figure(average(&report.doubted));
    let as_given = average(&report.day).into_any();
    match IfTooHopeful::of(report) {
        IfTooHopeful::Unchanged => text::UNCHANGED.weave([]),
        IfTooHopeful::EdgeGone => text::EDGE_GONE.weave([points, mean]),
        IfTooHopeful::Lower => text::LOWER.weave([points, mean, as_given]),
        IfTooHopeful::Smaller { multiple } => text::SMALLER.weave([points, mean, as_given, figure(times(multiple))]),
    }
}

fn both_days(report: &Report) -> DataTable {
    let row = |name: Text, cell: &dyn Fn(&Day) -> Cell| vec![name.into(), cell(&report.day), cell(&report.doubted)];
    let rows = vec![
        row(text::MEAN, &|day| profit(report, day.mean).into()),
        row(text::SPREAD, &|day| amount(report, day.sd).into()),
        row(text::LOSING, &|day| figures::losing(day).into()),
        row(text::GROWTH, &|day| figures::growth(day).into()),
    ];
    let head = vec![
        text::FIGURE.into(),
        Cell::series(text::AS_GIVEN.into(), AS_GIVEN),
        Cell::series(text::IF_HOPEFUL.into(), DOUBTED),
    ];
    DataTable { head, rows }
}

fn growth(report: &Report) -> Plot {
    let curve = |name: Text, ink: Ink, height: fn(&GrowthPoint) -> f64| {
        let points = report.curve.iter().map(|point| [point.multiple, height(point)]).collect();
        Curve { name: Some(name.into()), ink, points }
    };
    let curves = vec![
        curve(text::AS_GIVEN, AS_GIVEN, |point| point.growth),
        curve(text::IF_HOPEFUL, DOUBTED, |point| point.doubted),
    ];
    let x = Axis::spanning(text::MULTIPLE.get(), &curves[0].points, times);
    let values: Vec<_> = report.curve.iter().flat_map(|point| [point.growth, point.doubted]).collect();
    let mut plot =
        Plot::of_curves(x, Axis::around(text::GROWTH.get(), values.into_iter(), format::signed_percent), curves);
    plot.marks.insert(0, plot.level(0.0));
    plot.with_landmark(Some(report.multiple), text::YOURS.into())
}
