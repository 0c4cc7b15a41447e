//! What the saving came to, and whether it lasted.

use edgewise::contest::Currency;
use edgewise::savings::read::PriceFile;
use edgewise::savings::{Fate, Outcome, Report, fields};
use edgewise::stats::Estimate;
use edgewise_headless::figure::{Figure, Money, known_digits};
use edgewise_headless::format;
use leptos::prelude::*;

use super::text::{self, WORDED_DIGITS};
use super::{Figures, Savings};
use crate::editor::Editor;
use crate::files::OwnFile;
use crate::panels::frame::{self, figure};
use crate::text::{Shown, Text, common};

pub fn view(savings: Savings, file: OwnFile<PriceFile>) -> Option<AnyView> {
    if file.is_missing.get() {
        return Some(frame::verdict([text::NO_FILE_HERE.weave([])]));
    }
    if savings.answer.get()?.report.is_err() {
        return Some(view! { <p class="message" role="alert">{text::OVERFLOW.get()}</p> }.into_any());
    }
    let figures = savings.figures()?;
    let Figures { task, report } = &figures;
    let mut sentences = Vec::new();
    if task.scenario.saving_years() > 0 {
        sentences.push(saved(&figures));
    }
    match report.outcomes.get(task.focus) {
        Some(outcome) => sentences.push(fate(report, outcome)),
        None if report.behind > 0 => {
            sentences.push(text::BEHIND.weave([figure(text::how_many(report, report.behind))]))
        }
        None => {}
    }
    let prices = task.prices.as_deref();
    if prices.is_none() && !matches!(Editor::current().choice(&fields::CURRENCY), Currency::None | Currency::Dollar) {
        sentences.push(text::AS_IN_THE_US.weave([]));
    }
    // The file in hand may be another, which was refused.
    let is_adjusted = file
        .reading
        .get()
        .is_some_and(|reading| reading.layout.is_adjusted && reading.prices.as_deref().ok() == prices);
    let on_prices = if is_adjusted { text::OWN_ADJUSTED_PRICES } else { text::OWN_PRICES };
    let notes = [spending(&figures), Some(caution(&figures, on_prices))].into_iter().flatten();
    Some((frame::verdict(sentences), notes.map(frame::note).collect_view()).into_any())
}

fn saved(Figures { task, report }: &Figures) -> AnyView {
    let saved = report.at_retirement;
    let paid_in = Money::in_full(task.scenario.paid_in(usize::MAX)).in_words().into_any();
    let known = saved.median_error.map(|error| known_digits(Estimate { value: saved.median, error: Some(error) }));
    let digits = known.map_or(WORDED_DIGITS, |known| known.min(WORDED_DIGITS));
    let median = figure(Money::rounded(saved.median, digits).in_words());
    if report.starts_agree() {
        return text::SAVED_ALIKE.weave([paid_in, median]);
    }
    let [least, most] = [saved.min, saved.max].map(|end| figure(Money::rounded(end, WORDED_DIGITS).in_words()));
    text::SAVED.weave([paid_in, median, least, most])
}

fn fate(report: &Report, outcome: &Outcome) -> AnyView {
    let way = text::taking(outcome.way).into_any();
    let months = |months| figure(text::whole_years(months));
    match Fate::of(outcome) {
        Fate::Lasts if report.starts.len() == 1 => text::LASTS_ONCE.weave([way]),
        Fate::NeverLasts { after } if report.starts.len() == 1 => text::RUNS_OUT_ONCE.weave([way, months(after)]),
        Fate::Lasts => text::LASTS.weave([way]),
        Fate::Shrinks { to } => text::SHRINKS.weave([way, figure(text::share_of_first(to))]),
        Fate::RunsOut { after } => {
            text::RUNS_OUT.weave([way, figure(text::how_many_lasted(report, outcome)), months(after)])
        }
        Fate::NeverLasts { after } => text::NEVER_LASTS.weave([way, months(after)]),
    }
}

/// What the rate comes to in money, and the rate that was safe.
fn spending(Figures { task, report }: &Figures) -> Option<String> {
    let income = report.first_income(report.outcomes.get(task.focus)?.way);
    let safe = report.safe?;
    let rate = text::safe_rate(safe.rate);
    let safe = match safe.start {
        Some(_) if report.starts.len() == 1 => text::SAFE_RATE_ONCE.fill(&[&rate]),
        Some(month) => text::SAFE_RATE.fill(&[&rate, &text::month(month)]),
        None => text::SAFE_RATE_DRAWN.fill(&[&rate]),
    };
    let income = Money::rounded(income, WORDED_DIGITS).in_words();
    Some([text::FIRST_PAYMENT.fill(&[&income]), safe].join(common::BETWEEN_SENTENCES.get()))
}

/// What the starts are, and why they prove less than their number suggests.
fn caution(figures: &Figures, on_prices: Text) -> String {
    let mut sentences = vec![starts(figures)];
    match &figures.task.prices {
        None => sentences.push(text::LUCKY_COUNTRY.into()),
        Some(prices) => {
            sentences.push(text::GROWTH.fill(&[&Figure::percent(prices.yearly_growth(), 1).signed().in_digits()]));
            if prices.are_brief() {
                sentences.push(text::BRIEF.into());
            }
            sentences.push(on_prices.into());
        }
    }
    sentences.join(common::BETWEEN_SENTENCES.get())
}

fn starts(Figures { task, report }: &Figures) -> String {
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
