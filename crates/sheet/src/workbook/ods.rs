//! An ods workbook. calamine spells out every repeated cell and gives no number formats, so a survey of both comes
//! first.

use calamine::{Ods, OdsError, Reader};
use quick_xml::events::{BytesStart, Event};

use super::{Formats, NumberFormat, Package, damaged, whole_sheets};
use crate::{Format, MOST_BYTES, MOST_CELLS, Sheet, Unopenable};

pub(super) const CONTENT: &str = "content.xml";

pub(super) fn sheets(package: &Package) -> Result<Vec<Sheet>, Unopenable> {
    if package.part("manifest.xml").is_some_and(|xml| xml.contains("encryption-data")) {
        return Err(Unopenable::Unsupported(Format::LockedWorkbook));
    }
    let formats = Survey::of(package.part(CONTENT).unwrap_or_default())?;
    let workbook = Ods::new(package.repack()?).map_err(|error| match error {
        OdsError::InvalidMime(_) | OdsError::FileNotFound(_) => Unopenable::Unsupported(Format::Archive),
        _ => Unopenable::Damaged,
    })?;
    whole_sheets(workbook, &formats)
}

/// A run of rows or of columns that are alike.
#[derive(Clone, Copy, Default)]
struct Run {
    start: u32,
    end: u32,
}

impl Run {
    fn next(self, element: &BytesStart<'_>, repeats: &str) -> Self {
        let count = element.try_get_attribute(repeats).ok().flatten().and_then(|count| count.value.parse().ok());
        Self { start: self.end, end: self.end.saturating_add(count.unwrap_or(1)) }
    }

    fn length(self) -> u64 {
        (self.end - self.start).into()
    }
}

#[derive(Default)]
struct Survey {
    sheets: Vec<Formats>,
    rows: Run,
    columns: Run,
    is_number: bool,
    /// Of the present sheet, as far as it has anything in it.
    width: u32,
    height: u32,
    earlier_cells: u64,
    bytes: u64,
}

impl Survey {
    fn of(content: &str) -> Result<Vec<Formats>, Unopenable> {
        let mut survey = Self::default();
        let mut reader = quick_xml::Reader::from_str(content);
        loop {
            match reader.read_event().map_err(damaged)? {
                Event::Start(element) | Event::Empty(element) => survey.enter(&element)?,
                Event::Text(text) => survey.take_text(&text)?,
                Event::Eof => return Ok(survey.sheets),
                _ => {}
            }
        }
    }

    fn enter(&mut self, element: &BytesStart<'_>) -> Result<(), Unopenable> {
        match element.name().as_ref() {
            "table:table" => {
                self.earlier_cells = self.cells();
                (self.rows, self.width, self.height) = Default::default();
                self.sheets.push(Formats::default());
            }
            "table:table-row" => {
                self.rows = self.rows.next(element, "table:number-rows-repeated");
                self.columns = Run::default();
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.columns = self.columns.next(element, "table:number-columns-repeated");
                let has = |name| matches!(element.try_get_attribute(name), Ok(Some(_)));
                self.is_number = has("office:value");
                if element.contains("value") || has("table:formula") {
                    return self.take_cells(element.len());
                }
            }
            // A comment on a cell is not how its number is shown.
            "office:annotation" => self.is_number = false,
            _ => {}
        }
        Ok(())
    }

    fn cells(&self) -> u64 {
        self.earlier_cells.saturating_add(u64::from(self.width) * u64::from(self.height))
    }

    /// Counts the present run of cells, each with so many bytes.
    fn take_cells(&mut self, bytes: usize) -> Result<(), Unopenable> {
        self.width = self.width.max(self.columns.end);
        self.height = self.rows.end;
        if self.cells() > MOST_CELLS as u64 {
            return Err(Unopenable::TooManyCells);
        }
        self.bytes += bytes as u64 * self.rows.length() * self.columns.length();
        if self.bytes > MOST_BYTES as u64 { Err(Unopenable::TooLarge) } else { Ok(()) }
    }

    fn take_text(&mut self, text: &str) -> Result<(), Unopenable> {
        if text.trim().is_empty() || self.columns.end > self.width || self.rows.end > self.height {
            return Ok(());
        }
        self.take_cells(text.len())?;
        let format = NumberFormat::of_shown(text);
        if let Some(formats) = self.sheets.last_mut().filter(|_| self.is_number && format != NumberFormat::Plain) {
            for row in self.rows.start..self.rows.end {
                formats.extend((self.columns.start..self.columns.end).map(|column| ((row, column), format)));
            }
        }
        Ok(())
    }
}
