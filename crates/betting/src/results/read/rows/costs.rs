//! Rows that are no bets and still cost money: an exchange's commission, or the fee for opening a trade.

use edgewise_sheet::Row;

use super::{BetRows, Entry};
use crate::results::read::agreement::Votes;
use crate::results::read::dealing::Deal;
use crate::results::read::vocabulary::is_cost;
use crate::results::read::{Reason, Role};

/// Their money becomes their commission, which the bets then bear.
pub fn mark_costs(source: &BetRows<'_, '_>, entries: &mut [Entry]) {
    for (row, entry) in source.rows.iter().zip(&mut *entries) {
        let lacks_a_bet = entry.odds.is_none() && entry.stake.is_none() && source.roles.has(Role::Odds);
        if lacks_a_bet && row.cells().any(|cell| is_cost(cell.text)) {
            entry.commission = charge_in(*row, source).unwrap_or_default();
            entry.profit = Some(0.0);
            entry.dropped = Some(Reason::Cost);
        }
    }
    let opens_trades = are_nils_openings(source, entries);
    for entry in entries.iter_mut().filter(|entry| entry.profit == Some(0.0)) {
        if entry.dropped.map_or(opens_trades, |reason| reason == Reason::SameBet) {
            entry.dropped = Some(if entry.commission == 0.0 { Reason::SameBet } else { Reason::Cost });
        }
    }
}

/// The row's one amount, apart from a balance.
fn charge_in(row: Row<'_>, source: &BetRows<'_, '_>) -> Option<f64> {
    let is_money = |column: &usize| {
        let profile = &source.roles.profiles[*column];
        profile.is_numbers && !profile.heading.is_derived && !matches!(source.roles.of(*column), Role::Date | Role::Id)
    };
    let amounts = |column: usize| source.roles.amount_in(row, column).filter(|amount| *amount != 0.0);
    match source.roles.column(Role::Profit).and_then(amounts) {
        Some(profit) => Some(-profit),
        None => (0..source.roles.profiles.len()).filter(is_money).find_map(amounts).map(f64::abs),
    }
}

/// In a list of purchases and sales, a profit is realised only by those that close a trade.
fn are_nils_openings(source: &BetRows<'_, '_>, entries: &[Entry]) -> bool {
    let nils: Votes = entries.iter().filter_map(|entry| Some(entry.profit? == 0.0)).collect();
    let is_sides =
        |column: usize| source.roles.profiles[column].mostly(|cell| Deal::of(cell.text).is_some_and(Deal::is_trade));
    nils.yes > 2 && nils.share() > 0.3 && !source.roles.has(Role::Odds) && source.columns_of_kinds().any(is_sides)
}
