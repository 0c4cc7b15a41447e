//! Decisions that the visitor has fixed.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault};
use serde::{Deserialize, Serialize};

use super::cards::notation;
use super::{CardSet, Cards, Combo, Kind, Point, Range};
use crate::solver::Path;
use crate::solver::lock::{EVERY_HAND, parse_weights};

const FORM: Fault = Fault::NotLike("x-x-b1@Ah:QQ+:0.5,0.5");

/// The hands that a lock is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Covered {
    Every,
    Range(Range),
    /// On whatever board the decision is made.
    Kind(Kind),
}

/// `path@cards:hands:weights`. A later lock overrides an earlier one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    pub path: Path,
    /// It holds after any turn and river that begin with these.
    pub cards: Cards,
    pub hands: Covered,
    /// One for each action. They need not sum to 1, but are not all 0.
    pub weights: Vec<Number>,
}

impl Lock {
    /// Whether it holds at this point, for some hands.
    pub fn is_at(&self, point: &Point) -> bool {
        self.path == point.path && point.cards.0.starts_with(&self.cards.0)
    }

    /// Whether both are for the same point and the same hands.
    pub fn is_like(&self, other: &Self) -> bool {
        self.path == other.path && self.cards == other.cards && self.hands == other.hands
    }

    /// Whether it leaves an earlier lock nothing to do.
    pub fn replaces(&self, earlier: &Self) -> bool {
        let covers_its_hands = self.hands == Covered::Every || self.hands == earlier.hands;
        self.path == earlier.path && self.cards == earlier.cards && covers_its_hands
    }

    pub fn covers(&self, hand: Combo, board: CardSet) -> bool {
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
        let (place, rest) = text.split_once(':').ok_or(FORM)?;
        let (hands, weights) = rest.rsplit_once(':').ok_or(FORM)?;
        let (path, cards) = place.split_once('@').unwrap_or((place, ""));
        let hands = match Kind::NAMES.parse(hands) {
            _ if hands == EVERY_HAND => Covered::Every,
            Ok(kind) => Covered::Kind(kind),
            Err(_) => Covered::Range(notation::read(&notation::with_pluses(hands)).map_err(|_| FORM)?.0),
        };
        Ok(Self { path: path.parse()?, cards: cards.parse()?, hands, weights: parse_weights(weights, FORM)? })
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
