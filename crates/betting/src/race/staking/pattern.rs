//! The whole numbers that follow a base stake in a link: Paroli's wins, Labouchere's line, and a step table's rows.
//! Dashes part the entries of a row, and commas part the rows.

use std::ops::RangeInclusive;

use edgewise_core::link::{self, Fault, Field};
use serde::{Deserialize, Serialize};

use crate::race::fields;

pub(super) const USUAL_LINE: [u32; 3] = [1, 2, 3];
pub(super) const ONE_THREE_TWO_SIX: [StepRow; 4] = [
    StepRow { units: 1, after_win: 2, after_loss: 1 },
    StepRow { units: 3, after_win: 3, after_loss: 1 },
    StepRow { units: 2, after_win: 4, after_loss: 1 },
    StepRow { units: 6, after_win: 1, after_loss: 1 },
];

/// One row of a step table. Rows count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StepRow {
    /// The stake, in base stakes.
    pub units: u32,
    /// The row to go to after a win.
    pub after_win: u32,
    /// The row to go to after a loss.
    pub after_loss: u32,
}

impl StepRow {
    /// In a link's order: the units, then the rows after a win and after a loss.
    pub fn entries(self) -> [u32; 3] {
        [self.units, self.after_win, self.after_loss]
    }
}

pub(super) fn parse_wins(text: &str) -> Result<u32, Fault> {
    Ok(parse_lone_row(text, 1..=1, fields::PAROLI_WINS)?[0])
}

pub(super) fn parse_line(text: &str) -> Result<Vec<u32>, Fault> {
    parse_lone_row(text, 1..=fields::MOST_STEPS, fields::UNITS)
}

pub(super) fn parse_rows(text: &str) -> Result<Vec<StepRow>, Fault> {
    let table = link::parse_list(text, 1..=fields::MOST_STEPS, |text| {
        let entries = parse_entries(text, 3..=3, fields::UNITS)?;
        Ok(StepRow { units: entries[0], after_win: entries[1], after_loss: entries[2] })
    })?;
    let rows = table.len() as u32;
    for (row, step) in (1..).zip(&table) {
        for to in [step.after_win, step.after_loss] {
            if !(1..=rows).contains(&to) {
                return Err(Fault::StepToNowhere { row, to, rows });
            }
        }
    }
    Ok(table)
}

fn parse_lone_row(text: &str, length: RangeInclusive<usize>, field: Field) -> Result<Vec<u32>, Fault> {
    Ok(link::parse_list(text, 1..=1, |row| parse_entries(row, length.clone(), field))?.concat())
}

fn parse_entries(row: &str, length: RangeInclusive<usize>, field: Field) -> Result<Vec<u32>, Fault> {
    link::parse_list(&row.replace('-', ","), length, |entry| Ok(field.parse(entry)?.numerator() as u32))
}

pub(super) fn spell_line(line: &[u32]) -> String {
    let entries: Vec<_> = line.iter().map(u32::to_string).collect();
    entries.join("-")
}

pub(super) fn spell_rows(rows: &[StepRow]) -> String {
    let rows: Vec<_> = rows.iter().map(|row| spell_line(&row.entries())).collect();
    link::spell_list(&rows)
}
