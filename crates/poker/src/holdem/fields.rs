//! The keys of `#/holdem`. Their ranges and defaults are part of link format 1.

use edgewise_core::Number;
use edgewise_core::job::MEGABYTE;
use edgewise_core::link::{Choice, Field, Unit};

pub use crate::betting::fields::{BETS, LOCK, MIN_RAISE, NODE, RAISE_SIZES, RANGES};
use crate::betting::{Player, fields as shared};

/// The bytes that any device can spare for the workers, which leaves the pool's budget some room.
pub const USUAL_MEMORY: f64 = (232 * MEGABYTE) as f64;
/// The bytes that the workers may need between them. One worker alone can address that much.
pub const MOST_MEMORY: f64 = (1500 * MEGABYTE) as f64;
/// Points of the betting on one street, whatever the cards.
pub const MOST_NODES: usize = 5000;
/// In pots. Beyond it, single precision would drown the exploitability that is being measured.
pub const DEEPEST_STACK: Number = Number::whole(200);
pub(super) const MOST_LOCKS: usize = 50;

/// The key of the three to five cards that play starts from.
pub const BOARD: &str = "board";
/// The turn and the river of the decision on show, where the board lacks them.
pub const NEXT: &str = "next";
/// The key of the bet sizes that both players gain on a later street, which is then solved again.
pub const LATER_BETS: &str = "later_bets";
/// The same for raises.
pub const LATER_RAISES: &str = "later_raises";
/// The key of who saw the flop, after how many raises.
pub const PREFLOP: &str = "preflop";
/// The key of the two cards of a hand to grade.
pub const HAND: &str = "hand";
/// The seat that held them.
pub const SEAT: Choice<Player> = Choice { key: "seat", options: &[("ip", Player::Ip), ("oop", Player::Oop)] };
/// The key of that hand's actions.
pub const PLAYED: &str = "played";

/// The starting pot, in chips.
pub const POT: Field = Field { default: Number::whole(100), ..shared::POT };
/// What each player has behind, in chips.
pub const STACK: Field = Field { default: Number::whole(300), ..shared::STACK };
/// How many raises a street may have.
pub const RAISES: Field = Field { default: Number::whole(2), ..shared::RAISES };
/// The house's share of the pot.
pub const RAKE: Field = Field::new("rake", Unit::Percent, [Number::ZERO, Number::new(1, 2)], Number::ZERO).quiet();
/// The most that the house takes from a pot, in chips. Without it, there is no limit.
pub const CAP: Field = Field::new("cap", Unit::Amount, [Number::ZERO, shared::POT.max], Number::ZERO);
/// The exploitability at which solving stops, as a share of the pot.
pub const ACCURACY: Field =
    Field::new("accuracy", Unit::Percent, [Number::new(1, 10_000), Number::new(1, 10)], Number::new(1, 1000));

pub(super) const WEIGHT: Field = Field::new("", Unit::Amount, [Number::ZERO, Number::ONE], Number::ONE);

/// The steps of the lessons that this panel shows, as a link names them.
pub const LESSON_STEPS: &[&str] = &["polar-size", "polar-call", "range-bet", "range-fold"];
/// The folds of the panel that a link can open.
pub const SECTIONS: &[&str] =
    &["hand", "spot", "oop", "ip", "later", "rake", "play", "lock", "worth", "accuracy", "method"];
