//! The keys of `#/savings`.

use edgewise_core::Number;
use edgewise_core::contest::Scale;
pub use edgewise_core::contest::fields::{CURRENCY, FOCUS, MOST_STRATEGIES, STRATEGIES};
use edgewise_core::link::{Choice, Field, Unit};

/// The fewest prices that make a year of growth, and two centuries of them.
pub const FEWEST_MONTHS: usize = 13;
pub const MOST_MONTHS: usize = 2400;

const MONEY: [Number; 2] = [Number::ZERO, Number::whole(1_000_000_000_000)];
const SHARE: [Number; 2] = [Number::ZERO, Number::ONE];

pub const START: Field = Field::new("start", Unit::Amount, MONEY, Number::ZERO);
pub const MONTHLY: Field = Field::new("monthly", Unit::Amount, MONEY, Number::whole(50_000));
pub const SAVING: Field = Field::count("saving", [0, 100], 20).limit();
pub const SPENDING: Field = Field::count("spending", [0, 100], 30).limit();
pub const STOCKS: Field = Field::new("stocks", Unit::Percent, SHARE, Number::new(3, 4));
pub const FEE: Field = Field::new("fee", Unit::Percent, [Number::ZERO, Number::new(1, 5)], Number::new(1, 500));

/// The parts of a way of spending. The highest rate takes a sixth each month, so a share always leaves something.
pub const RATE: Field =
    Field::new(STRATEGIES, Unit::Percent, [Number::new(1, 10_000), Number::whole(2)], Number::new(1, 25));
pub const FLOOR: Field = Field::new("floor", Unit::Percent, SHARE, Number::new(17, 20));
pub const CEILING: Field = Field::new("ceiling", Unit::Percent, [Number::ONE, Number::whole(100)], Number::new(3, 2));

/// What the saver aims for: a sum at retirement, and a month's income after it.
pub const GOAL: Field = Field::new("goal", Unit::Amount, MONEY, Number::whole(20_000_000)).quiet();
pub const INCOME: Field = Field::new("income", Unit::Amount, MONEY, Number::whole(100_000)).quiet();
/// The months over which a lump sum could be spread out.
pub const SPREAD: Field = Field::count("spread", [2, 120], 12).quiet();

/// Whether the history is the price file on this device.
pub const SOURCE: Choice<bool> = Choice { key: "source", options: &[("us", false), ("file", true)] };
pub const PRICES: &str = "prices";
/// Whether to draw blocks of months even from a history that is long enough.
pub const BLOCKS: Choice<bool> = Choice::off("blocks");
pub const SEED: Field = Field::SEED.quiet();

/// The saver's age at the start, which only names the years. A link without it has none.
pub const AGE: Field = Field::count("age", [0, 120], 30);
pub const SCALE: Choice<Scale> = Choice { key: "scale", options: &[("linear", Scale::Linear), ("log", Scale::Log)] };
pub const SECTIONS: &[&str] = &["rates", "need", "lump", "method"];
