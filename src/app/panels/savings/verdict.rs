//! What the saving came to, and whether it lasted.

use edgewise::foundation::stats::Estimate;
use edgewise::subjects::savings::{Fate, Outcome, Report, Source};
use leptos::prelude::*;

use super::file::SHELF;
use super::{Figures, Savings};
use crate::live::Derived;
use crate::panels::frame::{self, figure};
use crate::text::savings::{self as text, rough_money};
use crate::text::{common, format, spoken_money};

pub fn view(savings: Savings, is_reading: Derived<bool>) -> Option<AnyView> {
    if savings.page.get()?.source == Source::File && !is_reading.get() && SHELF.kept_name().is_none() {
        return Some(frame::verdict([text::NO_FILE_HERE.weave([])]));
    }
    if savings.answer.get()?.report.is_err() {
        return Some(view! { <p class="message" role="alert">{text::OVERFLOW.get()}</p> }.into_any());
    }
    let figures = savings.figures()?;
    let Figures { task, report } = &figures;
    let mut sentences = Vec::new();
    if task.scenario.years()[0] > 0 {
        sentences.push(saved(&figures));
    }
    match report.outcomes.get(task.focus) {
        Some(outcome) => sentences.push(fate(report, outcome)),
        None if report.behind > 0 => {
            sentences.push(text::BEHIND.weave([figure(text::how_many(report, report.behind))]))
        }
        None => {}
    }
    let notes = safe_rate(&figures).into_iter().chain([caution(&figures)]);
    Some((frame::verdict(sentences), notes.map(frame::note).collect_view()).into_any())
}

fn saved(Figures { task, report }: &Figures) -> AnyView {
    let saved = report.at_retirement;
    let paid_in = spoken_money(&format::rounded_amount(task.scenario.paid_in(usize::MAX))).into_any();
    let median = figure(match saved.median_error {
        Some(error) => spoken_money(&format::brief_estimate(Estimate {
            value: saved.median,
            error: Some(error.max(saved.median / 500.0)),
        })),
        None => rough_money(saved.median),
    });
    if report.starts_agree() {
        return text::SAVED_ALIKE.weave([paid_in, median]);
    }
    let [least, most] = [saved.min, saved.max].map(|end| figure(rough_money(end)));
    text::SAVED.weave([paid_in, median, least, most])
}

fn fate(report: &Report, outcome: &Outcome) -> AnyView {
    let way = text::taking(outcome.way).into_any();
    let months = |months| figure(text::whole_years(months));
    match Fate::of(outcome) {
        Fate::Lasts => text::LASTS.weave([way]),
        Fate::Shrinks { to } => text::SHRINKS.weave([way, figure(text::share_of_first(to))]),
        Fate::RunsOut { after } => {
            text::RUNS_OUT.weave([way, figure(text::how_many(report, outcome.lasting)), months(after)])
        }
        Fate::NeverLasts { after } => text::NEVER_LASTS.weave([way, months(after)]),
    }
}

fn safe_rate(Figures { report, .. }: &Figures) -> Option<String> {
    let worst = report.worst_start()?;
    let rate = text::safe_rate(worst.safe_rate?);
    Some(match worst.month {
        Some(month) => text::SAFE_RATE.fill(&[&rate, &text::month(month)]),
        None => text::SAFE_RATE_DRAWN.fill(&[&rate]),
    })
}

/// What the starts are, and why they prove less than their number suggests.
fn caution(Figures { task, report }: &Figures) -> String {
    let starts = format::count(report.starts.len() as u32);
    let [first, last] = report.span.map(text::month);
    let spans = report.separate_spans(&task.scenario);
    let what = match (report.is_drawn, spans) {
        (true, 0) => text::TOO_SHORT.fill(&[&starts, &first, &last]),
        (true, _) => text::DRAWN.fill(&[&starts, &first, &last]),
        (false, 1) => text::ONE_SPAN.fill(&[&starts, &first, &last]),
        (false, _) => text::OVERLAP.fill(&[&starts, &first, &last, &spans.to_string()]),
    };
    let whose = if task.prices.is_some() { text::OWN_PRICES } else { text::LUCKY_COUNTRY };
    [&what, whose.get()].join(common::BETWEEN_SENTENCES.get())
}
