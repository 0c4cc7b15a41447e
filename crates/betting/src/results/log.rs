//! A log as it was understood, whatever file it came from.

pub use edgewise_sheet::Date;
use serde::{Deserialize, Serialize};

/// No amount in a log is larger, so that sums of squares stay finite.
pub const LARGEST_AMOUNT: f64 = 1e15;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Log {
    /// Oldest first. There is at least one, and either all have a stake or none has.
    pub bets: Vec<Settled>,
    /// How many bets were void, pushed, pending or unreadable.
    pub left_out: u32,
    /// The columns of text that the bets can be grouped by.
    pub labels: Vec<Label>,
}

/// A bet, a trade or a night that has a result. A lay is the bet on the other side, and stakes its liability.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settled {
    pub profit: f64,
    /// Above 0.
    pub stake: Option<f64>,
    /// Decimal odds, above 1.
    pub odds: Option<f64>,
    pub closing_odds: Option<f64>,
    pub date: Option<Date>,
}

/// A column of text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub heading: String,
    /// Its distinct texts.
    pub names: Vec<String>,
    /// For each bet, an index into the names.
    pub of_bet: Vec<u32>,
}
