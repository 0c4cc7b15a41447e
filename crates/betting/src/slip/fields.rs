//! The keys of `#/slip`. Their ranges and defaults are part of link format 1.

use edgewise_core::Number;
pub use edgewise_core::contest::fields::ODDS;
use edgewise_core::link::{Field, OddsFormat, Unit};

pub const MOST_MARKETS: usize = 30;
pub const MOST_OUTCOMES: usize = 40;

pub const MARKETS: &str = "m";
pub(super) const DEFAULT_MARKETS: [&str; 5] =
    ["0.5:2.2,0.28:3.5,0.22:3.6", "0.55:1.91", "0.3:3.7", "0.45:2.1", "0.17:5:lay;commission:0.02"];

// The parts of a market. Their keys name their boxes, and the last two are also the words for them in a link.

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
pub const COMMISSION: Field = Field::new("commission", Unit::Percent, [Number::ZERO, Number::new(1, 2)], Number::ZERO);
pub const CORRELATION: Field =
    Field::new("correlation", Unit::Multiple, [Number::whole(-1), Number::ONE], Number::new(3, 10));

pub const BANKROLL: Field =
    Field::new("bankroll", Unit::Amount, [Number::new(1, 100), Number::whole(1_000_000_000_000)], Number::whole(1000));
pub const KELLY: Field = Field::new("kelly", Unit::Multiple, [Number::ZERO, Number::whole(10)], Number::ONE);
/// How much less often each market may pay than its chances say.
pub const DOUBT: Field =
    Field::new("doubt", Unit::Percent, [Number::ZERO, Number::new(1, 2)], Number::new(1, 50)).quiet();

pub const PRICES: &str = "prices";
pub(super) const DEFAULT_PRICES: [Number; 3] = [Number::new(21, 10), Number::new(34, 10), Number::new(36, 10)];

pub const SECTIONS: &[&str] = &["method"];
