//! What a word in a column says of its row.

use serde::{Deserialize, Serialize};

/// What a word in a column says of its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Meaning {
    /// How the bet went.
    Outcome(Outcome),
    /// What sort of row it is.
    Kind(Kind),
}

/// How a bet went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// At its full odds.
    Won,
    /// With its whole stake.
    Lost,
    /// Half the stake won and half came back, as on an Asian handicap.
    HalfWon,
    /// Half the stake was lost and half came back.
    HalfLost,
    /// An each-way bet whose place part won.
    Placed,
    /// Cashed out or closed: only an amount can say how it went.
    Settled,
    /// Cancelled or pushed: the stake came back.
    Void,
    /// It has no result yet.
    Pending,
}

/// What sort of row it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// A bet like any other.
    Ordinary,
    /// It does not count.
    LeftOut,
    /// Its stake was the bookmaker's, and is not paid back.
    Free,
    /// Half of it is to win, and half to be placed.
    EachWay,
    /// It is against the outcome, and risks its liability.
    Lay,
    /// In a list of fills, it bought.
    Purchase,
    /// In a list of fills, it sold.
    Sale,
}

impl Meaning {
    /// All that a result can be, in the order in which they are offered.
    pub const OUTCOMES: [Self; 8] = [
        Self::Outcome(Outcome::Won),
        Self::Outcome(Outcome::Lost),
        Self::Outcome(Outcome::HalfWon),
        Self::Outcome(Outcome::HalfLost),
        Self::Outcome(Outcome::Placed),
        Self::Outcome(Outcome::Settled),
        Self::Outcome(Outcome::Void),
        Self::Outcome(Outcome::Pending),
    ];
    /// All that a row can be, in the order in which they are offered.
    pub const KINDS: [Self; 5] = [
        Self::Kind(Kind::Ordinary),
        Self::Kind(Kind::LeftOut),
        Self::Kind(Kind::Free),
        Self::Kind(Kind::EachWay),
        Self::Kind(Kind::Lay),
    ];

    /// All that a row can be in a list of fills.
    pub const DEALS: [Self; 4] =
        [Self::Kind(Kind::Ordinary), Self::Kind(Kind::LeftOut), Self::Kind(Kind::Purchase), Self::Kind(Kind::Sale)];

    /// As it is stored with a file.
    pub fn word(self) -> &'static str {
        match self {
            Self::Outcome(Outcome::Won) => "won",
            Self::Outcome(Outcome::Lost) => "lost",
            Self::Outcome(Outcome::HalfWon) => "half-won",
            Self::Outcome(Outcome::HalfLost) => "half-lost",
            Self::Outcome(Outcome::Placed) => "placed",
            Self::Outcome(Outcome::Settled) => "settled",
            Self::Outcome(Outcome::Void) => "void",
            Self::Outcome(Outcome::Pending) => "pending",
            Self::Kind(Kind::Ordinary) => "count",
            Self::Kind(Kind::LeftOut) => "skip",
            Self::Kind(Kind::Free) => "free",
            Self::Kind(Kind::EachWay) => "each-way",
            Self::Kind(Kind::Lay) => "lay",
            Self::Kind(Kind::Purchase) => "buy",
            Self::Kind(Kind::Sale) => "sell",
        }
    }

    pub(super) fn spelled(word: &str) -> Option<Self> {
        Self::OUTCOMES.into_iter().chain(Self::KINDS).chain(Self::DEALS).find(|meaning| meaning.word() == word)
    }
}

impl Outcome {
    pub(super) fn is_win(self) -> bool {
        matches!(self, Self::Won | Self::HalfWon)
    }

    pub(super) fn is_loss(self) -> bool {
        matches!(self, Self::Lost | Self::HalfLost)
    }
}
