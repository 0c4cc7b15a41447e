//! The day's profit as a picture.

use edgewise::slip::{Bar, Report};
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use super::Slip;
use super::figures::{self, round_amount};
use super::text;
use crate::charts::{Anchor, Axis, Mark, Plot, chart};
use crate::data_table::DataTable;
use crate::downloads;
use crate::ink::Ink;
use crate::live::live;
use crate::panels::betting::race::text as race;
use crate::panels::frame;
use crate::text::Shown;

const LOSS: Ink = Ink::Series(5);
const GAIN: Ink = Ink::Series(0);

pub(super) fn card(slip: Slip) -> AnyView {
    downloads::mark_as_lead();
    let range = |report: &Report| {
        let [worst, best] =
            [report.day.worst, report.day.best].map(|share| round_amount(report, share).signed().in_digits());
        text::DAY_RANGE.fill(&[&worst, &best])
    };
    let picture = chart(text::THE_DAY, move || slip.read(plot)?);
    frame::card(text::THE_DAY, live(move || slip.read(range)), Vec::new(), picture)
}

fn signed_money(amount: f64) -> String {
    Money::compact(amount).signed().in_digits()
}

fn plot(report: &Report) -> Option<Plot> {
    let range = [report.bars.first()?.from, report.bars.last()?.to];
    let top = 1.18 * report.bars.iter().map(|bar| bar.chance).fold(0.0, f64::max);
    let x = Axis::linear(text::PROFIT.get(), range, signed_money);
    let y = Axis::linear(race::CHANCE.get(), [0.0, top], format::short_percent);

    let side = |is_loss: bool, ink: Ink| {
        let outline = |bar: &Bar| {
            let gap = 0.06 * (bar.to - bar.from);
            [[bar.from + gap, bar.to - gap], [0.0, bar.chance]]
        };
        let bars = report.bars.iter().filter(|bar| (bar.from < 0.0) == is_loss).map(outline).collect();
        Mark::Bars { bars, ink, opacity: 0.8 }
    };
    let mut marks = vec![side(true, LOSS), side(false, GAIN), Mark::Guide { from: [0.0, 0.0], to: [0.0, top] }];
    if report.day.can_lose {
        let words = text::LOSING_DAYS.fill(&[&figures::losing_in_short(&report.day)]);
        let at = [range[0] + 0.01 * (range[1] - range[0]), 0.95 * top];
        marks.push(Mark::Words { at, text: words, ink: LOSS, anchor: Anchor::Start });
    }

    let mut table = DataTable { head: vec![text::PROFIT.into(), race::CHANCE.into()], rows: Vec::new() };
    let mut stops = Vec::new();
    for bar in report.bars.iter().filter(|bar| bar.chance > 0.0) {
        let span = text::FROM_UP_TO.fill(&[&signed_money(bar.from), &signed_money(bar.to)]);
        table.rows.push(vec![span.into(), figures::chance(bar.chance, 2.0 * report.day.losing_error).into()]);
        stops.push(bar.from.midpoint(bar.to));
    }
    Some(Plot { x, y, marks, table, stops })
}
