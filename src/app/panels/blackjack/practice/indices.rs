//! Recalling indices.

use edgewise::blackjack::Action;
use edgewise::blackjack::practice::{Asked, Drill, IndexQuestion};
use edgewise::blackjack::table::{IndexGenerator, When};
use leptos::prelude::*;

use super::felt::{self, Feedback};
use super::{Practice, text};
use crate::live::{Derived, effect, live, live_if};
use crate::panels::blackjack::table::text as table;
use crate::panels::blackjack::text as blackjack;
use crate::pool;

pub(super) fn view(practice: Practice) -> AnyView {
    let effects = pool::compute::<IndexGenerator>(move || Some(practice.settings.get()?.table?.counted()));
    let game = Derived::new(move || {
        let (grid, effects) = practice.grid.current().zip(effects.current())?;
        practice.settings.get()?.game(&grid.report, &effects.report)
    });
    let question = RwSignal::new(None::<IndexQuestion>);
    let was_right = RwSignal::new(None::<bool>);
    let ask_again = move || {
        question.set(game.get().and_then(|game| IndexQuestion::new(&game, &mut felt::fresh_dice())));
        was_right.set(None);
    };
    effect(ask_again);

    let note = move |is_right: bool| {
        was_right.set(Some(is_right));
        practice.record.update(|progress| progress.note(Drill::Indices, is_right));
    };
    let asked = Derived::new(move || Some(question.get()?.asked));
    let is_open = Derived::new(move || was_right.get().is_none());
    let plays = move || {
        let allowed = Derived::new(move || {
            question.get().filter(|_| is_open.get()).map(|question| question.deal.allowed()).unwrap_or_default()
        });
        let play =
            move |action: Action| note(matches!(asked.get(), Some(Asked::Play { right, .. }) if right == action));
        felt::action_buttons(allowed, Callback::new(play)).into_any()
    };
    let insurance = move || {
        let answer = move |takes_it| {
            note(question.get().is_some_and(|question| question.when.holds(question.count) == takes_it))
        };
        felt::insurance_buttons(is_open, Callback::new(answer))
    };
    let buttons = vec![
        live_if(move || matches!(asked.get(), Some(Asked::Play { .. })), plays),
        live_if(move || asked.get() == Some(Asked::Insurance), insurance),
        felt::keyed(
            text::NEXT,
            felt::NEXT_KEY,
            Derived::new(move || !is_open.get()),
            Callback::new(move |()| ask_again()),
        ),
    ];
    let cards = move || match question.get() {
        Some(question) => {
            let Some(tags) = game.get().map(|game| game.table.tags()) else { return ().into_any() };
            let words = if tags.is_balanced() { text::TRUE_COUNT_IS } else { text::RUNNING_COUNT_IS };
            let count = words.fill(&[&table::count(question.count), &table::system_name(tags)]);
            view! { <p class="the-count">{count}</p> {felt::table(&question.deal)} }.into_any()
        }
        None if game.with(Option::is_some) => text::NO_INDICES.weave([]),
        None => text::FINDING_INDICES.weave([]),
    };
    let feedback = Derived::new(move || Some(Feedback { is_right: was_right.get()?, words: rule(&question.get()?) }));
    felt::layout(live(cards), feedback, buttons)
}

fn rule(question: &IndexQuestion) -> String {
    let name = |action| blackjack::action(action).0;
    let (indexed, right) = match question.asked {
        Asked::Insurance if question.when.holds(question.count) => (table::INSURE, table::INSURE),
        Asked::Insurance => (table::INSURE, text::DECLINE),
        Asked::Play { indexed, right } => (name(indexed), name(right)),
    };
    let [holds, fails] = match question.when {
        When::From(_) => [text::INDEX_FROM_HOLDS, text::INDEX_FROM],
        When::Below(_) => [text::INDEX_BELOW_HOLDS, text::INDEX_BELOW],
    };
    let words = if indexed == right { holds } else { fails };
    words.fill(&[indexed.get(), &table::count(question.when.count()), right.get()])
}
