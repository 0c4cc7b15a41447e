//! An investing race without a link.

use edgewise_core::builder::Invalid;
use edgewise_core::contest::fields::{MOST_STRATEGIES, SEED, STRATEGIES};
use edgewise_core::setters;

use super::{Problem, Scenario, Strategy, fields};

/// A [`Scenario`] that has not been checked yet.
#[derive(Clone, Debug)]
pub struct ScenarioBuilder {
    draft: Scenario,
}

impl Scenario {
    /// Starts from the defaults of a link.
    pub fn builder() -> ScenarioBuilder {
        let draft = Self {
            drift: fields::DRIFT.default.to_f64(),
            volatility: fields::VOLATILITY.default.to_f64(),
            interest: fields::INTEREST.default.to_f64(),
            fee: fields::FEE.default.to_f64(),
            budget: fields::BUDGET.default.to_f64(),
            periods: fields::PERIODS.whole_default(),
            per_year: fields::PER_YEAR.whole_default(),
            trials: fields::TRIALS.whole_default(),
            seed: SEED.whole_default(),
            strategies: Strategy::one_of_each(),
        };
        ScenarioBuilder { draft }
    }
}

impl ScenarioBuilder {
    setters! { draft:
        /// The yearly rate of the mean price, compounded continuously.
        drift: f64,
        /// The standard deviation of a year's change in the logarithm of the price.
        volatility: f64,
        /// The yearly rate on cash, compounded continuously.
        interest: f64,
        /// A share of each trade.
        fee: f64,
        /// The cash that each strategy starts with.
        budget: f64,
        /// How many times a strategy may trade.
        periods: u32,
        /// How many periods make a year.
        per_year: u32,
        /// How many paths of the price are drawn.
        trials: u32,
        /// With a trial's index, it decides that trial's prices.
        seed: u32,
        /// From 1 to [`MOST_STRATEGIES`]. Reports keep their order.
        strategies: Vec<Strategy>,
    }

    /// Refuses what a link's reader would.
    pub fn build(self) -> Result<Scenario, Invalid<Problem>> {
        let draft = self.draft;
        Invalid::unless_in_range(&fields::DRIFT, draft.drift)?;
        Invalid::unless_in_range(&fields::VOLATILITY, draft.volatility)?;
        Invalid::unless_in_range(&fields::INTEREST, draft.interest)?;
        Invalid::unless_in_range(&fields::FEE, draft.fee)?;
        Invalid::unless_in_range(&fields::BUDGET, draft.budget)?;
        Invalid::unless_in_range(&fields::PERIODS, draft.periods)?;
        Invalid::unless_in_range(&fields::PER_YEAR, draft.per_year)?;
        Invalid::unless_in_range(&fields::TRIALS, draft.trials)?;
        Invalid::unless_length(STRATEGIES, draft.strategies.len(), [1, MOST_STRATEGIES])?;
        for strategy in &draft.strategies {
            strategy.check_size()?;
        }
        draft.check()?;
        Ok(draft)
    }
}
