//! The keys of `#/sizing`. Their ranges and defaults are part of link format 1.

use crate::Number;
use crate::link::{NumberField, Slider, Unit};

const CHIPS: [Number; 2] = [Number::new(1, 1_000_000), Number::whole(1_000_000_000_000)];
const SHARE: [Number; 2] = [Number::ZERO, Number::ONE];
const EVERY_PERCENT: Slider = Slider::Steps { per: 100, stretches: &[[0, 100, 1]] };

pub const POT: NumberField = NumberField::new("pot", Unit::Amount, CHIPS, Number::whole(2400));
pub const STACK: NumberField = NumberField::new("stack", Unit::Amount, CHIPS, Number::whole(3600));
/// Not a key: its box sets the stack.
pub const SPR: NumberField = NumberField::new("spr", Unit::Amount, CHIPS, Number::ONE)
    .with_slider(Slider::Round { grain: Number::new(1, 10), to: Number::whole(50) });
pub const STREETS: NumberField = NumberField::count("streets", [1, 4], 2);
pub const NUTS: NumberField =
    NumberField::new("nuts", Unit::Chance, SHARE, Number::new(1, 2)).with_slider(EVERY_PERCENT);
/// One entry of `bets`.
pub const BET: NumberField = NumberField::new("bets", Unit::Percent, [Number::ZERO, CHIPS[1]], Number::ONE);

/// The visitor's own frequencies on the last street. Without them, the equilibrium's are shown.
pub const BLUFF: NumberField = NumberField::new("bluff", Unit::Chance, SHARE, Number::ZERO).with_slider(EVERY_PERCENT);
pub const CALL: NumberField = NumberField::new("call", Unit::Chance, SHARE, Number::ZERO).with_slider(EVERY_PERCENT);

/// The number of the drill's question, and the visitor's answer.
pub const DRILL: NumberField = NumberField::count("drill", [1, u32::MAX as i64], 1).quiet();
pub const GUESS: NumberField = NumberField::new("guess", Unit::Amount, [Number::ZERO, CHIPS[1]], Number::ZERO);

pub const SECTIONS: &[&str] = &["frequencies", "shortcut", "saturation", "drill", "method"];
