//! An xls workbook. calamine gives no number formats for it, so those come from its records, as [MS-XLS] lays them out.

use std::io::{Cursor, Read};

use calamine::{Xls, XlsError, XlsOptions};
use cfb::CompoundFile;
use rustc_hash::FxHashMap;

use super::{Formats, NumberFormat, damaged, whole_sheets};
use crate::{Format, MOST_BYTES, MOST_CELLS, Sheet, Unopenable};

const FORMULA: u16 = 0x0006;
const END_OF_SHEET: u16 = 0x000A;
const SHEET_ENTRY: u16 = 0x0085;
const SHORT_NUMBERS: u16 = 0x00BD;
const STYLE: u16 = 0x00E0;
const NUMBER: u16 = 0x0203;
const SHORT_NUMBER: u16 = 0x027E;
const FORMAT: u16 = 0x041E;

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Unopenable> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    // An xlsx workbook with a password comes in the same container.
    if file.exists("EncryptedPackage") {
        return Err(Unopenable::Unsupported(Format::LockedWorkbook));
    }
    let workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::Password => Unopenable::Unsupported(Format::LockedWorkbook),
        XlsError::CellLimitExceeded { .. } => Unopenable::TooManyCells,
        _ => Unopenable::Damaged,
    })?;
    let mut stream = Vec::new();
    if let Ok(records) = file.open_stream("Workbook") {
        records.take(MOST_BYTES as u64).read_to_end(&mut stream).map_err(damaged)?;
    }
    whole_sheets(workbook, &formats(&stream))
}

#[derive(Clone, Copy)]
struct Record<'a> {
    kind: u16,
    data: &'a [u8],
}

impl Record<'_> {
    fn word(self, offset: usize) -> u16 {
        self.data.get(offset..).and_then(<[u8]>::first_chunk).copied().map_or(0, u16::from_le_bytes)
    }

    /// A format's code has one or two bytes a letter.
    fn code(self) -> String {
        let letters = self.data.get(5..).unwrap_or_default();
        let size = 1 + usize::from(self.word(4) & 1);
        let unit = |letter: &[u8]| letter.iter().rfold(0, |unit, byte| unit << 8 | u16::from(*byte));
        String::from_utf16_lossy(&letters.chunks_exact(size).map(unit).collect::<Vec<_>>())
    }
}

/// Those of the workbook's own part or of one sheet, whichever the bytes start with.
fn records(mut bytes: &[u8]) -> impl Iterator<Item = Record<'_>> {
    std::iter::from_fn(move || {
        let (head, rest) = bytes.split_first_chunk::<4>()?;
        let (data, rest) = rest.split_at_checked(u16::from_le_bytes([head[2], head[3]]).into())?;
        bytes = rest;
        Some(Record { kind: u16::from_le_bytes([head[0], head[1]]), data }).filter(|record| record.kind != END_OF_SHEET)
    })
}

fn formats(stream: &[u8]) -> Vec<Formats> {
    let built_in = [(9, NumberFormat::Percent), (10, NumberFormat::Percent)];
    let mut by_number = FxHashMap::from_iter(built_in);
    by_number.extend([(12, NumberFormat::Fraction), (13, NumberFormat::Fraction)]);
    let mut styles = Vec::new();
    let mut starts = Vec::new();
    for record in records(stream) {
        match record.kind {
            FORMAT => _ = by_number.insert(record.word(0), NumberFormat::of_code(&record.code())),
            STYLE => styles.push(by_number.get(&record.word(2)).copied().unwrap_or_default()),
            SHEET_ENTRY => starts.push(usize::from(record.word(0)) | usize::from(record.word(2)) << 16),
            _ => {}
        }
    }
    starts.into_iter().map(|start| of_sheet(stream.get(start..).unwrap_or_default(), &styles)).collect()
}

fn of_sheet(bytes: &[u8], styles: &[NumberFormat]) -> Formats {
    const SHORT_NUMBER_BYTES: usize = 6;
    let mut formats = Formats::default();
    for record in records(bytes) {
        let cells = match record.kind {
            NUMBER | SHORT_NUMBER | FORMULA => 1,
            SHORT_NUMBERS => (record.data.len() / SHORT_NUMBER_BYTES).saturating_sub(1),
            _ => 0,
        };
        for index in 0..cells {
            let format = styles.get(usize::from(record.word(4 + SHORT_NUMBER_BYTES * index)));
            if let Some(format) = format.filter(|format| **format != NumberFormat::Plain) {
                formats.insert((record.word(0).into(), u32::from(record.word(2)) + index as u32), *format);
            }
        }
    }
    formats
}
