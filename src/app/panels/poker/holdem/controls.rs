//! The board, the ranges and the betting, and the examples.

use edgewise::Number;
use edgewise::holdem::{self, Card, CardSet, Cards, Range, Settings, examples, fields};
use edgewise::poker::Player;
use leptos::prelude::*;

use super::{cards, fit, painter, review, spot, text};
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
        reshaper.typed(text::BOARD, fields::BOARD, str::to_owned).explained(text::BOARD_MEANING).view(),
        fit::beside(reshaper, fields::BOARD),
        board_picker(reshaper),
        reshaper.amount(sizing::POT, fields::POT.into()).view(),
        fit::beside(reshaper, fields::POT.key),
        reshaper.amount(sizing::STACK, STACK).explained(sizing::STACK_MEANING).view(),
        fit::beside(reshaper, fields::STACK.key),
    ];
    vec![
        fit::of_the_link(reshaper.editor),
        controls::presets(PRESETS, VIEW_KEYS),
        fold("hand", review::text::TITLE, move || review::entry::view(reshaper)),
        fold("spot", spot::TITLE, spot::view),
        group(sizing::THE_SPOT, spot),
        side(reshaper, settings, Player::Oop, solver::FIRST_SIDE),
        side(reshaper, settings, Player::Ip, solver::SECOND_SIDE),
        fold("later", text::LATER_STREETS, move || later_streets(reshaper)),
        fold("rake", text::MORE_SETTINGS, move || more_settings(reshaper)),
    ]
}

fn later_streets(reshaper: Reshaper) -> AnyView {
    let bets = sizes_box(reshaper, text::LATER_BETS, fields::LATER_BETS);
    let raises = sizes_box(reshaper, text::LATER_RAISES, fields::LATER_RAISES);
    view! { {hint(text::LATER_HINT)} <div class="roomy">{bets} {raises}</div> }.into_any()
}

fn more_settings(reshaper: Reshaper) -> AnyView {
    [
        Control::number(text::RAKE, RAKE).explained(text::RAKE_MEANING).view(),
        Control::optional_number(text::CAP, fields::CAP).view(),
        reshaper.raises(),
        fit::beside(reshaper, fields::RAISES.key),
        Control::number(text::ACCURACY, fields::ACCURACY).explained(text::ACCURACY_MEANING).view(),
    ]
    .into_any()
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
    let boxes = [
        sizes_box(reshaper, solver::BETS, fields::BETS[own]),
        sizes_box(reshaper, solver::RAISES, fields::RAISE_SIZES[own]),
    ];
    let parts = [
        range_box(reshaper, key),
        fit::beside(reshaper, key),
        fold(key, text::PAINT, move || painter::view(reshaper, player)),
        view! { <div class="roomy">{boxes}</div> }.into_any(),
        short_raise_note(move || settings.get()?.game.bet_too_large_to_raise(player)),
    ];
    group(title, parts)
}

fn sizes_box(reshaper: Reshaper, label: Text, key: &'static str) -> AnyView {
    let sizes = reshaper.typed(label, key, holdem::sizes_for_a_box);
    [sizes.respelled(holdem::sizes_as_meant).explained(text::SIZES_MEANING).view(), fit::beside(reshaper, key)]
        .into_any()
}

fn range_box(reshaper: Reshaper, key: &'static str) -> AnyView {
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
    let range = reshaper.typed(solver::RANGE, key, str::to_owned).respelled(read).explained(text::RANGE_MEANING);
    let said = move || notes.get().into_iter().map(frame::note).collect_view();
    view! {
        {range.beside_label(button(text::COPY, copy)).wide().view()}
        <div role="status">{live(said)}</div>
    }
    .into_any()
}
