//! The race's settings, its limits and its luck.

use edgewise::race::{Breach, Over, Short, System, fields};
use leptos::prelude::*;

use super::extras::Extra;
use super::presets::PRESETS;
use super::{Race, casino, poker, strategies, text};
use crate::controls::{self, Control, fold, group, hint, labelled};
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::contest::{currency_list, odds_list, round_name_list, trials_box};
use crate::text::Text;
use crate::text::units::RoundWords;

pub const VIEW_KEYS: &[&str] = &[
    fields::ODDS.key,
    fields::EXACT.key,
    fields::RESULTS,
    fields::FROM.key,
    System::SIZED.key,
    fields::FALL.key,
    fields::RISK.key,
    fields::NOW.key,
    fields::LEFT.key,
    fields::PEAK.key,
    fields::OPENED.key,
];

pub fn view(race: Race) -> Vec<AnyView> {
    let the_play = [
        Control::number(text::BANKROLL, fields::BANKROLL).view(),
        Control::number(text::ROUNDS, fields::ROUNDS).named(Derived::new(|| RoundWords::current().title.into())).view(),
        Control::optional_number(text::TARGET, fields::TARGET).view(),
        casino::picker(race),
        currency_list(),
    ];
    vec![
        controls::presets(PRESETS, VIEW_KEYS),
        group(text::THE_BET, [poker::game(race).into_any(), the_play.into_any()]),
        group(text::HOW_MUCH, [strategies::view(race)]),
        fold("bet", text::OTHER_BETS, move || Extra::OtherGames.view(race)),
        fold("limits", text::LIMITS, limits),
        fold("challenge", text::CHALLENGE, move || Extra::Challenge.view(race)),
        fold("luck", text::LUCK, more_settings),
    ]
}

fn limits() -> AnyView {
    [
        Control::optional_number(text::TABLE_MIN, fields::MIN).view(),
        Control::optional_number(text::TABLE_MAX, fields::MAX).view(),
        labelled(text::OVER, controls::switch(text::OVER, Over::NAMES, &[text::CAP, text::RESET, text::QUIT])),
        labelled(text::IF_SHORT, controls::switch(text::IF_SHORT, Short::NAMES, &[text::STAKE_THE_REST, text::QUIT])),
        Control::optional_number(text::CEILING, fields::CEILING).view(),
        Control::optional_number(text::STOP_LOSS, fields::STOP).explained(text::STOP_LOSS_MEANING).view(),
        Control::optional_number(text::TRAILING_STOP, fields::TRAIL).explained(text::MOVING_STOPS_HINT).view(),
        Control::optional_number(text::DAY_LOSS, fields::DAY_LOSS).view(),
        labelled(
            text::DAY_BREACH,
            controls::switch(text::DAY_BREACH, Breach::NAMES, &[text::SIT_OUT_THE_DAY, text::FAIL]),
        ),
        Control::number(text::DAY_ROUNDS, fields::DAY_ROUNDS).view(),
    ]
    .into_any()
}

fn more_settings() -> AnyView {
    let editor = Editor::current();
    [
        odds_list(),
        live_if(move || super::is_bet_by_bet(editor), round_name_list),
        Control::number(text::CHIP, fields::CHIP).explained(text::CHIP_MEANING).view(),
        trials_box(fields::TRIALS),
        luck(),
    ]
    .into_any()
}

/// Where the wins come from.
#[derive(Clone, Copy, PartialEq)]
struct Source {
    name: Text,
    rule: Text,
    is_fixed_count: bool,
    is_numpy: bool,
}

const SOURCES: [Source; 3] = [
    Source { name: text::INDEPENDENT, rule: text::INDEPENDENT_RULE, is_fixed_count: false, is_numpy: false },
    Source { name: text::FIXED_COUNT, rule: text::FIXED_COUNT_RULE, is_fixed_count: true, is_numpy: false },
    Source { name: text::NUMPY, rule: text::NUMPY_RULE, is_fixed_count: true, is_numpy: true },
];

fn luck() -> AnyView {
    let editor = Editor::current();
    let chosen = move || {
        let is_fixed_count = editor.choice(&fields::MODEL);
        let is_numpy = editor.choice(&fields::RNG);
        SOURCES.into_iter().find(|source| source.is_fixed_count == is_fixed_count && source.is_numpy == is_numpy)
    };
    let choose = move |source: Source| {
        editor.adjust(|link| {
            link.set(fields::MODEL.key, fields::MODEL.word(source.is_fixed_count));
            link.set(fields::RNG.key, fields::RNG.word(source.is_numpy));
        });
    };
    let options = SOURCES.map(|source| (source, source.name));
    [
        controls::seed(fields::SEED),
        labelled(text::WINS, controls::segments(text::WINS, options, chosen, choose)),
        live(move || chosen().map(|source| hint(source.rule))),
    ]
    .into_any()
}
