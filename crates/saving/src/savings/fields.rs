//! The keys of `#/savings`.

use edgewise_core::Number;
use edgewise_core::contest::Scale;
pub use edgewise_core::contest::fields::{CURRENCY, FOCUS, MOST_STRATEGIES, STRATEGIES};
use edgewise_core::link::{Choice, Field, Unit};

/// The fewest prices that make a year of growth.
pub const FEWEST_MONTHS: usize = 13;
/// Two centuries of prices.
pub const MOST_MONTHS: usize = 2400;

/// Of running flows, and as many one-off sums.
pub const MOST_FLOWS: usize = 30;
/// The letters in a flow's name.
pub const LONGEST_NAME: usize = 40;

const MONEY: [Number; 2] = [Number::ZERO, Number::whole(1_000_000_000_000)];
const SHARE: [Number; 2] = [Number::ZERO, Number::ONE];

/// The sum that is there before the first month.
pub const START: Field = Field::new("start", Unit::Amount, MONEY, Number::ZERO);
/// What is paid in at the start of each month of saving.
pub const MONTHLY: Field = Field::new("monthly", Unit::Amount, MONEY, Number::whole(50_000));
/// In years.
pub const SAVING: Field = Field::count("saving", [0, 100], 20).limit();
/// In years, after those of saving.
pub const SPENDING: Field = Field::count("spending", [0, 100], 30).limit();
/// The share in stocks or the fund, rebalanced monthly.
pub const STOCKS: Field = Field::new("stocks", Unit::Percent, SHARE, Number::new(3, 4));
/// The share of the wealth that is charged each year.
pub const FEE: Field = Field::new("fee", Unit::Percent, [Number::ZERO, Number::new(1, 5)], Number::new(1, 500));
/// The rate on gains, when they are sold.
pub const TAX: Field = Field::new("tax", Unit::Percent, SHARE, Number::ZERO).quiet();
/// The share of the savings that is free of that tax.
pub const SHELTERED: Field = Field::new("sheltered", Unit::Percent, SHARE, Number::ZERO).quiet();
/// How much less than history a year returns.
pub const HAIRCUT: Field = Field::new("haircut", Unit::Percent, [Number::ZERO, FEE.max], Number::ZERO).quiet();
/// The yearly inflation that is taken out of a fund's own prices.
pub const INFLATION: Field =
    Field::new("inflation", Unit::Percent, [Number::new(-1, 10), Number::ONE], Number::ZERO).quiet();

/// A [`Flow`](super::Flow) that runs every month; repeated.
pub const FLOWS: &str = "flow";
/// One that comes once; repeated.
pub const ONCE: &str = "once";
/// The amount of either. A cost is negative.
pub const FLOW_AMOUNT: Field =
    Field::new(FLOWS, Unit::Amount, [Number::whole(-1_000_000_000_000), MONEY[1]], Number::ZERO);
/// A year of the plan, from 0.
pub const FLOW_YEAR: Field = Field::count(FLOWS, [0, 200], 0);

/// What is spent each month, after tax.
pub const NEED: Field = Field::new(STRATEGIES, Unit::Amount, [Number::new(1, 100), MONEY[1]], INCOME.default);
/// The first yearly rate between guardrails.
pub const GUARDED_RATE: Field = Field { default: Number::new(1, 20), ..RATE };
/// The yearly return that spending by the years that remain counts on.
pub const ASSUMED_RETURN: Field = Field::new(STRATEGIES, Unit::Percent, [Number::ZERO, FEE.max], Number::new(3, 100));
/// A way of spending's yearly rate. The highest takes a sixth each month, so a share always leaves something.
pub const RATE: Field =
    Field::new(STRATEGIES, Unit::Percent, [Number::new(1, 10_000), Number::whole(2)], Number::new(1, 25));
/// The least that a bounded income falls to, as a multiple of the first month's.
pub const FLOOR: Field = Field::new("floor", Unit::Percent, SHARE, Number::new(17, 20));
/// The most that it rises to.
pub const CEILING: Field = Field::new("ceiling", Unit::Percent, [Number::ONE, Number::whole(100)], Number::new(3, 2));

/// The share of starts that the levers must make last.
pub const SAFETY: Field =
    Field::new("safety", Unit::Percent, [Number::new(1, 2), Number::ONE], Number::new(19, 20)).quiet();
/// The start that is followed year by year, as a [`Begun`](super::Begun). Without it, that is the worst.
pub const BEGUN: &str = "begun";
/// The sum that the saver wants at retirement.
pub const GOAL: Field = Field::new("goal", Unit::Amount, MONEY, Number::whole(20_000_000)).quiet();
/// The monthly income that the saver wants after it.
pub const INCOME: Field = Field::new("income", Unit::Amount, MONEY, Number::whole(100_000)).quiet();
/// The months over which a lump sum could be spread out.
pub const SPREAD: Field = Field::count("spread", [2, 120], 12).quiet();

/// Whether the history is the price file on this device.
pub const SOURCE: Choice<bool> = Choice { key: "source", options: &[("us", false), ("file", true)] };
/// In place of `source`: a fund's [`Prices`](super::Prices).
pub const PRICES: &str = "prices";
/// Beside a fund: the `stocks:fee` that the plan had on the history of the United States, and gets back there.
pub const US_MIX: &str = "us_mix";
/// Whether to draw blocks of months even from a history that is long enough.
pub const BLOCKS: Choice<bool> = Choice::off("blocks");
/// It decides which blocks are drawn.
pub const SEED: Field = Field::SEED.quiet();

/// The saver's age at the start, which only names the years. A link without it has none.
pub const AGE: Field = Field::count("age", [0, 120], 30);
/// Whether the page shows and takes amounts by the year. A link's are always monthly.
pub const YEARLY: Choice<bool> = Choice { key: "per", options: &[("month", false), ("year", true)] };
/// Of the chart of wealth.
pub const SCALE: Choice<Scale> = Choice { key: "scale", options: &[("linear", Scale::Linear), ("log", Scale::Log)] };
/// The folds that a link can open.
pub const SECTIONS: &[&str] = &["rates", "need", "lump", "method", "poorer", "years", "ways", "more"];
