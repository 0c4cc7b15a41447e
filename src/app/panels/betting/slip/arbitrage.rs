//! A total, split over a market's prices for the same profit whatever happens.

use edgewise::link::OddsFormat;
use edgewise::slip::{Report, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::figures::{self, at_least, placed};
use super::{Slip, fair, text};
use crate::controls::{Control, fold, hint};
use crate::data_table::{Cell, DataTable, table};
use crate::live::live;
use crate::panels::frame::figure;
use crate::text::Shown;

pub(super) fn section(slip: Slip) -> AnyView {
    fold("arbitrage", text::SPLIT_ARBITRAGE, move || {
        view! {
            <p class="advice">{live(move || slip.read(advice))}</p>
            <div class="halves">
                {fair::prices_box(slip, text::BEST_PRICES)}
                {Control::number(text::TOTAL_STAKE, fields::TOTAL).view()}
            </div>
            {table(text::SPLIT_ARBITRAGE, move || slip.read(|report| stakes(report, slip.odds()))?)}
            {hint(text::IF_ALL_LISTED)}
        }
        .into_any()
    })
}

fn advice(report: &Report) -> AnyView {
    match &report.split {
        None => text::NO_ARBITRAGE.weave([figure(format::short_percent(report.fair.margin))]),
        Some(split) if !split.is_sure_gain() => text::ROUNDED_AWAY.weave([]),
        Some(split) => {
            let how = text::DO_SEVERAL.weave([figure(placed(report, split.total()).in_words())]);
            text::SURE_GAIN.weave([figure(at_least(report, split.worst).in_words()), how])
        }
    }
}

fn stakes(report: &Report, odds: OddsFormat) -> Option<DataTable> {
    let split = report.split.as_ref()?;
    let mut rows = Vec::new();
    for ((pays, stake), profit) in report.fair.prices.pays().zip(&split.stakes).zip(&split.profits) {
        let stake = Cell::from(placed(report, *stake)).with_class("stake");
        rows.push(vec![figures::odds(pays, odds).into(), stake, at_least(report, *profit).signed().into()]);
    }
    Some(DataTable { head: [text::ODDS, text::AT_RISK, text::IF_IT_WINS].map(Cell::from).into(), rows })
}
