//! The keys of `#/invest`, beside those of every race. Their ranges and defaults are part of link format 1.

use edgewise_core::Number;
use edgewise_core::contest::fields::{STRATEGIES, TRIALS_KEY};
use edgewise_core::link::{Field, Unit};

const YEARLY_RATE: [Number; 2] = [Number::whole(-10), Number::whole(10)];

/// The yearly rate of the mean price, compounded continuously.
pub const DRIFT: Field = Field::new("drift", Unit::Percent, YEARLY_RATE, Number::new(5, 100));
/// The standard deviation of a year's change in the logarithm of the price.
pub const VOLATILITY: Field =
    Field::new("volatility", Unit::Percent, [Number::ZERO, YEARLY_RATE[1]], Number::new(20, 100));
/// How many times a strategy may trade.
pub const PERIODS: Field = Field::count("periods", [1, 100_000], 120).limit();
/// How many periods make a year.
pub const PER_YEAR: Field = Field::count("per_year", [1, 100_000], 12);
/// The cash that each strategy starts with.
pub const BUDGET: Field = Field::new(
    "budget",
    Unit::Amount,
    [Number::new(1, 100), Number::whole(1_000_000_000_000_000)],
    Number::whole(12_000),
);
/// A share of each trade.
pub const FEE: Field = Field::new("fee", Unit::Percent, [Number::ZERO, Number::new(1, 2)], Number::ZERO).quiet();
/// The yearly rate on cash, compounded continuously.
pub const INTEREST: Field = Field::new("interest", Unit::Percent, YEARLY_RATE, Number::ZERO).quiet();
/// How many paths of the price are drawn.
pub const TRIALS: Field = Field::count(TRIALS_KEY, [1, 100_000_000], 20_000).limit();

pub(super) const WEIGHT: Field = Field::new(STRATEGIES, Unit::Percent, [Number::ZERO, Number::ONE], Number::new(1, 2));
pub(super) const SHARES: Field = Field::new(STRATEGIES, Unit::Amount, [Number::ZERO, BUDGET.max], Number::ONE);
pub(super) const NO_SIZE: Field = Field::count(STRATEGIES, [1, 1], 1);

/// The folds that `show` can open.
pub const SECTIONS: &[&str] = &["weights", "duels", "statistics", "method", "more"];
