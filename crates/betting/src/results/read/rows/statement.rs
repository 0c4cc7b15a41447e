//! An account's statement has a row for each stake and another for each payout. Those of one bet are put together.

use edgewise_sheet::{Cell, Row};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{BetRows, Entry};
use crate::results::read::agreement::{Votes, agrees};
use crate::results::read::dealing::Deal;
use crate::results::read::vocabulary::{Glossary, Marker, word_in};
use crate::results::read::{Outcome, Reason, Role, Unreadable};

/// So many columns are tried for the name of a bet.
const MOST_TRIED: usize = 24;
/// A number with so many digits is a bet's or a tournament's, and no year or prize.
const FEWEST_DIGITS: usize = 6;

/// Where the rows of one bet say the same.
#[derive(Clone, Copy)]
struct Naming {
    column: usize,
    /// Only the long number in each cell counts, since the words around it may change.
    is_by_number: bool,
}

/// This tells whether the rows were those of a statement.
pub fn merge_statement(source: &BetRows<'_, '_>, entries: &mut [Entry]) -> Result<bool, Unreadable> {
    if !part_amounts(source, entries) && (source.roles.has(Role::Profit) || !are_payouts_apart(entries)) {
        return Ok(false);
    }
    let Some(naming) = Naming::find(source, entries) else {
        let first = entries.iter().position(is_debit).unwrap_or_default();
        return Err(Unreadable::Statement { row: source.rows[first].number });
    };
    let mut markers = Glossary::new(Marker::of);
    let mut bets = FxHashMap::default();
    for (index, name) in naming.names(source).enumerate() {
        let entry = &mut entries[index];
        // With two columns of money, the column itself calls an amount a stake.
        let mut is_called_stake =
            || source.roles.has(Role::Stake) || is_marked(source.rows[index], Marker::Debit, &mut markers);
        if name.is_empty() && !(is_debit(entry) && is_called_stake()) {
            entry.profit = entry.returns.take().or(entry.stake.take().map(|amount| -amount));
            entry.drop(Reason::Transfer);
        } else if is_debit(entry) {
            bets.entry(if name.is_empty() { Err(index) } else { Ok(name) }).or_insert(index);
            entry.returns.get_or_insert(0.0);
        }
    }
    let mut refunds = FxHashMap::<usize, f64>::default();
    for (index, name) in naming.names(source).enumerate() {
        let part = entries[index];
        let Some(&first) = bets.get(&Ok(name)).filter(|first| **first != index && part.dropped.is_none()) else {
            continue;
        };
        let paid = part.returns.unwrap_or_default();
        if paid > 0.0 && is_marked(source.rows[index], Marker::Refund, &mut markers) {
            *refunds.entry(first).or_default() += paid;
        }
        let bet = &mut entries[first];
        bet.stake = bet.stake.map(|stake| stake + part.stake.unwrap_or_default());
        bet.returns = bet.returns.map(|returns| returns + paid);
        bet.outcome = None;
        entries[index].drop(Reason::SameBet);
    }
    for first in bets.into_values() {
        entries[first].take_back(refunds.get(&first).copied().unwrap_or_default());
    }
    Ok(true)
}

impl Entry {
    /// What was refunded was never at stake, and a bet that gave back just its stake was void.
    fn take_back(&mut self, refund: f64) {
        let Some((stake, returns)) = self.stake.zip(self.returns) else { return };
        if agrees(returns, stake, 0.0) {
            self.outcome = Some(Outcome::Void);
            self.drop(Reason::Void);
        } else if refund < stake && !agrees(refund, stake, 0.0) {
            self.stake = Some(stake - refund);
            self.returns = Some(returns - refund);
        }
    }
}

/// Purchases and sales with no quantities give only cash paid and received. What is still held would count as lost.
pub fn refuse_bare_fills(source: &BetRows<'_, '_>, entries: &[Entry]) -> Result<(), Unreadable> {
    const FEWEST: usize = 3;
    let Some(amounts) = source.roles.column(Role::Profit) else { return Ok(()) };
    let heading = &source.roles.profiles[amounts].heading;
    let fewest_sales = if heading.names(Role::Profit) { FEWEST } else { 1 };
    let is_cash_flow = |column: usize| {
        let mut deals = Glossary::new(Deal::of);
        let mut pays = [Votes::default(); 2];
        for (entry, cell) in entries.iter().zip(source.cells(column)) {
            if let Some((deal, amount)) = deals.get(cell).filter(|deal| deal.is_trade()).zip(entry.profit) {
                pays[usize::from(deal == Deal::Purchase)].add(amount < 0.0, amount >= 0.0);
            }
        }
        let [sales, purchases] = pays;
        sales.yes + purchases.no == 0
            && sales.no >= fewest_sales
            && purchases.yes >= FEWEST
            && !source.cells(column).any(|cell| deals.get(cell) == Some(Deal::Redemption))
    };
    let is_called_profit = heading.names_clearly(Role::Profit);
    let mut words = source.columns_of_kinds().chain(source.roles.column(Role::Result));
    if !is_called_profit && words.any(is_cash_flow) { Err(Unreadable::Fills) } else { Ok(()) }
}

fn is_debit(entry: &Entry) -> bool {
    entry.stake.is_some() && entry.dropped.is_none()
}

fn is_credit(entry: &Entry) -> bool {
    entry.returns > Some(0.0) && entry.dropped.is_none()
}

fn is_marked<'a>(row: Row<'a>, marker: Marker, markers: &mut Glossary<'a, Marker>) -> bool {
    let mut words = row.cells().filter(|cell| cell.text.starts_with(char::is_alphabetic));
    words.any(|cell| markers.get(cell) == Some(marker))
}

fn are_payouts_apart(entries: &[Entry]) -> bool {
    let credits: Votes = entries.iter().filter(|entry| is_credit(entry)).map(|entry| entry.stake.is_none()).collect();
    credits.are_for() && entries.iter().any(is_debit)
}

/// Makes stakes and payouts of one column of amounts, if that is no bet's profit: some rows are called stakes or, in any
/// language, the gains have the numbers of the losses.
fn part_amounts(source: &BetRows<'_, '_>, entries: &mut [Entry]) -> bool {
    let amounts = source.roles.profile(Role::Profit).filter(|profile| !profile.heading.names_clearly(Role::Profit));
    let Some(amounts) = amounts.filter(|_| !source.roles.has(Role::Stake)) else { return false };
    let mut markers = Glossary::new(Marker::of);
    let debits: Vec<_> = source.rows.iter().map(|row| is_marked(*row, Marker::Debit, &mut markers)).collect();
    // A trade that is called a buy may gain.
    let any_gains = entries.iter().zip(&debits).any(|(entry, is_debit)| *is_debit && entry.profit > Some(0.0));
    let is_worded = debits.contains(&true) && !(any_gains && amounts.has_negatives);
    let has_results = source.roles.profile(Role::Result).is_some_and(|results| results.has_outcome(Outcome::is_loss));
    if !is_worded && (amounts.heading.names(Role::Profit) || has_results || !amounts.has_both_signs()) {
        return false;
    }
    let part = |(entry, is_debit): (&Entry, bool)| {
        let amount = entry.profit.map(|amount| if is_debit && is_worded { -amount.abs() } else { amount });
        let stake = amount.filter(|amount| *amount < 0.0).map(f64::abs);
        Entry { profit: None, stake, returns: amount.filter(|amount| *amount > 0.0), ..*entry }
    };
    let parted: Vec<_> = entries.iter().zip(debits).map(part).collect();
    let is_statement = is_worded || Naming::find(source, &parted).is_some_and(|naming| naming.is_of_bets(source));
    if is_statement {
        entries.copy_from_slice(&parted);
    }
    is_statement
}

impl Naming {
    /// The one under which nearly every payout has a name of its own that some stake has too.
    fn find(source: &BetRows<'_, '_>, entries: &[Entry]) -> Option<Self> {
        let is_name = |column: &usize| {
            let is_text = matches!(source.roles.of(*column), Role::Id | Role::Unused | Role::Label | Role::Market);
            is_text && !source.roles.profiles[*column].heading.names(Role::Balance)
        };
        let columns = (0..source.roles.profiles.len()).filter(is_name).take(MOST_TRIED);
        let namings = columns.flat_map(|column| [false, true].map(|is_by_number| Self { column, is_by_number }));
        let has_numbers = |naming: &Self| source.roles.profiles[naming.column].mostly(|cell| number_in(cell).is_some());
        let ranked = namings.filter(|naming| !naming.is_by_number || has_numbers(naming));
        ranked
            .filter_map(|naming| Some((naming.rank(source, entries)?, naming)))
            .max_by_key(|(rank, _)| *rank)
            .map(|(_, naming)| naming)
    }

    fn names<'a>(self, source: &BetRows<'a, '_>) -> impl Iterator<Item = &'a str> {
        source
            .cells(self.column)
            .map(move |cell| number_in(cell).filter(|_| self.is_by_number).unwrap_or(word_in(cell)))
    }

    fn is_of_bets(self, source: &BetRows<'_, '_>) -> bool {
        self.is_by_number || source.roles.profiles[self.column].heading.names_clearly(Role::Id)
    }

    /// How many bets were paid, and how many there are.
    fn rank(self, source: &BetRows<'_, '_>, entries: &[Entry]) -> Option<(usize, usize)> {
        let names = |is_so: fn(&Entry) -> bool| {
            entries.iter().zip(self.names(source)).filter(move |(entry, _)| is_so(entry)).map(|(_, name)| name)
        };
        let staked: FxHashSet<_> = names(is_debit).filter(|name| !name.is_empty()).collect();
        let paid: FxHashSet<_> = names(is_credit).filter(|name| !name.is_empty()).collect();
        let matched = paid.intersection(&staked).count();
        // One tournament may pay many bounties, but a name that many payouts share is more likely a sport's.
        let payouts = if self.is_of_bets(source) { paid.len().max(1) } else { names(is_credit).count() };
        (staked.len() > 1 && 3 * matched >= 2 * payouts).then_some((matched, staked.len()))
    }
}

fn number_in(cell: Cell<'_>) -> Option<&str> {
    cell.text.split(|letter: char| !letter.is_ascii_digit()).find(|digits| digits.len() >= FEWEST_DIGITS)
}
