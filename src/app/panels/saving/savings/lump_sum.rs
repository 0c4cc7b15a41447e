//! A lump sum against spreading it out.

use edgewise::savings::{Spreading, fields};
use edgewise::stats::Share;
use edgewise_headless::figure::Figure;
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Savings, text};
use crate::charts::{Axis, Mark, Plot, chart};
use crate::controls::{Control, Dial, hint};
use crate::data_table::DataTable;
use crate::ink::Ink;
use crate::live::live;
use crate::panels::frame::{self, figure};
use crate::text::{Shown, common};

const MONTHS: Dial = Dial::stepped(fields::SPREAD, 1, &[[2, 12, 1], [18, 60, 6]]);

fn signed_percent(share: f64) -> String {
    Figure::significant_percent(share, 2).signed().in_digits()
}

pub fn view(savings: Savings) -> AnyView {
    let spreading = move || savings.figures()?.report.spreading.clone();
    let sentences = move || {
        let spreading = spreading()?;
        let wins = Share { hits: spreading.wins, trials: spreading.leads.len() as u32 };
        let [lump, spread] = spreading.worst.map(|left| figure(signed_percent(left - 1.0)));
        let wins = figure(text::share_of(wins, spreading.is_drawn));
        Some(text::LUMP_WINS.weave([wins, figure(signed_percent(spreading.lead.median)), lump, spread]))
    };
    let extremes = move || {
        let Spreading { lead, extremes, .. } = spreading()?;
        let [worst, best] = extremes?.map(text::month);
        Some(frame::note(text::LUMP_EXTREMES.fill(&[
            &signed_percent(lead.min),
            &worst,
            &signed_percent(lead.max),
            &best,
        ])))
    };
    view! {
        <div class="thirds">{Control::number(text::SPREAD, MONTHS).counted_in(&["months", "か月", "ヶ月", "カ月", "ケ月"]).view()}</div>
        <p class="advice">{live(sentences)}</p>
        {live(extremes)}
        {chart(text::LUMP, move || histogram(&spreading()?))}
        {hint(text::LUMP_HINT)}
    }
    .into_any()
}

fn histogram(spreading: &Spreading) -> Option<Plot> {
    let bars = spreading.bars();
    let x = Axis::linear(text::LEAD_AXIS.get(), [bars.first()?.from, bars.last()?.to], signed_percent);
    let tallest = bars.iter().map(|bar| bar.share).fold(0.0, f64::max);
    let y = Axis::linear(text::SHARE_OF_STARTS.get(), [0.0, 1.15 * tallest], format::short_percent);
    let side = |is_ahead: bool, ink| {
        let own = bars.iter().filter(|bar| (bar.from >= 0.0) == is_ahead);
        Mark::Bars { bars: own.map(|bar| [[bar.from, bar.to], [0.0, bar.share]]).collect(), ink, opacity: 1.0 }
    };
    let rows = bars.iter().map(|bar| {
        vec![
            common::SPAN.fill(&[&signed_percent(bar.from), &signed_percent(bar.to)]).into(),
            format::short_percent(bar.share).into(),
        ]
    });
    let plot = Plot {
        table: DataTable { head: vec![x.title.clone().into(), y.title.clone().into()], rows: rows.collect() },
        marks: vec![side(false, Ink::Named("loss")), side(true, Ink::Named("gain"))],
        stops: bars.iter().map(|bar| (bar.from + bar.to) / 2.0).collect(),
        x,
        y,
    };
    Some(plot.with_landmark(Some(0.0), text::LEVEL.into()))
}
