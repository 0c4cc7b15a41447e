//! Two games side by side.

use edgewise::blackjack::table::{Favoured, HowMany, Insuring, Setup, Skills, When, fields};
use edgewise::contest::Lead;
use edgewise::link::{Field, Link, Unit};
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use super::long_run::{figures, hourly_win};
use super::{Counter, Valued, text};
use crate::controls::{button, hint};
use crate::data_table::{Cell, DataTable, table};
use crate::editor::Editor;
use crate::live::{live, live_if};
use crate::panels::betting::race::text as race;
use crate::panels::blackjack::rules as table_rules;
use crate::panels::frame::figure;
use crate::text::{Shown, Text, common};

fn as_link(query: &str) -> Link {
    Link::parse(&format!("?{query}"))
}

pub(super) fn view(own: Counter, rival: Counter) -> AnyView {
    let editor = Editor::current();
    let keep = move || editor.adjust(|link| link.set(fields::VERSUS, Setup::query_of(link)));
    let comparison = move || {
        let both = move || Some([own.valued()?, rival.valued()?]);
        view! {
            {button(text::SWAP, move || editor.adjust(swap))}
            {button(text::DROP, move || editor.adjust(|link| link.remove(fields::VERSUS)))}
            <p class="advice">{live(move || both().as_ref().map(verdict))}</p>
            {table(text::VERSUS, move || Some(side_by_side(&editor.link(), &both()?)))}
        }
        .into_any()
    };
    view! {
        {hint(text::VERSUS_HINT)}
        <div class="side-by-side">
            {button(text::KEEP, keep)}
            {live_if(move || editor.value(fields::VERSUS).is_some(), comparison)}
        </div>
    }
    .into_any()
}

/// This link's game, and the one that it keeps beside it.
fn games(link: &Link) -> [Link; 2] {
    let kept = as_link(link.get(fields::VERSUS).unwrap_or_default());
    [link, &kept].map(|game| as_link(&Setup::query_of(game)))
}

fn swap(link: &mut Link) {
    let [own, kept] = games(link);
    link.set(fields::VERSUS, Setup::query_of(&own));
    for key in own.keys_unlike(&kept) {
        link.set_all(&key, kept.all(&key));
    }
}

fn verdict(both: &[Valued; 2]) -> AnyView {
    let scores = both.each_ref().map(|valued| hourly_win(valued).into());
    let Some(winner) = Lead::highest(&scores).and_then(|lead| lead.winner()) else { return text::TOO_CLOSE.weave([]) };
    let name = figure([text::THIS_GAME, text::KEPT_GAME][winner].into());
    let words =
        if Favoured::of(both[winner].prospects.win) == Favoured::Player { text::WINS_MORE } else { text::LOSES_LESS };
    words.weave([name])
}

/// The name of a key, and its value in this game.
fn setting(game: &Link, key: &str, setup: &Setup) -> Option<(Text, String)> {
    const NUMBERS: [(Field, Text); 8] = [
        (fields::START_COUNT, text::START_COUNT),
        (fields::PENETRATION, text::PENETRATION),
        (fields::TRIALS, text::TRIALS),
        (fields::SEED, common::SEED),
        (fields::UNIT, text::UNIT),
        (fields::BANKROLL, race::BANKROLL),
        (fields::MAX, race::TABLE_MAX),
        (fields::OTHERS, text::OTHERS),
    ];
    let Skills { generated, own, insuring } = &setup.skills;
    Some(match key {
        fields::TAGS => (text::SYSTEM, text::system_name(setup.table.tags())),
        fields::RAMP => (text::BET_IN_UNITS, text::ramp_in_words(&setup.ramp)),
        fields::INDICES if *generated == HowMany::NONE => (text::INDICES, text::NO_INDICES.into()),
        fields::INDICES if *generated == HowMany::ALL => (text::INDICES, text::EVERY_INDEX.into()),
        fields::INDICES => (text::INDICES, generated.to_string()),
        fields::PLAY if own.is_empty() => (text::YOUR_INDICES, text::NOT_SET.into()),
        fields::PLAY => (text::YOUR_INDICES, text::indices_in_words(own)),
        fields::INSURE => match insuring {
            Some(Insuring(Some(count))) => (text::INSURE, text::condition(When::From(*count))),
            Some(Insuring(None)) => (text::INSURE, text::NOT_SET.into()),
            None => (text::INSURE, text::AS_GENERATED.into()),
        },
        _ if key == fields::MAX.key && setup.max.is_none() => (race::TABLE_MAX, text::NOT_SET.into()),
        _ => {
            let (field, name) = NUMBERS.into_iter().find(|(field, _)| field.key == key)?;
            let number = game.get(key).and_then(|text| field.parse(text).ok()).unwrap_or(field.default);
            match field.unit {
                Unit::Amount => (name, Money::as_typed(number).in_digits()),
                unit => (name, format::entry(number, unit)),
            }
        }
    })
}

/// The same for any key, a rule included.
fn in_words(game: &Link, key: &str, setup: &Setup) -> (Cell, Cell) {
    if let Some((name, value)) = table_rules::in_words(key, game.get(key), setup.table.rules().stand()) {
        return (name.into(), value.into());
    }
    match setting(game, key, setup) {
        Some((name, value)) => (name.into(), value.into()),
        None => {
            (key.to_owned().into(), game.get(key).map_or(text::NOT_SET.into(), |value| value.replace(',', ", ")).into())
        }
    }
}

fn side_by_side(link: &Link, both: &[Valued; 2]) -> DataTable {
    let games = games(link);
    let mut rows = Vec::new();
    for key in games[0].keys_unlike(&games[1]) {
        let [own, kept] = [0, 1].map(|game| in_words(&games[game], &key, &both[game].setup));
        rows.push(vec![own.0, own.1, kept.1]);
    }
    let [own, kept] = both.each_ref().map(figures);
    for (own, kept) in own.into_iter().zip(kept) {
        rows.push(vec![own.name.into(), own.value, kept.value]);
    }
    DataTable { head: vec![text::FIGURE.into(), text::THIS_GAME.into(), text::KEPT_GAME.into()], rows }
}
