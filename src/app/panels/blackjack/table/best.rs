//! The best ramp for a table, a bankroll and a risk.

use edgewise::Number;
use edgewise::blackjack::table::{BestRamp, Bets, Chips, fields};
use edgewise::subjects::TableSettings;
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use super::card::{Step, steps_of};
use super::{Counter, limits, text, verdict};
use crate::controls::{Control, Dial, button, hint, labelled, switch};
use crate::data_table::{DataTable, table};
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::frame::figure;
use crate::text::{Shown, common};

const SPREAD: Dial = Dial::stepped(fields::SPREAD, 1, &[[1, 32, 1]]);
const RISK: Dial = Dial::stepped(fields::RISK, 100, &[[1, 40, 1]]);

/// It is looked for only while its section is open.
pub(super) fn follow(settings: Derived<Option<TableSettings>>, counter: Counter) -> Derived<Option<BestRamp>> {
    let editor = Editor::current();
    let limits =
        Derived::new(move || Some(settings.get()?.ramp_limits).filter(|_| editor.is_open(fields::BEST_SECTION)));
    Derived::new(move || {
        let limits = limits.get()?;
        Some(BestRamp::of(&counter.run.get()?.report, limits))
    })
}

pub(super) fn view(
    settings: Derived<Option<TableSettings>>,
    counter: Counter,
    best: Derived<Option<BestRamp>>,
) -> AnyView {
    let editor = Editor::current();
    let advice = move || {
        // This marks the section as old while the hands are dealt anew.
        counter.run.get()?;
        Some(advice(&settings.get()?, best.get()?))
    };
    let bets = move || best.get()?.bets();
    let needed = move || match best.get()? {
        BestRamp::BankrollTooSmall { needed } => Some(Number::near(needed)),
        BestRamp::Found(_) | BestRamp::NoneWins => None,
    };
    let steps = move || {
        let Bets { ramp, unit, .. } = bets()?;
        Some(in_a_table(steps_of(&ramp, unit.to_f64(), settings.get()?.setup.seating)))
    };
    let take_bets = move || {
        if let Some(Bets { ramp, unit, .. }) = bets().filter(|_| counter.run.current().is_some()) {
            editor.adjust(|link| {
                link.set(fields::RAMP, ramp);
                link.set(fields::UNIT.key, unit);
            });
        }
    };
    let take_bankroll = move || {
        if let Some(needed) = needed() {
            editor.adjust(|link| link.set(fields::BANKROLL.key, needed));
        }
    };
    let takes_any_bet = move || Chips::in_link(&editor.link()) == Chips::default();
    let offer = move || {
        let caution = live_if(takes_any_bet, || hint(text::ANY_BET));
        let steps = view! { <div class="long-run">{table(text::BEST_RAMP, steps)}</div> }.into_any();
        [caution, steps, button(text::USE_RAMP, take_bets), hint(text::FLATTERS)].into_any()
    };
    let ways_out = move || [hint(text::NEEDS_LESS), button(text::USE_BANKROLL, take_bankroll)].into_any();
    view! {
        <p class="advice">{live(advice)}</p>
        <div class="inline-controls">{limits::boxes()}</div>
        <div class="inline-controls">
            {Control::number(text::SPREAD, SPREAD).view()}
            {Control::number(text::RISK, RISK).view()}
            {labelled(text::SIT_OUT, switch(text::SIT_OUT, fields::SIT_OUT, &[common::FORBIDDEN, common::ALLOWED]))}
        </div>
        {live_if(move || bets().is_some(), offer)}
        {live_if(move || needed().is_some(), ways_out)}
    }
    .into_any()
}

fn advice(TableSettings { setup, ramp_limits, .. }: &TableSettings, best: BestRamp) -> AnyView {
    let risk = format::short_percent(ramp_limits.risk).into_any();
    let money = |amount: f64| figure(Money::in_full(amount).always_in_cents().in_words());
    match best {
        BestRamp::Found(bets) => {
            let hourly = figure(verdict::rounded(bets.hourly_win(setup)).in_words());
            let placed = bets.ramp.steps().iter().map(|step| step.units).filter(|units| *units > Number::ZERO);
            let ends = [placed.min().unwrap_or(Number::ONE), bets.ramp.largest()];
            let [least, most] = ends.map(|units| money(units.to_f64() * bets.unit.to_f64()));
            if ends[0] == ends[1] {
                text::BEST_IS_ONE_BET.weave([least, hourly, risk])
            } else {
                text::BEST_ADVICE.weave([least, most, hourly, risk])
            }
        }
        BestRamp::BankrollTooSmall { needed } => text::TOO_SMALL.weave([money(setup.bankroll), risk, money(needed)]),
        BestRamp::NoneWins => text::NO_RAMP_WINS.weave([]),
    }
}

fn in_a_table(steps: Vec<Step>) -> DataTable {
    let rows = steps.into_iter().map(|step| vec![step.counts.into(), step.bet.into()]).collect();
    DataTable { head: vec![text::COUNT.into(), text::UNIT.into()], rows }
}
