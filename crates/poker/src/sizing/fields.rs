//! The keys of `#/sizing`. Their ranges and defaults are part of link format 1.

use edgewise_core::Number;
use edgewise_core::link::{Field, Unit};

use crate::betting::fields::CHIPS;

const SHARE: [Number; 2] = [Number::ZERO, Number::ONE];

/// The starting pot, in chips.
pub const POT: Field = Field::new("pot", Unit::Amount, CHIPS, Number::whole(2400));
/// What each player has behind, in chips.
pub const STACK: Field = Field::new("stack", Unit::Amount, CHIPS, Number::whole(3600));
/// Not a key: its box sets the stack.
pub const SPR: Field = Field::new("spr", Unit::Amount, CHIPS, Number::ONE);
/// The rounds of betting that are left.
pub const STREETS: Field = Field::count("streets", [1, 4], 2);
/// The polar player's chance of holding A.
pub const NUTS: Field = Field::new("nuts", Unit::Chance, SHARE, Number::new(1, 2));
/// More than one needs a single street, which is then the default.
pub const DEFENDERS: Field = Field::count("defenders", [1, 8], 1).quiet();
/// One entry of `bets`.
pub const BET: Field = Field::new("bets", Unit::Percent, [Number::ZERO, CHIPS[1]], Number::ONE);

/// The visitor's own bluffing frequency on the last street. Without it, the equilibrium's is shown.
pub const BLUFF: Field = Field::new("bluff", Unit::Chance, SHARE, Number::ZERO);
/// The same for calling.
pub const CALL: Field = Field::new("call", Unit::Chance, SHARE, Number::ZERO);

/// The number of the drill's question, counting from 1.
pub const DRILL: Field = Field::count("drill", [1, u32::MAX as i64], 1).quiet();
/// The visitor's answer to the drill, in chips.
pub const GUESS: Field = Field::new("guess", Unit::Amount, [Number::ZERO, CHIPS[1]], Number::ZERO);

/// The folds of the panel that a link can open.
pub const SECTIONS: &[&str] = &["frequencies", "shortcut", "saturation", "drill", "method"];
