//! The bet, the race and the luck.

use edgewise::link::Unit;
use edgewise::race::fields;
use leptos::prelude::*;

use super::presets::PRESETS;
use super::{Race, strategies};
use crate::controls::{self, Control, fold, group};
use crate::editor::Editor;
use crate::live::live;
use crate::text::{Text, common, format, race as text};

const VIEW_KEYS: &[&str] = &[fields::ODDS.key, fields::SCALE.key, fields::TRIAL.key, fields::FOCUS.key];

pub fn view(race: Race) -> Vec<AnyView> {
    let race_fields = [
        (text::BANKROLL, fields::BANKROLL),
        (text::CHIP, fields::CHIP),
        (text::ROUNDS, fields::ROUNDS),
        (common::TRIALS, fields::TRIALS),
    ];
    vec![
        controls::presets(PRESETS, VIEW_KEYS),
        group(text::THE_BET, bet(race)),
        group(text::BET_SIZE, [strategies::view()]),
        group(text::THE_RACE, race_fields.map(|(label, field)| Control::number(label, field).view())),
        fold("luck", text::LUCK, luck),
    ]
}

fn bet(race: Race) -> [AnyView; 3] {
    let editor = Editor::current();
    let odds_format = controls::select(
        text::ODDS_FORMAT,
        None,
        || [text::DECIMAL, text::FRACTIONAL, text::AMERICAN].map(|name| name.get().to_owned()).into(),
        move || fields::ODDS.options.iter().position(|(_, format)| *format == editor.choice(&fields::ODDS)),
        move |index| editor.adjust(|link| link.set(fields::ODDS.key, fields::ODDS.options[index].0)),
    );
    let pays = Signal::derive(move || fields::PAYS.with_unit(Unit::Odds(editor.choice(&fields::ODDS))));
    let summary = move || {
        let bet = race.page.with(|page| Some(page.as_ref()?.scenario.bet().clone()))?;
        let edge = text::EDGE
            .fill(&[&format::signed(format::short_percent(bet.edge())), &format::short_percent(bet.break_even())]);
        let kelly = match bet.kelly() {
            0.0 => text::NO_KELLY_STAKE.fill(&[]),
            share => text::KELLY_STAKE.fill(&[&format::short_percent(share)]),
        };
        Some([edge, kelly].join(common::BETWEEN_SENTENCES.get()))
    };
    [
        Control::number(text::WIN_RATE, fields::WIN).view(),
        Control::varying_number(text::PAYS, pays).beside_label(odds_format).view(),
        view! { <p class="hint">{live(summary)}</p> }.into_any(),
    ]
}

fn luck() -> AnyView {
    /// Each with its `model` and `rng`.
    const SOURCES: [(Text, Text, [bool; 2]); 3] = [
        (text::INDEPENDENT, text::INDEPENDENT_RULE, [false, false]),
        (text::FIXED_COUNT, text::FIXED_COUNT_RULE, [true, false]),
        (text::NUMPY, text::NUMPY_RULE, [true, true]),
    ];
    let (editor, keys) = (Editor::current(), [fields::MODEL, fields::RNG]);
    let chosen = move || SOURCES.iter().position(|source| source.2 == keys.map(|field| editor.choice(&field)));
    let choose = move |index: usize| {
        editor.adjust(|link| {
            keys.iter().zip(SOURCES[index].2).for_each(|(field, is_on)| link.set(field.key, field.word(is_on)));
        });
    };
    view! {
        {controls::seed(fields::SEED)}
        {controls::labelled(text::WINS, controls::segments(text::WINS, &SOURCES.map(|source| source.0), chosen, choose))}
        {live(move || chosen().map(|index| controls::hint(SOURCES[index].1)))}
    }
    .into_any()
}
