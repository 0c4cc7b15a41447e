//! Cards with suits: on the table, in words, and as a deck to pick from.

use edgewise::holdem::{Card, CardSet};
use leptos::prelude::*;

use super::text::{card_name, printed_rank, signs};
use crate::live::Derived;
use crate::panels::playing_card::playing_card;
use crate::text::Text;

pub fn faces(cards: &[Card]) -> Vec<AnyView> {
    let face = |card: &Card| playing_card(printed_rank(*card), card.suit_sign(), card_name(*card));
    cards.iter().map(face).collect()
}

/// A row for each suit. The cards of `taken` are marked, and the arrow keys move among all.
pub fn deck(label: Text, taken: Derived<CardSet>, pick: Callback<Card>) -> AnyView {
    let focus = RwSignal::new(0);
    let mut buttons = Vec::new();
    for suit in (0..Card::SUITS).rev() {
        for rank in (0..Card::RANKS).rev() {
            let (card, place) = (Card::new(rank, suit), buttons.len());
            buttons.push(view! {
                <button
                    data-place=place
                    data-suit=suit
                    tabindex=move || if focus.get() == place { 0 } else { -1 }
                    aria-label=move || card_name(card)
                    aria-pressed=move || taken.get().has(card).to_string()
                    on:focus=move |_| focus.set(place)
                    on:click=move |_| untrack(|| pick.run(card))
                >
                    {signs(&[card])}
                </button>
            });
        }
    }
    view! { <div class="deck" role="group" aria-label=label.live() on:keydown=super::grid::step>{buttons}</div> }
        .into_any()
}
