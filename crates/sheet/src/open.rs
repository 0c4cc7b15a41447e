//! From bytes to sheets, by what the bytes are and not by the file's name.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{
    Decoding, Grid, MOST_BYTES, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, MOST_SHEETS, delimited, sections, workbook,
};

/// What kind of text a file is shows within this many bytes.
const SAMPLE: usize = 1 << 16;
const SIGNATURES: [(&[u8], Format); 7] = [
    (b"%PDF", Format::Pdf),
    (b"\x89PNG", Format::Image),
    (b"\xFF\xD8\xFF", Format::Image),
    (b"GIF8", Format::Image),
    (b"RIFF", Format::Image),
    (b"\x1F\x8B", Format::Archive),
    (b"7z\xBC\xAF", Format::Archive),
];

/// An opened file: a workbook, or text, which is a single sheet unless it names its tables.
#[derive(Debug)]
pub struct Document {
    /// Those that have something in them. There is at least one.
    pub sheets: Vec<Sheet>,
    /// The one that its text was read in. A workbook has none.
    pub encoding: Option<&'static str>,
}

/// A worksheet, or the whole of a text file.
#[derive(Debug)]
pub struct Sheet {
    /// Empty for a text file with one table.
    pub name: String,
    /// Its cells, with their text as a spreadsheet would show it.
    pub grid: Grid,
}

/// A kind of file that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum Format {
    /// An xls, xlsx or ods workbook with a password.
    #[error("a workbook with a password")]
    LockedWorkbook,
    /// A PDF, whatever tables it shows.
    #[error("a PDF")]
    Pdf,
    /// A screenshot or a photograph.
    #[error("an image")]
    Image,
    /// A gzip, 7z or zip file, or an office document that is no workbook.
    #[error("an archive, or a document other than a workbook")]
    Archive,
    /// HTML, XML or JSON.
    #[error("HTML, XML or JSON")]
    Markup,
}

/// Why a file gives no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum Unopenable {
    /// No cell has anything in it.
    #[error("the file is empty")]
    Empty,
    /// It is, or unpacks to, more than [`MOST_BYTES`].
    #[error("the file holds more than {MOST_BYTES} bytes, unpacked")]
    TooLarge,
    /// It has more than [`MOST_ROWS`].
    #[error("the file has more than {MOST_ROWS} rows")]
    TooManyRows,
    /// A cell lies beyond [`MOST_COLUMNS`].
    #[error("row {row} has a cell beyond column {MOST_COLUMNS}")]
    TooManyColumns {
        /// As a spreadsheet numbers it.
        row: u32,
    },
    /// It has more than [`MOST_SHEETS`].
    #[error("the workbook has more than {MOST_SHEETS} sheets")]
    TooManySheets,
    /// An xls or ods workbook spans more than [`MOST_CELLS`].
    #[error("the workbook's sheets span more than {MOST_CELLS} cells; save it as xlsx")]
    TooManyCells,
    /// It is of a known kind that is not read.
    #[error("the file is {0}; save the table as CSV or xlsx")]
    Unsupported(Format),
    /// It is no workbook, and as text it is full of control characters.
    #[error("the file is no workbook, and no text unless `encoding` says how to read it")]
    NotText,
    /// It begins as a workbook, and cannot be read to its end.
    #[error("the workbook is damaged or incomplete")]
    Damaged,
    /// A quoted field runs on over what look like rows.
    #[error("a quotation mark in row {row} is not closed, and swallows the rows below")]
    OpenQuote {
        /// Where the field begins, as a spreadsheet numbers it.
        row: u32,
    },
}

/// Reads delimited text, or an xlsx, xls or ods workbook. The decoding matters only to text.
pub fn open(bytes: &[u8], decoding: &Decoding) -> Result<Document, Unopenable> {
    if bytes.len() > MOST_BYTES {
        return Err(Unopenable::TooLarge);
    }
    let mut document = match workbook::sheets(bytes) {
        Some(sheets) => Document { sheets: sheets?, encoding: None },
        None => open_text(bytes, decoding)?,
    };
    document.sheets.retain(|sheet| sheet.grid.size() > 0);
    if document.sheets.is_empty() { Err(Unopenable::Empty) } else { Ok(document) }
}

fn open_text(bytes: &[u8], decoding: &Decoding) -> Result<Document, Unopenable> {
    if let Some((_, format)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(Unopenable::Unsupported(*format));
    }
    // A phone's photographs are HEIC.
    if bytes.get(4..8) == Some(b"ftyp") {
        return Err(Unopenable::Unsupported(Format::Image));
    }
    let (text, encoding) = decoding.decode(bytes);
    check_is_plain(text[..text.floor_char_boundary(SAMPLE)].trim_start())?;
    let grid = delimited::grid(text)?;
    let sheets = sections::sheets(&grid).unwrap_or_else(|| Ok(vec![Sheet { name: String::new(), grid }]))?;
    Ok(Document { sheets, encoding: Some(encoding) })
}

fn check_is_plain(start: &str) -> Result<(), Unopenable> {
    let controls = start.chars().filter(|letter| letter.is_control() && !letter.is_whitespace()).count();
    if controls > 1 + start.len() / 50 {
        return Err(Unopenable::NotText);
    }
    let opening: String = start.split_whitespace().flat_map(str::chars).take(6).collect();
    let is_markup = |tag: &&str| opening.to_ascii_lowercase().starts_with(tag);
    if ["<?xml", "<!doc", "<html", "<table", "{\"", "[{"].iter().any(is_markup) {
        return Err(Unopenable::Unsupported(Format::Markup));
    }
    Ok(())
}
