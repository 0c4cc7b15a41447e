//! The keys of `#/solver`. Their ranges and defaults are part of link format 1.

use edgewise_core::Number;
use edgewise_core::link::{Choice, Field, Unit};

/// An information set is one hand at a decision with two or more actions.
pub const MOST_INFORMATION_SETS: u32 = 500_000;
/// Games up to this size are solved by linear programming.
pub const SMALL_GAME: u32 = 200;
/// In pots. Beyond it, rounding in an all-in would drown the exploitability that is being measured.
pub const DEEPEST_STACK: Number = Number::whole(1_000_000);
pub(crate) const MOST_STREETS: usize = 4;
pub const MOST_SIZES: usize = 8;
pub const MOST_LOCKS: usize = 200;

const CHIPS: [Number; 2] = [Number::new(1, 1_000_000), Number::whole(1_000_000_000_000)];

pub const POT: Field = Field::new("pot", Unit::Amount, CHIPS, Number::whole(10));
pub const STACK: Field = Field::new("stack", Unit::Amount, CHIPS, Number::whole(40));
pub const STREETS: Field = Field::count("streets", [1, MOST_STREETS as i64], 1).limit();
pub const TIES: Choice<bool> = Choice::off("ties");
pub const MIN_RAISE: Choice<bool> = Choice::on("min_raise");

/// Out of position, then in position.
pub const RANGES: [&str; 2] = ["oop", "ip"];
pub const BETS: [&str; 2] = ["oop_bets", "ip_bets"];
pub const RAISE_SIZES: [&str; 2] = ["oop_raises", "ip_raises"];
pub const RAISES: Field = Field::count("raises", [0, 99], 1);

pub(super) const RANK: Field = Field::count("", [1, 100], 1);
pub(super) const WEIGHT: Field = Field::new("", Unit::Amount, [Number::ZERO, Number::whole(1_000_000)], Number::ONE);
pub(crate) const SIZE: Field = Field::new("", Unit::Multiple, [Number::new(1, 1000), Number::whole(1000)], Number::ONE);

/// A large game is solved until its exploitability is under 10^−digits of the pot.
pub const DIGITS: Field = Field::count("digits", [2, 9], 5).quiet();
/// The decision on show.
pub const NODE: &str = "node";
pub const LOCK: &str = "lock";
pub const FREQUENCY: Field = Field::new(LOCK, Unit::Percent, [Number::ZERO, Number::ONE], Number::ZERO);
pub const SECTIONS: &[&str] = &["freedom", "lock", "worth", "method", "play"];
