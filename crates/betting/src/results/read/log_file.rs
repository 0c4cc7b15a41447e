//! What was made of a file.

use std::sync::Arc;

use edgewise_sheet::{Date, Unopenable};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Meaning, Question, Role, Setting};
use crate::results::Log;

/// A file as it was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogFile {
    /// There is one wherever a table was found, so that the visitor can mend what kept it from being a log.
    pub layout: Option<Layout>,
    /// Its bets, or why there are none yet.
    pub log: Result<Arc<Log>, Unreadable>,
}

/// How a file's table was understood.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// The one that its text was read in. A workbook has none.
    pub encoding: Option<String>,
    /// The sheets that make up the log.
    pub joined_sheets: Vec<String>,
    /// Those with the same headings, which could join them.
    pub like_sheets: Vec<String>,
    /// Those with other headings.
    pub other_sheets: Vec<String>,
    /// From the left, with the unused ones.
    pub columns: Vec<Column>,
    /// What could be read in more than one way.
    pub alternatives: Vec<Alternatives>,
    /// Every row that is not empty and was not used, in the file's order.
    pub skipped: Vec<Skipped>,
    /// What was counted, and what was not.
    pub receipt: Receipt,
}

/// One column, as the visitor sees it in order to correct it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// Empty if the table has no headings.
    pub heading: String,
    /// What it was taken to hold.
    pub role: Role,
    /// Its first few cells.
    pub preview: Vec<String>,
    /// All that it says, if that is only a few things.
    pub values: Vec<Value>,
}

/// One of the few things that a column says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Value {
    /// Empty for any blank cell.
    pub text: String,
    /// How many rows have it.
    pub count: u32,
    /// `None` for a result that is not understood.
    pub meaning: Option<Meaning>,
}

/// Settings of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternatives {
    /// At least two, all on one topic.
    pub settings: Vec<Setting>,
    /// `None` where neither the file nor the visitor tells.
    pub in_use: Option<Setting>,
}

/// What a bettor can check against their own total.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    /// Of the bets that count.
    pub sums: Sums,
    /// The first and the last date as they are written, where the file does not show which number is the day.
    pub written_dates: Option<[String; 2]>,
    /// Without titles, headings, totals and the like, which hold no money of their own.
    pub left_out: Vec<LeftOut>,
    /// What a row of totals gives as the profit.
    pub own_total: Option<f64>,
}

/// What one reading of a file adds up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sums {
    /// Those that count.
    pub bets: u32,
    /// The earliest and the latest, if any is known.
    pub dates: Option<[Date; 2]>,
    /// `None` if the log has no stakes.
    pub staked: Option<f64>,
    /// In the file's own money or units.
    pub profit: f64,
}

/// All the rows that were not used for one reason.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeftOut {
    /// The same for all of them.
    pub reason: Reason,
    /// How many there are.
    pub rows: u32,
    /// The sum of those stakes that could be read.
    pub staked: f64,
    /// What their amounts would have added to the profit.
    pub profit: f64,
}

/// A row that was not used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skipped {
    /// An index into the joined sheets.
    pub sheet: usize,
    /// As a spreadsheet numbers it.
    pub row: u32,
    /// The first that was found.
    pub reason: Reason,
    /// The start of its text.
    pub excerpt: String,
}

/// Why a row was not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum Reason {
    /// It stands above the headings.
    #[error("above the headings")]
    Title,
    /// It repeats the headings.
    #[error("the headings again")]
    Headings,
    /// It sums up other rows.
    #[error("a total")]
    Total,
    /// It is a note or a footer.
    #[error("a note or a footer")]
    Note,
    /// It stands under other headings, further down the sheet.
    #[error("part of another table")]
    OtherTable,
    /// Its bet or trade is counted in another row.
    #[error("another row of the same bet or trade")]
    SameBet,
    /// It is a cost, which is charged to the bet beside it.
    #[error("a cost, which is charged to the bet beside it")]
    Cost,
    /// It is the balance before the first result.
    #[error("the balance before the first result")]
    Opening,
    /// It is a deposit, a withdrawal or the like.
    #[error("a deposit, a withdrawal or the like")]
    Transfer,
    /// The visitor left it out.
    #[error("left out by choice")]
    Chosen,
    /// It is not settled.
    #[error("not settled")]
    Pending,
    /// It opened a position that was not closed, or not all of it.
    #[error("still open")]
    Held,
    /// It closed a position from before the file began, or a split has changed its shares.
    #[error("no purchase or sale to pair it with")]
    Unpaired,
    /// It is priced in another currency than most of the trades.
    #[error("in another currency")]
    OtherCurrency,
    /// It was void or pushed.
    #[error("void or pushed")]
    Void,
    /// It has more cells than there are headings, so they may be out of place.
    #[error("more cells than headings")]
    Shifted,
    /// One of its amounts cannot be read.
    #[error("an amount cannot be read")]
    BadAmount,
    /// Its result cannot be read.
    #[error("the result cannot be read")]
    BadResult,
    /// It has no amount, and no odds to work one out from.
    #[error("no amount, and no odds to work it out from")]
    NoAmount,
    /// It has no stake, where the other bets do.
    #[error("no stake")]
    NoStake,
}

impl Reason {
    /// Whether the row is a bet that is left out, as opposed to no bet at all.
    pub(super) fn is_bet(self) -> bool {
        matches!(self, Self::Pending | Self::Held | Self::Unpaired | Self::Void | Self::NoStake) || self.is_fault()
    }

    pub(super) fn is_fault(self) -> bool {
        matches!(self, Self::Shifted | Self::BadAmount | Self::BadResult | Self::NoAmount)
    }

    pub(super) fn is_on_the_receipt(self) -> bool {
        self.is_bet() || matches!(self, Self::Transfer | Self::Chosen | Self::OtherCurrency | Self::OtherTable)
    }
}

/// Why a file gives no log.
#[derive(Clone, Debug, PartialEq, Error, Serialize, Deserialize)]
pub enum Unreadable {
    /// It gives no table.
    #[error(transparent)]
    Unopenable(#[from] Unopenable),
    /// No column gives a profit, returns with a stake, or a result with odds.
    #[error("no column gives a profit, returns with a stake, or a result with odds")]
    NoResults,
    /// No row is a settled bet.
    #[error("no row is a settled bet")]
    NoBets,
    /// Stakes and payouts have rows of their own, and no column says which belong together.
    #[error("row {row}: stakes and payouts have rows of their own, and no column says which belong together")]
    Statement {
        /// One such row, as a spreadsheet numbers it.
        row: u32,
    },
    /// Its rows are purchases and sales, with no profits and no quantities.
    #[error("the rows are purchases and sales, and no column gives a profit or a quantity")]
    Fills,
    /// Its rows are purchases and sales of futures or options, with no amounts of money.
    #[error("the rows are futures or options, and no column says what a contract is worth")]
    Contracts,
    /// Its rows are purchases and sales, and none closes a position that another opened.
    #[error("the rows are purchases and sales, and none closes a trade")]
    NothingClosed,
    /// It gives a log once this is answered.
    #[error("{}", .0.doubt)]
    Question(Question),
}
