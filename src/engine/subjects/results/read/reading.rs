//! What was made of a file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Role, Setting, Topic};
use crate::sheet::Unopenable;
use crate::subjects::results::Log;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// There is one wherever a table was found, so that the visitor can mend what kept it from being a log.
    pub layout: Option<Layout>,
    pub log: Result<Arc<Log>, Unreadable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub columns: Vec<Column>,
    /// What could be read in more than one way.
    pub alternatives: Vec<Alternatives>,
    /// Every row that is not empty and was not used, in the file's order.
    pub skipped: Vec<Skipped>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// Empty if the table has no headings.
    pub heading: String,
    pub role: Role,
    /// Its first few cells.
    pub preview: Vec<String>,
}

/// Settings of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternatives {
    pub settings: Vec<Setting>,
    /// An index into them. `None` where the file does not tell, and the visitor must.
    pub in_use: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skipped {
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
    #[error("a deposit, a withdrawal or the like")]
    Transfer,
    #[error("another row of the same bet or trade")]
    SameBet,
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
}

/// Why a file gives no log.
#[derive(Clone, Debug, PartialEq, Error, Serialize, Deserialize)]
pub enum Unreadable {
    #[error("the file holds more than {} bytes, unpacked", super::MOST_BYTES)]
    TooLarge,
    #[error(transparent)]
    Unopenable(Unopenable),
    #[error("no column gives a profit, returns with a stake, or a result with odds")]
    NoResults,
    #[error("no row is a settled bet")]
    NoBets,
    /// The layout has the alternatives.
    #[error("row {row}: \"{value}\" can be read in more than one way; choose `{}`", topic.key())]
    InDoubt { topic: Topic, row: u32, value: String },
    /// What is left would give a false picture.
    #[error("{count} rows cannot be read, such as row {} ({}): {}", first.row, first.reason, first.excerpt)]
    ManyFaults { count: u32, first: Skipped },
    #[error("row {row}: \"{value}\" is in another currency than the rows above")]
    MixedCurrencies { row: u32, value: String },
    #[error("row {row}: stakes and payouts have rows of their own; export the list of bets instead")]
    Statement { row: u32 },
}

impl From<Unopenable> for Unreadable {
    fn from(cause: Unopenable) -> Self {
        if cause == Unopenable::TooLarge { Self::TooLarge } else { Self::Unopenable(cause) }
    }
}
