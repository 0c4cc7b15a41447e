//! Whether the money lasted or, where none is spent, what it came to.

use edgewise::Number;
use edgewise::savings::read::PriceFile;
use edgewise::savings::{Fate, Outcome, Spread};
use edgewise::stats::Estimate;
use edgewise_headless::figure::{Money, known_digits};
use leptos::prelude::*;

use super::plan::{Clock, Period};
use super::text::{self, WORDED_DIGITS, answer};
use super::{Figures, Savings};
use crate::editor::Editor;
use crate::files::OwnFile;
use crate::ink::Ink;
use crate::panels::frame::{self, figure};
use crate::text::{Shown, Text};

pub fn view(savings: Savings, file: OwnFile<PriceFile>) -> Option<AnyView> {
    if file.is_missing.get() {
        return Some(frame::verdict([text::NO_FILE_HERE.weave([])]));
    }
    if savings.answer.get()?.report.is_err() {
        return Some(view! { <p class="message" role="alert">{text::OVERFLOW.get()}</p> }.into_any());
    }
    let figures = savings.figures()?;
    let Some(outcome) = figures.outcome() else { return Some(only_saving(&figures)) };
    let editor = Editor::current();
    let clock = figures.clock(Clock::of(editor).age);
    Some(frame::verdict([lasting(&figures, outcome, clock, Period::of(editor)), at_worst(outcome, clock)]))
}

fn lasting(figures: &Figures, outcome: &Outcome, clock: Clock, period: Period) -> AnyView {
    let spending = match outcome.way.need() {
        Some(amount) => answer::SPENDING.weave([figure(period.exactly(amount))]),
        None => {
            let way = Ink::Series(figures.task.focus).name(text::kind(outcome.way).into());
            answer::SPENDING_BY.weave([way, figure(period.roughly(outcome.first_income))])
        }
    };
    let money = whose_money(figures).get().into_any();
    if outcome.lasted == 0.0 {
        return answer::NEVER_LASTED.weave([spending, money, how_often(figures, 1.0)]);
    }
    let until = match clock.age {
        Some(_) => answer::TO_AGE.fill(&[&clock.name(clock.years()).to_string()]),
        None => answer::ALL_YEARS.fill(&[&text::years(clock.spending.into())]),
    };
    answer::LASTED.weave([spending, money, until.into_any(), how_often(figures, outcome.lasted)])
}

fn at_worst(outcome: &Outcome, clock: Clock) -> AnyView {
    match Fate::of(outcome) {
        Fate::Lasts => answer::LEFT.weave([median(outcome.left)]),
        Fate::Shrinks { to } => answer::SHRANK.weave([figure(text::share_of_first(to))]),
        Fate::RunsOut { after } | Fate::NeverLasts { after } => match after.checked_sub(12 * clock.saving as usize) {
            _ if clock.age.is_some() => answer::RAN_OUT_AT.weave([figure(clock.name(after as u32 / 12).to_string())]),
            Some(months) => answer::RAN_OUT_AFTER.weave([figure(text::whole_years(months))]),
            None => answer::RAN_OUT_SAVING.weave([]),
        },
    }
}

fn only_saving(figures: &Figures) -> AnyView {
    let Figures { task, report } = figures;
    let saved = report.at_retirement;
    let paid_in = Money::to_the_cent(task.scenario.paid_in(usize::MAX)).in_words().into_any();
    let least = figure(Money::rounded(saved.min, WORDED_DIGITS).in_words());
    let has_costs = task.scenario.flows().iter().any(|flow| flow.is_cost());
    let came_to = match (has_costs, report.starts_agree()) {
        (true, _) => answer::SAVED_AFTER_COSTS.weave([median(saved), least]),
        (false, true) => answer::SAVED_ALIKE.weave([paid_in, median(saved)]),
        (false, false) => answer::SAVED.weave([paid_in, median(saved), least]),
    };
    let basis = answer::ON_HISTORY.fill(&[periods(figures).get(), whose_money(figures).get()]);
    let emptied = report.lasted_while_saving < 1.0;
    let emptied = emptied.then(|| answer::EMPTIED.weave([how_often(figures, 1.0 - report.lasted_while_saving)]));
    frame::verdict([came_to, emptied.unwrap_or_else(|| basis.into_any())])
}

fn median(spread: Spread) -> AnyView {
    let known = spread.median_error.map(|error| known_digits(Estimate { value: spread.median, error: Some(error) }));
    let digits = known.map_or(WORDED_DIGITS, |known| known.min(WORDED_DIGITS));
    figure(Money::rounded(spread.median, digits).in_words())
}

pub fn is_after_inflation(Figures { task, .. }: &Figures) -> bool {
    task.prices.is_none() || task.scenario.inflation() != Number::ZERO
}

fn whose_money(figures: &Figures) -> Text {
    if is_after_inflation(figures) { answer::REAL } else { answer::NOMINAL }
}

fn periods(Figures { task, report }: &Figures) -> Text {
    match task.prices {
        _ if report.is_drawn => answer::DRAWN_PERIODS,
        Some(_) => answer::OWN_PERIODS,
        None if task.scenario.haircut() > Number::ZERO => answer::POORER_PERIODS,
        None => answer::US_PERIODS,
    }
}

/// "83 of 100 periods of US history".
pub fn how_often(figures: &Figures, share: f64) -> AnyView {
    let periods = periods(figures).get().into_any();
    match text::times_in_100(share) {
        100 if figures.report.starts.len() == 1 && figures.task.prices.is_some() => answer::THE_ONE.weave([]),
        100 => answer::ALL_OF.weave([periods]),
        0 if share > 0.0 => answer::UNDER_ONE.weave([periods]),
        times => answer::OUT_OF.weave([figure(times.to_string()), periods]),
    }
}
