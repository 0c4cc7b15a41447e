//! Conditions that do not fit together.

use edgewise_core::Number;
use edgewise_core::contest::NoSuchTrial;
use thiserror::Error;

/// With fewer behind the cut card, ordinary rounds would run out of cards.
pub const FEWEST_BEHIND_THE_CUT: u32 = 10;
/// A running count that ends further from 0 would leave the counts that are told apart.
pub const MOST_IMBALANCE: u32 = 100;
/// Floats count this many chips exactly, with room for a ramp.
pub const MOST_CHIPS: f64 = 1e11;

/// Why values that are each in range make no table.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum Problem {
    /// The rules themselves were refused.
    #[error(transparent)]
    Rules(#[from] crate::Problem),
    /// Only a finite shoe can be counted.
    #[error("an infinite deck has no cut card")]
    InfiniteDeck,
    /// The penetration leaves fewer than [`FEWEST_BEHIND_THE_CUT`] cards.
    #[error("{behind} cards behind the cut card are fewer than {FEWEST_BEHIND_THE_CUT}")]
    CutTooDeep {
        /// How many it leaves.
        behind: u32,
    },
    /// The running count would end further from its start than [`MOST_IMBALANCE`].
    #[error("the tags of this shoe add up to {total}, which is further from 0 than {MOST_IMBALANCE}")]
    TooUnbalanced {
        /// The sum of the tags over the whole shoe.
        total: f64,
    },
    /// The player is ruined before the first round.
    #[error("a bankroll of {bankroll} is less than one bet of {unit}")]
    BankrollUnderAUnit {
        /// In money.
        bankroll: Number,
        /// The smallest bet, in money.
        unit: Number,
    },
    /// The table would take no bet.
    #[error("the maximum of {max} is under one bet of {unit}")]
    MaxUnderAUnit {
        /// The table's maximum, in money.
        max: Number,
        /// The smallest bet, in money.
        unit: Number,
    },
    /// The table would not take the smallest bet.
    #[error("a bet of {unit} is under the table's minimum of {min}")]
    UnitUnderTheMin {
        /// The smallest bet, in money.
        unit: Number,
        /// The table's minimum, in money.
        min: Number,
    },
    /// No stack of chips makes the smallest bet.
    #[error("a bet of {unit} cannot be made of chips of {chip}")]
    UnitOffTheChip {
        /// The smallest bet, in money.
        unit: Number,
        /// The smallest chip, in money.
        chip: Number,
    },
    /// The bankroll is more than [`MOST_CHIPS`] of the smallest chip.
    #[error("the bankroll is more than {MOST_CHIPS} chips of {chip}")]
    TooManyChips {
        /// The smallest chip, in money.
        chip: Number,
    },
    /// The player would leave every shoe before its first card.
    #[error("a fresh shoe has a count of {fresh}, so a player who leaves at {leave} never plays")]
    LeavesAtOnce {
        /// The count at or below which the player leaves.
        leave: i32,
        /// The count at a fresh shoe.
        fresh: i32,
    },
    /// The visit on show is past the last.
    #[error(transparent)]
    NoSuchVisit(#[from] NoSuchTrial),
}
