//! What was made of a price file.

use std::sync::Arc;

use edgewise_core::Number;
use edgewise_sheet::{DateOrder, Unopenable};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Choices, Correction};
use crate::savings::fields::{FEWEST_MONTHS, MOST_MONTHS};
use crate::savings::{Month, Prices};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub layout: Layout,
    pub prices: Result<Arc<Prices>, Unreadable>,
}

/// How the file was read, as far as it was.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub sheets: Vec<String>,
    pub headings: Vec<String>,
    /// The visitor's choices, and the reader's own where there is none.
    pub in_use: Choices,
    /// The orders that read the dates differently, and whether the decimal mark matters.
    pub date_orders: Vec<DateOrder>,
    pub has_marks: bool,
    /// Where it has several funds: the column that names them, and their names.
    pub funds: Option<(usize, Vec<String>)>,
    /// Those that could be splits, and the largest other ones, oldest first.
    pub moves: Vec<Move>,
    /// Whether the prices' heading says that dividends are in them.
    pub is_adjusted: bool,
    /// Rows with a date and no price, and other rows that are not used.
    pub unpriced: u32,
    pub undated: u32,
    /// Months with no price of their own, which keep the one before.
    pub filled: u32,
}

/// From one of the file's prices to the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub month: Month,
    pub from: f64,
    pub to: f64,
    /// The split that it was taken for, or 1.
    pub split: Number,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub doubt: Doubt,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The first says what the answer is.
    pub corrections: Vec<Correction>,
    /// The yearly growth that it gives, unless the file cannot be read so.
    pub growth: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Error, Serialize, Deserialize)]
pub enum Doubt {
    #[error("more than one column could be the price")]
    Column,
    #[error("the file seems to hold returns, not prices")]
    Returns,
    #[error("the file has more than one fund")]
    Fund,
    #[error("in row {row}, {text} could be more than one date")]
    Date { row: u32, text: String },
    #[error("in row {row}, {text} could have thousands or decimals")]
    Number { row: u32, text: String },
    #[error("in {} the price goes from {} to {}, as in a split", .0.month, .0.from, .0.to)]
    Split(Move),
}

#[derive(Clone, Debug, PartialEq, Error, Serialize, Deserialize)]
pub enum Unreadable {
    #[error(transparent)]
    Unopenable(#[from] Unopenable),
    #[error("no column holds dates")]
    NoDates,
    #[error("no column holds prices")]
    NoPrices,
    #[error("{count} rows cannot be read, from row {row} on")]
    ManyFaults { count: u32, row: u32 },
    #[error("row {row} gives its date a second price")]
    TwoPrices { row: u32 },
    #[error("the prices cover {0} months, where {FEWEST_MONTHS} to {MOST_MONTHS} belong")]
    Length(usize),
    #[error("{missing} of {months} months have no price")]
    Sparse { missing: u32, months: u32 },
    #[error("in {month} the price goes from {from} to {to}")]
    Jump { month: Month, from: f64, to: f64 },
    #[error("{}", .0.doubt)]
    Question(Question),
}
