//! What was made of a file.

use std::sync::Arc;

use edgewise_sheet::{Date, Unopenable};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Meaning, Question, Role, Setting};
use crate::results::Log;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// There is one wherever a table was found, so that the visitor can mend what kept it from being a log.
    pub layout: Option<Layout>,
    pub log: Result<Arc<Log>, Unreadable>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// A workbook has none.
    pub encoding: Option<String>,
    /// The sheets that make up the log, those that could join them, and those with other headings.
    pub joined_sheets: Vec<String>,
    pub like_sheets: Vec<String>,
    pub other_sheets: Vec<String>,
    pub columns: Vec<Column>,
    /// What could be read in more than one way.
    pub alternatives: Vec<Alternatives>,
    /// Every row that is not empty and was not used, in the file's order.
    pub skipped: Vec<Skipped>,
    pub receipt: Receipt,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// Empty if the table has no headings.
    pub heading: String,
    pub role: Role,
    /// Its first few cells.
    pub preview: Vec<String>,
    /// All that it says, if that is only a few things.
    pub values: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Value {
    /// Empty for any blank cell.
    pub text: String,
    pub count: u32,
    /// `None` for a result that is not understood.
    pub meaning: Option<Meaning>,
}

/// Settings of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternatives {
    pub settings: Vec<Setting>,
    /// `None` where neither the file nor the visitor tells.
    pub in_use: Option<Setting>,
}

/// What a bettor can check against their own total.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    pub sums: Sums,
    /// The first and the last date as they are written, where the file does not show which number is the day.
    pub written_dates: Option<[String; 2]>,
    /// Without titles, headings, totals and the like, which hold no money of their own.
    pub left_out: Vec<LeftOut>,
    /// What a row of totals gives as the profit.
    pub own_total: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sums {
    pub bets: u32,
    pub dates: Option<[Date; 2]>,
    pub staked: Option<f64>,
    pub profit: f64,
}

/// All the rows that were not used for one reason.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeftOut {
    pub reason: Reason,
    pub rows: u32,
    pub staked: f64,
    /// What their amounts would have added to the profit.
    pub profit: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skipped {
    /// An index into the joined sheets.
    pub sheet: usize,
    /// As a spreadsheet numbers it.
    pub row: u32,
    pub reason: Reason,
    /// The start of its text.
    pub excerpt: String,
}

/// Why a row was not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum Reason {
    #[error("above the headings")]
    Title,
    #[error("the headings again")]
    Headings,
    #[error("a total")]
    Total,
    #[error("a note or a footer")]
    Note,
    #[error("part of another table")]
    OtherTable,
    #[error("another row of the same bet or trade")]
    SameBet,
    #[error("a cost, which is charged to the bet beside it")]
    Cost,
    #[error("the balance before the first result")]
    Opening,
    #[error("a deposit, a withdrawal or the like")]
    Transfer,
    #[error("left out by choice")]
    Chosen,
    #[error("not settled")]
    Pending,
    #[error("void or pushed")]
    Void,
    #[error("more cells than headings")]
    Shifted,
    #[error("an amount cannot be read")]
    BadAmount,
    #[error("the result cannot be read")]
    BadResult,
    #[error("no amount, and no odds to work it out from")]
    NoAmount,
    #[error("no stake")]
    NoStake,
}

impl Reason {
    /// Whether the row is a bet that is left out, as opposed to no bet at all.
    pub(super) fn is_bet(self) -> bool {
        matches!(self, Self::Pending | Self::Void | Self::NoStake) || self.is_fault()
    }

    pub(super) fn is_fault(self) -> bool {
        matches!(self, Self::Shifted | Self::BadAmount | Self::BadResult | Self::NoAmount)
    }

    pub(super) fn is_on_the_receipt(self) -> bool {
        self.is_bet() || matches!(self, Self::Transfer | Self::Chosen | Self::OtherTable)
    }
}

/// Why a file gives no log.
#[derive(Clone, Debug, PartialEq, Error, Serialize, Deserialize)]
pub enum Unreadable {
    #[error(transparent)]
    Unopenable(#[from] Unopenable),
    #[error("no column gives a profit, returns with a stake, or a result with odds")]
    NoResults,
    #[error("no row is a settled bet")]
    NoBets,
    #[error("row {row}: stakes and payouts have rows of their own, and no column says which belong together")]
    Statement { row: u32 },
    #[error("the rows are purchases and sales, and none gives a profit")]
    Fills,
    #[error("{}", .0.doubt)]
    Question(Question),
}
