//! The keys of `#/holdem`, beside those that it shares with the toy solver.

use edgewise_core::Number;
use edgewise_core::job::MEGABYTE;
use edgewise_core::link::{Field, Unit};

use crate::solver::fields as toy;
pub use crate::solver::fields::{BETS, LOCK, MIN_RAISE, NODE, RAISE_SIZES, RANGES};

/// What the workers may need between them, which leaves the pool's budget some room.
pub const MOST_MEMORY: f64 = (232 * MEGABYTE) as f64;
/// Points of the betting on one street, whatever the cards.
pub const MOST_NODES: usize = 5000;
/// In pots. Beyond it, single precision would drown the exploitability that is being measured.
pub const DEEPEST_STACK: Number = Number::whole(200);
pub const MOST_LOCKS: usize = 50;

pub const BOARD: &str = "board";
/// The turn and the river of the decision on show, where the board lacks them.
pub const NEXT: &str = "next";

pub const POT: Field = Field { default: Number::whole(100), ..toy::POT };
pub const STACK: Field = Field { default: Number::whole(300), ..toy::STACK };
pub const RAISES: Field = Field { default: Number::whole(2), ..toy::RAISES };
pub const RAKE: Field = Field::new("rake", Unit::Percent, [Number::ZERO, Number::new(1, 2)], Number::ZERO).quiet();
pub const CAP: Field = Field::new("cap", Unit::Amount, [Number::ZERO, toy::POT.max], Number::ZERO);
pub const ACCURACY: Field =
    Field::new("accuracy", Unit::Percent, [Number::new(1, 10_000), Number::new(1, 10)], Number::new(1, 1000));

pub(super) const WEIGHT: Field = Field::new("", Unit::Amount, [Number::ZERO, Number::ONE], Number::ONE);

pub const LESSON_STEPS: &[&str] = &["polar-size", "polar-call", "range-bet", "range-fold"];
pub const SECTIONS: &[&str] = &["oop", "ip", "rake", "play", "lock", "worth", "method"];
