//! A solved game: its value and its strategy grids.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::grid::Cell;
use crate::{Action, Rank, Row};

/// A game's value and its basic strategy.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// The mean result of a round with best play, per unit first bet. It is not conditioned on a peek.
    pub ev: f64,
    /// Row by row, then by up-card from 2 to the ace.
    pub grid: Vec<GridEntry>,
    /// With a Charlie rule, the grids for three cards and more.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) longer_grids: BTreeMap<u8, Vec<GridEntry>>,
}

/// A cell, with its place in a grid.
#[derive(Clone, Debug, PartialEq)]
pub struct GridEntry {
    /// What the player holds.
    pub row: Row,
    /// What the dealer shows.
    pub up: Rank,
    /// The play, and what it is worth.
    pub cell: Cell,
}

/// Exports spell hands as people do.
impl Serialize for GridEntry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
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
