//! The race between the ways of spending: how long the money lasts, and how low the income falls.

use edgewise::savings::{Outcome, Report, Spread, Way};
use edgewise::stats::Estimate;
use edgewise_headless::figure::{Chance, Money};
use edgewise_headless::format;
use leptos::prelude::*;

use super::paths::{time, time_axis};
use super::text::{self, TABLED_DIGITS};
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
        {table(text::WAYS, move || Some(standings(&savings.figures()?.report)))}
        {hint(text::WAYS_HINT)}
        <div class="halves">
            {by_year(text::STILL_PAYING, 0, |outcome| outcome.survival.clone())}
            {by_year(text::LOWEST_INCOME_BY_YEAR, 1, |outcome| outcome.income.iter().map(|income| income.min).collect())}
        </div>
    };
    let subtitle =
        move || Some(if savings.figures()?.report.is_drawn { text::DRAWN_FIGURES } else { text::EXACT_FIGURES }.get());
    frame::card(text::WAYS, live(subtitle), vec![], contents.into_any())
}

fn median(spread: Spread) -> Money {
    match spread.median_error.filter(|error| *error > 0.0) {
        None => Money::rounded(spread.median, TABLED_DIGITS),
        error => Money::estimate(Estimate { value: spread.median, error }),
    }
}

fn standings(report: &Report) -> DataTable {
    let row = |(index, outcome): (usize, &Outcome)| {
        // A share of what is left cannot run out, so more draws would show nothing new.
        let always_lasts = matches!(outcome.way, Way::Share { .. }) && outcome.shortest.is_none();
        let lasted = match report.drawn_share(outcome).filter(|_| !always_lasts) {
            Some(share) => Chance::seen(share).into(),
            None => Cell::from(text::share_of_starts(outcome.lasted)),
        };
        vec![
            Cell::series(text::name(outcome.way), Ink::Series(index)),
            lasted.with_class("strong"),
            outcome.shortest.map_or("–".into(), text::whole_years).into(),
            text::share_of_first(outcome.lowest_income.min).into(),
            Money::rounded(report.first_income(outcome.way), TABLED_DIGITS).into(),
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
