//! From bytes to sheets, by what the bytes are and not by the file's name.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Grid, MOST_BYTES, MOST_COLUMNS, MOST_ROWS, delimited, workbook};

/// The encoding is guessed from this many bytes.
const SAMPLE: usize = 1 << 16;
const SIGNATURES: [(&[u8], Format); 8] = [
    (b"\xD0\xCF\x11\xE0", Format::OldOrLockedWorkbook),
    (b"%PDF", Format::Pdf),
    (b"\x89PNG", Format::Image),
    (b"\xFF\xD8\xFF", Format::Image),
    (b"GIF8", Format::Image),
    (b"RIFF", Format::Image),
    (b"\x1F\x8B", Format::Archive),
    (b"7z\xBC\xAF", Format::Archive),
];

#[derive(Debug)]
pub struct Sheet {
    /// Empty unless it is part of a workbook.
    pub name: String,
    pub grid: Grid,
}

/// A kind of file that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum Format {
    #[error("an xls workbook, or one with a password")]
    OldOrLockedWorkbook,
    #[error("a PDF")]
    Pdf,
    #[error("an image")]
    Image,
    #[error("an archive, or a document other than xlsx")]
    Archive,
    #[error("HTML, XML or JSON")]
    Markup,
    #[error("not text")]
    Binary,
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
    #[error("the file is {0}; save the table as CSV or xlsx")]
    Unsupported(Format),
    #[error("the workbook is damaged or incomplete")]
    Damaged,
    #[error("a quotation mark in row {row} is not closed, and swallows the rows below")]
    OpenQuote { row: u32 },
}

/// The sheets that have something in them. There is at least one.
pub fn open(bytes: &[u8]) -> Result<Vec<Sheet>, Unopenable> {
    if bytes.len() > MOST_BYTES {
        return Err(Unopenable::TooLarge);
    }
    let mut sheets = if bytes.starts_with(b"PK\x03\x04") {
        workbook::sheets(bytes)?
    } else {
        vec![Sheet { name: String::new(), grid: delimited::grid(&text(bytes).map_err(Unopenable::Unsupported)?)? }]
    };
    sheets.retain(|sheet| sheet.grid.size() > 0);
    if sheets.is_empty() { Err(Unopenable::Empty) } else { Ok(sheets) }
}

fn text(bytes: &[u8]) -> Result<Cow<'_, str>, Format> {
    if let Some((_, format)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(*format);
    }
    // A phone's photographs are HEIC.
    if bytes.get(4..8) == Some(b"ftyp") {
        return Err(Format::Image);
    }
    // A byte-order mark overrules the guess.
    let (text, _, _) = encoding(bytes).decode(bytes);
    let start = text[..text.floor_char_boundary(SAMPLE)].trim_start();
    let controls = start.chars().filter(|letter| letter.is_control() && !letter.is_whitespace()).count();
    if controls > 1 + start.len() / 50 {
        return Err(Format::Binary);
    }
    let opening: String = start.split_whitespace().flat_map(str::chars).take(6).collect();
    let is_markup = |tag: &&str| opening.to_ascii_lowercase().starts_with(tag);
    if ["<?xml", "<!doc", "<html", "<table", "{\"", "[{"].iter().any(is_markup) {
        return Err(Format::Markup);
    }
    Ok(text)
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, every other byte of a digit or a delimiter is 0.
    let pairs = bytes.len().min(SAMPLE) / 2;
    let zeros_at = |offset| bytes.iter().skip(offset).step_by(2).take(pairs).filter(|byte| **byte == 0).count();
    if 2 * zeros_at(1) > pairs {
        return UTF_16LE;
    }
    if 2 * zeros_at(0) > pairs {
        return UTF_16BE;
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(100)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&rest[..rest.len().min(SAMPLE)], rest.len() <= SAMPLE);
    let guess = detector.guess(None, Utf8Detection::Allow);
    // Among English words, the guess takes the £ of an amount for a Polish Ł.
    let has_pounds = rest.windows(2).take(SAMPLE).any(|pair| matches!(pair, [0xA3, b'0'..=b'9' | b')' | b'-']));
    if guess.is_single_byte() && has_pounds { WINDOWS_1252 } else { guess }
}
