//! Tapping cards out of the shoe, and giving a shoe card by card.

use edgewise::blackjack::{Counts, Rank, Rules, fields};
use leptos::prelude::*;

use crate::controls::{self, Control, Outcome, hint};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::blackjack::text;

pub fn dealt(rules: Derived<Option<Rules>>) -> AnyView {
    controls::fold("dealt", text::DEALT, move || {
        let is_infinite = Derived::new(move || rules.get().is_some_and(|rules| rules.cards_left().is_none()));
        [
            live(move || if is_infinite.get() { hint(text::NEVER_DEPLETED) } else { untrack(|| ranks(rules)) }),
            custom_shoe(),
        ]
        .into_any()
    })
}

fn ranks(rules: Derived<Option<Rules>>) -> AnyView {
    let editor = Editor::current();
    let outcome = Outcome::new();
    let dealt =
        move || editor.value(fields::DEALT).and_then(|counts| counts.parse::<Counts>().ok()).unwrap_or_default();
    let shift = move |rank: Rank, by: i32| {
        let mut counts = untrack(dealt);
        counts.0[rank.index()] = counts.0[rank.index()].saturating_add_signed(by);
        outcome.report(editor.edit(|link| {
            link.set_all(fields::DEALT, (counts != Counts::default()).then_some(counts));
            super::give_up_impossible_cards(editor, link);
        }));
    };
    let column = move |rank: Rank| {
        let left = move || {
            rules
                .get()
                .and_then(|rules| rules.cards_left())
                .map_or("–".into(), |left| left.0[rank.index()].to_string())
        };
        let out = move || dealt().0[rank.index()];
        view! {
            <div>
                <button aria-label=move || text::TAKE_OUT.fill(&[&rank.to_string(), &left()]) on:click=move |_| shift(rank, 1)>
                    {rank.to_string()} <small>{left}</small>
                </button>
                <button
                    class="plain"
                    style=move || if out() == 0 { "visibility: hidden" } else { "" }
                    aria-label=move || text::PUT_BACK.fill(&[&rank.to_string(), &out().to_string()])
                    on:click=move |_| shift(rank, -1)
                >
                    {move || format!("↩{}", out())}
                </button>
            </div>
        }
    };
    view! {
        {hint(text::DEALT_HINT)}
        <div class="ranks">{Rank::ALL.map(column)}</div>
        {outcome.message()}
        {controls::button(text::RESHUFFLE, move || outcome.report(editor.edit(|link| link.remove(fields::DEALT))))}
    }
    .into_any()
}

pub(super) fn custom_shoe() -> AnyView {
    let editor = Editor::current();
    let shown = move || editor.value(fields::SHOE).unwrap_or_default();
    Control::text_with(text::CUSTOM_SHOE, fields::SHOE, shown, move |link| {
        super::renew_shoe(editor, link, fields::DECKS);
    })
    .wide()
    .view()
}
