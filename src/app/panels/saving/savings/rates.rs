//! The share of starts that last, against the rate and the share in stocks.

use edgewise::savings::{SHARES_IN_STOCKS, Way};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Figures, Savings, text};
use crate::charts::{Axis, Curve, Plot, chart};
use crate::controls::hint;
use crate::data_table::{Cell, DataTable, table};
use crate::ink::Ink;

fn mix_name(Figures { task, .. }: &Figures, share: f64) -> String {
    if task.prices.is_some() { text::SHARE_IN_THE_FUND } else { text::SHARE_IN_STOCKS }
        .fill(&[&format::percent(share, 0)])
}

/// The first colours are those of the ways of spending.
fn ink(mix: usize) -> Ink {
    Ink::Series(3 + mix)
}

pub fn view(savings: Savings) -> AnyView {
    let plot = move || {
        let figures = savings.figures()?;
        let rates = figures.report.rates.as_ref()?;
        let curve = |(mix, lasted): (usize, &Vec<f64>)| Curve {
            name: Some(mix_name(&figures, SHARES_IN_STOCKS[mix])),
            ink: ink(mix),
            points: rates.rates.iter().zip(lasted).map(|(rate, lasted)| [*rate, *lasted]).collect(),
        };
        let x =
            Axis::linear(text::RATE_AXIS.get(), [*rates.rates.first()?, *rates.rates.last()?], format::short_percent);
        let y = Axis::linear(text::LASTED_AXIS.get(), [0.0, 1.08], text::share_of_starts);
        let ways = figures.task.scenario.ways();
        let own = ways.get(figures.task.focus).into_iter().chain(ways).find(|way| matches!(way, Way::Amount { .. }));
        let plot = Plot::of_curves(x, y, rates.lasted.iter().enumerate().map(curve));
        Some(plot.with_landmark(own.map(|way| way.size().0.to_f64()), text::YOUR_RATE.into()))
    };
    let safe_rates = move || {
        let figures = savings.figures()?;
        let safe = figures.report.rates.as_ref()?.safe_rates.iter().map(|rate| text::safe_rate(*rate).into());
        let names =
            SHARES_IN_STOCKS.iter().enumerate().map(|(mix, share)| Cell::series(mix_name(&figures, *share), ink(mix)));
        let rows = names.zip(safe).map(|(name, safe)| vec![name, safe]).collect();
        Some(DataTable { head: vec![text::THE_MIX.into(), text::SAFE_RATE_HEAD.into()], rows })
    };
    view! {
        {hint(text::RATES_HINT)}
        <div class="halves wide-halves">{chart(text::RATES, plot)} {table(text::SAFE_RATE_HEAD, safe_rates)}</div>
    }
    .into_any()
}
