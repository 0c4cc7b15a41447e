//! Tables as people really save them: from bytes to rows, and from a column to numbers, odds or dates.
//!
//! A column is read as a whole, since one cell seldom tells how it is meant. Where the whole does not tell either, the
//! column lists the ways in which it could be read, and the caller decides or asks. `docs/reference/files.md` gives the
//! rules.

mod calendar;
mod clock;
mod date;
mod dates;
mod decoding;
mod delimited;
mod grid;
mod number;
mod odds;
mod open;
mod sections;
mod table;
mod words;
mod workbook;

pub use calendar::{Date, Moment, month_named};
pub use clock::time_of_day;
pub use date::{DateOrder, WrittenDate};
pub use dates::Dates;
pub use decoding::{Decoding, ENCODINGS};
pub use grid::{Cell, Grid, Row};
pub use number::{Mark, Measure, Numbers, WrittenNumber};
pub use odds::{Odds, OddsStyle, WrittenOdds};
pub use open::{Document, Format, Sheet, Unopenable, open};
pub use table::Table;
pub use words::{Phrases, Words, fold};

/// Of a file, and of what it unpacks to.
pub const MOST_BYTES: usize = 50_000_000;
/// Below the headings, and not counting empty ones.
pub const MOST_ROWS: usize = 200_000;
/// Counted from the first, with the empty ones.
pub const MOST_COLUMNS: usize = 256;
/// Of a workbook, not counting hidden ones.
pub const MOST_SHEETS: usize = 100;
/// Of an xls or ods workbook, with the empty cells between the others. Such a file can only be read whole.
pub const MOST_CELLS: usize = 3_000_000;

/// The most bytes of memory that reading a file takes, unless it is packed.
pub fn memory_to_read(bytes: &[u8]) -> usize {
    10 * bytes.len().min(MOST_BYTES)
}
