//! A statement that keeps many tables in one file, as some brokers' do. Each row begins with its table's name, and then
//! says whether it has headings or data.

use super::{Grid, MOST_SHEETS, Row, Sheet, Unopenable};

/// A sheet for each table, or `None` for any other file.
pub(super) fn sheets(grid: &Grid) -> Option<Result<Vec<Sheet>, Unopenable>> {
    let rows = grid.rows();
    let has_headings = |row: &Row<'_>| row.cell(1).text == "Header";
    let is_sectioned = has_headings(rows.first()?) && rows.get(1)?.cell(1).text == "Data";
    let tables: Vec<_> = rows.chunk_by(|_, next| is_sectioned && !has_headings(next)).take(MOST_SHEETS + 1).collect();
    (is_sectioned && (2..=MOST_SHEETS).contains(&tables.len())).then(|| named(&tables, grid.delimiter))
}

fn named(tables: &[&[Row<'_>]], delimiter: Option<u8>) -> Result<Vec<Sheet>, Unopenable> {
    let mut sheets = Vec::new();
    for (place, rows) in tables.iter().enumerate() {
        let name = rows[0].cell(0).text;
        let earlier = tables[..place].iter().filter(|rows| rows[0].cell(0).text == name).count();
        let mut grid = Grid::default();
        grid.delimiter = delimiter;
        for row in *rows {
            (0..row.width()).try_for_each(|column| grid.push(row.number, column, row.cell(column)))?;
            grid.end_line(row.number, row.fields.unwrap_or_default() as usize);
        }
        sheets
            .push(Sheet { name: if earlier == 0 { name.to_owned() } else { format!("{name} {}", earlier + 1) }, grid });
    }
    Ok(sheets)
}
