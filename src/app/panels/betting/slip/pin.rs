//! Two slips side by side.

use edgewise::Number;
use edgewise::contest::Score;
use edgewise::link::{Field, FromLink, Link, OddsFormat, Unit};
use edgewise::plan::Reports;
use edgewise::slip::{self, Market, Report, Settings, Staking, fields};
use edgewise_headless::format;

use super::text::{self, amount, profit};
use super::verdict::MOST_LISTED;
use super::{markets, stakes};
use crate::data_table::Cell;
use crate::editor::Editor;
use crate::panels::betting::race::text as race;
use crate::panels::pin::{Comparison, Figures, Line, Merit, Side};
use crate::text::Text;

pub const COMPARISON: Comparison<Settings> = Comparison { setting, figures };

const NUMBERS: &[(Field, Text)] =
    &[(fields::BANKROLL, race::BANKROLL), (fields::KELLY, text::MULTIPLE), (fields::DOUBT, text::DOUBT)];
/// Of the bets that differ, so many are spelled out.
const MOST_SPELLED: usize = 8;
/// Growths this close are the same, as far as the search for the stakes can tell.
const GROWTH_ERROR: f64 = 1e-9;

fn setting(_: &Settings, link: &Link, key: &str) -> Option<Line> {
    let editor = Editor::current();
    let odds = editor.choice(&fields::ODDS);
    match key {
        fields::MARKETS => Some(Line::new(text::DIFFERING, differing_bets(link, &editor.link(), odds)?)),
        fields::PRICES => Some(Line::new(text::MARKET_PRICES, text::prices(&link.get(key)?.parse().ok()?, odds))),
        _ => Line::of_number(link, key, NUMBERS),
    }
}

/// What one side has, of all that the present slip and its pin do not share.
fn differing_bets(side: &Link, present: &Link, odds: OddsFormat) -> Option<Cell> {
    let pinned = Settings::from_link(&present.pinned::<Settings>()?).link;
    let both = [present, &pinned].map(|link| bets_in_words(link, odds));
    let mut own = bets_in_words(side, odds);
    own.retain(|bet| !both.iter().all(|slip| slip.contains(bet)));
    if own.is_empty() {
        return Some(Cell::dash());
    }
    let unspelled = own.split_off(own.len().min(MOST_SPELLED)).len();
    let more = (unspelled > 0).then(|| text::AND_MORE.fill(&[&unspelled.to_string()]));
    Some(Cell::from(own.join(text::BETWEEN_BETS.get())).with_remark(more))
}

fn bets_in_words(link: &Link, odds: OddsFormat) -> Vec<String> {
    let mut words = Vec::new();
    for (index, Market { picks, commission, correlation }) in markets::of(link).into_iter().enumerate() {
        for (outcome, pick) in picks.iter().enumerate() {
            let name = stakes::with_side(text::bet_name(index, outcome, picks.len()), pick.side);
            let chance = format::entry(pick.chance, Unit::Chance);
            words.push(format!("{name} {chance} @{}", text::odds(pick.pays(), odds)));
        }
        let of_market = |name: Text, value: String| format!("{}: {} {value}", text::letter(index), name.get());
        if commission != Number::ZERO {
            words.push(of_market(text::COMMISSION, format::entry(commission, Unit::Percent)));
        }
        words.extend(correlation.map(|correlation| of_market(text::CORRELATION, format::exact(correlation))));
    }
    words
}

fn figures(settings: &Settings, reports: &mut Side) -> Option<Figures> {
    let report = reports.of::<Staking>(settings.scenario.clone())?;
    let day = &report.day;
    let mut lines = vec![
        Line::new(text::STAKED, amount(&report, report.staked)),
        Line::new(text::MEAN, profit(&report, day.mean)),
        Line::new(text::MEAN_IF_HOPEFUL, profit(&report, report.doubted.mean)),
        Line::new(text::LOSING, text::losing(day)),
        Line::new(text::WORST_DAY, profit(&report, day.worst)),
        Line::new(text::GROWTH, text::growth(day)),
    ];
    if report.staked_bets().count() <= MOST_LISTED {
        lines.extend(report.staked_bets().map(|bet| stake_on(&report, bet)));
    }
    let merit = day.growth.map(|growth| Merit {
        score: Score::within(growth, report.shortfall.max(GROWTH_ERROR)),
        if_better: text::DOES_BETTER,
        if_level: text::DO_ALIKE,
    });
    Some(Figures { lines, merit })
}

fn stake_on(report: &Report, bet: slip::Bet) -> Line {
    Line::new(text::STAKE_ON.fill(&[&stakes::name(report, bet)]), amount(report, bet.line.stake))
}
