//! Keeping the running count.

use edgewise::Number;
use edgewise::blackjack::practice::{CountQuestion, Drill};
use edgewise::blackjack::table::Tags;
use edgewise::link::{Field, Unit};
use edgewise_headless::figure::Figure;
use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;

use super::felt::{self, Feedback};
use super::{Practice, text};
use crate::live::{Derived, effect, live};
use crate::panels::blackjack::table::text as table;
use crate::text::Shown;

const ANSWER: Field = Field::new("answer", Unit::Amount, [Number::whole(-1000), Number::whole(1000)], Number::ZERO);

pub(super) fn view(practice: Practice) -> AnyView {
    let asked =
        Derived::new(move || practice.settings.get().map(|settings| (settings.rules, settings.tags, settings.length)));
    let question = RwSignal::new(None::<CountQuestion>);
    let answer = RwSignal::new(None::<f64>);
    let is_garbled = RwSignal::new(false);
    let input = NodeRef::<html::Input>::new();
    let ask_again = move || {
        let Some((rules, tags, length)) = asked.get() else { return };
        question.set(Some(CountQuestion::new(&rules, tags, length, &mut felt::fresh_dice())));
        answer.set(None);
        if let Some(input) = input.get_untracked() {
            input.set_value("");
        }
    };
    effect(ask_again);

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if answer.get_untracked().is_some() {
            return untrack(ask_again);
        }
        let typed = input
            .get_untracked()
            .and_then(|input| ANSWER.parse_typed(input.value().trim().trim_start_matches(['+', '＋'])).ok());
        is_garbled.set(typed.is_none());
        if let (Some(typed), Some(question)) = (typed, question.get_untracked()) {
            answer.set(Some(typed.to_f64()));
            practice.record.update(|progress| progress.note(Drill::Count, typed.to_f64() == question.count));
        }
    };
    let feedback = Derived::new(move || {
        let count = question.get()?.count;
        Some(Feedback { is_right: answer.get()? == count, words: text::COUNT_IS.fill(&[&signed(count)]) })
    });
    let cards = move || Some(cards(&question.get()?, asked.get()?.1, answer.get().is_some()));
    let form = view! {
        <form on:submit=submit>
            <label>{text::RUNNING_COUNT.live()} " " <input type="text" name=ANSWER.key autocomplete="off" node_ref=input /></label>
            <button>{move || if answer.get().is_some() { text::NEXT } else { text::CHECK }.get()}</button>
            {live(move || is_garbled.get().then(|| view! { <p class="message" role="alert">{text::NOT_A_COUNT.get()}</p> }))}
        </form>
    };
    let tags = move || Some(table::tags_in_words(practice.settings.get()?.tags));
    view! { {felt::layout(live(cards), feedback, vec![form.into_any()])} <p class="hint">{live(tags)}</p> }.into_any()
}

fn signed(count: f64) -> String {
    Figure::in_full(count).signed().in_digits()
}

/// Once it is answered, each card shows its tag.
fn cards(question: &CountQuestion, tags: Tags, is_answered: bool) -> AnyView {
    let tagged = |card| view! { <span class="tagged">{felt::card(card)} <small>{is_answered.then(|| signed(tags.of(card.rank)))}</small></span> };
    view! { <div class="cards">{question.cards.iter().map(tagged).collect_view()}</div> }.into_any()
}
