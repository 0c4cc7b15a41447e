//! What the visitor is asked, where a file does not say enough.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Choices, Correction, Sums, Topic};

/// A doubt whose answer changes the money, or a reading that must be confirmed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// What the file leaves open.
    pub doubt: Doubt,
    /// No two give the same money. A single one only confirms the reading.
    pub answers: Vec<Answer>,
}

/// One way to settle a doubt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The first says what the answer is.
    pub corrections: Vec<Correction>,
    /// What the log then adds up to.
    pub sums: Sums,
}

/// What a file leaves open. Columns count from 0.
#[derive(Clone, Debug, PartialEq, Error, Serialize, Deserialize)]
pub enum Doubt {
    /// The columns can have more than one set of roles.
    #[error("the columns can be read in more than one way")]
    Columns,
    /// The file counts both in units and in money.
    #[error("the file counts in units and in money")]
    Scale,
    /// Nothing in the file bears out what its columns seem to hold.
    #[error("nothing in the file bears out what its columns seem to hold")]
    Unconfirmed,
    /// Some money has no role.
    #[error("column {} holds money that nothing explains", column + 1)]
    Unexplained {
        /// Where it stands.
        column: usize,
    },
    /// Several rows may be the legs of one bet.
    #[error("the rows that are alike in column {} may be the legs of one bet", column + 1)]
    Legs {
        /// What those rows are alike in.
        column: usize,
    },
    /// A cell can be read by more than one [`Setting`](super::Setting).
    #[error("row {row}: \"{text}\" can be read in more than one way")]
    Cell {
        /// What those settings decide.
        topic: Topic,
        /// As a spreadsheet numbers it.
        row: u32,
        /// As it is written.
        text: String,
    },
    /// The file does not show how the bets with some word went.
    #[error("{count} rows have \"{text}\" in column {}, and the file does not show how they went", column + 1)]
    Word {
        /// Where the word stands.
        column: usize,
        /// An empty one stands for any blank cell.
        text: String,
        /// How many rows have it.
        count: u32,
    },
    /// The rows with some word may be no bets.
    #[error("{count} rows have \"{text}\" in column {}, and may be no bets", column + 1)]
    Kind {
        /// Where the word stands.
        column: usize,
        /// As it is written.
        text: String,
        /// How many rows have it.
        count: u32,
    },
    /// The amounts are in more than one currency.
    #[error("column {} names more than one currency", column + 1)]
    Currencies {
        /// Where the currencies are named.
        column: usize,
    },
    /// The result is more often a misreading than the truth.
    #[error(transparent)]
    Surprise(Surprise),
}

/// A result that is hard to believe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum Surprise {
    /// Over a fifth of the bets cannot be read, or more rows are left out than count.
    #[error("many rows were left out")]
    ManyLeftOut,
    /// No bet lost, among enough for that to be odd.
    #[error("no bet lost")]
    NoLosses,
    /// No bet won, and at least 20 lost.
    #[error("no bet won")]
    NoWins,
    /// Even the low end of its interval is far beyond what bettors reach.
    #[error("the yield is far beyond what bettors reach")]
    Yield,
    /// On average, the odds are over a quarter away from the closing odds.
    #[error("the odds are far from the closing odds")]
    Closing,
    /// The file's own total is not the sum of its bets.
    #[error("the file's own total is another")]
    Total,
    /// Some fees were paid in a coin whose price the file does not give.
    #[error("some fees were paid in another coin, and are not counted")]
    Fees,
}

impl Surprise {
    /// As it is stored with a file.
    pub fn word(self) -> &'static str {
        match self {
            Self::ManyLeftOut => "left-out",
            Self::NoLosses => "no-losses",
            Self::NoWins => "no-wins",
            Self::Yield => "yield",
            Self::Closing => "closing",
            Self::Total => "total",
            Self::Fees => "fees",
        }
    }

    pub(super) fn spelled(word: &str) -> Option<Self> {
        let all =
            [Self::ManyLeftOut, Self::NoLosses, Self::NoWins, Self::Yield, Self::Closing, Self::Total, Self::Fees];
        all.into_iter().find(|surprise| surprise.word() == word)
    }
}

impl Answer {
    /// As choices are stored.
    pub fn to_query(&self) -> String {
        let mut choices = Choices::default();
        choices.apply_all(self.corrections.iter().cloned());
        choices.to_query()
    }
}
