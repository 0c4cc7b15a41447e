//! The race's settings, its limits and its luck.

use edgewise::race::fields;
use leptos::prelude::*;

use super::presets::PRESETS;
use super::{Race, poker, strategies, text};
use crate::controls::{self, Control, fold, group, hint, labelled};
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::contest::{currency_list, round_name_list, trials_box};
use crate::text::Text;
use crate::text::units::RoundWords;

pub const VIEW_KEYS: &[&str] = &[
    fields::ODDS.key,
    fields::EXACT.key,
    fields::RESULTS,
    fields::FROM.key,
    fields::STAKE.key,
    fields::FALL.key,
    fields::RISK.key,
];

pub fn view(race: Race) -> Vec<AnyView> {
    let editor = Editor::current();
    let the_race = [
        Control::number(text::BANKROLL, fields::BANKROLL).view(),
        Control::number(text::CHIP, fields::CHIP).view(),
        Control::number(text::ROUNDS, fields::ROUNDS).named(Derived::new(|| RoundWords::current().title.into())).view(),
        trials_box(fields::TRIALS),
        currency_list(),
        live_if(move || super::is_bet_by_bet(editor), round_name_list),
    ];
    vec![
        controls::presets(PRESETS, VIEW_KEYS),
        group(text::THE_BET, poker::game(race)),
        fold("bet", text::OTHER_BETS, move || poker::other_games(race)),
        group(text::BET_SIZE, [strategies::view()]),
        group(text::THE_RACE, the_race),
        fold("limits", text::LIMITS, limits),
        fold("luck", text::LUCK, luck),
    ]
}

fn limits() -> AnyView {
    [
        Control::optional_number(text::TABLE_MIN, fields::MIN).view(),
        Control::optional_number(text::TABLE_MAX, fields::MAX).view(),
        labelled(text::OVER, controls::switch(text::OVER, fields::OVER, &[text::CAP, text::RESET, text::QUIT])),
        labelled(text::IF_SHORT, controls::switch(text::IF_SHORT, fields::SHORT, &[text::STAKE_THE_REST, text::QUIT])),
        Control::optional_number(text::TARGET, fields::TARGET).view(),
        Control::optional_number(text::CEILING, fields::CEILING).view(),
        Control::optional_number(text::STOP_LOSS, fields::STOP).view(),
        hint(text::LIMITS_HINT),
        Control::optional_number(text::TRAILING_STOP, fields::TRAIL).view(),
        hint(text::MOVING_STOPS_HINT),
        Control::optional_number(text::DAY_LOSS, fields::DAY_LOSS).view(),
        labelled(
            text::DAY_BREACH,
            controls::switch(text::DAY_BREACH, fields::DAY_BREACH, &[text::SIT_OUT_THE_DAY, text::FAIL]),
        ),
        Control::number(text::DAY_ROUNDS, fields::DAY_ROUNDS).view(),
    ]
    .into_any()
}

fn luck() -> AnyView {
    /// Each with its `model` and `rng`.
    const SOURCES: [(Text, Text, [bool; 2]); 3] = [
        (text::INDEPENDENT, text::INDEPENDENT_RULE, [false, false]),
        (text::FIXED_COUNT, text::FIXED_COUNT_RULE, [true, false]),
        (text::NUMPY, text::NUMPY_RULE, [true, true]),
    ];
    let editor = Editor::current();
    let keys = [fields::MODEL, fields::RNG];
    let chosen = move || SOURCES.iter().position(|source| source.2 == keys.map(|field| editor.choice(&field)));
    let choose = move |index: usize| {
        editor.adjust(|link| {
            for (field, is_on) in keys.iter().zip(SOURCES[index].2) {
                link.set(field.key, field.word(is_on));
            }
        });
    };
    [
        controls::seed(fields::SEED),
        labelled(text::WINS, controls::segments(text::WINS, &SOURCES.map(|source| source.0), chosen, choose)),
        live(move || chosen().map(|index| hint(SOURCES[index].1))),
    ]
    .into_any()
}
