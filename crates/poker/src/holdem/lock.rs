//! Decisions that the visitor has fixed.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault};
use serde::{Deserialize, Serialize};

use super::cards::notation;
use super::{CardSet, Cards, Combo, Kind, Range};
use crate::betting::Path;
use crate::betting::mix::{EVERY_HAND, parse_weights};

pub(super) const MALFORMED: Fault = Fault::NotLike("x-x-b1@Ah:QQ+:0.5,0.5");

/// The hands that a lock is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Covered {
    /// The whole range.
    Every,
    /// The hands with any weight in this range.
    Range(Range),
    /// On whatever board the decision is made.
    Kind(Kind),
}

/// Frequencies that are fixed at one decision. A link spells it `path@cards:hands:weights`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    /// The way to the decision.
    pub path: Path,
    /// It holds after any turn and river that begin with these.
    pub cards: Cards,
    /// The hands that it binds. The others are still solved.
    pub hands: Covered,
    /// One for each action. They need not sum to 1, but are not all 0.
    pub weights: Vec<Number>,
}

impl Lock {
    /// Whether both are for the same point and the same hands.
    pub fn is_like(&self, other: &Self) -> bool {
        self.path == other.path && self.cards == other.cards && self.hands == other.hands
    }

    /// Whether it leaves an earlier lock nothing to do.
    pub fn replaces(&self, earlier: &Self) -> bool {
        let covers_its_hands = self.hands == Covered::Every || self.hands == earlier.hands;
        self.path == earlier.path && self.cards == earlier.cards && covers_its_hands
    }

    pub(super) fn covers(&self, hand: Combo, board: CardSet) -> bool {
        match &self.hands {
            Covered::Every => true,
            Covered::Range(range) => range.has(hand),
            Covered::Kind(kind) => Kind::of(hand, board) == *kind,
        }
    }
}

impl FromStr for Lock {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let (place, rest) = text.split_once(':').ok_or(MALFORMED)?;
        let (hands, weights) = rest.rsplit_once(':').ok_or(MALFORMED)?;
        let (path, cards) = place.split_once('@').unwrap_or((place, ""));
        let hands = match Kind::NAMES.parse(hands) {
            _ if hands == EVERY_HAND => Covered::Every,
            Ok(kind) => Covered::Kind(kind),
            Err(_) => Covered::Range(notation::read(&notation::with_pluses(hands)).map_err(|_| MALFORMED)?.0),
        };
        Ok(Self { path: path.parse()?, cards: cards.parse()?, hands, weights: parse_weights(weights, MALFORMED)? })
    }
}

impl fmt::Display for Lock {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = if self.cards.0.is_empty() { "" } else { "@" };
        let hands = match &self.hands {
            Covered::Every => EVERY_HAND.into(),
            Covered::Range(range) => range.to_string(),
            Covered::Kind(kind) => Kind::NAMES.word(*kind).into(),
        };
        write!(out, "{}{at}{}:{hands}:{}", self.path, self.cards, link::spell_list(&self.weights))
    }
}
