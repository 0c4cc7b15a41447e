//! Cards on the felt, and buttons that keys press too.

use edgewise::blackjack::practice::{Card, Deal};
use edgewise::blackjack::{Action, Rank};
use edgewise::stats::Dice;
use leptos::ev;
use leptos::prelude::*;
use web_sys::Element;

use super::text;
use crate::browser;
use crate::live::Derived;
use crate::panels::blackjack::table::text as table;
use crate::panels::blackjack::text as blackjack;
use crate::panels::playing_card::playing_card;
use crate::text::Text;

const SUITS: [char; 4] = ['♠', '♣', '♥', '♦'];
const TENS: [&str; 4] = ["10", "J", "Q", "K"];
pub const NEXT_KEY: &str = "N";

pub fn fresh_dice() -> Dice {
    Dice::new(browser::fresh_seed())
}

pub fn card(card: &Card) -> AnyView {
    let name = if card.rank == Rank::TEN { TENS[usize::from(card.face)].to_owned() } else { card.rank.to_string() };
    playing_card(name.clone(), SUITS[usize::from(card.suit)], name)
}

fn row(name: String, cards: Vec<AnyView>, is_in_turn: bool) -> AnyView {
    view! { <div class="hand" class:in-turn=is_in_turn><p>{name}</p> <div class="cards">{cards}</div></div> }.into_any()
}

/// The hole card stays down until the round is over.
pub fn table(deal: &Deal) -> AnyView {
    let dealer = if deal.result.is_some() {
        let total = if deal.dealer_pushes() { text::PUSH.fill(&["22"]) } else { text::total(&deal.dealer, false) };
        row(text::DEALER_HAS.fill(&[&total]), deal.dealer.iter().map(card).collect(), false)
    } else {
        let hole = view! { <span class="real-card back" role="img" aria-label=text::FACE_DOWN.get() /> }.into_any();
        row(text::DEALER.into(), vec![card(&deal.dealer[0]), hole], false)
    };
    let mut hands = Vec::new();
    for (index, hand) in deal.hands.iter().enumerate() {
        let name = if hand.is_doubled { text::DOUBLED } else { text::YOU_HAVE }
            .fill(&[&text::total(&hand.cards, deal.hands.len() > 1)]);
        let is_in_turn = deal.hands.len() > 1 && index == deal.turn;
        hands.push(row(name, hand.cards.iter().map(card).collect(), is_in_turn));
    }
    view! { {dealer} <div class="hands">{hands}</div> }.into_any()
}

/// A button that a key presses too, while no box has the focus. One that is off stays in place, and keeps the focus.
pub fn keyed(label: Text, key: &'static str, is_on: Derived<bool>, act: Callback<()>) -> AnyView {
    let press = move || {
        if is_on.get_untracked() {
            untrack(|| act.run(()));
        }
    };
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_typing = event_target::<Element>(&event).matches("input[type=text], textarea").unwrap_or_default();
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
        if is_plain && !is_typing && event.key().eq_ignore_ascii_case(key) {
            // A list that has the focus would take the letter as a choice.
            event.prevent_default();
            press();
        }
    });
    on_cleanup(move || listener.remove());
    let click = move |event: ev::MouseEvent| {
        browser::keep_the_focus_near(event_target(&event));
        if !browser::is_second_click(&event) {
            press();
        }
    };
    view! {
        <button aria-keyshortcuts=key aria-disabled=move || (!is_on.get()).to_string() on:click=click>
            {label.live()} " " <kbd aria-hidden="true">{key}</kbd>
        </button>
    }
    .into_any()
}

pub fn action_buttons(allowed: Derived<Vec<Action>>, act: Callback<Action>) -> Vec<AnyView> {
    let button = |action: Action| {
        let (name, key) = blackjack::action(action);
        keyed(
            name,
            key,
            Derived::new(move || allowed.get().contains(&action)),
            Callback::new(move |()| act.run(action)),
        )
    };
    [Action::Hit, Action::Stand, Action::Double, Action::Split, Action::Surrender].map(button).into()
}

/// `answer` is told whether the insurance is taken.
pub fn insurance_buttons(is_on: Derived<bool>, answer: Callback<bool>) -> AnyView {
    let button = |label, key, takes_it| keyed(label, key, is_on, Callback::new(move |()| answer.run(takes_it)));
    [button(table::INSURE, "I", true), button(text::DECLINE, "X", false)].into_any()
}

/// How the last answer went, in words.
#[derive(Clone, PartialEq)]
pub struct Feedback {
    pub is_right: bool,
    pub words: String,
}

pub fn layout(cards: AnyView, feedback: Derived<Option<Feedback>>, buttons: Vec<AnyView>) -> AnyView {
    let is_wrong = move || feedback.get().is_some_and(|feedback| !feedback.is_right);
    let words = move || {
        feedback.get().map(|Feedback { is_right, words }| format!("{} {words}", if is_right { "✓" } else { "✗" }))
    };
    view! {
        <div class="baize" aria-live="polite">{cards}</div>
        <div class="answers">{buttons}</div>
        <p class="feedback" class:wrong=is_wrong role="status">{words}</p>
    }
    .into_any()
}
