//! The keys of `#/slip`. Their ranges and defaults are part of link format 1.

use edgewise_core::Number;
pub use edgewise_core::contest::fields::ODDS;
use edgewise_core::link::{Field, OddsFormat, Unit};

/// In one slip.
pub const MOST_MARKETS: usize = 30;
/// In one market, and in a list of prices.
pub const MOST_OUTCOMES: usize = 40;
/// Bets already placed, in one slip.
pub const MOST_HELD: usize = 60;
/// The characters in a name.
pub const LONGEST_NAME: usize = 100;
/// The most that the held bets may return, in bankrolls.
pub const MOST_HELD_RETURNS: u32 = 1_000_000;

/// It is repeated, once for each [`Market`](super::Market).
pub const MARKETS: &str = "m";
pub(super) const DEFAULT_MARKETS: [&str; 5] =
    ["0.5:2.2,0.28:3.5,0.22:3.6", "0.55:1.91", "0.3:3.7", "0.45:2.1", "0.17:5:lay;commission:0.02"];

// The parts of a market. Their keys name their boxes, and the last two are also the words for them in a link.

/// That an outcome happens.
pub const CHANCE: Field = Field::new("chance", Unit::Chance, [Number::ZERO, Number::ONE], Number::new(1, 2));
/// Decimal odds, as a link spells them.
pub(super) const PRICE: Field =
    Field::new("price", Unit::Multiple, [Number::new(10_001, 10_000), Number::whole(1_000_001)], Number::whole(2));
/// The same less the stake, as a box takes them.
pub const PAYS: Field = Field::new(
    "price",
    Unit::Odds(OddsFormat::Decimal),
    [Number::new(1, 10_000), Number::whole(1_000_000)],
    Number::ONE,
);
/// The share of a market's net gain that is charged.
pub const COMMISSION: Field = Field::new("commission", Unit::Percent, [Number::ZERO, Number::new(1, 2)], Number::ZERO);
/// Pearson's, between the two outcomes of a linked pair.
pub const CORRELATION: Field =
    Field::new("correlation", Unit::Multiple, [Number::whole(-1), Number::ONE], Number::new(3, 10));

/// It is repeated, once for each market or outcome that has a name.
pub const NAMES: &str = "name";
/// It is repeated, once for each [`Held`](super::Held) bet.
pub const HELD: &str = "held";

const ANY_AMOUNT: [Number; 2] = [Number::new(1, 100_000_000), Number::whole(1_000_000_000_000)];
/// Of a held bet. Its key names its box.
pub const STAKE: Field = Field::new("stake", Unit::Amount, ANY_AMOUNT, Number::whole(10));
/// Stakes are multiples of it, if it is given.
pub const STEP: Field = Field::new("step", Unit::Amount, ANY_AMOUNT, Number::ONE);
/// The least stake that can be placed, if it is given.
pub const LEAST: Field = Field::new("min", Unit::Amount, ANY_AMOUNT, Number::ONE);
/// What an arbitrage's stakes add up to.
pub const TOTAL: Field = Field::new("total", Unit::Amount, ANY_AMOUNT, Number::whole(100)).quiet();

/// The money that the stakes are shares of.
pub const BANKROLL: Field =
    Field::new("bankroll", Unit::Amount, [Number::new(1, 100), Number::whole(1_000_000_000_000)], Number::whole(1000));
/// The multiple of the best stakes that is bet.
pub const KELLY: Field = Field::new("kelly", Unit::Multiple, [Number::ZERO, Number::whole(10)], Number::ONE);
/// How much less often each market may pay than its chances say.
pub const DOUBT: Field =
    Field::new("doubt", Unit::Percent, [Number::ZERO, Number::new(1, 2)], Number::new(1, 50)).quiet();

/// The odds of a whole market, to take the margin out of.
pub const PRICES: &str = "prices";
pub(super) const DEFAULT_PRICES: [Number; 3] = [Number::new(21, 10), Number::new(34, 10), Number::new(36, 10)];

/// The odds of the legs of a parlay that is only priced, and is no part of the slip.
pub const LEGS: &str = "parlay";
pub(super) const DEFAULT_LEGS: [Number; 3] = [Number::new(191, 100); 3];
/// The bookmaker's margin in the market of each of those legs. The default is that of 1.91 on both sides.
pub const LEG_MARGIN: Field =
    Field::new("leg_margin", Unit::Percent, [Number::ZERO, Number::ONE], Number::new(47, 1000)).quiet();

/// The folds that a link can open.
pub const SECTIONS: &[&str] = &["parlay", "arbitrage", "method"];
