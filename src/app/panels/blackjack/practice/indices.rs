//! Recalling indices.

use edgewise::blackjack::practice::{Asked, Drill, IndexQuestion, Recall};
use edgewise::blackjack::table::{IndexGenerator, Tags, When};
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
    let skills = Derived::new(move || Some(practice.settings.get()?.skills));
    let question = RwSignal::new(None::<IndexQuestion>);
    let recall = RwSignal::new(None::<Recall>);
    let ask_again = move || {
        let asked = game.get().zip(skills.get());
        question.set(asked.and_then(|(game, skills)| IndexQuestion::new(&game, &skills, &mut felt::fresh_dice())));
        recall.set(None);
    };
    effect(ask_again);

    let note = Callback::new(move |answered: Recall| {
        recall.set(Some(answered));
        practice.record.update(|progress| progress.note(Drill::Indices, answered != Recall::Wrong));
    });
    let is_open = Derived::new(move || recall.get().is_none());
    let mut buttons = answer_buttons(question, is_open, note);
    let is_answered = Derived::new(move || !is_open.get());
    buttons.push(felt::keyed(text::NEXT, felt::NEXT_KEY, is_answered, Callback::new(move |()| ask_again())));

    let cards = move || match (question.get(), game.get()) {
        (Some(question), Some(game)) => on_the_felt(&question, game.table.tags()),
        (None, Some(_)) => text::NO_INDICES.weave([]),
        (_, None) => text::FINDING_INDICES.weave([]),
    };
    felt::layout(live(cards), Derived::new(move || Some(feedback(&question.get()?, recall.get()?))), buttons)
}

fn answer_buttons(
    question: RwSignal<Option<IndexQuestion>>,
    is_open: Derived<bool>,
    note: Callback<Recall>,
) -> Vec<AnyView> {
    let asked = Derived::new(move || Some(question.get()?.asked));
    let plays = move || {
        let allowed = Derived::new(move || {
            question.get().filter(|_| is_open.get()).map(|question| question.deal.allowed()).unwrap_or_default()
        });
        let play = move |action| _ = question.get().map(|question| note.run(question.judge_play(action)));
        felt::action_buttons(allowed, Callback::new(play)).into_any()
    };
    let insurance = move || {
        let answer = move |takes_it| _ = question.get().map(|question| note.run(question.judge_insurance(takes_it)));
        felt::insurance_buttons(is_open, Callback::new(answer))
    };
    vec![
        live_if(move || matches!(asked.get(), Some(Asked::Play { .. })), plays),
        live_if(move || asked.get() == Some(Asked::Insurance), insurance),
    ]
}

fn on_the_felt(question: &IndexQuestion, tags: Tags) -> AnyView {
    let words = if tags.is_balanced() { text::TRUE_COUNT_IS } else { text::RUNNING_COUNT_IS };
    let count = words.fill(&[&table::count(question.count), &table::system_name(tags)]);
    view! { <p class="the-count">{count}</p> {felt::table(&question.deal)} }.into_any()
}

fn feedback(question: &IndexQuestion, recall: Recall) -> Feedback {
    let name = |action| blackjack::action(action).0;
    let (indexed, right) = match question.asked {
        Asked::Insurance if question.when.holds(question.count) => (table::INSURE, table::INSURE),
        Asked::Insurance => (table::INSURE, text::DECLINE),
        Asked::Play { indexed, right, .. } => (name(indexed), name(right)),
    };
    let words = match question.when {
        _ if recall == Recall::TooCloseToCall => text::TOO_CLOSE_TO_CALL,
        When::From(_) if indexed == right => text::INDEX_FROM_HOLDS,
        When::From(_) => text::INDEX_FROM,
        When::Below(_) if indexed == right => text::INDEX_BELOW_HOLDS,
        When::Below(_) => text::INDEX_BELOW,
    };
    let words = words.fill(&[indexed.get(), &table::count(question.when.count()), right.get()]);
    Feedback { is_right: recall != Recall::Wrong, words }
}
