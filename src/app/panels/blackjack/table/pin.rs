//! Two games side by side.

use edgewise::Number;
use edgewise::blackjack::table::{
    Betting, Ending, Favoured, HowMany, Insuring, Prospects, Setup, Skills, When, fields,
};
use edgewise::contest::fields::STRATEGIES;
use edgewise::link::{Field, Link};
use edgewise::race::Strategy;
use edgewise::subjects::TableSettings;
use edgewise_headless::figure::{Chance, Figure, Money};
use edgewise_headless::format;

use super::{Valued, long_run, text, visit};
use crate::panels::betting::race::text as race;
use crate::panels::blackjack::{rules as table_rules, text as blackjack};
use crate::panels::pin::{Comparison, Figures, Line, Merit, Side};
use crate::text::{Text, common, pin};

pub const COMPARISON: Comparison<TableSettings> = Comparison { setting, figures };

const NUMBERS: &[(Field, Text)] = &[
    (fields::START_COUNT, text::START_COUNT),
    (fields::PENETRATION, text::PENETRATION),
    (fields::TRIALS, text::TRIALS),
    (fields::SEED, common::SEED),
    (fields::UNIT, text::UNIT),
    (fields::BANKROLL, race::BANKROLL),
    (fields::MIN, text::MIN),
    (fields::MAX, text::MAX),
    (fields::CHIP, text::CHIP),
    (fields::TWO_FROM, text::TWO_FROM),
    (fields::LEAVE, text::LEAVE),
    (fields::WALK, text::WALK),
    (fields::OTHERS, text::OTHERS),
    (fields::ROUNDS, text::ROUNDS),
    (fields::VISITS, text::VISITS),
    (fields::SPREAD, text::SPREAD),
    (fields::RISK, text::RISK),
];

fn setting(TableSettings { setup, trip, ramp_limits, .. }: &TableSettings, link: &Link, key: &str) -> Option<Line> {
    if key == STRATEGIES {
        return Some(Line::new(text::SYSTEMS, progressions(&trip.bettings)));
    }
    if key == fields::SIT_OUT.key {
        let answer = if ramp_limits.may_sit_out { common::ALLOWED } else { common::FORBIDDEN };
        return Some(Line::new(text::SIT_OUT, answer));
    }
    skill(setup, key)
        .map(|(name, value)| Line::new(name, value))
        .or_else(|| Line::of_number(link, key, NUMBERS))
        .or_else(|| table_rules::line(&setup.table.rules(), link, key))
}

fn progressions(bettings: &[Betting<Strategy>]) -> String {
    let mut all = Vec::new();
    for betting in bettings {
        let Betting::Progression(strategy) = betting else { continue };
        let mut words = visit::name(betting);
        if strategy.size() != Number::ONE {
            words = text::OF_SIZE.fill(&[&words, &format::exact(strategy.size())]);
        }
        if !strategy.has_usual_pattern() {
            words = text::OF_PATTERN.fill(&[&words, &strategy.spelled_pattern()]);
        }
        all.push(words);
    }
    if all.is_empty() { pin::NOT_SET.into() } else { all.join(text::BETWEEN_TAGS.get()) }
}

fn skill(setup: &Setup, key: &str) -> Option<(Text, String)> {
    let Skills { generated, own, insuring } = &setup.skills;
    Some(match key {
        fields::TAGS => (text::SYSTEM, text::system_name(setup.table.tags())),
        fields::RAMP => (text::RAMP_TITLE, text::ramp_in_words(&setup.ramp)),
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
    let (endings, tally) = settings.endings(reports).zip(setup.long_run(reports))?;
    let prospects = Prospects::of(&tally, &setup.bets());
    let wins = Favoured::of(prospects.win) == Favoured::Player;
    let merit = Merit {
        score: setup.hourly_win(&prospects).into(),
        if_better: if wins { text::WINS_MORE } else { text::LOSES_LESS },
        if_level: text::TOO_CLOSE,
    };

    let mut visits = endings.iter().map(|ending| of_a_visit(ending, setup.bankroll));
    let mut lines: Vec<_> = visits.next()?.map(|(name, value)| Line::new(name, value)).into();
    for figure in long_run::figures(&Valued { setup: setup.clone(), tally, prospects }) {
        if [text::HOURLY, text::RUIN_FOR_EVER].contains(&figure.name) || wins && figure.name == text::SCORE {
            lines.push(Line::new(figure.name, figure.value));
        }
    }
    for (figures, system) in visits.zip(&visit::names(&settings.trip)[1..]) {
        lines.extend(figures.map(|(name, value)| Line::new(blackjack::CHANGE.fill(&[system, name.get()]), value)));
    }
    Some(Figures { lines, merit: Some(merit) })
}

fn of_a_visit(ending: &Ending, bankroll: f64) -> [(Text, Figure); 3] {
    [
        (text::VISIT_RESULT, Money::estimate(ending.gain_on(bankroll)).signed().into()),
        (text::LEAVES_AHEAD, Chance::seen_or_tallied(ending.profit).into()),
        (text::LEAVES_BROKE, Chance::seen_or_tallied(ending.ruin).into()),
    ]
}
