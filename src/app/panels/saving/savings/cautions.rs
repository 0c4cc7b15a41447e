//! What the periods are, and why they prove less than their number suggests.

use edgewise::savings::Prices;
use edgewise::savings::read::PriceFile;
use edgewise_headless::figure::Figure;
use edgewise_headless::format;
use leptos::prelude::*;

use super::text::{self, answer};
use super::{Figures, Savings};
use crate::browser;
use crate::editor::Editor;
use crate::files::OwnFile;
use crate::live::{live, live_if};
use crate::panels::frame;
use crate::text::{Shown, common};

/// The line under the answer.
pub fn view(savings: Savings, file: OwnFile<PriceFile>) -> AnyView {
    let is_of_the_us = move || savings.figures().is_some_and(|figures| figures.task.prices.is_none());
    let of_prices = move || {
        let figures = savings.figures()?;
        Some(frame::note(on_prices(&figures, figures.task.prices.as_deref()?, file)))
    };
    (live_if(is_of_the_us, lucky_country), live(of_prices)).into_any()
}

fn lucky_country() -> AnyView {
    let editor = Editor::current();
    let open = move |_| {
        editor.set_open("poorer", true);
        browser::scroll_to("[data-section=poorer]");
    };
    view! {
        <p class="note">
            {answer::LUCKY_COUNTRY.live()} " " <button class="in-text" on:click=open>{answer::POORER.live()}</button>
        </p>
    }
    .into_any()
}

fn on_prices(figures: &Figures, prices: &Prices, file: OwnFile<PriceFile>) -> String {
    let growth = Figure::percent(prices.yearly_growth(), 1).signed().in_digits();
    let mut sentences = vec![starts(figures), text::GROWTH.fill(&[&growth])];
    if prices.are_brief() {
        sentences.push(text::BRIEF.into());
    }
    // The file in hand may be another, which was refused.
    let is_adjusted = |reading: &PriceFile| reading.layout.is_adjusted && reading.prices.as_deref() == Ok(prices);
    if !file.reading.get().is_some_and(|reading| is_adjusted(&reading)) {
        sentences.push(text::MAY_LACK_DIVIDENDS.into());
    }
    sentences.join(common::BETWEEN_SENTENCES.get())
}

pub fn starts(Figures { task, report }: &Figures) -> String {
    let count = format::count(report.starts.len() as u32);
    let [first, last] = report.span.map(text::month);
    let latest = report.starts.last().and_then(|start| start.month).map(text::month);
    match (latest, report.separate_spans(&task.scenario)) {
        (None, 0) => text::TOO_SHORT.fill(&[&count, &first, &last]),
        (None, _) => text::DRAWN.fill(&[&count, &first, &last]),
        (Some(_), _) if report.starts.len() == 1 => text::ONE_START.fill(&[&first, &last]),
        (Some(latest), 1) => text::ONE_SPAN.fill(&[&count, &first, &last, &latest]),
        (Some(latest), spans) => text::OVERLAP.fill(&[&count, &first, &last, &spans.to_string(), &latest]),
    }
}
