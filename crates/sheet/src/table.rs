//! Where a sheet's table starts, and what its columns are called.

use std::cmp::Reverse;

use super::grid::TOP_ROWS;
use super::{Cell, Grid, MOST_ROWS, Measure, Row, Unopenable, Words, WrittenDate, WrittenNumber, fold};

/// A sheet's rows, parted into titles, headings and a body.
#[derive(Clone, Debug)]
pub struct Table<'a> {
    /// The rows above the headings.
    pub titles: Vec<Row<'a>>,
    /// `None` if the records start at once.
    pub heading_row: Option<Row<'a>>,
    /// One for each column. It is empty where there is none.
    pub headings: Vec<&'a str>,
    /// The rows below the headings, with any totals and notes.
    pub body: Vec<Row<'a>>,
    /// `None` for a workbook or a plain list.
    pub delimiter: Option<u8>,
}

impl<'a> Table<'a> {
    /// Looks for the headings in the first 100 rows. `is_known` tells those that the caller wants.
    pub fn find(grid: &'a Grid, is_known: impl Fn(&str) -> bool) -> Result<Self, Unopenable> {
        let mut titles = grid.rows();
        let place = heading_place(&titles, is_known);
        let body = titles.split_off(place.map_or(0, |place| place + 1));
        if body.len() > MOST_ROWS {
            return Err(Unopenable::TooManyRows);
        }
        let heading_row = titles.pop();
        let width = body.iter().chain(&heading_row).map(|row| row.width()).max().unwrap_or_default();
        // A heading that is merged over two rows has its text in the upper one.
        let upper = titles.last().filter(|row| row.cells().len() > 1 && is_words(**row));
        let heading = |column| {
            let mut texts = heading_row.iter().chain(upper).map(|row| row.cell(column).text);
            texts.find(|text| !text.is_empty()).unwrap_or_default()
        };
        let headings = (0..width).map(heading).collect();
        Ok(Self { titles, heading_row, headings, body, delimiter: grid.delimiter })
    }

    /// For each of another table's headings, this table's column of that name.
    pub fn columns_under(&self, other: &Table<'_>) -> Vec<Option<usize>> {
        let names: Vec<_> = self.headings.iter().map(|heading| Words::of(heading)).collect();
        let column = |(place, heading): (usize, &&str)| {
            let name = Words::of(heading);
            // A name that stands twice is told by its place.
            if names.get(place) == Some(&name) { Some(place) } else { names.iter().position(|own| *own == name) }
        };
        other.headings.iter().enumerate().map(column).collect()
    }

    /// The same table with its columns in the order that [`Self::columns_under`] gave.
    #[must_use]
    pub fn rearranged(&self, columns: &'a [Option<usize>]) -> Self {
        Self {
            titles: self.titles.clone(),
            heading_row: self.heading_row.map(|row| row.rearranged(columns)),
            headings: columns.iter().map(|column| column.map_or("", |column| self.headings[column])).collect(),
            body: self.body.iter().map(|row| row.rearranged(columns)).collect(),
            delimiter: self.delimiter,
        }
    }

    /// As where two exports were joined, or each page starts anew.
    pub fn repeats_headings(&self, row: Row<'_>) -> bool {
        let Some(headings) = self.heading_row else { return false };
        let is_same = |column| row.cell(column).text.eq_ignore_ascii_case(headings.cell(column).text);
        (0..headings.width()).all(is_same)
    }

    /// A delimiter within a cell has pushed a value past the last heading, so the others may be out of place too.
    pub fn is_shifted(&self, row: Row<'_>) -> bool {
        let Some(fields) = self.heading_row.and_then(|headings| headings.fields) else { return false };
        (fields as usize..row.width()).any(|column| is_value(row.cell(column)))
    }
}

fn is_value(cell: Cell<'_>) -> bool {
    WrittenNumber::of(cell).is_some() || WrittenDate::of(cell.text).is_some()
}

/// A figure or two may stand beside the headings.
fn is_words(row: Row<'_>) -> bool {
    4 * row.cells().filter(|cell| is_value(*cell)).count() < row.cells().len()
}

/// As in `Currency :;USD`.
fn is_a_setting(row: Row<'_>) -> bool {
    let is_label = |cell: Cell<'_>| cell.text.ends_with([':', '：']);
    row.cells().next().is_some_and(is_label) && !row.cells().all(is_label)
}

/// As in `day;EUR` or `(%)`.
fn has_a_unit(row: Row<'_>) -> bool {
    let measure = |cell: Cell<'_>| Measure::named(fold(cell.text).trim_matches(['(', ')', '[', ']']));
    row.cells().any(|cell| measure(cell).is_some_and(|measure| measure != Measure::Bare))
}

/// A row of words that may be the headings.
#[derive(Clone, Copy)]
struct Candidate {
    place: usize,
    number: u32,
    known: usize,
    count: usize,
    records_above: usize,
}

impl Candidate {
    /// Whether a later one stands between it and the records, and names about as much.
    fn is_title_of(self, later: Self) -> bool {
        let is_apart = later.number > self.number + 1;
        let least_known = if is_apart { self.known.div_ceil(2) } else { self.known };
        later.records_above == self.records_above && later.count >= self.count && later.known >= least_known.max(1)
    }
}

fn heading_place(rows: &[Row<'_>], is_known: impl Fn(&str) -> bool) -> Option<usize> {
    let mut counts: Vec<_> = rows.iter().take(2 * TOP_ROWS).map(|row| row.cells().len()).collect();
    counts.sort_unstable();
    let usual = *counts.get(counts.len() / 2)?;
    let mut candidates: Vec<Candidate> = Vec::new();
    let mut records_above = 0;
    for (place, row) in rows.iter().enumerate().take(TOP_ROWS) {
        let count = row.cells().len();
        if 2 * count <= usual || is_a_setting(*row) {
            continue;
        }
        let known = row.cells().filter(|cell| is_known(cell.text)).count();
        let has_no_value = !row.cells().any(is_value);
        if has_no_value || (known > 1 && is_words(*row)) {
            // Words below most of the records are a footer.
            if records_above == 0 || (known > 0 && records_above < rows.len() - place) {
                let candidate = Candidate { place, number: row.number, known, count, records_above };
                if !has_a_unit(*row) {
                    candidates.retain(|earlier| !earlier.is_title_of(candidate));
                }
                candidates.push(candidate);
            }
        } else if count >= usual {
            records_above += 1;
        }
    }
    candidates.into_iter().max_by_key(|one| (one.known, one.count, Reverse(one.place))).map(|best| best.place)
}
