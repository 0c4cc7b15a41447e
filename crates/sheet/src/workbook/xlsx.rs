//! An xlsx workbook, a cell at a time, so that the empty space before a far-away cell costs nothing.

use std::io::Cursor;

use calamine::{DataRef, Reader, Style, Xlsx};
use rustc_hash::FxHashSet;

use super::{GridWriter, NumberFormat, Package, damaged, visible_sheets};
use crate::{Grid, Sheet, Unopenable};

pub(super) const WORKBOOK: &str = "workbook.xml";
/// A program that cannot work formulas out saves 0 for each, and asks the spreadsheet to do it.
const ASKS_TO_CALCULATE: &str = "fullCalcOnLoad";

type Workbook = Xlsx<Cursor<Vec<u8>>>;
type Positions = FxHashSet<(u32, u32)>;

pub(super) fn sheets(package: &Package) -> Result<Vec<Sheet>, Unopenable> {
    let may_be_uncalculated = package.part(WORKBOOK).is_some_and(|xml| xml.contains(ASKS_TO_CALCULATE));
    let mut workbook = Workbook::new(package.repack()?).map_err(damaged)?;
    visible_sheets(&mut workbook, |workbook, _, name| {
        let valueless = if may_be_uncalculated { uncalculated(workbook, name)? } else { Positions::default() };
        grid(workbook, name, &valueless)
    })
}

/// A sheet's formulas, unless any of them has a value.
fn uncalculated(workbook: &mut Workbook, name: &str) -> Result<Positions, Unopenable> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut formulas = Positions::default();
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        match cell.value {
            _ if cell.formula.is_none() => {}
            DataRef::Empty | DataRef::Float(0.0) => _ = formulas.insert(cell.pos),
            _ => return Ok(Positions::default()),
        }
    }
    Ok(formulas)
}

fn grid(workbook: &mut Workbook, name: &str, valueless: &Positions) -> Result<Grid, Unopenable> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let formats: Vec<_> = cells.styles().iter().map(number_format).collect();
    let mut writer = GridWriter::default();
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        if !valueless.contains(&cell.get_position()) {
            writer.push(cell.get_position(), cell.get_value(), formats.get(style).copied().unwrap_or_default())?;
        }
    }
    Ok(writer.grid)
}

fn number_format(style: &Style) -> NumberFormat {
    style.number_format.as_ref().map(|format| NumberFormat::of_code(&format.format_code)).unwrap_or_default()
}
