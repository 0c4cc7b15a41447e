//! What the race was asked.

use edgewise::Number;
use edgewise::link::{FILE, FromLink, Unit};
use edgewise::race::{Breach, Over, Settings, Short, Wager, fields};
use edgewise_headless::figure::Figure;
use edgewise_headless::format;

use super::controls::VIEW_KEYS;
use super::text as race;
use crate::editor::Editor;
use crate::panels::premise::{Premise, named, shown};
use crate::text::{Shown, premise as text, rounds};

pub const PREMISE: Premise = Premise {
    opening,
    covered: &[
        fields::WIN.key,
        fields::PAYS.key,
        fields::RECORD,
        fields::OUTCOMES,
        fields::LOG,
        FILE,
        fields::SLIP.key,
        fields::IS_BLACKJACK.key,
        fields::BB_100.key,
        fields::SD_100.key,
        fields::FIELD.key,
        fields::PAID.key,
        fields::FEE.key,
        fields::ROI.key,
        fields::BANKROLL.key,
        fields::ROUNDS.key,
        fields::STRATEGIES,
    ],
    views: VIEW_KEYS,
    name,
    usual: |_| Vec::new(),
};

fn opening(editor: Editor) -> String {
    let Ok(Settings { scenario, odds, .. }) = Settings::from_link(&editor.link()).settings else {
        return String::new();
    };
    let bankroll = shown(editor, fields::BANKROLL);
    let bets = rounds(scenario.rounds());
    if let Some(words) =
        super::poker::opening(&scenario, &bankroll).or_else(|| super::log::opening(&scenario, &bankroll))
    {
        return words;
    }
    if editor.value(fields::SLIP.key).is_some() {
        return race::PLAYS_SLIP.fill(&[&bankroll, &bets]);
    }
    let bet = scenario.bet();
    if let Some(wager) = Wager::of(bet) {
        return race::PLAYS_CASINO.fill(&[&bankroll, &bets, &race::wager(wager)]);
    }
    if editor.value(fields::OUTCOMES).is_some() {
        let possible = bet.outcomes().iter().filter(|outcome| outcome.chance > Number::ZERO).count();
        let edge = format::signed_percent(bet.edge());
        return text::RACE_ON_OUTCOMES.fill(&[&bankroll, &bets, &possible.to_string(), &edge]);
    }
    let price = match editor.number(&fields::PAYS) {
        Number::ONE => text::EVEN_MONEY.fill(&[]),
        pays => text::ODDS.fill(&[&format::entry(pays, Unit::Odds(odds))]),
    };
    match editor.value(fields::RECORD) {
        Some(record) => text::RACE_ON_RECORD.fill(&[&bankroll, &bets, &price, &record]),
        None => {
            let win = Figure::significant_percent(editor.number(&fields::WIN).to_f64(), 4).in_digits();
            text::RACE.fill(&[&bankroll, &bets, &price, &win])
        }
    }
}

fn day(editor: Editor) -> String {
    let rounds = shown(editor, fields::DAY_ROUNDS);
    match editor.value(fields::DAY_LOSS.key) {
        Some(_) if editor.choice(&Breach::NAMES) == Breach::Fail => {
            race::WITH_FAILING_DAY.fill(&[&shown(editor, fields::DAY_LOSS), &rounds])
        }
        Some(_) => race::WITH_DAY_LOSS.fill(&[&shown(editor, fields::DAY_LOSS), &rounds]),
        None => race::WITH_DAY_ROUNDS.fill(&[&rounds]),
    }
}

fn name(editor: Editor, key: &str) -> Option<String> {
    let words = match key {
        _ if key == fields::MODEL.key => text::FIXED_COUNT,
        _ if key == fields::RNG.key => text::NUMPY,
        _ if key == Over::NAMES.key && editor.choice(&Over::NAMES) == Over::Reset => text::OVER_RESETS,
        _ if key == Over::NAMES.key => text::OVER_STOPS,
        _ if key == Short::NAMES.key => text::SHORT_STOPS,
        _ if [fields::DAY_LOSS.key, fields::DAY_ROUNDS.key, Breach::NAMES.key].contains(&key) => {
            return Some(day(editor));
        }
        _ => {
            let numbers = [
                (fields::CHIP, text::CHIP),
                (fields::TRIALS, text::TRIALS),
                (fields::SEED, text::SEED),
                (fields::MIN, text::MIN),
                (fields::MAX, text::MAX),
                (fields::TARGET, text::TARGET),
                (fields::CEILING, race::WITH_CEILING),
                (fields::STOP, text::STOP),
                (fields::TRAIL, race::WITH_TRAIL),
                (fields::LEAST_DAYS, race::WITH_LEAST_DAYS),
            ];
            return named(editor, key, &numbers);
        }
    };
    Some(words.fill(&[]))
}
