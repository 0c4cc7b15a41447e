//! What a counter's printed card holds beside the grid: the bets in money, and the key.

use edgewise::Number;
use edgewise::blackjack::table::{Game, Ramp, Seating};
use edgewise_headless::figure::Money;
use leptos::prelude::*;

use super::text;
use crate::text::{Shown, Text, common};

/// A line of a ramp, in words.
pub(super) struct Step {
    pub counts: String,
    pub bet: String,
}

/// Each count at which the bet or the number of hands changes.
pub(super) fn steps_of(ramp: &Ramp, unit: f64, seating: Seating) -> Vec<Step> {
    let bet_at = |count: i32| {
        let units = ramp.units(count);
        let money = Money::in_full(units.to_f64() * unit).always_in_cents().in_digits();
        match seating.hands_at(count) {
            _ if units == Number::ZERO => text::SITS_OUT.into(),
            1 => money,
            _ => text::ON_TWO_HANDS.fill(&[&money]),
        }
    };
    let mut changes: Vec<_> = ramp.steps()[1..].iter().map(|step| step.from).chain(seating.two_from).collect();
    changes.sort_unstable();
    changes.dedup();
    changes.retain(|count| bet_at(*count) != bet_at(count - 1) && seating.leave.is_none_or(|leave| count - 1 > leave));

    let step = |words: Text, count: i32| Step { counts: words.fill(&[&text::count(count)]), bet: bet_at(count) };
    let lowest = match changes.first() {
        Some(first) => step(text::UP_TO_COUNT, first - 1),
        None => step(text::ANY_COUNT, seating.leave.map_or(0, |leave| leave + 1)),
    };
    [lowest].into_iter().chain(changes.into_iter().map(|count| step(text::FROM_COUNT, count))).collect()
}

/// A long ramp goes into columns, so that the card stays one page.
pub(super) fn ramp(steps: Vec<Step>) -> AnyView {
    const MOST_IN_ONE_COLUMN: usize = 12;
    let is_long = steps.len() > MOST_IN_ONE_COLUMN;
    let line = |Step { counts, bet }| view! { <li><span>{counts}</span> <b>{bet}</b></li> };
    view! { <ul class="card-ramp" class:long=is_long>{steps.into_iter().map(line).collect_view()}</ul> }.into_any()
}

pub(super) fn key(Game { table, playbook, seating }: &Game) -> AnyView {
    let at = |words: Text, count: Option<i32>| Some(words.fill(&[&text::count(count?)]));
    let insurance = at(text::INSURE_KEY, playbook.insuring.0).unwrap_or(text::NEVER_INSURE_KEY.into());
    let tags = table.tags();
    let deeds = [Some(insurance), at(text::TWO_FROM_KEY, seating.two_from), at(text::LEAVE_KEY, seating.leave)];
    let explanations = [
        Some(text::tags_in_words(tags)),
        Some(text::basis(tags).into()),
        at(text::STARTS_AT, Some(table.start_count()).filter(|start| *start != 0 || !tags.is_balanced())),
        Some(text::CARD_KEY.into()),
    ];
    let joined = |sentences: &[Option<String>]| {
        sentences.iter().flatten().cloned().collect::<Vec<_>>().join(common::BETWEEN_SENTENCES.get())
    };
    view! { <p class="card-key"><b>{joined(&deeds)}</b> " " {joined(&explanations)}</p> }.into_any()
}
