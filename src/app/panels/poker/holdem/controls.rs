//! The board, the ranges and the betting, and the examples.

use edgewise::Number;
use edgewise::holdem::{self, Card, CardSet, Cards, Range, Settings, examples, fields};
use edgewise::poker::Player;
use leptos::prelude::*;

use super::{cards, painter, text};
use crate::browser;
use crate::controls::{self, Control, Dial, Preset, button, fold, group, hint};
use crate::live::{Derived, effect, live};
use crate::panels::frame;
use crate::panels::poker::betting::{Reshaper, short_raise_note};
use crate::panels::poker::sizing::text as sizing;
use crate::panels::poker::solver::text as solver;
use crate::text::Text;

const STACK: Dial = Dial::rounded(fields::STACK, Number::whole(5), Number::whole(2000));
const RAKE: Dial = Dial::stepped(fields::RAKE, 200, &[[0, 20, 1]]);
const VIEW_KEYS: &[&str] = &[fields::NODE, fields::NEXT, fields::ACCURACY.key];
const WHOLE_BOARD: usize = 5;

const PRESETS: &[Preset] = &[
    Preset { name: text::RIVER, query: examples::RIVER },
    Preset { name: text::POLAR_RIVER, query: examples::POLAR_RIVER },
    Preset { name: text::RANGE_BET, query: examples::RANGE_BET },
    Preset { name: text::DRAWS, query: examples::DRAWS },
    Preset { name: text::BLOCKERS, query: examples::BLOCKERS },
    Preset { name: text::AKQ, query: examples::AKQ },
    Preset { name: text::RAKED, query: examples::RAKED },
];

pub fn view(settings: Derived<Option<Settings>>) -> Vec<AnyView> {
    let reshaper = Reshaper::new(holdem::carry_over);
    let spot = [
        reshaper.typed(text::BOARD, fields::BOARD, str::to_owned).view(),
        board_picker(reshaper),
        hint(text::BOARD_HINT),
        reshaper.amount(sizing::POT, fields::POT.into()),
        reshaper.amount(sizing::STACK, STACK),
    ];
    let rake_and_accuracy = move || {
        [
            Control::number(text::RAKE, RAKE).view(),
            Control::optional_number(text::CAP, fields::CAP).view(),
            hint(text::RAKE_HINT),
            reshaper.raises(),
            Control::number(text::ACCURACY, fields::ACCURACY).view(),
            hint(text::ACCURACY_HINT),
        ]
        .into_any()
    };
    vec![
        controls::presets(PRESETS, VIEW_KEYS),
        group(sizing::THE_SPOT, spot),
        side(reshaper, settings, Player::Oop, solver::OOP),
        side(reshaper, settings, Player::Ip, solver::IP),
        hint(text::RANGE_HINT),
        hint(text::SIZES_HINT),
        fold("rake", text::MORE_SETTINGS, rake_and_accuracy),
    ]
}

fn board_picker(reshaper: Reshaper) -> AnyView {
    let board =
        move || reshaper.editor.value(fields::BOARD).and_then(|board| board.parse::<Cards>().ok()).unwrap_or_default();
    let pick = move |card: Card| {
        let Cards(mut cards) = board();
        if cards.contains(&card) {
            cards.retain(|other| *other != card);
        } else {
            cards.truncate(WHOLE_BOARD - 1);
            cards.push(card);
        }
        reshaper.adjust(|link| link.set(fields::BOARD, Cards(cards)));
    };
    cards::deck(text::PICK_BOARD, Derived::new(move || CardSet::of(&board().0)), Callback::new(pick))
}

fn side(reshaper: Reshaper, settings: Derived<Option<Settings>>, player: Player, title: Text) -> AnyView {
    let own = player as usize;
    let key = fields::RANGES[own];
    let sizes =
        |label, key| reshaper.typed(label, key, holdem::sizes_for_a_box).respelled(holdem::sizes_as_meant).view();

    // What is said of a pasted range holds until the next link.
    let notes = RwSignal::new(Vec::new());
    effect(move || {
        reshaper.editor.visits();
        notes.set(Vec::new());
    });
    let read = move |typed: &str| {
        notes.set(holdem::remarks(typed).iter().map(text::remark).collect());
        // An empty box would bring the default range back.
        let terms = holdem::as_typed(typed);
        Ok(if terms.is_empty() { Range::default().to_string() } else { terms })
    };
    let copy = move || {
        let range = reshaper.editor.value(key).unwrap_or_default();
        leptos::task::spawn_local(async move {
            let outcome = if browser::copy(&range).await { text::COPIED } else { text::NOT_COPIED };
            notes.try_set(vec![outcome.into()]);
        });
    };
    let range =
        reshaper.typed(solver::RANGE, key, str::to_owned).respelled(read).beside_label(button(text::COPY, copy));
    let said = move || notes.get().into_iter().map(frame::note).collect_view();
    let boxes = [sizes(solver::BETS, fields::BETS[own]), sizes(solver::RAISES, fields::RAISE_SIZES[own])];
    let parts = [
        range.wide().view(),
        view! { <div role="status">{live(said)}</div> }.into_any(),
        fold(key, text::PAINT, move || painter::view(reshaper, player)),
        view! { <div class="roomy">{boxes}</div> }.into_any(),
        short_raise_note(move || settings.get()?.game.bet_too_large_to_raise(player)),
    ];
    group(title, parts)
}
