//! A sheet's cells. Only those with something in them are kept, and all their text is in one string.

use super::{MOST_BYTES, MOST_COLUMNS, MOST_ROWS, Unopenable};

/// Titles and headings may stand in this many rows.
pub(super) const TOP_ROWS: usize = 100;
/// Of a longer cell, in bytes, only the start is kept.
const LONGEST_CELL: usize = 400;
/// What people and programs write for "nothing here".
const BLANKS: [&str; 16] =
    ["", "-", "--", "---", "–", "—", "−", "ー", "－", "n/a", "#n/a", "na", "nan", "null", "none", "なし"];

#[derive(Debug, Default)]
pub struct Grid {
    text: String,
    cells: Vec<Stored>,
    lines: Vec<Line>,
    /// `None` for a workbook or a plain list.
    pub delimiter: Option<u8>,
}

#[derive(Clone, Copy, Debug)]
struct Stored {
    start: u32,
    length: u16,
    column: u8,
    is_exact: bool,
}

#[derive(Clone, Copy, Debug)]
struct Line {
    number: u32,
    first_cell: u32,
    fields: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell<'a> {
    pub text: &'a str,
    /// A workbook held it as a number, so its point is a decimal mark in any country.
    pub is_exact: bool,
}

/// A row with something in it.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// As a spreadsheet numbers it.
    pub number: u32,
    /// How many fields a line of text had, with the empty ones.
    pub fields: Option<u32>,
    text: &'a str,
    cells: &'a [Stored],
}

impl<'a> Cell<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { text, is_exact: false }
    }

    pub fn is_blank(self) -> bool {
        self.text.len() <= 6 && BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(self.text))
    }
}

impl Grid {
    /// Cells come in reading order.
    pub(super) fn push(&mut self, row: u32, column: usize, cell: Cell<'_>) -> Result<(), Unopenable> {
        let is_padding = |letter: char| letter.is_whitespace() || matches!(letter, '\0' | '\u{200b}' | '\u{feff}');
        let text = cell.text[..cell.text.floor_char_boundary(LONGEST_CELL)].trim_matches(is_padding);
        if text.is_empty() {
            return Ok(());
        }
        if column >= MOST_COLUMNS {
            return Err(Unopenable::TooManyColumns { row });
        }
        let place = (row, column as u8);
        let last = self.lines.last().zip(self.cells.last()).map(|(line, cell)| (line.number, cell.column));
        if last.is_some_and(|last| last >= place) {
            return Err(Unopenable::Damaged);
        }
        if last.is_none_or(|(number, _)| number != row) {
            self.lines.push(Line { number: row, first_cell: self.cells.len() as u32, fields: None });
        }
        let start = self.text.len() as u32;
        self.cells.push(Stored { start, length: text.len() as u16, column: column as u8, is_exact: cell.is_exact });
        self.text.push_str(text);
        if self.lines.len() > MOST_ROWS + TOP_ROWS {
            return Err(Unopenable::TooManyRows);
        }
        if self.size() > MOST_BYTES { Err(Unopenable::TooLarge) } else { Ok(()) }
    }

    pub(super) fn end_line(&mut self, row: u32, fields: usize) {
        if let Some(line) = self.lines.last_mut().filter(|line| line.number == row) {
            line.fields = Some(fields as u32);
        }
    }

    /// About its length as CSV.
    pub(super) fn size(&self) -> usize {
        self.text.len() + self.cells.len()
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::with_capacity(self.lines.len());
        for (index, line) in self.lines.iter().enumerate() {
            let end = self.lines.get(index + 1).map_or(self.cells.len(), |next| next.first_cell as usize);
            let cells = &self.cells[line.first_cell as usize..end];
            rows.push(Row { number: line.number, fields: line.fields, text: &self.text, cells });
        }
        rows
    }
}

impl<'a> Row<'a> {
    fn unpack(self, stored: Stored) -> Cell<'a> {
        Cell { text: &self.text[stored.start as usize..][..stored.length.into()], is_exact: stored.is_exact }
    }

    pub fn cell(self, column: usize) -> Cell<'a> {
        let found = self.cells.binary_search_by_key(&column, |stored| stored.column.into());
        found.map(|index| self.unpack(self.cells[index])).unwrap_or_default()
    }

    /// Those that are not empty.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell<'a>> {
        self.cells.iter().map(move |stored| self.unpack(*stored))
    }

    /// Up to its last cell that is not empty.
    pub fn width(self) -> usize {
        self.cells.last().map_or(0, |stored| usize::from(stored.column) + 1)
    }
}
