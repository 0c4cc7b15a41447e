//! The hand calculator.

use edgewise::blackjack::strategy::{Advice, Values, fields};
use edgewise::blackjack::{Action, HandReport, HandTask, Insurance};
use edgewise_headless::format;
use leptos::prelude::*;

use super::verdict::{per_hundred, worth};
use super::{BasicStrategy, habit_text as habits};
use crate::charts::{Bar, bars};
use crate::controls::{self, Control, Outcome};
use crate::live::{Derived, live};
use crate::panels::blackjack::rules::{card_picker, rank_picker};
use crate::panels::blackjack::text;
use crate::panels::frame::{self, figure};

pub fn card(basic: BasicStrategy) -> AnyView {
    let hand = move || Some(basic.settings.get()?.hand);
    let outcome = Outcome::new();
    let ranks = Derived::new(move || hand().map(|hand| hand.cards().ranks().to_vec()).unwrap_or_default());
    let up = Derived::new(move || Some(hand()?.up()));
    let basis = move || {
        basic.hand.get().map(|answer| {
            if answer.input.rules().peek() { text::GIVEN_NO_NATURAL } else { text::WITH_NATURAL_RISK }.get()
        })
    };
    let values = move || {
        let answer = basic.hand.get()?;
        Some(match &answer.report {
            Some(report) => actions(&answer.input, report, basic.values.get()),
            None => frame::note(text::ALWAYS_NATURAL.fill(&[])),
        })
    };
    let contents = view! {
        <div class="halves">
            <div>
                <div class="felt">
                    {card_picker(fields::HAND, ranks, outcome)}
                    <span class="hint">{text::AGAINST.live()}</span>
                    {rank_picker(text::UP_CARD, up, outcome, |link, rank| link.set(fields::UP, rank))}
                </div>
                {outcome.message()}
                <div class="inline-controls">
                    {Control::text(text::YOUR_CARDS, fields::HAND, move || hand().map(|hand| hand.cards().to_string()).unwrap_or_default()).view()}
                    {Control::text(text::UP_CARD, fields::UP, move || up.get().map(|up| up.to_string()).unwrap_or_default()).view()}
                </div>
            </div>
            <div>{live(values)}</div>
        </div>
    };
    let tools = controls::switch(text::VALUES_AS, fields::VALUES, &[text::AS_NET, text::AS_RETURN]);
    frame::card(text::YOUR_HAND, live(basis), vec![tools], contents.into_any())
}

fn insurance(Insurance { tens, value, without_even_money, .. }: Insurance) -> AnyView {
    let words = if value < 0.0 { habits::INSURANCE_LOSES } else { habits::INSURANCE_GAINS };
    let insuring = frame::note(words.fill(&[&format::fixed(100.0 * value.abs(), 2), &format::percent(tens, 1)]));
    let even_money =
        without_even_money.map(|worth| frame::note(habits::EVEN_MONEY.fill(&[&format::fixed(100.0 * worth, 2)])));
    (insuring, even_money).into_any()
}

fn actions(task: &HandTask, report: &HandReport, values: Values) -> AnyView {
    let name = |action| text::action(action).0.fill(&[]);
    let shown = |net| worth(net, values, 4);
    let mut ranked: Vec<_> =
        Action::ALL.into_iter().filter_map(|action| Some((action, report.value(action)?))).collect();
    ranked.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    // An early surrender can be best with a lower value, since it comes before the peek.
    ranked.sort_by_key(|(action, _)| *action != report.best);
    let bar = |(action, value)| Bar {
        name: name(action).into_any(),
        value: values.of(value),
        words: shown(value),
        is_marked: action == report.best,
    };
    let advice = match Advice::of(task, report) {
        Advice::Best { action, runner_up, cost } => {
            text::ADVICE.weave([figure(name(action)), name(runner_up).into_any(), per_hundred(cost).into_any()])
        }
        Advice::Either(actions) => text::EITHER.weave(actions.map(|action| figure(name(action)))),
        Advice::Natural => text::A_NATURAL.weave([]),
        Advice::Charlie => text::A_CHARLIE.weave([]),
    };
    view! {
        <p class="advice">{advice}</p>
        {bars(ranked.into_iter().map(bar).collect())}
        {report.surrender_threshold.map(|threshold| frame::note(text::BEFORE_THE_PEEK.fill(&[&shown(threshold)])))}
        {report.insurance.map(insurance)}
        {(values == Values::Return).then(|| frame::note(text::RETURNS_NOTE.fill(&[])))}
    }
    .into_any()
}
