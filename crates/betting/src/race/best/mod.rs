//! The best possible player, found by backward induction. From the last round to the first, a bankroll `c` with `n`
//! rounds left is worth
//!
//! ```text
//! V(c, n) = max over stakes x of Σ chance × V(c + floor(x × net), n − 1)
//! ```
//!
//! `grid` lays out the states, as finely as the budget allows. `induction` goes back through the rounds, and `choice`
//! is its inner loop. The result is a `policy`, which races like any rule. `play` is what the page asks of it.

mod choice;
mod grid;
mod induction;
pub(super) mod play;
pub(super) mod policy;
pub(super) mod rivals;

use edgewise_core::link::Choice;
use serde::{Deserialize, Serialize};

use super::fields;

/// What the best possible player makes as large as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    /// The chance of reaching the target or the ceiling.
    Target,
    /// The mean final bankroll. It needs a ceiling.
    Mean,
}

impl Aim {
    /// Each with its word in a link, after `best:`.
    pub const NAMES: Choice<Self> =
        Choice { key: fields::STRATEGIES, options: &[("target", Self::Target), ("mean", Self::Mean)] };
}
