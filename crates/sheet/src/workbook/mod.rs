//! Workbooks. calamine gives their values, and a number keeps what its format says of it.

mod format;
mod ods;
mod package;
mod xls;
mod xlsx;

use std::fmt::Write;
use std::io::{Read, Seek};

use calamine::{Data, DataRef, ExcelDateTime, Reader, SheetType, SheetVisible};
use rustc_hash::FxHashMap;

use super::date::LAST_SERIAL;
use super::{Cell, Format, Grid, MOST_BYTES, MOST_SHEETS, Sheet, Unopenable};
use format::NumberFormat;
use package::Package;

/// The cells of one sheet whose format says something, by row and column.
type Formats = FxHashMap<(u32, u32), NumberFormat>;

/// `None` if the bytes are no workbook, and no archive.
pub(super) fn sheets(bytes: &[u8]) -> Option<Result<Vec<Sheet>, Unopenable>> {
    if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Some(xls::sheets(bytes));
    }
    bytes.starts_with(b"PK\x03\x04").then(|| match Package::unpack(bytes)? {
        package if package.part(ods::CONTENT).is_some() => ods::sheets(&package),
        package if package.part(xlsx::WORKBOOK).is_some() => xlsx::sheets(&package),
        _ => Err(Unopenable::Unsupported(Format::Archive)),
    })
}

fn damaged<E>(_: E) -> Unopenable {
    Unopenable::Damaged
}

/// Reads each worksheet that is not hidden, given its place among all the sheets and its name.
fn visible_sheets<Bytes: Read + Seek, Workbook: Reader<Bytes>>(
    workbook: &mut Workbook,
    mut read: impl FnMut(&mut Workbook, usize, &str) -> Result<Grid, Unopenable>,
) -> Result<Vec<Sheet>, Unopenable> {
    let mut listed: Vec<_> = workbook.sheets_metadata().iter().cloned().enumerate().collect();
    listed.retain(|(_, sheet)| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    if listed.len() > MOST_SHEETS {
        return Err(Unopenable::TooManySheets);
    }
    let mut sheets = Vec::new();
    // Cells share strings, and sheets can share a part, so the file's size does not bound theirs.
    let mut size = 0;
    for (place, calamine::Sheet { name, .. }) in listed {
        let grid = read(workbook, place, &name)?;
        size += grid.size();
        if size > MOST_BYTES {
            return Err(Unopenable::TooLarge);
        }
        sheets.push(Sheet { name, grid });
    }
    Ok(sheets)
}

/// For the kinds of workbook that calamine reads whole. The formats are those of each sheet, hidden or not.
fn whole_sheets<Bytes: Read + Seek>(
    mut workbook: impl Reader<Bytes>,
    formats: &[Formats],
) -> Result<Vec<Sheet>, Unopenable> {
    visible_sheets(&mut workbook, |workbook, place, name| {
        let range = workbook.worksheet_range(name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut writer = GridWriter::default();
        for (row, column, value) in range.used_cells() {
            let position = (top + row as u32, left + column as u32);
            let format = formats.get(place).and_then(|formats| formats.get(&position));
            writer.push(position, &borrowed(value), format.copied().unwrap_or_default())?;
        }
        Ok(writer.grid)
    })
}

fn borrowed(value: &Data) -> DataRef<'_> {
    match value {
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => DataRef::SharedString(text),
        Data::Int(number) => DataRef::Int(*number),
        Data::Float(number) => DataRef::Float(*number),
        Data::Bool(truth) => DataRef::Bool(*truth),
        Data::DateTime(moment) => DataRef::DateTime(*moment),
        Data::Error(error) => DataRef::Error(error.clone()),
        Data::Empty => DataRef::Empty,
    }
}

#[derive(Default)]
struct GridWriter {
    grid: Grid,
    buffer: String,
}

impl GridWriter {
    /// Rows and columns count from 0.
    fn push(&mut self, (row, column): (u32, u32), value: &DataRef<'_>, format: NumberFormat) -> Result<(), Unopenable> {
        let cell = spell(value, format, &mut self.buffer);
        self.grid.push(row.saturating_add(1), column as usize, cell)
    }
}

fn spell<'a>(value: &'a DataRef<'_>, format: NumberFormat, buffer: &'a mut String) -> Cell<'a> {
    buffer.clear();
    // Writing to a string cannot fail.
    _ = match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => return Cell::of(text),
        DataRef::SharedString(text) => return Cell::of(text),
        DataRef::Empty => return Cell::default(),
        DataRef::Int(number) => format.spell(*number as f64, buffer),
        DataRef::Float(number) => format.spell(*number, buffer),
        DataRef::Bool(truth) => write!(buffer, "{truth}"),
        DataRef::Error(error) => write!(buffer, "{error}"),
        DataRef::DateTime(moment) => spell_moment(moment, buffer),
    };
    Cell { text: buffer, is_exact: matches!(value, DataRef::Int(_) | DataRef::Float(_)) }
}

fn spell_moment(moment: &ExcelDateTime, out: &mut String) -> std::fmt::Result {
    let serial = moment.as_f64();
    if !(0.0..LAST_SERIAL).contains(&serial) {
        return write!(out, "{serial}");
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    if serial >= 1.0 {
        write!(out, "{year}-{month:02}-{day:02} ")?;
    }
    if serial.fract() > 0.0 {
        write!(out, "{hour:02}:{minute:02}:{second:02}")?;
    }
    Ok(())
}
