//! A bet that is already placed.

use edgewise_core::Number;
use serde::{Deserialize, Serialize};

/// A bet for one of a market's outcomes that is already placed. Its stake is no part of the bankroll, and it is with a
/// bookmaker, so the market's commission does not touch it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    /// Counted from 0. A parlay is one outcome.
    pub outcome: usize,
    /// In money.
    pub stake: Number,
    /// The decimal odds that were taken.
    pub price: Number,
    /// A free bet cost nothing, and does not return its stake.
    pub is_free: bool,
}

impl Held {
    /// What it wins for each unit staked.
    pub fn pays(self) -> Number {
        super::market::net_of(self.price)
    }

    /// What comes back if it wins, in money.
    pub(super) fn returns(self) -> f64 {
        self.stake.to_f64() * self.pays().to_f64() + self.cost()
    }

    pub(super) fn cost(self) -> f64 {
        if self.is_free { 0.0 } else { self.stake.to_f64() }
    }
}
