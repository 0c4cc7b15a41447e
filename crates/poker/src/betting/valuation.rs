//! Values with their errors, and what can be said of the difference between two.

use serde::{Deserialize, Serialize};

use super::Player;

/// An error beyond this share of the pot leaves nothing worth quoting.
pub const WIDEST_ERROR: f64 = 0.1;
/// An error under this does not show in the digits.
pub const NEGLIGIBLE: f64 = 1e-7;
/// What floats may add to the errors that are measured.
const ROUNDING: f64 = 1e-9;

/// A share of the starting pot, known to within an error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Valuation {
    /// The in-position player's, unless it is said to be the other's.
    pub value: f64,
    /// The true value is at most this far away.
    pub error: f64,
}

impl Valuation {
    /// Exploitability is the mean of what the two players could gain, so either gain is at most twice that.
    pub(crate) fn new(value: f64, exploitability: f64) -> Self {
        Self { value, error: 2.0 * exploitability }
    }

    /// The other player's share, in a game with no rake.
    #[must_use]
    pub fn rest_of_the_pot(self) -> Self {
        Self { value: 1.0 - self.value, ..self }
    }
}

/// How much a solution's value can be trusted.
#[derive(Clone, Debug, PartialEq)]
pub enum Certainty {
    /// Exact arithmetic proves this share, in lowest terms.
    Proved(String),
    /// Within the game's target.
    Solved,
    /// Short of the target, and still being solved.
    Unfinished,
    /// Short of the target, and solving has ended.
    GaveUp,
}

/// How one game's value differs from another's, as a share of the pot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shift {
    /// The values agree, and their errors are [`NEGLIGIBLE`].
    Nothing,
    /// Too small to tell who gains.
    AtMost(f64),
    /// The change is more than the errors can explain.
    To {
        /// Who gains by it.
        player: Player,
        /// How much, with the two errors added up.
        gain: Valuation,
    },
}

impl Shift {
    /// From one value of the in-position player's to another.
    pub fn between(before: Valuation, after: Valuation) -> Self {
        let change = after.value - before.value;
        let error = before.error + after.error;
        if change.abs() > error + ROUNDING {
            let player = if change > 0.0 { Player::Ip } else { Player::Oop };
            Self::To { player, gain: Valuation { value: change.abs(), error } }
        } else if error < NEGLIGIBLE {
            Self::Nothing
        } else {
            Self::AtMost(change.abs() + error)
        }
    }
}
