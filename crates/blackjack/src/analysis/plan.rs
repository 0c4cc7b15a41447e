//! The plan that solves a game: one task for each up-card.

use std::collections::BTreeMap;
use std::ops::Range;

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::plan::Plan;
use serde::{Deserialize, Serialize};

use super::grid::{self, Cell};
use super::report::{GridEntry, Report};
use super::solution::Solution;
use crate::cards::RANKS;
use crate::{Rank, Row, Rules};

/// Solves one up-card.
#[derive(Serialize, Deserialize)]
pub struct ColumnTask {
    pub(super) rules: Rules,
    pub(super) up: Rank,
}

/// One up-card's cells, and its share of the overall figures.
#[derive(Default, Serialize, Deserialize)]
pub struct Column {
    pub(super) ev: f64,
    pub(super) bust: f64,
    /// The cells for each of [`lengths`].
    cells: Vec<Vec<Option<Cell>>>,
}

/// The numbers of cards that get a grid. With a Charlie in reach, a total is played differently for each.
fn lengths(rules: &Rules) -> Range<u8> {
    2..rules.charlie.unwrap_or(3)
}

impl Work for ColumnTask {
    type Part = Column;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> Column {
        let Some(solution) = Solution::new(&self.rules, self.up) else { return Column::default() };
        let reached = solution.reached();
        Column {
            ev: solution.share_of_ev(&reached),
            bust: self.rules.shoe.chance(self.up) * solution.draws.finals(&solution.shoe).bust(),
            cells: lengths(&self.rules).map(|len| grid::column(&solution, &reached, len)).collect(),
        }
    }
}

/// Joins the columns of one grid, which is given by its place in [`lengths`].
fn entries(columns: &[Column; RANKS], grid: usize) -> Vec<GridEntry> {
    let mut entries = Vec::new();
    for (place, row) in Row::all().enumerate() {
        for up in Rank::ace_high() {
            if let Some(cells) = columns[up.index()].cells.get(grid)
                && let Some(Some(cell)) = cells.get(place)
            {
                entries.push(GridEntry { row, up, cell: cell.clone() });
            }
        }
    }
    entries
}

/// The plan for a game's [`Report`].
pub struct Analysis {
    rules: Rules,
    columns: Vec<Column>,
}

impl Plan for Analysis {
    type Input = Rules;
    type Task = ColumnTask;
    type Report = Report;

    fn new(rules: Rules) -> Self {
        Self { rules, columns: Vec::new() }
    }

    /// The ace takes longest, so it goes first.
    fn task(&self, index: u64) -> Option<ColumnTask> {
        Some(ColumnTask { rules: self.rules, up: *Rank::ALL.get(index as usize)? })
    }

    fn absorb(&mut self, column: Column) {
        self.columns.push(column);
    }

    fn report(&self) -> Option<Report> {
        let columns: &[Column; RANKS] = self.columns.as_slice().try_into().ok()?;
        let mut longer_grids = BTreeMap::new();
        for (place, len) in lengths(&self.rules).enumerate().skip(1) {
            longer_grids.insert(len, entries(columns, place));
        }
        Some(Report { ev: columns.iter().map(|column| column.ev).sum(), grid: entries(columns, 0), longer_grids })
    }

    fn progress(&self) -> f64 {
        self.columns.len() as f64 / RANKS as f64
    }

    fn preview_tasks(&self) -> u64 {
        RANKS as u64
    }
}
