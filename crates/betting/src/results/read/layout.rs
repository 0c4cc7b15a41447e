//! How a file was read, as the visitor sees it and corrects it.

use edgewise_sheet::{Document, Table};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::attempt::Attempt;
use super::columns::Profile;
use super::rows::Unused;
use super::sheets::Selection;
use super::vocabulary::word_in;
use super::{Column, Kind, Layout, Meaning, Role, Skipped, Value};

const PREVIEW_CELLS: usize = 3;
const PREVIEW_LETTERS: usize = 30;
const EXCERPT_LETTERS: usize = 80;
/// A column that says more different things than this has no list of them.
const MOST_VALUES: usize = 60;

type Tally<'a> = IndexMap<&'a str, u32, FxBuildHasher>;

pub(super) fn of(
    document: &Document,
    selection: &Selection<'_>,
    tables: &[Table<'_>],
    attempt: &Attempt<'_>,
) -> Layout {
    let joined_sheets: Vec<_> = selection.joined.iter().map(|member| member.name.to_owned()).collect();
    let like_sheets: Vec<_> = selection.like.iter().map(|name| (*name).to_owned()).collect();
    let names = document.sheets.iter().map(|sheet| &sheet.name);
    let other_sheets = names.filter(|name| !joined_sheets.contains(name) && !like_sheets.contains(name)).cloned();
    let tallies = tables[0].headings.iter().zip(tallies(attempt));
    let columns = tallies.enumerate().map(|(index, (heading, tally))| column(attempt, index, heading, tally));
    Layout {
        encoding: document.encoding.map(str::to_owned),
        other_sheets: other_sheets.collect(),
        joined_sheets,
        like_sheets,
        columns: columns.collect(),
        alternatives: attempt.alternatives.clone(),
        skipped: attempt.unused.iter().map(skipped).collect(),
        receipt: attempt.receipt.clone(),
    }
}

fn column(attempt: &Attempt<'_>, index: usize, heading: &str, tally: Option<Tally<'_>>) -> Column {
    let cells = attempt.rows.iter().take(PREVIEW_CELLS).map(|row| row.cell(index).text.chars());
    Column {
        heading: heading.to_owned(),
        role: attempt.roles.of(index),
        preview: cells.map(|letters| shortened(letters, PREVIEW_LETTERS)).collect(),
        values: tally.and_then(|tally| values(attempt, index, tally)).unwrap_or_default(),
    }
}

/// For each column of a few words, how many rows have each. A wide table is far quicker to go through row by row.
fn tallies<'a>(attempt: &Attempt<'a>) -> Vec<Option<Tally<'a>>> {
    let start = |(column, profile): (usize, &Profile<'_>)| {
        let role = attempt.roles.of(column);
        let is_words =
            matches!(role, Role::Unused | Role::Label | Role::Result | Role::Side | Role::Market | Role::Symbol);
        // A number that never changes sets no rows apart.
        let is_constant = profile.is_numbers && profile.kinds == 1 && role == Role::Unused;
        (is_words && profile.kinds <= MOST_VALUES && !is_constant).then(Tally::default)
    };
    let mut tallies: Vec<_> = attempt.roles.profiles.iter().enumerate().map(start).collect();
    for row in &attempt.rows {
        for (column, slot) in tallies.iter_mut().enumerate() {
            if let Some(tally) = slot {
                *tally.entry(word_in(row.cell(column))).or_default() += 1;
            }
            slot.take_if(|tally| tally.len() > MOST_VALUES);
        }
    }
    tallies
}

fn values(attempt: &Attempt<'_>, column: usize, counts: Tally<'_>) -> Option<Vec<Value>> {
    let role = attempt.roles.of(column);
    let usual = (role != Role::Result).then_some(Meaning::Kind(Kind::Ordinary));
    let value = |(text, count): (&str, u32)| {
        let meaning = attempt.meanings.get(&(column, text)).copied().or(usual);
        Value { text: text.to_owned(), count, meaning }
    };
    let is_repeated = counts.len() > 1 && counts.len() < attempt.rows.len().max(8) * 2 / 3;
    (is_repeated || role == Role::Result).then(|| counts.into_iter().map(value).collect())
}

fn skipped(&Unused { sheet, row, reason, .. }: &Unused<'_>) -> Skipped {
    const BETWEEN: &str = " · ";
    let letters = row.cells().flat_map(|cell| BETWEEN.chars().chain(cell.text.chars())).skip(BETWEEN.chars().count());
    Skipped { sheet, row: row.number, reason, excerpt: shortened(letters, EXCERPT_LETTERS) }
}

fn shortened(mut letters: impl Iterator<Item = char>, most: usize) -> String {
    let mut text: String = letters.by_ref().take(most).collect();
    text.extend(letters.next().map(|_| '…'));
    text
}
