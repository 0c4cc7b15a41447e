//! The best ramp for a spread, and the unit that a bankroll and a risk allow.

use edgewise::Number;
use edgewise::blackjack::table::{Prospects, Ramp, best_ramp, fields};
use edgewise::subjects::TableSettings;
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Counter, text};
use crate::controls::{Control, Dial, button, hint, labelled, switch};
use crate::data_table::{DataTable, table};
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::frame::figure;
use crate::text::{Shown, common};

const SPREAD: Dial = Dial::stepped(fields::SPREAD, 1, &[[1, 32, 1]]);
const RISK: Dial = Dial::stepped(fields::RISK, 100, &[[1, 40, 1]]);

/// A ramp that surely wins on this run, at the largest unit within the risk.
#[derive(Clone, PartialEq)]
pub(super) struct Advice {
    pub ramp: Ramp,
    pub unit: Number,
    hourly: f64,
}

pub(super) fn advice(TableSettings { setup, ramp_limits, .. }: &TableSettings, counter: Counter) -> Option<Advice> {
    let tally = counter.run.get()?.report.clone();
    let ramp = best_ramp(&tally, *ramp_limits)?;
    let prospects = Prospects::of(&tally, &ramp);
    let unit = prospects.safe_unit(&ramp, *ramp_limits)?;
    let hourly = prospects.win.value * unit.to_f64() * f64::from(setup.rounds_an_hour);
    Some(Advice { ramp, unit, hourly })
}

pub(super) fn in_money(ramp: &Ramp, unit: f64) -> DataTable {
    let mut rows = Vec::new();
    for (index, step) in ramp.steps().iter().enumerate() {
        let counts = match ramp.steps().get(1) {
            None => text::ANY_COUNT.into(),
            Some(second) if index == 0 => text::UP_TO_COUNT.fill(&[&text::count(second.from - 1)]),
            Some(_) => text::FROM_COUNT.fill(&[&text::count(step.from)]),
        };
        let bet = Money::in_full(step.units.to_f64() * unit).always_in_cents();
        rows.push(vec![counts.into(), format::exact(step.units).into(), bet.into()]);
    }
    DataTable { head: vec![text::COUNT.into(), text::BET_IN_UNITS.into(), text::UNIT.into()], rows }
}

pub(super) fn view(
    settings: Derived<Option<TableSettings>>,
    counter: Counter,
    advice: Derived<Option<Advice>>,
) -> AnyView {
    let editor = Editor::current();
    let sentence = move || {
        counter.run.get()?;
        let Some(Advice { unit, hourly, .. }) = advice.get() else { return Some(text::NO_RAMP_WINS.weave([])) };
        let risk = format::short_percent(settings.get()?.ramp_limits.risk).into_any();
        let unit = Money::in_full(unit.to_f64()).always_in_cents();
        Some(text::BEST_ADVICE.weave([figure(unit.in_digits()), risk, figure(Money::rough(hourly).in_words())]))
    };
    let steps = move || advice.get().map(|Advice { ramp, unit, .. }| in_money(&ramp, unit.to_f64()));
    let take = move || {
        if let Some(Advice { ramp, unit, .. }) = advice.get().filter(|_| counter.run.current().is_some()) {
            editor.adjust(|link| {
                link.set(fields::RAMP, ramp);
                link.set(fields::UNIT.key, unit);
            });
        }
    };
    let offer = move || [table(text::BEST_RAMP, steps), button(text::USE_RAMP, take), hint(text::FLATTERS)].into_any();
    view! {
        <div class="inline-controls">
            {Control::number(text::SPREAD, SPREAD).view()}
            {Control::number(text::RISK, RISK).view()}
            {labelled(text::SIT_OUT, switch(text::SIT_OUT, fields::SIT_OUT, &[common::FORBIDDEN, common::ALLOWED]))}
        </div>
        <p class="advice">{live(sentence)}</p>
        {live_if(move || advice.with(Option::is_some), offer)}
    }
    .into_any()
}
