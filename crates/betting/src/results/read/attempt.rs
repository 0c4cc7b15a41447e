//! One reading of a file's tables, under one set of choices.

use edgewise_sheet::{Row, Table};

use super::columns::Roles;
use super::doubts::{Doubts, Open};
use super::money::{self, Habits, Placed};
use super::rows::{self, BetRows, Chronology, Entry, Meanings, Sifted, Unused};
use super::{Alternatives, Choices, LeftOut, Reason, Receipt, Role, Setting, Sums, Unreadable, labels, surprises};
use crate::results::Log;

pub(super) struct Attempt<'a> {
    pub roles: Roles<'a>,
    /// The rows that may be bets.
    pub rows: Vec<Row<'a>>,
    pub meanings: Meanings<'a>,
    pub unused: Vec<Unused<'a>>,
    pub alternatives: Vec<Alternatives>,
    pub doubts: Vec<Open>,
    pub receipt: Receipt,
    pub log: Result<Log, Unreadable>,
}

impl<'a> Attempt<'a> {
    pub fn of(tables: &[Table<'a>], choices: &Choices) -> Self {
        let mut doubts = Doubts::new(choices);
        let roles = Roles::find(tables, &mut doubts);
        let Sifted { rows, sheets, mut unused } = rows::sift(tables, &roles);
        let mut meanings = Meanings::default();
        let mut receipt = Receipt::default();
        let source = BetRows { rows: &rows, sheets: &sheets, roles: &roles, delimiter: tables[0].delimiter };
        let log = if roles.suffice() {
            log(&source, &mut doubts, &mut meanings, &mut unused, &mut receipt)
        } else {
            Err(if rows.is_empty() { Unreadable::NoBets } else { Unreadable::NoResults })
        };
        unused.sort_by_key(|unused| (unused.sheet, unused.row.number));
        receipt.left_out = left_out(&unused);
        if let Ok(log) = &log {
            // A total is that of its own sheet.
            receipt.own_total = surprises::contrary_total(log, &roles, &unused).filter(|_| tables.len() == 1);
            surprises::raise(log, &roles, &unused, &receipt, &mut doubts);
        }
        let Doubts { alternatives, open, .. } = doubts;
        Self { roles, rows, meanings, unused, alternatives, doubts: open, receipt, log }
    }
}

fn log<'a>(
    source: &BetRows<'a, '_>,
    doubts: &mut Doubts<'_>,
    meanings: &mut Meanings<'a>,
    unused: &mut Vec<Unused<'a>>,
    receipt: &mut Receipt,
) -> Result<Log, Unreadable> {
    let mut entries = source.entries(doubts);
    let chronology = Chronology::of(source, &entries);
    rows::take_steps(source, &mut entries, &chronology);
    rows::mark_kinds(source, &mut entries, meanings, doubts);
    let mut is_gross = None;
    if source.roles.lists_fills() {
        let mut fills = rows::read_fills(source, &mut entries, &chronology, meanings, doubts)?;
        if source.roles.needs_pairing() {
            money::close_trades(source, &fills, &mut entries, unused, doubts);
        } else {
            is_gross = money::mark_openings(&mut fills, &mut entries);
            rows::mark_costs(source, &mut entries);
            rows::mark_strangers(source, &mut entries, meanings, doubts);
        }
    } else {
        mark_bets(source, &mut entries, &chronology, meanings, doubts)?;
    }

    let habits = Habits::of(source, &entries, is_gross, doubts);
    let mut bets = Vec::with_capacity(entries.len());
    let mut leave_out = |index: usize, reason| {
        let (stake, profit) = habits.money_of(&entries[index]);
        unused.push(Unused { sheet: source.sheets[index], row: source.rows[index], reason, stake, profit });
    };
    for &index in &chronology.oldest_first {
        match habits.settle(&entries[index]) {
            Ok(bet) => bets.push(Placed { index, bet }),
            Err(reason) => leave_out(index, reason),
        }
    }
    for index in even_out_stakes(source, &mut bets, doubts) {
        leave_out(index, Reason::NoStake);
    }
    money::bear_costs(&entries, &chronology, &habits, &mut bets);
    money::charge_markets(source, &entries, &habits, &mut bets);
    if bets.is_empty() {
        return Err(if source.roles.lists_fills() { Unreadable::NothingClosed } else { Unreadable::NoBets });
    }
    let has_profits = source.roles.has(Role::Profit) || source.roles.has(Role::Balance);
    let is_bare_payout = |entry: &Entry| entry.stake.or(entry.liability).is_none() && entry.gain().is_some();
    if !has_profits && bets.iter().all(|placed| is_bare_payout(&entries[placed.index])) {
        return Err(Unreadable::NoResults);
    }
    receipt.sums = sums(&bets);
    receipt.written_dates = written_dates(source, &entries, &bets);
    let left_out = unused.iter().filter(|unused| unused.reason.is_bet()).count() as u32;
    let labels = labels::of(source, &bets);
    Ok(Log { bets: bets.into_iter().map(|placed| placed.bet).collect(), left_out, labels })
}

/// Which rows are bets, and how each went.
fn mark_bets<'a>(
    source: &BetRows<'a, '_>,
    entries: &mut [Entry],
    chronology: &Chronology,
    meanings: &mut Meanings<'a>,
    doubts: &mut Doubts<'_>,
) -> Result<(), Unreadable> {
    rows::refuse_bare_fills(source, entries)?;
    let is_statement = rows::merge_statement(source, entries)?;
    rows::mark_repeats(source, entries);
    rows::mark_costs(source, entries);
    // The words of a statement say what sort of row each is, and not how its bet went.
    let is_of_bets = |column: usize| {
        doubts.choices.has_meanings(column) || source.roles.profiles[column].heading.names(Role::Result)
    };
    if !is_statement || source.roles.column(Role::Result).is_some_and(is_of_bets) {
        rows::mark_outcomes(source, entries, chronology, meanings, doubts);
    }
    rows::mark_strangers(source, entries, meanings, doubts);
    Ok(())
}

/// Either all of a log's bets have a stake, or none has. This gives the indices of those that it takes out.
fn even_out_stakes(source: &BetRows<'_, '_>, bets: &mut Vec<Placed>, doubts: &mut Doubts<'_>) -> Vec<usize> {
    let first = bets.iter().filter(|placed| placed.bet.stake.is_none()).map(|placed| placed.index).min();
    let Some(first) = first.filter(|_| bets.iter().any(|placed| placed.bet.stake.is_some())) else { return Vec::new() };
    let witness = source.witness(first, source.roles.amount_column().unwrap_or_default());
    let evident = (!source.roles.has(Role::Stake)).then_some(true);
    if doubts.settle(&[true, false], Setting::KeepUnstaked, evident, witness) == Some(false) {
        return bets.extract_if(.., |placed| placed.bet.stake.is_none()).map(|placed| placed.index).collect();
    }
    for placed in bets {
        placed.bet.stake = None;
    }
    Vec::new()
}

fn sums(bets: &[Placed]) -> Sums {
    let dates = || bets.iter().filter_map(|placed| placed.bet.date);
    Sums {
        bets: bets.len() as u32,
        dates: dates().min().zip(dates().max()).map(Into::into),
        staked: bets.iter().map(|placed| placed.bet.stake).sum(),
        profit: bets.iter().map(|placed| placed.bet.profit).sum(),
    }
}

fn written_dates(source: &BetRows<'_, '_>, entries: &[Entry], bets: &[Placed]) -> Option<[String; 2]> {
    let column = source.roles.column(Role::Date)?;
    let mut in_doubt = bets.iter().filter(|placed| entries[placed.index].is_date_in_doubt);
    let first = in_doubt.next()?;
    let last = in_doubt.next_back().unwrap_or(first);
    Some([first, last].map(|placed| source.rows[placed.index].cell(column).text.to_owned()))
}

fn left_out(unused: &[Unused<'_>]) -> Vec<LeftOut> {
    let mut all: Vec<LeftOut> = Vec::new();
    for Unused { reason, stake, profit, .. } in unused.iter().filter(|unused| unused.reason.is_on_the_receipt()) {
        let place = all.iter().position(|known| known.reason == *reason).unwrap_or(all.len());
        if place == all.len() {
            all.push(LeftOut { reason: *reason, rows: 0, staked: 0.0, profit: 0.0 });
        }
        all[place].rows += 1;
        all[place].staked += stake.unwrap_or_default();
        all[place].profit += profit.unwrap_or_default();
    }
    all
}
