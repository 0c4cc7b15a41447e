//! The keys that `#/solver` and `#/holdem` share. Their ranges are part of link format 1.
//!
//! Each pair is out of position, then in position.

use edgewise_core::Number;
use edgewise_core::link::{Choice, Field, Unit};

pub(crate) const MOST_STREETS: usize = 4;
/// In one list.
pub(crate) const MOST_SIZES: usize = 8;
pub(crate) const CHIPS: [Number; 2] = [Number::new(1, 1_000_000), Number::whole(1_000_000_000_000)];

/// The starting pot, in chips. Each panel sets its own default.
pub const POT: Field = Field::new("pot", Unit::Amount, CHIPS, Number::ONE);
/// What each player has behind, in chips. Each panel sets its own default.
pub const STACK: Field = Field::new("stack", Unit::Amount, CHIPS, Number::ONE);
/// How many raises a street may have. Each panel sets its own default.
pub const RAISES: Field = Field::count("raises", [0, 99], 0);
/// The keys of the hands that each player may hold.
pub const RANGES: [&str; 2] = ["oop", "ip"];
/// The keys of each player's bet sizes, with a list for each street.
pub const BETS: [&str; 2] = ["oop_bets", "ip_bets"];
/// The keys of each player's raise sizes, with a list for each street.
pub const RAISE_SIZES: [&str; 2] = ["oop_raises", "ip_raises"];
/// Whether a raise must be at least as large as the bet that it faces.
pub const MIN_RAISE: Choice<bool> = Choice::on("min_raise");
/// The key of the decision on show.
pub const NODE: &str = "node";
/// The key of a lock, which a link may repeat.
pub const LOCK: &str = "lock";
/// Not a key of its own: the box for one frequency of a lock.
pub const FREQUENCY: Field = Field::new(LOCK, Unit::Percent, [Number::ZERO, Number::ONE], Number::ZERO);

/// Of a toy rank, or of an action in a lock.
pub(crate) const WEIGHT: Field = Field::new("", Unit::Amount, [Number::ZERO, Number::whole(1_000_000)], Number::ONE);
pub(crate) const SIZE: Field = Field::new("", Unit::Multiple, [Number::new(1, 1000), Number::whole(1000)], Number::ONE);
