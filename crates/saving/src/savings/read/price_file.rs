//! What was made of a price file.

use std::sync::Arc;

use edgewise_core::Number;
use edgewise_sheet::{DateOrder, Unopenable};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Choices, Correction};
use crate::savings::fields::{FEWEST_MONTHS, MOST_MONTHS};
use crate::savings::{Month, Prices};

/// What the file leaves open, with the corrections that each answer makes.
pub(super) type Doubts = Vec<(Doubt, Vec<Vec<Correction>>)>;

/// A file as it was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PriceFile {
    /// It is there even where the prices are not, so that the visitor can mend the reading.
    pub layout: Layout,
    /// The last of each month, or why there are none yet.
    pub prices: Result<Arc<Prices>, Unreadable>,
}

/// How the file was read, as far as it was.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// The names of those that have something in them.
    pub sheets: Vec<String>,
    /// One for each column, shortened. It is empty where there is none.
    pub headings: Vec<String>,
    /// The visitor's choices, and the reader's own where there is none.
    pub in_use: Choices,
    /// The orders that read the dates differently.
    pub date_orders: Vec<DateOrder>,
    /// Whether the decimal mark matters.
    pub has_marks: bool,
    /// Where it has several funds: the column that names them, and their names.
    pub funds: Option<(usize, Vec<String>)>,
    /// Those that could be splits, and the largest other ones, oldest first.
    pub moves: Vec<Move>,
    /// Whether the prices' heading says that dividends are in them.
    pub is_adjusted: bool,
    /// How many rows have a date and no price.
    pub unpriced: u32,
    /// How many other rows are not used.
    pub undated: u32,
    /// Months with no price of their own, which keep the one before.
    pub filled: u32,
}

/// From one of the file's prices to the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    /// That of the later price.
    pub month: Month,
    /// The earlier price, as it is in the file.
    pub from: f64,
    /// The later one.
    pub to: f64,
    /// The split that it was taken for, or 1.
    pub split: Number,
}

/// A doubt whose answer changes the growth, or a reading that must be confirmed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// What the file leaves open.
    pub doubt: Doubt,
    /// A single one only confirms the reading.
    pub answers: Vec<Answer>,
}

/// One way to settle a doubt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The first says what the answer is.
    pub corrections: Vec<Correction>,
    /// The yearly growth that it gives, unless the file cannot be read so.
    pub growth: Option<f64>,
}

/// What a price file leaves open.
#[derive(Clone, Debug, PartialEq, Error, Serialize, Deserialize)]
pub enum Doubt {
    /// More than one column could be the price.
    #[error("more than one column could be the price")]
    Column,
    /// It seems to hold returns, and not prices.
    #[error("the file seems to hold returns, not prices")]
    Returns,
    /// It has more than one fund.
    #[error("the file has more than one fund")]
    Fund,
    /// The order of day, month and year does not show.
    #[error("in row {row}, {text} could be more than one date")]
    Date {
        /// The first that depends on it, as a spreadsheet numbers it.
        row: u32,
        /// That row's date, as it is written.
        text: String,
    },
    /// The decimal mark does not show.
    #[error("in row {row}, {text} could have thousands or decimals")]
    Number {
        /// The first that depends on it, as a spreadsheet numbers it.
        row: u32,
        /// That row's price, as it is written.
        text: String,
    },
    /// The price moves as it does in a split.
    #[error("in {} the price goes from {} to {}, as in a split", .0.month, .0.from, .0.to)]
    Split(Move),
}

/// Why a file gives no prices.
#[derive(Clone, Debug, PartialEq, Error, Serialize, Deserialize)]
pub enum Unreadable {
    /// It gives no table.
    #[error(transparent)]
    Unopenable(#[from] Unopenable),
    /// No column holds dates.
    #[error("no column holds dates")]
    NoDates,
    /// No column holds prices or returns.
    #[error("no column holds prices")]
    NoPrices,
    /// Over a fifth of its rows cannot be read.
    #[error("{count} rows cannot be read, from row {row} on")]
    ManyFaults {
        /// How many those are.
        count: u32,
        /// The first, as a spreadsheet numbers it.
        row: u32,
    },
    /// One date has two different prices.
    #[error("row {row} gives its date a second price")]
    TwoPrices {
        /// That of the second, as a spreadsheet numbers it.
        row: u32,
    },
    /// It covers so many months, which is under [`FEWEST_MONTHS`] or over [`MOST_MONTHS`].
    #[error("the prices cover {0} months, where {FEWEST_MONTHS} to {MOST_MONTHS} belong")]
    Length(usize),
    /// Over a fifth of its months have no price.
    #[error("{missing} of {months} months have no price")]
    Sparse {
        /// How many have none.
        missing: u32,
        /// From its first price to its last.
        months: u32,
    },
    /// The price moves by more than a factor of 8 in a month, or out of all range.
    #[error("in {month} the price goes from {from} to {to}")]
    Jump {
        /// That of the later price.
        month: Month,
        /// The earlier price.
        from: f64,
        /// The later one.
        to: f64,
    },
    /// It gives prices once this is answered.
    #[error("{}", .0.doubt)]
    Question(Question),
}
