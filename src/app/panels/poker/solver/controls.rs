//! The game's editor, and the ladder of examples.

use edgewise::Number;
use edgewise::link::Link;
use edgewise::poker::Player;
use edgewise::solver::{carry_over, examples, fields, sizes_as_meant, sizes_for_a_box};
use leptos::prelude::*;

use super::{Solver, range_bars, text};
use crate::controls::{self, Dial, Preset, fold, group, hint, labelled};
use crate::editor::Editor;
use crate::live::live;
use crate::panels::poker::betting::{Reshaper, explained_row, short_raise_note};
use crate::panels::poker::sizing::text as sizing;
use crate::text::Text;
use crate::text::common::{self, ALLOWED, FORBIDDEN};

const STACK: Dial = Dial::rounded(fields::STACK, Number::ONE, Number::whole(1000));

macro_rules! ladder {
    ($($name:ident, $lesson:ident;)*) => {
        const PRESETS: &[Preset] = &[$(Preset { name: text::$name, query: examples::$name }),*];
        const LESSONS: &[Text] = &[$(text::$lesson),*];
    };
}

ladder! {
    AKQ, AKQ_LESSON;
    MENU, MENU_LESSON;
    AKQ_TWO, AKQ_TWO_LESSON;
    AKQ_THREE, AKQ_THREE_LESSON;
    KUHN, KUHN_LESSON;
    TEN, TEN_LESSON;
    TEN_RAISES, TEN_RAISES_LESSON;
    TEN_TWO, TEN_TWO_LESSON;
    TEN_THREE, TEN_THREE_LESSON;
    HUNDRED, HUNDRED_LESSON;
}

const VIEW_KEYS: &[&str] = &[fields::NODE, fields::DIGITS.key];

pub fn view(solver: Solver) -> Vec<AnyView> {
    let reshaper = Reshaper::new(carry_over);
    let editor = reshaper.editor;
    let streets = controls::segments(
        sizing::STREETS,
        (1..).zip(common::ONE_TO_FOUR),
        move || Some(editor.number(&fields::STREETS).numerator() as usize),
        move |streets| reshaper.adjust(|link| set_streets(editor, link, streets)),
    );
    let game = [
        reshaper.amount(sizing::POT, fields::POT.into()).view(),
        reshaper.amount(sizing::STACK, STACK).explained(sizing::STACK_MEANING).view(),
        explained_row(sizing::STREETS, sizing::STREETS_MEANING, streets),
    ];
    let chosen = controls::chosen_preset(PRESETS, VIEW_KEYS);
    vec![
        controls::presets(PRESETS, VIEW_KEYS),
        live(move || chosen.get().map(|index| hint(LESSONS[index]))),
        group(text::THE_GAME, game),
        group(text::FIRST_SEAT, side(solver, reshaper, Player::Oop)),
        group(text::SECOND_SEAT, side(solver, reshaper, Player::Ip)),
        fold("rules", text::MORE_RULES, move || more_rules(reshaper)),
    ]
}

fn side(solver: Solver, reshaper: Reshaper, player: Player) -> [AnyView; 3] {
    let own = player as usize;
    let sizes = |label, key| {
        reshaper.typed(label, key, sizes_for_a_box).respelled(sizes_as_meant).explained(text::SIZES_MEANING).view()
    };
    let boxes = [
        reshaper.typed(text::RANGE, fields::RANGES[own], str::to_owned).explained(text::RANGE_MEANING).view(),
        sizes(text::BETS, fields::BETS[own]),
        sizes(text::RAISES, fields::RAISE_SIZES[own]),
    ];
    [
        range_bars::view(solver, reshaper, player),
        view! { <div class="roomy">{boxes}</div> }.into_any(),
        short_raise_note(move || solver.settings.get()?.game.bet_too_large_to_raise(player)),
    ]
}

fn more_rules(reshaper: Reshaper) -> AnyView {
    let ties = controls::switch(text::TIES, fields::TIES, &[FORBIDDEN, ALLOWED]);
    [reshaper.raises(), labelled(text::TIES, ties)].into_any()
}

/// Lists for streets that are no longer there go too.
fn set_streets(editor: Editor, link: &mut Link, streets: usize) {
    link.set(fields::STREETS.key, streets);
    for key in fields::BETS.into_iter().chain(fields::RAISE_SIZES).chain([fields::RAISES.key]) {
        let kept = link.get(key).map(|lists| lists.split(';').take(streets).collect::<Vec<_>>().join(";"));
        if kept.as_deref() != link.get(key) {
            editor.tell_of_loss(sizing::LATER_STREETS_LOST.get());
        }
        link.set_all(key, kept);
    }
}
