//! An account's statement has a row for each stake and another for each payout. Those of one bet are put together.

use edgewise_sheet::Row;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{BetRows, Entry};
use crate::results::read::agreement::Votes;
use crate::results::read::vocabulary::{Glossary, Marker, is_purchase, word_in};
use crate::results::read::{Reason, Role, Unreadable};

/// So many columns are tried for the name of a bet.
const MOST_TRIED: usize = 24;

pub fn merge_statement(source: &BetRows<'_, '_>, entries: &mut [Entry]) -> Result<(), Unreadable> {
    if let Some(debits) = debits_among_amounts(source, entries) {
        for (entry, is_debit) in entries.iter_mut().zip(debits) {
            let amount = entry.profit.take().map(|amount| if is_debit { -amount.abs() } else { amount });
            entry.stake = amount.filter(|amount| *amount < 0.0).map(f64::abs);
            entry.returns = amount.filter(|amount| *amount > 0.0);
        }
    } else if source.roles.has(Role::Profit) || !are_payouts_apart(entries) {
        return Ok(());
    }
    let Some(column) = names_of_bets(source, entries) else {
        let first = entries.iter().position(is_debit).unwrap_or_default();
        return Err(Unreadable::Statement { row: source.rows[first].number });
    };
    let mut bets = FxHashMap::default();
    for (index, name) in source.cells(column).map(word_in).enumerate() {
        if is_debit(&entries[index]) {
            bets.entry(if name.is_empty() { Err(index) } else { Ok(name) }).or_insert(index);
            entries[index].returns.get_or_insert(0.0);
        }
    }
    for (index, name) in source.cells(column).map(word_in).enumerate() {
        let part = entries[index];
        let Some(&first) = bets.get(&Ok(name)).filter(|first| **first != index && part.dropped.is_none()) else {
            continue;
        };
        let bet = &mut entries[first];
        bet.stake = bet.stake.map(|stake| stake + part.stake.unwrap_or_default());
        bet.returns = bet.returns.map(|returns| returns + part.returns.unwrap_or_default());
        bet.outcome = None;
        entries[index].drop(Reason::SameBet);
    }
    Ok(())
}

/// A broker's list of purchases and sales gives cash paid and received. Shares that are still held would count as lost.
pub fn refuse_fills(source: &BetRows<'_, '_>, entries: &[Entry]) -> Result<(), Unreadable> {
    const FEWEST: usize = 3;
    let Some(amounts) = source.roles.column(Role::Profit) else { return Ok(()) };
    let is_cash_flow = |column: usize| {
        let mut purchases = Glossary::new(is_purchase);
        let mut pays = [Votes::default(); 2];
        for (entry, cell) in entries.iter().zip(source.cells(column)) {
            if let Some((is_purchase, amount)) = purchases.get(cell).zip(entry.profit) {
                pays[usize::from(is_purchase)].add(amount < 0.0, amount >= 0.0);
            }
        }
        let [sales, purchases] = pays;
        sales.yes + purchases.no == 0 && sales.no.min(purchases.yes) >= FEWEST
    };
    let is_called_profit = source.roles.profiles[amounts].heading.names_clearly(Role::Profit);
    let mut words = source.columns_of_kinds().chain(source.roles.column(Role::Result));
    if !is_called_profit && words.any(is_cash_flow) { Err(Unreadable::Fills) } else { Ok(()) }
}

fn is_debit(entry: &Entry) -> bool {
    entry.stake.is_some() && entry.dropped.is_none()
}

fn is_credit(entry: &Entry) -> bool {
    entry.returns > Some(0.0) && entry.dropped.is_none()
}

fn are_payouts_apart(entries: &[Entry]) -> bool {
    let credits: Votes = entries.iter().filter(|entry| is_credit(entry)).map(|entry| entry.stake.is_none()).collect();
    credits.are_for() && entries.iter().any(is_debit)
}

/// For each row, whether it is called a stake, if there is one column of amounts and that is no bet's profit.
fn debits_among_amounts<'a>(source: &BetRows<'a, '_>, entries: &[Entry]) -> Option<Vec<bool>> {
    let amounts = source.roles.profile(Role::Profit).filter(|profile| !profile.heading.names_clearly(Role::Profit))?;
    if source.roles.has(Role::Stake) {
        return None;
    }
    let mut markers = Glossary::new(Marker::of);
    let is_debit = |row: Row<'a>| {
        let mut words = row.cells().filter(|cell| cell.text.starts_with(char::is_alphabetic));
        words.any(|cell| markers.get(cell) == Some(Marker::Debit))
    };
    let debits: Vec<_> = source.rows.iter().copied().map(is_debit).collect();
    // A trade that is called a buy may gain.
    let any_gains = entries.iter().zip(&debits).any(|(entry, is_debit)| *is_debit && entry.profit > Some(0.0));
    (debits.contains(&true) && !(any_gains && amounts.has_negatives)).then_some(debits)
}

/// The column in which nearly every payout has a name of its own that some stake has too.
fn names_of_bets(source: &BetRows<'_, '_>, entries: &[Entry]) -> Option<usize> {
    let names = |column: usize, is_so: fn(&Entry) -> bool| {
        let of_rows = entries.iter().zip(source.cells(column)).filter(move |(entry, _)| is_so(entry));
        of_rows.map(|(_, cell)| word_in(cell)).filter(|name| !name.is_empty()).collect::<FxHashSet<_>>()
    };
    let credits = entries.iter().filter(|entry| is_credit(entry)).count();
    let bets_under = |column: usize| {
        let staked = names(column, is_debit);
        let matched = names(column, is_credit).intersection(&staked).count();
        (staked.len() > 1 && 3 * matched >= 2 * credits).then_some(((matched, staked.len()), column))
    };
    let is_name =
        |column: &usize| matches!(source.roles.of(*column), Role::Id | Role::Unused | Role::Label | Role::Market);
    let is_figure = |column: &usize| source.roles.profiles[*column].heading.names(Role::Balance);
    let columns = (0..source.roles.profiles.len()).filter(|column| is_name(column) && !is_figure(column));
    columns.take(MOST_TRIED).filter_map(bets_under).max().map(|(_, column)| column)
}
