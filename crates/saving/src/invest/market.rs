//! Prices, and what each strategy does with them, for some trials side by side in SIMD lanes.
//!
//! Trial t of seed s has its own xoshiro128++, seeded from s × 2^32 + t, and takes one standard normal a period. So
//! dragging the trend or the volatility moves every path smoothly. Links depend on every detail here.

use std::ops::Range;

use edgewise_core::contest::{BLOCK, Course, Extent, Paths};
use edgewise_core::job::Cache;
use edgewise_core::stats::Lattice;
use wide::f64x4 as Lanes;

use super::normals::{LANES, Normals};
use super::{Scenario, Way};

const FIRST_PRICE: f64 = 100.0;
/// The polar method's 32-bit draws give no normal beyond this.
const LARGEST_NORMAL: f64 = 10.0;
/// Up to here, `SERIES_TERMS` terms give the exponential to its last digit.
const SERIES_REACH: f64 = 0.25;
const SERIES_TERMS: usize = 13;

/// One strategy's state in one trial a lane.
#[derive(Clone, Copy)]
struct Account {
    cash: Lanes,
    shares: Lanes,
    /// All that has been paid for shares, fees included, and how many that bought.
    paid: Lanes,
    bought: Lanes,
    /// Purchases less sales so far, in money.
    net_bought: Lanes,
    peak: Lanes,
    /// The lowest that wealth has been, as a share of the peak before it.
    trough: Lanes,
}

impl Account {
    #[inline(always)]
    fn wealth(&self, price: Lanes) -> Lanes {
        self.cash + self.shares * price
    }

    /// Buys shares of this value, or sells if it is negative. Rounding never leaves a debt.
    #[inline(always)]
    fn trade(&mut self, value: Lanes, price: Lanes, fee: f64) {
        let cost = value + value.abs() * fee;
        let shares = value / price;
        self.cash = (self.cash - cost).fast_max(Lanes::ZERO);
        self.shares = (self.shares + shares).fast_max(Lanes::ZERO);
        self.paid += cost.fast_max(Lanes::ZERO);
        self.bought += shares.fast_max(Lanes::ZERO);
        self.net_bought += value;
    }
}

/// One strategy's accounts, with the price in each trial.
struct Traders<'a> {
    accounts: &'a mut [Account],
    prices: &'a [Lanes],
    fee: f64,
}

impl Traders<'_> {
    /// Each buys shares for the `value` of its account and its price.
    fn buy(self, value: impl Fn(&Account, Lanes) -> Lanes) {
        for (account, &price) in self.accounts.iter_mut().zip(self.prices) {
            account.trade(value(account, price), price, self.fee);
        }
    }
}

/// The exponential in plain arithmetic, which is the same on every platform: a series, then repeated squaring.
struct Exponential {
    halvings: i32,
    coefficients: [f64; SERIES_TERMS],
}

impl Exponential {
    fn up_to(largest: f64) -> Self {
        let halvings = (0..).find(|halvings| libm::ldexp(largest, -halvings) <= SERIES_REACH).unwrap_or_default();
        let mut coefficients = [1.0; SERIES_TERMS];
        for power in 1..SERIES_TERMS {
            coefficients[power] = libm::ldexp(coefficients[power - 1], -halvings) / power as f64;
        }
        Self { halvings, coefficients }
    }

    /// Of several vectors at once, since each step waits for the one before it.
    #[inline(always)]
    fn of<const VECTORS: usize>(&self, powers: [Lanes; VECTORS]) -> [Lanes; VECTORS] {
        let mut sums = [Lanes::ZERO; VECTORS];
        for coefficient in self.coefficients.iter().rev() {
            for (sum, power) in sums.iter_mut().zip(&powers) {
                *sum = *sum * *power + *coefficient;
            }
        }
        for _ in 0..self.halvings {
            for root in &mut sums {
                *root *= *root;
            }
        }
        sums
    }
}

/// Some consecutive trials, all at the same period.
pub(super) struct Market<'a> {
    scenario: &'a Scenario,
    trials: usize,
    period: u32,
    /// For each block of trials.
    normals: Vec<Normals>,
    prices: Vec<Lanes>,
    /// One row for each strategy.
    accounts: Vec<Vec<Account>>,
}

impl<'a> Market<'a> {
    pub fn new(scenario: &'a Scenario, trials: Range<u32>) -> Self {
        let vectors = trials.len().div_ceil(LANES);
        let budget = Lanes::splat(scenario.budget);
        let opening = Account {
            cash: budget,
            shares: Lanes::ZERO,
            paid: Lanes::ZERO,
            bought: Lanes::ZERO,
            net_bought: Lanes::ZERO,
            peak: budget,
            trough: Lanes::ONE,
        };
        Self {
            scenario,
            trials: trials.len(),
            period: 0,
            normals: trials.step_by(BLOCK).map(|first| Normals::new(scenario.seed, first)).collect(),
            prices: vec![Lanes::splat(FIRST_PRICE); vectors],
            accounts: vec![vec![opening; vectors]; scenario.strategies.len()],
        }
    }

    /// A market for each block of these trials.
    pub fn blocks(scenario: &'a Scenario, trials: Range<u32>) -> impl Iterator<Item = Self> {
        trials.clone().step_by(BLOCK).map(move |first| Self::new(scenario, first..trials.end.min(first + BLOCK as u32)))
    }

    pub fn run_to(&mut self, period: u32) {
        let Scenario { volatility, interest, per_year, .. } = *self.scenario;
        let per_year = f64::from(per_year);
        let trend = self.scenario.median_growth() / per_year;
        let spread = volatility / per_year.sqrt();
        let cash_growth = libm::exp(interest / per_year);
        let exponential = Exponential::up_to(trend.abs() + LARGEST_NORMAL * spread);
        let sizes: Vec<_> = self.scenario.strategies.iter().map(|strategy| strategy.size.to_f64()).collect();
        while self.period < period {
            self.trade(&sizes);
            let parity = self.period as usize % 2;
            for (normals, prices) in self.normals.iter_mut().zip(self.prices.chunks_mut(BLOCK / LANES)) {
                if parity == 0 {
                    normals.renew();
                }
                let factors = exponential.of(normals.pairs[parity].map(|normal| normal * spread + trend));
                for (price, factor) in prices.iter_mut().zip(&factors) {
                    *price *= *factor;
                }
            }
            for accounts in &mut self.accounts {
                for (account, price) in accounts.iter_mut().zip(&self.prices) {
                    account.cash *= cash_growth;
                    let wealth = account.wealth(*price);
                    account.peak = account.peak.fast_max(wealth);
                    account.trough = account.trough.fast_min(wealth / account.peak);
                }
            }
            self.period += 1;
        }
    }

    fn trade(&mut self, sizes: &[f64]) {
        let Scenario { fee, budget, periods, ref strategies, .. } = *self.scenario;
        let instalment = Lanes::splat(budget / f64::from(periods));
        let after_fee = 1.0 / (1.0 + fee);
        for ((strategy, &size), accounts) in strategies.iter().zip(sizes).zip(&mut self.accounts) {
            let traders = Traders { accounts, prices: &self.prices, fee };
            match strategy.way {
                Way::Lump | Way::Hold if self.period > 0 => {}
                Way::Lump | Way::Hold => traders.buy(|_, _| Lanes::splat(size * budget * after_fee)),
                Way::Averaging => traders.buy(|account, _| instalment.fast_min(account.cash) * after_fee),
                Way::Quantity => traders.buy(|account, price| (price * size).fast_min(account.cash * after_fee)),
                Way::Rebalance => {
                    // The fee itself shrinks wealth, and so moves the mark that a rebalancing aims at.
                    let selling = 1.0 / (1.0 - size * fee);
                    let buying = 1.0 / (1.0 + size * fee);
                    traders.buy(|account, price| {
                        let gap = account.wealth(price) * size - account.shares * price;
                        gap.fast_max(Lanes::ZERO) * buying + gap.fast_min(Lanes::ZERO) * selling
                    });
                }
            }
        }
    }

    /// A figure of one strategy's account and the price, trial by trial.
    fn each(&self, strategy: usize, figure: fn(&Account, Lanes) -> Lanes) -> Vec<f64> {
        self.accounts[strategy]
            .iter()
            .zip(&self.prices)
            .flat_map(|(account, price)| figure(account, *price).to_array())
            .take(self.trials)
            .collect()
    }

    pub fn prices(&self) -> Vec<f64> {
        self.each(0, |_, price| price)
    }

    pub fn wealth(&self, strategy: usize) -> Vec<f64> {
        self.each(strategy, Account::wealth)
    }

    pub fn worst_falls(&self, strategy: usize) -> Vec<f64> {
        self.each(strategy, |account, _| Lanes::ONE - account.trough)
    }

    pub fn net_bought(&self, strategy: usize) -> Vec<f64> {
        self.each(strategy, |account, _| account.net_bought)
    }

    /// For the trials in which anything was bought.
    pub fn average_costs(&self, strategy: usize) -> Vec<f64> {
        self.each(strategy, |account, _| account.paid / account.bought)
            .into_iter()
            .filter(|cost| cost.is_finite())
            .collect()
    }
}

impl Course for Scenario {
    fn extent(&self) -> Extent {
        // Sorting at the checkpoints outweighs the periods of any usual horizon.
        Extent {
            steps: self.periods,
            trials: self.trials,
            strategies: self.strategies.len(),
            effort: 2 * self.strategies.len(),
        }
    }

    fn narrowed(&self, trials: u32, only: Option<usize>) -> Self {
        Self {
            trials,
            strategies: only.map_or_else(|| self.strategies.clone(), |index| vec![self.strategies[index]]),
            ..self.clone()
        }
    }

    fn paths(&self, checkpoints: &[u32], _: &mut Cache) -> Vec<Paths> {
        let mut market = Market::new(self, 0..self.trials);
        let mut all: Vec<_> =
            self.strategies.iter().map(|_| Paths { samples: Vec::new(), lattice: Lattice::default() }).collect();
        for period in checkpoints {
            market.run_to(*period);
            for (strategy, paths) in all.iter_mut().enumerate() {
                paths.samples.push(market.wealth(strategy));
            }
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exponential_agrees_with_libm() {
        for largest in [0.01, 0.6, 130.0] {
            let powers = [-1.0, -0.3, 0.0, 1.0].map(|share| share * largest);
            let found = Exponential::up_to(largest).of([Lanes::from_array(powers)])[0].to_array();
            assert!(
                found.iter().zip(powers).all(|(found, power)| (found / libm::exp(power) - 1.0).abs() < 1e-12),
                "{found:?}"
            );
        }
    }
}
