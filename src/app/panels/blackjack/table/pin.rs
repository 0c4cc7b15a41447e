//! Two games side by side.

use edgewise::blackjack::table::{Favoured, HowMany, Insuring, Prospects, Setup, Skills, When, fields};
use edgewise::link::{Field, Link};
use edgewise::subjects::TableSettings;

use super::long_run::{self, hourly_win};
use super::{Valued, text};
use crate::panels::betting::race::text as race;
use crate::panels::blackjack::rules as table_rules;
use crate::panels::pin::{Comparison, Figures, Line, Merit, Side};
use crate::text::{Text, common, pin, units};

pub const COMPARISON: Comparison<TableSettings> = Comparison { setting, figures };

const NUMBERS: &[(Field, Text)] = &[
    (fields::START_COUNT, text::START_COUNT),
    (fields::PENETRATION, text::PENETRATION),
    (fields::TRIALS, text::TRIALS),
    (fields::SEED, common::SEED),
    (fields::UNIT, text::UNIT),
    (fields::BANKROLL, race::BANKROLL),
    (fields::MAX, race::TABLE_MAX),
    (fields::OTHERS, text::OTHERS),
    (fields::ROUNDS, units::HANDS),
];

fn setting(settings: &TableSettings, link: &Link, key: &str) -> Option<Line> {
    let setup = &settings.setup;
    let rule = table_rules::in_words(key, link.get(key), setup.table.rules().stand());
    match rule.or_else(|| skill(setup, key)) {
        Some((name, value)) => Some(Line::new(name, value)),
        None => Line::of_number(link, key, NUMBERS),
    }
}

fn skill(setup: &Setup, key: &str) -> Option<(Text, String)> {
    let Skills { generated, own, insuring } = &setup.skills;
    Some(match key {
        fields::TAGS => (text::SYSTEM, text::system_name(setup.table.tags())),
        fields::RAMP => (text::BET_IN_UNITS, text::ramp_in_words(&setup.ramp)),
        fields::INDICES if *generated == HowMany::NONE => (text::INDICES, text::NO_INDICES.into()),
        fields::INDICES if *generated == HowMany::ALL => (text::INDICES, text::EVERY_INDEX.into()),
        fields::INDICES => (text::INDICES, generated.to_string()),
        fields::PLAY if own.is_empty() => (text::YOUR_INDICES, pin::NOT_SET.into()),
        fields::PLAY => (text::YOUR_INDICES, text::indices_in_words(own)),
        fields::INSURE => match insuring {
            Some(Insuring(Some(count))) => (text::INSURE, text::condition(When::From(*count))),
            Some(Insuring(None)) => (text::INSURE, pin::NOT_SET.into()),
            None => (text::INSURE, text::AS_GENERATED.into()),
        },
        _ => return None,
    })
}

fn figures(settings: &TableSettings, reports: &mut Side) -> Option<Figures> {
    let setup = settings.setup.clone();
    let tally = setup.long_run(reports)?;
    let valued = Valued { prospects: Prospects::of(&tally, &setup.bets()), setup, tally };
    let wins = Favoured::of(valued.prospects.win) == Favoured::Player;
    let merit = Merit {
        score: hourly_win(&valued).into(),
        if_better: if wins { text::WINS_MORE } else { text::LOSES_LESS },
        if_level: text::TOO_CLOSE,
    };
    let lines = long_run::figures(&valued).into_iter().map(|figure| Line::new(figure.name, figure.value));
    Some(Figures { lines: lines.collect(), merit: Some(merit) })
}
