//! Two races side by side, on the same dice.

use edgewise::export::Export;
use edgewise::link::{Choice, Field, Link, Unit};
use edgewise::plan::Reports;
use edgewise::race::{Breach, Laws, Over, Request, Settings, Short, Standings, fields};
use edgewise_headless::format;

use super::{Results, log, standings, text};
use crate::data_table::Cell;
use crate::ink::Ink;
use crate::panels::pin::{Comparison, Figures, Line, Side};
use crate::text::units::RoundWords;
use crate::text::{Text, common, pin};

pub const COMPARISON: Comparison<Settings> = Comparison { setting, figures };

const NUMBERS: &[(Field, Text)] = &[
    (fields::WIN, text::WIN_RATE),
    (fields::SLIP, text::SLIP_STAKES),
    (fields::FIELD, text::FIELD),
    (fields::PAID, text::PAID),
    (fields::FEE, text::FEE),
    (fields::ROI, text::ROI),
    (fields::BANKROLL, text::BANKROLL),
    (fields::CHIP, text::CHIP),
    (fields::TRIALS, common::TRIALS),
    (fields::MIN, text::TABLE_MIN),
    (fields::MAX, text::TABLE_MAX),
    (fields::TARGET, text::TARGET),
    (fields::CEILING, text::CEILING),
    (fields::STOP, text::STOP_LOSS),
    (fields::TRAIL, text::TRAILING_STOP),
    (fields::DAY_LOSS, text::DAY_LOSS),
    (fields::DAY_ROUNDS, text::DAY_ROUNDS),
    (fields::LEAST_DAYS, text::LEAST_DAYS),
];

fn setting(settings: &Settings, link: &Link, key: &str) -> Option<Line> {
    let scenario = &settings.scenario;
    match key {
        fields::STRATEGIES => {
            let names: Vec<_> = scenario.strategies().iter().map(text::name).collect();
            Some(Line::new(text::HOW_MUCH, names.join(text::BETWEEN_DETAILS.get())))
        }
        _ if key == fields::ROUNDS.key => {
            Some(Line::new(RoundWords::current().title, format::count(scenario.rounds())))
        }
        _ => bet(settings, link, key).or_else(|| choice(link, key)).or_else(|| Line::of_number(link, key, NUMBERS)),
    }
}

/// The ways to give a bet that are no plain number.
fn bet(settings: &Settings, link: &Link, key: &str) -> Option<Line> {
    let bet = settings.scenario.bet();
    let number = |field: Field, unit| Some(format::entry(field.parse(link.get(key)?).ok()?, unit));
    let outcomes = || {
        let each = bet.outcomes().iter().map(|outcome| {
            text::WITH_DETAIL
                .fill(&[&format::significant(outcome.net.to_f64(), 4), &format::short_percent(outcome.chance.to_f64())])
        });
        each.collect::<Vec<_>>().join(text::BETWEEN_DETAILS.get())
    };
    let (name, value) = match key {
        fields::RECORD => (text::RECORD, link.get(key).map(str::to_owned)),
        fields::OUTCOMES => (text::NET, link.get(key).map(|_| outcomes())),
        fields::LOG => (text::THE_BET, log::name(bet)),
        _ if key == fields::PAYS.key => (text::PAYS, number(fields::PAYS, Unit::Odds(settings.odds))),
        _ if key == fields::BB_100.key => (text::BB_100, number(fields::BB_100, Unit::Amount)),
        _ if key == fields::SD_100.key => (text::SD_100, number(fields::SD_100, Unit::Amount)),
        _ => return None,
    };
    Some(Line::new(name, value.unwrap_or_else(|| pin::NOT_SET.into())))
}

fn choice(link: &Link, key: &str) -> Option<Line> {
    let choices = [
        chosen(link, Over::NAMES, text::OVER, &[text::CAP, text::RESET, text::QUIT]),
        chosen(link, Short::NAMES, text::IF_SHORT, &[text::STAKE_THE_REST, text::QUIT]),
        chosen(link, Breach::NAMES, text::DAY_BREACH, &[text::SIT_OUT_THE_DAY, text::FAIL]),
        chosen(link, fields::MODEL, text::WINS, &[text::INDEPENDENT, text::FIXED_COUNT]),
        chosen(link, fields::RNG, text::NUMPY, &[common::FORBIDDEN, common::ALLOWED]),
        chosen(link, fields::IS_BLACKJACK, text::KIND_OF_GAME, &[text::ANY_BET, text::BLACKJACK_GAME]),
    ];
    choices.into_iter().find(|(own_key, _)| *own_key == key).map(|(_, line)| line)
}

/// A choice's key and its line, given a name for each of its options.
fn chosen<T>(link: &Link, field: Choice<T>, name: Text, options: &[Text]) -> (&'static str, Line) {
    let place = field.options.iter().position(|(word, _)| Some(*word) == link.get(field.key));
    (field.key, Line::new(name, options[place.unwrap_or(0)]))
}

/// Neither race is called the better: a higher typical end may come with more ruin, or from a larger bankroll.
fn figures(settings: &Settings, reports: &mut Side) -> Option<Figures> {
    if matches!(reports, Side::Pinned(_)) {
        // Only to have computed all that a download will need.
        settings.pinned_json(reports);
    }
    let laws = reports.if_asked::<Laws>(Request::of(settings).laws);
    let mut report = reports.of::<Standings>(settings.scenario.clone())?;
    if let Some(laws) = laws {
        report.add_laws(&laws);
    }
    Some(Figures { lines: lines(&Results { scenario: settings.scenario.clone(), report }), merit: None })
}

/// A strategy goes by its system alone, so that two sizes of it share a row.
fn lines(Results { scenario, report }: &Results) -> Vec<Line> {
    let systems = scenario.strategies().iter().map(|strategy| text::label(strategy.system()).into());
    let mut lines = Vec::new();
    for (index, name) in text::told_apart(systems.collect()).iter().enumerate() {
        let entry = &report.strategies[index];
        let chances = standings::tabled_chances(entry, standings::is_too_poor(scenario));
        let line = |words: Text, value: Cell| Line::new(Cell::series(words.fill(&[name]), Ink::Series(index)), value);
        lines.push(line(text::PINNED_TYPICAL, standings::median(entry).into()));
        if scenario.limits().goal().is_some() {
            lines.push(line(text::PINNED_TARGET, chances.target));
        }
        // Ruin alone would hide the danger of a share, which never quite gets there.
        lines.push(line(text::PINNED_LOSS, chances.lost));
    }
    lines
}
