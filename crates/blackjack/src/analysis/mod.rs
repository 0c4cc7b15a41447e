//! The plan that solves a game: one task for each up-card.

pub(crate) mod calculator;
pub(crate) mod hands;
pub(crate) mod insurance;
pub(crate) mod showdown;
pub(crate) mod solution;
pub(crate) mod split;
pub(crate) mod staged_sum;
pub(crate) mod sweep;

use std::collections::BTreeMap;
use std::ops::Range;

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::plan::Plan;
use serde::{Deserialize, Serialize};
use solution::Solution;

use super::cards::{RANKS, Rank};
use super::strategy::grid::{self, Cell, Reached, Row};
use super::{Action, Rules};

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

/// What one up-card adds to the game's value.
pub(super) fn share_of_ev(solution: &Solution, reached: &[Reached]) -> f64 {
    let mut value = 0.0;
    for Reached { hand, solved, chance, .. } in reached.iter().take_while(|reached| reached.hand.len == 2) {
        let lost_to_the_peek = if hand.is_natural() { 0.0 } else { 1.0 - solution.survival(&solved.shoe) };
        value += chance * (solved.values.best().1 - lost_to_the_peek);
    }
    solution.rules.shoe.chance(solution.up) * value
}

impl Work for ColumnTask {
    type Part = Column;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> Column {
        let Some(solution) = Solution::new(&self.rules, self.up) else { return Column::default() };
        let reached = grid::reached(&solution);
        Column {
            ev: share_of_ev(&solution, &reached),
            bust: self.rules.shoe.chance(self.up) * solution.draws.finals(&solution.shoe).bust(),
            cells: lengths(&self.rules).map(|len| grid::column(&solution, &reached, len)).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// The mean result of a round with best play, per unit first bet. It is not conditioned on a peek.
    pub ev: f64,
    /// Row by row, then by up-card from 2 to the ace.
    pub grid: Vec<Entry>,
    /// With a Charlie rule, the grids for three cards and more.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) longer_grids: BTreeMap<u8, Vec<Entry>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    row: Row,
    up: Rank,
    cell: Cell,
}

/// Exports spell hands as people do.
impl Serialize for Entry {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Spelled {
            hand: String,
            up: String,
            best: Action,
            fallback: Option<Action>,
            value: f64,
            second_best: Action,
            cost: f64,
            exception_share: f64,
        }
        let Cell { best, fallback, value, second_best, cost, exception_share, .. } = self.cell;
        let (hand, up) = (self.row.to_string(), self.up.to_string());
        Spelled { hand, up, best, fallback, value, second_best, cost, exception_share }.serialize(serializer)
    }
}

impl Report {
    /// `None` if the shoe cannot deal it.
    pub fn cell(&self, row: Row, up: Rank) -> Option<&Cell> {
        self.cell_for_length(2, row, up)
    }

    /// The cell for hands of so many cards. Only a Charlie rule has any past two, and only where best play leads.
    pub fn cell_for_length(&self, cards: u8, row: Row, up: Rank) -> Option<&Cell> {
        let grid = if cards == 2 { &self.grid } else { self.longer_grids.get(&cards)? };
        let place = grid.binary_search_by_key(&order(row, up), |entry| order(entry.row, entry.up)).ok()?;
        Some(&grid[place].cell)
    }
}

/// Sorts as the entries of a grid do.
fn order(row: Row, up: Rank) -> [u8; 3] {
    let ace_high = |rank: Rank| if rank == Rank::ACE { 11 } else { rank.points() };
    match row {
        Row::Hard(total) => [0, total, ace_high(up)],
        Row::Soft(total) => [1, total, ace_high(up)],
        Row::Pair(rank) => [2, ace_high(rank), ace_high(up)],
    }
}

/// Joins the columns of one grid, which is given by its place in [`lengths`].
fn entries(columns: &[Column; RANKS], grid: usize) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (place, row) in Row::all().enumerate() {
        for up in Rank::ace_high() {
            if let Some(cells) = columns[up.index()].cells.get(grid)
                && let Some(Some(cell)) = cells.get(place)
            {
                entries.push(Entry { row, up, cell: cell.clone() });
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
