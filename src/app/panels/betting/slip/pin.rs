//! Two slips side by side.

use edgewise::Number;
use edgewise::contest::Score;
use edgewise::link::{Field, FromLink, Link, OddsFormat, Unit};
use edgewise::plan::Reports;
use edgewise::slip::{self, Held, Market, Prices, Report, Settings, Staking, fields};
use edgewise_headless::figure::Money;
use edgewise_headless::format;

use super::figures::{self, profit};
use super::names;
use super::text;
use super::verdict::MOST_LISTED;
use crate::data_table::Cell;
use crate::editor::Editor;
use crate::panels::betting::race::text as race;
use crate::panels::pin::{Comparison, Figures, Line, Merit, Side};
use crate::text::{Shown, Text};

pub const COMPARISON: Comparison<Settings> = Comparison { setting, figures: main_figures };

const NUMBERS: &[(Field, Text)] = &[
    (fields::BANKROLL, race::BANKROLL),
    (fields::KELLY, text::MULTIPLE),
    (fields::STEP, text::STEP),
    (fields::LEAST, text::LEAST),
    (fields::DOUBT, text::DOUBT),
    (fields::TOTAL, text::TOTAL_STAKE),
    (fields::LEG_MARGIN, text::LEG_MARGIN),
];
/// Of the bets that differ, so many are spelled out.
const MOST_SPELLED: usize = 8;
/// Growths this close are the same, as far as the search for the stakes can tell.
const GROWTH_ERROR: f64 = 1e-9;

fn setting(_: &Settings, link: &Link, key: &str) -> Option<Line> {
    let editor = Editor::current();
    let odds = editor.choice(&fields::ODDS);
    let differing = |label: Text, words: Words| Some(Line::new(label, differing(link, &editor.link(), odds, words)?));
    match key {
        fields::MARKETS => differing(text::DIFFERING, bets_in_words),
        fields::HELD => differing(text::HELD, held_in_words),
        fields::NAMES => differing(text::NAMES, names_in_words),
        fields::PRICES => Some(Line::new(text::MARKET_PRICES, figures::prices(&link.get(key)?.parse().ok()?, odds))),
        fields::LEGS => {
            let legs = link.get(key).and_then(|legs| legs.parse().ok()).unwrap_or_else(Prices::example_legs);
            Some(Line::new(text::LEGS, figures::legs(&legs, odds)))
        }
        _ => Line::of_number(link, key, NUMBERS),
    }
}

/// A few words for each of some things in the market with this index.
type Words = fn(usize, &Market, OddsFormat) -> Vec<String>;

/// What one side has, of all that the present slip and its pin do not share.
fn differing(side: &Link, present: &Link, odds: OddsFormat, words: Words) -> Option<Cell> {
    let all_of = |link: &Link| -> Vec<_> {
        Market::all_in(link).iter().enumerate().flat_map(|(index, market)| words(index, market, odds)).collect()
    };
    let both = [present, &Settings::from_link(&present.pinned::<Settings>()?).link].map(all_of);
    let mut own = all_of(side);
    own.retain(|bet| !both.iter().all(|slip| slip.contains(bet)));
    if own.is_empty() {
        return Some(Cell::dash());
    }
    let unspelled = own.split_off(own.len().min(MOST_SPELLED)).len();
    let more = (unspelled > 0).then(|| text::AND_MORE.fill(&[&unspelled.to_string()]));
    Some(Cell::from(own.join(text::BETWEEN_BETS.get())).with_remark(more))
}

fn bets_in_words(index: usize, market: &Market, odds: OddsFormat) -> Vec<String> {
    let mut words = Vec::new();
    for (outcome, pick) in market.picks.iter().enumerate() {
        let name = names::with_side(names::of_pick(market, index, outcome), pick.side);
        let chance = format::entry(pick.chance, Unit::Chance);
        words.push(format!("{name} {chance} @{}", figures::odds(pick.pays(), odds)));
    }
    let of_market = |name: Text, value: String| format!("{}: {} {value}", names::letter(index), name.get());
    if market.commission != Number::ZERO {
        words.push(of_market(text::COMMISSION, format::entry(market.commission, Unit::Percent)));
    }
    words.extend(market.correlation.map(|correlation| of_market(text::CORRELATION, format::exact(correlation))));
    words.extend(market.is_parlay.then(|| of_market(text::PARLAY_KIND, String::new())));
    words
}

fn held_in_words(index: usize, market: &Market, odds: OddsFormat) -> Vec<String> {
    let words = |held: &Held| {
        let bet = names::code(index, held.outcome, market.outcomes());
        let kind = if held.is_free { text::FREE } else { text::PAID };
        format!("{bet}: {} {} @{}", kind.get(), Money::exact(held.stake).in_digits(), figures::odds(held.pays(), odds))
    };
    market.held.iter().map(words).collect()
}

fn names_in_words(index: usize, market: &Market, _: OddsFormat) -> Vec<String> {
    let code = |outcome| names::code(index, outcome, market.picks.len());
    let outcomes = market.outcome_names.iter().enumerate().map(|(outcome, name)| (code(outcome), name));
    let all = [(names::letter(index), &market.name)].into_iter().chain(outcomes);
    all.filter(|(_, name)| !name.is_empty()).map(|(code, name)| format!("{code}: {name}")).collect()
}

fn main_figures(settings: &Settings, reports: &mut Side) -> Option<Figures> {
    let report = reports.of::<Staking>(settings.scenario.clone())?;
    let day = &report.day;
    let mut lines = vec![
        Line::new(text::STAKED, figures::stake(&report, report.staked)),
        Line::new(text::MEAN, profit(&report, day.mean)),
        Line::new(text::MEAN_IF_HOPEFUL, profit(&report, report.doubted.mean)),
        Line::new(text::LOSING, figures::losing(day)),
        Line::new(text::WORST_DAY, profit(&report, day.worst)),
        Line::new(text::GROWTH, figures::growth(day)),
    ];
    if report.staked_bets().count() <= MOST_LISTED {
        lines.extend(report.staked_bets().map(|bet| stake_on(&report, bet)));
    }
    // A held bet's growth leaves out what it cost, so it would flatter its slip.
    let merit = day.growth.filter(|_| !report.has_held()).map(|growth| Merit {
        score: Score::within(growth, report.shortfall.max(GROWTH_ERROR)),
        if_better: text::DOES_BETTER,
        if_level: text::DO_ALIKE,
    });
    Some(Figures { lines, merit })
}

fn stake_on(report: &Report, bet: slip::Bet) -> Line {
    Line::new(text::STAKE_ON.fill(&[&names::in_report_with_side(report, bet)]), figures::stake(report, bet.line.stake))
}
