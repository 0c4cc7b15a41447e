//! From bytes to sheets, by what the bytes are and not by the file's name.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Decoding, Grid, MOST_BYTES, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, MOST_SHEETS, delimited, workbook};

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

#[derive(Debug)]
pub struct Book {
    /// Those that have something in them. There is at least one.
    pub sheets: Vec<Sheet>,
    /// A workbook has none.
    pub encoding: Option<&'static str>,
}

#[derive(Debug)]
pub struct Sheet {
    /// Empty unless it is part of a workbook.
    pub name: String,
    pub grid: Grid,
}

/// A kind of file that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum Format {
    #[error("a workbook with a password")]
    LockedWorkbook,
    #[error("a PDF")]
    Pdf,
    #[error("an image")]
    Image,
    #[error("an archive, or a document other than a workbook")]
    Archive,
    #[error("HTML, XML or JSON")]
    Markup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum Unopenable {
    #[error("the file is empty")]
    Empty,
    #[error("the file holds more than {MOST_BYTES} bytes, unpacked")]
    TooLarge,
    #[error("the file has more than {MOST_ROWS} rows")]
    TooManyRows,
    #[error("row {row} has a cell beyond column {MOST_COLUMNS}")]
    TooManyColumns { row: u32 },
    #[error("the workbook has more than {MOST_SHEETS} sheets")]
    TooManySheets,
    #[error("the workbook's sheets span more than {MOST_CELLS} cells; save it as xlsx")]
    TooManyCells,
    #[error("the file is {0}; save the table as CSV or xlsx")]
    Unsupported(Format),
    #[error("the file is no workbook, and no text unless `encoding` says how to read it")]
    NotText,
    #[error("the workbook is damaged or incomplete")]
    Damaged,
    #[error("a quotation mark in row {row} is not closed, and swallows the rows below")]
    OpenQuote { row: u32 },
}

pub fn open(bytes: &[u8], decoding: &Decoding) -> Result<Book, Unopenable> {
    if bytes.len() > MOST_BYTES {
        return Err(Unopenable::TooLarge);
    }
    let mut book = match workbook::sheets(bytes) {
        Some(sheets) => Book { sheets: sheets?, encoding: None },
        None => open_text(bytes, decoding)?,
    };
    book.sheets.retain(|sheet| sheet.grid.size() > 0);
    if book.sheets.is_empty() { Err(Unopenable::Empty) } else { Ok(book) }
}

fn open_text(bytes: &[u8], decoding: &Decoding) -> Result<Book, Unopenable> {
    if let Some((_, format)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(Unopenable::Unsupported(*format));
    }
    // A phone's photographs are HEIC.
    if bytes.get(4..8) == Some(b"ftyp") {
        return Err(Unopenable::Unsupported(Format::Image));
    }
    let (text, encoding) = decoding.decode(bytes);
    check_is_plain(text[..text.floor_char_boundary(SAMPLE)].trim_start())?;
    let sheet = Sheet { name: String::new(), grid: delimited::grid(text)? };
    Ok(Book { sheets: vec![sheet], encoding: Some(encoding) })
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
