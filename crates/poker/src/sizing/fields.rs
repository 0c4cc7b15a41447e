//! The keys of `#/sizing`. Their ranges and defaults are part of link format 1.

use edgewise_core::Number;
use edgewise_core::link::{Field, Unit};

const CHIPS: [Number; 2] = [Number::new(1, 1_000_000), Number::whole(1_000_000_000_000)];
const SHARE: [Number; 2] = [Number::ZERO, Number::ONE];

pub const POT: Field = Field::new("pot", Unit::Amount, CHIPS, Number::whole(2400));
pub const STACK: Field = Field::new("stack", Unit::Amount, CHIPS, Number::whole(3600));
/// Not a key: its box sets the stack.
pub const SPR: Field = Field::new("spr", Unit::Amount, CHIPS, Number::ONE);
pub const STREETS: Field = Field::count("streets", [1, 4], 2);
pub const NUTS: Field = Field::new("nuts", Unit::Chance, SHARE, Number::new(1, 2));
/// More than one needs a single street, which is then the default.
pub const DEFENDERS: Field = Field::count("defenders", [1, 8], 1).quiet();
/// One entry of `bets`.
pub const BET: Field = Field::new("bets", Unit::Percent, [Number::ZERO, CHIPS[1]], Number::ONE);

/// The visitor's own frequencies on the last street. Without them, the equilibrium's are shown.
pub const BLUFF: Field = Field::new("bluff", Unit::Chance, SHARE, Number::ZERO);
pub const CALL: Field = Field::new("call", Unit::Chance, SHARE, Number::ZERO);

/// The number of the drill's question, and the visitor's answer.
pub const DRILL: Field = Field::count("drill", [1, u32::MAX as i64], 1).quiet();
pub const GUESS: Field = Field::new("guess", Unit::Amount, [Number::ZERO, CHIPS[1]], Number::ZERO);

pub const SECTIONS: &[&str] = &["frequencies", "shortcut", "saturation", "drill", "method"];
