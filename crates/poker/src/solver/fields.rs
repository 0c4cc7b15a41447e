//! The keys of `#/solver`. Their ranges and defaults are part of link format 1.

use edgewise_core::Number;
use edgewise_core::link::{Choice, Field};

use crate::betting::fields as shared;
pub use crate::betting::fields::{BETS, LOCK, MIN_RAISE, NODE, RAISE_SIZES, RANGES};

/// An information set is one hand at a decision with two or more actions.
pub const MOST_INFORMATION_SETS: u32 = 500_000;
/// Games of up to this many information sets are solved by linear programming.
pub const SMALL_GAME: u32 = 200;
/// In pots. Beyond it, rounding in an all-in would drown the exploitability that is being measured.
pub const DEEPEST_STACK: Number = Number::whole(1_000_000);
pub(super) const MOST_LOCKS: usize = 200;

/// The starting pot, in chips.
pub const POT: Field = Field { default: Number::whole(10), ..shared::POT };
/// What each player has behind, in chips.
pub const STACK: Field = Field { default: Number::whole(40), ..shared::STACK };
/// The rounds of betting. No card comes between them.
pub const STREETS: Field = Field::count("streets", [1, shared::MOST_STREETS as i64], 1).limit();
/// Whether both players may hold the same rank.
pub const TIES: Choice<bool> = Choice::off("ties");
/// How many raises a street may have.
pub const RAISES: Field = Field { default: Number::ONE, ..shared::RAISES };
/// A large game is solved until its exploitability is under 10^−digits of the pot.
pub const DIGITS: Field = Field::count("digits", [2, 9], 5).quiet();

pub(super) const RANK: Field = Field::count("", [1, 100], 1);

/// The folds of the panel that a link can open.
pub const SECTIONS: &[&str] = &["freedom", "lock", "worth", "accuracy", "method", "play", "rules"];
