//! What is known of a strategy without a trial: its mean, and whether a sample can be trusted to show it.

use edgewise_core::Number;
use edgewise_core::contest::{ROUNDING, Summary};
use edgewise_core::stats::normal_below;

use super::{Scenario, Strategy, Way};

/// A sample mean that misses by this many times its 95% error has missed part of the distribution.
const ERRORS_OFF: f64 = 2.0;
/// Of a lognormal mean, 5% comes from luck this many deviations beyond the distribution's own spread.
const LAST_TWENTIETH: f64 = 1.645;
/// Below this many trials, an error is wide enough to speak for itself.
const FEWEST_TRIALS: u32 = 200;

/// What one period does to money.
pub(super) struct Period {
    /// The factor on the mean price.
    pub asset: f64,
    pub cash: f64,
    /// The standard deviation of the logarithm of the price's factor.
    pub spread: f64,
}

impl Period {
    pub fn of(scenario: &Scenario) -> Self {
        let per_year = f64::from(scenario.per_year);
        Self {
            asset: libm::exp(scenario.drift / per_year),
            cash: libm::exp(scenario.interest / per_year),
            spread: scenario.volatility / per_year.sqrt(),
        }
    }

    /// The mean of how far the price's factor is above that of cash, counting 0 where it is not: Black's formula.
    fn mean_excess(&self) -> f64 {
        if self.spread == 0.0 {
            return (self.asset - self.cash).max(0.0);
        }
        let middle = libm::log(self.asset / self.cash) / self.spread;
        self.asset * normal_below(middle + self.spread / 2.0) - self.cash * normal_below(middle - self.spread / 2.0)
    }
}

/// What trading back to a weight costs, for each unit of wealth and of the gap between the price's and cash's factors.
pub(super) struct Tolls {
    pub selling: f64,
    pub buying: f64,
}

impl Tolls {
    pub fn new(weight: f64, fee: f64) -> Self {
        let toll = fee * weight * (1.0 - weight);
        Self { selling: toll / (1.0 - weight * fee), buying: toll / (1.0 + weight * fee) }
    }
}

/// Whether every trial ends on the same wealth.
pub fn is_sure(scenario: &Scenario, strategy: Strategy) -> bool {
    scenario.volatility == 0.0 || strategy.size == Number::ZERO
}

/// Where the trades do not depend on the prices, or wealth only scales, the mean follows from that of one period.
pub(super) fn exact_mean(scenario: &Scenario, Strategy { way, size }: Strategy) -> Option<f64> {
    let Scenario { budget, fee, periods, .. } = *scenario;
    let period = Period::of(scenario);
    let weight = size.to_f64();
    let over_all = |factor| libm::pow(factor, periods.into());
    match way {
        Way::Lump | Way::Hold => {
            Some(budget * (weight / (1.0 + fee) * over_all(period.asset) + (1.0 - weight) * over_all(period.cash)))
        }
        Way::Rebalance => {
            let tolls = Tolls::new(weight, fee);
            let growth = weight * period.asset + (1.0 - weight) * period.cash;
            let excess = period.mean_excess();
            let deficit = excess - (period.asset - period.cash);
            let after_trading = growth - tolls.selling * excess - tolls.buying * deficit;
            // The first trade only buys, and none follows the last period.
            Some(budget / (1.0 + weight * fee) * libm::pow(after_trading, (periods - 1).into()) * growth)
        }
        Way::Averaging => {
            let mut cash = budget;
            let mut invested = 0.0;
            for _ in 0..periods {
                let spent = cash.min(budget / f64::from(periods));
                cash = (cash - spent) * period.cash;
                invested = (invested + spent / (1.0 + fee)) * period.asset;
            }
            Some(cash + invested)
        }
        Way::Quantity => None,
    }
}

/// Whether the mean rests on luck too rare for these trials. Where it is known, the sample shows that by missing it.
/// Elsewhere it is so if no trial is expected among the prices that make up the last twentieth of the mean price.
pub(super) fn is_mean_unseen(scenario: &Scenario, strategy: Strategy, sample: &Summary, trials: u32) -> bool {
    if is_sure(scenario, strategy) {
        return false;
    }
    if let Some(mean) = exact_mean(scenario, strategy) {
        return sample.errors.mean.is_some_and(|error| mean - sample.mean > ERRORS_OFF * error + ROUNDING * mean);
    }
    let spread = scenario.volatility * scenario.years().sqrt();
    f64::from(trials.max(FEWEST_TRIALS)) * normal_below(-spread - LAST_TWENTIETH) < 1.0
}
