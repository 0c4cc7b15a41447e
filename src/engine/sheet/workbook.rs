//! An xlsx workbook, a cell at a time, so that the empty space before a far-away cell costs nothing.

use std::fmt::Write;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::date::LAST_SERIAL;
use super::{Cell, Format, Grid, MOST_BYTES, Sheet, Unopenable};

const MOST_SHEETS: usize = 100;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Unopenable> {
    check_archive(bytes)?;
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut listed = workbook.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    if listed.len() > MOST_SHEETS {
        return Err(Unopenable::TooLarge);
    }
    let mut sheets = Vec::new();
    // Cells share strings, and sheets can share a part, so the archive's size does not bound theirs.
    let mut size = 0;
    for calamine::Sheet { name, .. } in listed {
        let grid = grid(&mut workbook, &name)?;
        size += grid.size();
        if size > MOST_BYTES {
            return Err(Unopenable::TooLarge);
        }
        sheets.push(Sheet { name, grid });
    }
    Ok(sheets)
}

fn damaged<E>(_: E) -> Unopenable {
    Unopenable::Damaged
}

/// The sizes that an archive declares may be lies, so this unpacks it, and keeps nothing.
fn check_archive(bytes: &[u8]) -> Result<(), Unopenable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MOST_BYTES as u64;
    if archive.decompressed_size().is_some_and(|size| size > room.into()) {
        return Err(Unopenable::TooLarge);
    }
    if !archive.file_names().flatten().any(|name| name.contains("workbook") && name.ends_with(".xml")) {
        return Err(Unopenable::Unsupported(Format::Archive));
    }
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Unopenable::TooLarge)?;
    }
    Ok(())
}

fn grid(workbook: &mut Workbook<'_>, name: &str) -> Result<Grid, Unopenable> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut grid = Grid::default();
    let mut buffer = String::new();
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (row, column) = cell.get_position();
        grid.push(row.saturating_add(1), column as usize, spell(cell.get_value(), &mut buffer))?;
    }
    Ok(grid)
}

fn spell<'a>(value: &'a DataRef<'_>, buffer: &'a mut String) -> Cell<'a> {
    buffer.clear();
    // Writing to a string cannot fail.
    _ = match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => return Cell::of(text),
        DataRef::SharedString(text) => return Cell::of(text),
        DataRef::Empty => return Cell::default(),
        DataRef::Int(number) => write!(buffer, "{number}"),
        DataRef::Float(number) => write!(buffer, "{number}"),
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
