//! What the visitor is asked, where a file does not say enough.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Choices, Correction, Sums, Topic};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub doubt: Doubt,
    /// No two give the same money. A single one only confirms the reading.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The first says what the answer is.
    pub corrections: Vec<Correction>,
    pub sums: Sums,
}

/// Columns count from 0.
#[derive(Clone, Debug, PartialEq, Error, Serialize, Deserialize)]
pub enum Doubt {
    #[error("the columns can be read in more than one way")]
    Columns,
    #[error("the file counts in units and in money")]
    Scale,
    #[error("nothing in the file bears out what its columns seem to hold")]
    Unconfirmed,
    #[error("column {} holds money that nothing explains", column + 1)]
    Unexplained { column: usize },
    #[error("the rows that are alike in column {} may be the legs of one bet", column + 1)]
    Legs { column: usize },
    #[error("row {row}: \"{text}\" can be read in more than one way")]
    Cell { topic: Topic, row: u32, text: String },
    /// An empty text stands for any blank cell.
    #[error("{count} rows have \"{text}\" in column {}, and the file does not show how they went", column + 1)]
    Word { column: usize, text: String, count: u32 },
    #[error("{count} rows have \"{text}\" in column {}, and may be no bets", column + 1)]
    Kind { column: usize, text: String, count: u32 },
    #[error("column {} names more than one currency", column + 1)]
    Currencies { column: usize },
    #[error(transparent)]
    Surprise(Surprise),
}

/// A result that is hard to believe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum Surprise {
    #[error("many rows were left out")]
    ManyLeftOut,
    #[error("no bet lost")]
    NoLosses,
    #[error("no bet won")]
    NoWins,
    #[error("the yield is far beyond what bettors reach")]
    Yield,
    #[error("the odds are far from the closing odds")]
    Closing,
    #[error("the file's own total is another")]
    Total,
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
        }
    }

    pub(super) fn spelled(word: &str) -> Option<Self> {
        let all = [Self::ManyLeftOut, Self::NoLosses, Self::NoWins, Self::Yield, Self::Closing, Self::Total];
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
