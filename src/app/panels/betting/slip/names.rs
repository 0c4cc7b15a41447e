//! What markets and bets are called: by the visitor's own names, and otherwise by letter and number.

use edgewise::slip::{Bet, Market, Report, Side};

use super::text;

/// A market by its index: A to Z, then AA, as in a spreadsheet. A number would read as odds, or as a stake.
pub fn letter(market: usize) -> String {
    const LETTERS: usize = 26;
    let before = if market < LETTERS { String::new() } else { letter(market / LETTERS - 1) };
    format!("{before}{}", char::from(b'A' + (market % LETTERS) as u8))
}

/// "C" for a single, and "C2" for one of a market's several outcomes.
pub fn code(market: usize, outcome: usize, outcomes: usize) -> String {
    if outcomes == 1 { letter(market) } else { format!("{}{}", letter(market), outcome + 1) }
}

pub fn of_market(slip: &[Market], market: usize) -> String {
    if slip[market].name.is_empty() { letter(market) } else { slip[market].name.clone() }
}

/// The visitor's name for a bet, which may be empty. A single goes by its market's.
pub fn given(market: &Market, outcome: usize) -> &str {
    let own = if market.is_parlay { "" } else { market.outcome_name(outcome) };
    if own.is_empty() && market.outcomes() == 1 { &market.name } else { own }
}

/// A name that another bet has too, such as "Draw", is followed by what tells the two apart.
pub fn of_bet(slip: &[Market], market: usize, outcome: usize) -> String {
    let own = &slip[market];
    let (name, code) = (given(own, outcome), code(market, outcome, own.outcomes()));
    if name.is_empty() {
        return code;
    }
    let namesakes = |market: &Market| (0..market.outcomes()).filter(|other| given(market, *other) == name).count();
    match slip.iter().map(namesakes).sum() {
        1usize => name.to_owned(),
        _ if namesakes(own) == 1 && !own.name.is_empty() && own.name != name => {
            text::TOLD_APART.fill(&[name, &own.name])
        }
        _ => text::TOLD_APART.fill(&[name, &code]),
    }
}

/// A row of the editor, which may be a parlay's leg.
pub fn of_pick(own: &Market, market: usize, outcome: usize) -> String {
    let name = if own.is_parlay { own.outcome_name(outcome) } else { given(own, outcome) };
    if name.is_empty() { code(market, outcome, own.picks.len()) } else { name.to_owned() }
}

pub fn in_report(report: &Report, bet: Bet) -> String {
    of_bet(&report.slip, bet.market, bet.outcome)
}

pub fn with_side(name: String, side: Side) -> String {
    if side == Side::Lay { text::LAY_OF.fill(&[&name]) } else { name }
}

pub fn in_report_with_side(report: &Report, bet: Bet) -> String {
    with_side(in_report(report, bet), bet.line.pick.side)
}
