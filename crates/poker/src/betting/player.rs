//! The two seats.

use serde::{Deserialize, Serialize};

/// A seat. Every pair in this crate is in this order, so `player as usize` is its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Out of position: first to act on every street.
    Oop,
    /// In position: last to act.
    Ip,
}

impl Player {
    /// In the order that they act.
    pub const BOTH: [Self; 2] = [Self::Oop, Self::Ip];

    /// The opponent.
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}
