//! Decisions that the visitor has fixed.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault};
use serde::{Deserialize, Serialize};

use super::range::parse_rank;
use crate::betting::Path;
use crate::betting::mix::{EVERY_HAND, parse_weights};

pub(super) const MALFORMED: Fault = Fault::NotLike("x-b1:K:0.5,0.5");

/// Frequencies that are fixed at one decision. A link spells it `path:rank:weights`, such as `x-b1:13:0.5,0.5`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    /// The way to the decision.
    pub path: Path,
    /// `None` for every hand.
    pub rank: Option<u8>,
    /// One for each action. They need not sum to 1, but are not all 0.
    pub weights: Vec<Number>,
}

impl FromStr for Lock {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let [path, rank, weights] = text.splitn(4, ':').collect::<Vec<_>>()[..] else { return Err(MALFORMED) };
        let weights = parse_weights(weights, MALFORMED)?;
        Ok(Self { path: path.parse()?, rank: (rank != EVERY_HAND).then(|| parse_rank(rank)).transpose()?, weights })
    }
}

impl fmt::Display for Lock {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = self.rank.map_or(EVERY_HAND.into(), |rank| rank.to_string());
        write!(out, "{}:{rank}:{}", self.path, link::spell_list(&self.weights))
    }
}
