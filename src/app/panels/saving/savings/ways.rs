//! The race between the ways of spending: how long the money lasts, and how low the income falls.

use edgewise::savings::{Outcome, Report, Scenario, Spread, Way};
use edgewise::stats::Estimate;
use edgewise_headless::figure::{Chance, Money};
use edgewise_headless::format;
use leptos::prelude::*;

use super::paths::{time, time_axis};
use super::plan::Clock;
use super::text::{self, TABLED_DIGITS, answer};
use super::{Figures, Savings};
use crate::charts::{Axis, Curve, Plot, chart};
use crate::controls::hint;
use crate::data_table::{Cell, DataTable, table};
use crate::ink::Ink;
use crate::live::live;
use crate::panels::frame;

pub fn card(savings: Savings) -> AnyView {
    let by_year = move |title, first_year, figures: fn(&Outcome) -> Vec<f64>| {
        chart(title, move || {
            over_the_years(&savings.figures()?, savings.settings.get()?.age, title.get(), first_year, figures)
        })
    };
    let contents = view! {
        {table(text::WAYS, move || Some(standings(&savings.figures()?, savings.settings.get()?.age)))}
        {hint(text::WAYS_HINT)}
        {live(move || safe_rate(&savings.figures()?.report).map(frame::note))}
        <div class="halves">
            {by_year(text::STILL_PAYING, 0, |outcome| outcome.survival.clone())}
            {by_year(text::LOWEST_INCOME_BY_YEAR, 1, |outcome| outcome.income.iter().map(|income| income.min).collect())}
        </div>
    };
    let subtitle =
        move || Some(if savings.figures()?.report.is_drawn { text::DRAWN_FIGURES } else { text::EXACT_FIGURES }.get());
    frame::card(text::HOW_IT_WENT, live(subtitle), vec![], contents.into_any())
}

fn safe_rate(report: &Report) -> Option<String> {
    let safe = report.safe?;
    let rate = text::safe_rate(safe.rate);
    Some(match safe.start {
        Some(_) if report.starts.len() == 1 => text::SAFE_RATE_ONCE.fill(&[&rate]),
        Some(month) => text::SAFE_RATE.fill(&[&rate, &text::month(month)]),
        None => text::SAFE_RATE_DRAWN.fill(&[&rate]),
    })
}

pub fn median(spread: Spread) -> Money {
    /// Less than this is what rounding leaves where everything is spent.
    const NOTHING: f64 = 0.005;
    match spread.median_error.filter(|error| *error > 0.0) {
        _ if spread.median < NOTHING => Money::in_full(0.0),
        None => Money::rounded(spread.median, TABLED_DIGITS),
        error => Money::estimate(Estimate { value: spread.median, error }),
    }
}

pub fn lasted(scenario: &Scenario, report: &Report, outcome: &Outcome) -> Cell {
    // With nothing else to pay, a share of what is left cannot run out, so more draws would show nothing new.
    let follows_the_wealth = matches!(outcome.way, Way::Share { .. } | Way::Remaining { .. });
    let always_lasts = follows_the_wealth && scenario.is_plain() && outcome.ran_out.is_none();
    match report.drawn_share(outcome.lasted).filter(|_| !always_lasts) {
        Some(share) => Chance::seen(share).into(),
        None => text::share_of_starts(outcome.lasted).into(),
    }
}

pub fn ran_out(outcome: &Outcome, clock: Clock) -> Cell {
    let Some(ran_out) = outcome.ran_out else { return Cell::dash() };
    match ran_out.month.checked_sub(12 * clock.saving as usize) {
        _ if clock.age.is_some() => answer::AGE_IS.fill(&[&clock.name(ran_out.month as u32 / 12).to_string()]).into(),
        Some(months) => text::INTO_SPENDING.fill(&[&text::whole_years(months)]).into(),
        None => text::WHILE_SAVING.into(),
    }
}

fn standings(figures: &Figures, age: Option<u32>) -> DataTable {
    let Figures { task, report } = figures;
    let row = |(index, outcome): (usize, &Outcome)| {
        vec![
            Cell::series(text::name(outcome.way), Ink::Series(index)),
            lasted(&task.scenario, report, outcome).with_class("strong"),
            ran_out(outcome, figures.clock(age)),
            text::share_of_first(outcome.lowest_income.min).into(),
            Money::rounded(outcome.first_income, TABLED_DIGITS).into(),
            median(outcome.spent).into(),
            median(outcome.left).into(),
        ]
    };
    let mut head =
        vec![text::WAY.into(), Cell::main(text::LASTED), text::SHORTEST.into(), Cell::main(text::LOWEST_INCOME)];
    head.extend([text::FIRST_INCOME, text::SPENT, text::LEFT].map(Cell::from));
    DataTable { head, rows: report.outcomes.iter().enumerate().map(row).collect() }
}

/// `figures` has one for each year of spending, from the end of `first_year`.
fn over_the_years(
    Figures { task, report }: &Figures,
    age: Option<u32>,
    title: &str,
    first_year: usize,
    figures: fn(&Outcome) -> Vec<f64>,
) -> Option<Plot> {
    let saving = task.scenario.saving_years() as usize;
    let spending = task.scenario.spending_years() as usize;
    let mut curves = Vec::new();
    for (index, outcome) in report.outcomes.iter().enumerate() {
        let points = (saving + first_year..)
            .zip(figures(outcome))
            .map(|(year, figure)| [time(12 * year, age), figure])
            .collect();
        curves.push(Curve { name: Some(text::name(outcome.way)), ink: Ink::Series(index), points });
    }
    let top = curves.iter().flat_map(|curve| &curve.points).map(|point| point[1]).reduce(f64::max)?;
    let y = Axis::linear(title, [0.0, 1.02 * top.max(1.0)], format::short_percent);
    Some(Plot::of_curves(time_axis([12 * saving, 12 * (saving + spending)], age), y, curves))
}
