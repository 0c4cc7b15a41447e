//! The steps from a file to its reading.

use std::cmp::Reverse;
use std::sync::Arc;

use super::entries::Source;
use super::headings::Heading;
use super::order::{self, Placed};
use super::profile::Profile;
use super::questions::Questions;
use super::roles::Roles;
use super::settle::Habits;
use super::{Alternatives, Choices, Column, Layout, Reading, Reason, Role, Setting, Skipped, Unreadable, pairs, sift};
use crate::sheet::{self, Grid, Row, Sheet, Table, Unopenable};
use crate::subjects::results::Log;

const PREVIEW_CELLS: usize = 3;
const PREVIEW_LETTERS: usize = 30;
const EXCERPT_LETTERS: usize = 80;
/// A file is refused if more than one bet in this many cannot be read, unless it is only one.
const BETS_A_FAULT: usize = 5;

pub(super) fn read(bytes: &[u8], choices: &Choices) -> Result<Reading, Unopenable> {
    let sheets = sheet::open(bytes)?;
    let settings: Vec<_> = sheets.iter().map(|sheet| Setting::Sheet(sheet.name.clone())).collect();
    let in_use = settings.iter().position(|setting| choices.has(setting)).unwrap_or_else(|| likeliest(&sheets));
    let Attempt { mut layout, log } = attempt(&sheets[in_use].grid, choices)?;
    if settings.len() > 1 {
        layout.alternatives.insert(0, Alternatives { settings, in_use: Some(in_use) });
    }
    Ok(Reading { layout: Some(layout), log: log.map(Arc::new) })
}

/// Of the sheets with results under headings, the longest. Corrections play no part, so none leads to another sheet.
fn likeliest(sheets: &[Sheet]) -> usize {
    let promise = |sheet: &Sheet| {
        let table = Table::find(&sheet.grid, Heading::is_known).ok()?;
        let has_results = Roles::find(Profile::all(&table), &Choices::default()).suffice();
        Some((has_results, table.heading_row.is_some(), table.body.len()))
    };
    if sheets.len() == 1 {
        0
    } else {
        (0..sheets.len()).min_by_key(|index| Reverse(promise(&sheets[*index]))).unwrap_or_default()
    }
}

struct Attempt {
    layout: Layout,
    log: Result<Log, Unreadable>,
}

fn attempt(grid: &Grid, choices: &Choices) -> Result<Attempt, Unopenable> {
    let table = Table::find(grid, Heading::is_known)?;
    let roles = Roles::find(Profile::all(&table), choices);
    let mut questions = Questions::new(choices);
    let mut skipped: Vec<_> = table.titles.iter().map(|row| skip(*row, Reason::Title)).collect();
    let mut log = Err(if table.body.is_empty() { Unreadable::NoBets } else { Unreadable::NoResults });
    let mut rows = Vec::new();
    if roles.suffice() {
        for (row, reason) in table.body.iter().zip(sift::sift(&table, &roles)) {
            match reason {
                Some(reason) => skipped.push(skip(*row, reason)),
                None => rows.push(*row),
            }
        }
        let source = Source { rows: &rows, roles: &roles, delimiter: grid.delimiter };
        log = bets(&source, &table.headings, &mut questions, &mut skipped);
        skipped.sort_by_key(|skipped| skipped.row);
        log = log.and_then(|log| questions.open.take().map_or_else(|| checked(log, &skipped), Err));
    }
    let columns = columns(&table, &roles, if rows.is_empty() { &table.body } else { &rows });
    Ok(Attempt { layout: Layout { columns, alternatives: questions.alternatives, skipped }, log })
}

fn bets(
    source: &Source<'_, '_>,
    headings: &[&str],
    questions: &mut Questions<'_>,
    skipped: &mut Vec<Skipped>,
) -> Result<Log, Unreadable> {
    let entries = source.entries(questions)?;
    pairs::refuse_statement(source, &entries)?;
    let habits = Habits::of(source, &entries, questions);
    let mut bets = Vec::with_capacity(entries.len());
    for (index, is_repeat) in pairs::repeats(source, &entries).into_iter().enumerate() {
        match if is_repeat { Err(Reason::SameBet) } else { habits.settle(&entries[index]) } {
            Ok(bet) => bets.push(Placed { index, bet }),
            Err(reason) => skipped.push(skip(source.rows[index], reason)),
        }
    }
    even_out_stakes(source, &mut bets, questions, skipped);
    Ok(order::log(source, &entries, headings, bets))
}

/// Either all of a log's bets have a stake, or none has. Leaving some out changes the profit, so the visitor decides.
fn even_out_stakes(
    source: &Source<'_, '_>,
    bets: &mut Vec<Placed>,
    questions: &mut Questions<'_>,
    skipped: &mut Vec<Skipped>,
) {
    let Some(first) = bets.iter().find(|placed| placed.bet.stake.is_none()) else { return };
    if bets.iter().all(|placed| placed.bet.stake.is_none()) {
        return;
    }
    let column = source.roles.column(Role::Profit).unwrap_or_default();
    let evident = (!source.roles.has(Role::Stake)).then_some(true);
    if questions.settle(&[false, true], Setting::KeepUnstaked, evident, source.witness(first.index, column)) {
        for placed in bets {
            placed.bet.stake = None;
        }
    } else {
        let unstaked = bets.extract_if(.., |placed| placed.bet.stake.is_none());
        skipped.extend(unstaked.map(|placed| skip(source.rows[placed.index], Reason::NoStake)));
    }
}

fn checked(log: Log, skipped: &[Skipped]) -> Result<Log, Unreadable> {
    let faults: Vec<_> = skipped.iter().filter(|skipped| skipped.reason.is_fault()).collect();
    if faults.len() > 1 && BETS_A_FAULT * faults.len() > faults.len() + log.bets.len() {
        return Err(Unreadable::ManyFaults { count: faults.len() as u32, first: faults[0].clone() });
    }
    if log.bets.is_empty() {
        return Err(Unreadable::NoBets);
    }
    Ok(Log { left_out: skipped.iter().filter(|skipped| skipped.reason.is_bet()).count() as u32, ..log })
}

fn columns(table: &Table<'_>, roles: &Roles<'_>, rows: &[Row<'_>]) -> Vec<Column> {
    let column = |(column, heading): (usize, &&str)| {
        let cells =
            rows.iter().take(PREVIEW_CELLS).map(|row| shortened(row.cell(column).text.chars(), PREVIEW_LETTERS));
        Column { heading: (*heading).to_owned(), role: roles.of(column), preview: cells.collect() }
    };
    table.headings.iter().enumerate().map(column).collect()
}

fn skip(row: Row<'_>, reason: Reason) -> Skipped {
    const BETWEEN: &str = " · ";
    let letters = row.cells().flat_map(|cell| BETWEEN.chars().chain(cell.text.chars())).skip(BETWEEN.chars().count());
    Skipped { row: row.number, reason, excerpt: shortened(letters, EXCERPT_LETTERS) }
}

fn shortened(mut letters: impl Iterator<Item = char>, most: usize) -> String {
    let mut text: String = letters.by_ref().take(most).collect();
    text.extend(letters.next().map(|_| '…'));
    text
}
