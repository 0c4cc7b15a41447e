//! A sheet's cells. Only those with something in them are kept, in four bytes each, and all their text is in one
//! string.

use super::{MOST_BYTES, MOST_COLUMNS, MOST_ROWS, Unopenable};

/// Titles and headings may stand in this many rows.
pub(super) const TOP_ROWS: usize = 100;
/// Of a longer cell, in bytes, only the start is kept.
const LONGEST_CELL: usize = 400;
/// What people and programs write for "nothing here".
const BLANKS: [&str; 17] =
    ["", "-", "--", "---", "–", "—", "―", "−", "ー", "－", "n/a", "#n/a", "na", "nan", "null", "none", "なし"];

/// One sheet's cells, before any row is taken for headings.
#[derive(Debug, Default)]
pub struct Grid {
    text: String,
    cells: Vec<Stored>,
    lines: Vec<Line>,
    pub(super) delimiter: Option<u8>,
}

#[derive(Clone, Copy, Debug)]
struct Stored {
    column: u8,
    /// Twice the end of its text within the row's, and 1 more if it is exact.
    packed: [u8; 3],
}

#[derive(Clone, Copy, Debug)]
struct Line {
    number: u32,
    first_byte: u32,
    first_cell: u32,
    fields: Option<u32>,
}

/// What stands in one place of a sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell<'a> {
    /// Without the spaces around it. Of a long cell, only the first 400 bytes are kept.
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
    /// Where it has joined another sheet's table: its own column for each of that table's.
    columns: Option<&'a [Option<usize>]>,
}

impl Stored {
    fn new(column: u8, end: usize, is_exact: bool) -> Self {
        let [low, middle, high, _] = (2 * end as u32 + u32::from(is_exact)).to_le_bytes();
        Self { column, packed: [low, middle, high] }
    }

    #[inline]
    fn end(self) -> usize {
        let [low, middle, high] = self.packed;
        u32::from_le_bytes([low, middle, high, 0]) as usize / 2
    }

    #[inline]
    fn is_exact(self) -> bool {
        self.packed[0] % 2 == 1
    }
}

impl<'a> Cell<'a> {
    /// A cell of text, whose decimal mark is not known.
    #[inline]
    pub fn of(text: &'a str) -> Self {
        Self { text, is_exact: false }
    }

    /// Whether it is empty, or has a dash or a word for nothing, such as `n/a`.
    #[inline]
    pub fn is_blank(self) -> bool {
        let is_figure = self.text.ends_with(|letter: char| letter.is_ascii_digit());
        self.text.len() <= 6 && !is_figure && BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(self.text))
    }
}

impl Grid {
    /// With room for a text of so many bytes and fields, since growing would leave large copies behind.
    pub(super) fn with_room(bytes: usize, fields: usize) -> Self {
        let cells = Vec::with_capacity(fields.min(bytes / 2 + 1));
        Self { text: String::with_capacity(bytes.saturating_sub(fields)), cells, ..Self::default() }
    }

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
        let last = self.lines.last().zip(self.cells.last()).map(|(line, cell)| (line.number, cell.column));
        if last.is_some_and(|last| last >= (row, column as u8)) {
            return Err(Unopenable::Damaged);
        }
        if last.is_none_or(|(number, _)| number != row) {
            let first_byte = self.text.len() as u32;
            self.lines.push(Line { number: row, first_byte, first_cell: self.cells.len() as u32, fields: None });
        }
        self.text.push_str(text);
        let row_start = self.lines.last().map_or(0, |line| line.first_byte as usize);
        self.cells.push(Stored::new(column as u8, self.text.len() - row_start, cell.is_exact));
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

    /// How many rows have something in them.
    pub fn height(&self) -> usize {
        self.lines.len()
    }

    /// Those that have something in them, from the top.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::with_capacity(self.lines.len());
        for (index, line) in self.lines.iter().enumerate() {
            let end = self.lines.get(index + 1).map_or(self.cells.len(), |next| next.first_cell as usize);
            let cells = &self.cells[line.first_cell as usize..end];
            let text = &self.text[line.first_byte as usize..];
            rows.push(Row { number: line.number, fields: line.fields, text, cells, columns: None });
        }
        rows
    }
}

impl<'a> Row<'a> {
    #[inline]
    fn unpack(self, index: usize) -> Cell<'a> {
        let start = index.checked_sub(1).map_or(0, |before| self.cells[before].end());
        let stored = self.cells[index];
        Cell { text: &self.text[start..stored.end()], is_exact: stored.is_exact() }
    }

    /// Columns count from 0. Past the row's end, a cell is empty.
    #[inline]
    pub fn cell(self, column: usize) -> Cell<'a> {
        let own = self.columns.map_or(Some(column), |columns| *columns.get(column)?);
        own.and_then(|own| self.index_of(own)).map(|index| self.unpack(index)).unwrap_or_default()
    }

    #[inline]
    fn index_of(self, column: usize) -> Option<usize> {
        // Most rows have no empty cell.
        if self.cells.get(column).is_some_and(|stored| usize::from(stored.column) == column) {
            return Some(column);
        }
        self.cells.binary_search_by_key(&column, |stored| stored.column.into()).ok()
    }

    /// Those that are not empty.
    #[inline]
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell<'a>> {
        (0..self.cells.len()).map(move |index| self.unpack(index))
    }

    /// Up to its last cell that is not empty.
    #[inline]
    pub fn width(self) -> usize {
        self.cells.last().map_or(0, |stored| usize::from(stored.column) + 1)
    }

    /// The same row under another table's headings, given its own column for each.
    pub(super) fn rearranged(self, columns: &'a [Option<usize>]) -> Self {
        Self { columns: Some(columns), ..self }
    }
}
