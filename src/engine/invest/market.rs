//! Prices, and what each strategy does with them, for a few trials side by side.
//!
//! Trial t of seed s has its own xoshiro128++, seeded from s × 2^32 + t, and takes one standard normal a period. So
//! dragging the trend or the volatility moves every path smoothly. Links depend on every detail here.

use std::ops::Range;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro128PlusPlus;

use super::{Scenario, Strategy, Way};
use crate::bands::{Course, Extent, Paths};
use crate::job::Cache;
use crate::stats::{self, BLOCK, Lattice};

pub(super) const FIRST_PRICE: f64 = 100.0;

/// One strategy's state in one trial.
#[derive(Clone, Copy)]
pub(super) struct Account {
    cash: f64,
    shares: f64,
    /// All that has been paid for shares, fees included, and how many that bought.
    paid: f64,
    bought: f64,
    /// Purchases less sales so far, in money.
    pub net_bought: f64,
    peak: f64,
    /// The lowest that wealth has been, as a share of the peak before it.
    pub trough: f64,
}

impl Account {
    pub fn wealth(&self, price: f64) -> f64 {
        self.cash + self.shares * price
    }

    pub fn average_cost(&self) -> Option<f64> {
        (self.bought > 0.0).then(|| self.paid / self.bought)
    }

    /// Buys shares of this value, or sells if it is negative. Rounding never leaves a debt.
    #[inline(always)]
    fn trade(&mut self, value: f64, per_price: f64, fee: f64) {
        let (cost, shares, is_purchase) = (value + fee * value.abs(), value * per_price, f64::from(value > 0.0));
        let at_least_zero = |amount: f64| if amount > 0.0 { amount } else { 0.0 };
        (self.cash, self.shares) = (at_least_zero(self.cash - cost), at_least_zero(self.shares + shares));
        (self.paid, self.bought) = (self.paid + is_purchase * cost, self.bought + is_purchase * shares);
        self.net_bought += value;
    }
}

struct Walk {
    generator: Xoshiro128PlusPlus,
    /// Normals come in pairs.
    normals: [f64; 2],
}

pub(super) struct Market<'a> {
    scenario: &'a Scenario,
    period: u32,
    walks: Vec<Walk>,
    pub prices: Vec<f64>,
    /// One row for each strategy.
    pub accounts: Vec<Vec<Account>>,
}

impl<'a> Market<'a> {
    pub fn new(scenario: &'a Scenario, trials: Range<u32>) -> Self {
        let walk = |trial| Walk {
            generator: Xoshiro128PlusPlus::seed_from_u64(u64::from(scenario.seed) << 32 | u64::from(trial)),
            normals: [0.0; 2],
        };
        let opening = Account {
            cash: scenario.budget,
            shares: 0.0,
            paid: 0.0,
            bought: 0.0,
            net_bought: 0.0,
            peak: scenario.budget,
            trough: 1.0,
        };
        let (prices, accounts) =
            (vec![FIRST_PRICE; trials.len()], vec![vec![opening; trials.len()]; scenario.strategies.len()]);
        Self { scenario, period: 0, walks: trials.map(walk).collect(), prices, accounts }
    }

    /// A market for each block of these trials.
    pub fn blocks(scenario: &'a Scenario, trials: Range<u32>) -> impl Iterator<Item = Self> {
        trials.clone().step_by(BLOCK).map(move |first| Self::new(scenario, first..trials.end.min(first + BLOCK as u32)))
    }

    pub fn run_to(&mut self, period: u32) {
        let Scenario { volatility, interest, per_year, .. } = *self.scenario;
        let per_year = f64::from(per_year);
        let (trend, spread, cash_growth) =
            (self.scenario.median_growth() / per_year, volatility / per_year.sqrt(), libm::exp(interest / per_year));
        while self.period < period {
            self.trade();
            let parity = self.period as usize % 2;
            for (walk, price) in self.walks.iter_mut().zip(&mut self.prices) {
                if parity == 0 {
                    walk.normals = stats::normals(&mut walk.generator);
                }
                *price *= libm::exp(trend + spread * walk.normals[parity]);
            }
            for accounts in &mut self.accounts {
                for (account, price) in accounts.iter_mut().zip(&self.prices) {
                    account.cash *= cash_growth;
                    let wealth = account.wealth(*price);
                    account.peak = if wealth > account.peak { wealth } else { account.peak };
                    if wealth < account.trough * account.peak {
                        account.trough = wealth / account.peak;
                    }
                }
            }
            self.period += 1;
        }
    }

    fn trade(&mut self) {
        let Scenario { fee, budget, periods, .. } = *self.scenario;
        let (instalment, after_fee) = (budget / f64::from(periods), 1.0 / (1.0 + fee));
        let lesser = |one: f64, other: f64| if one < other { one } else { other };
        for (&Strategy { way, size }, accounts) in self.scenario.strategies.iter().zip(&mut self.accounts) {
            let size = size.to_f64();
            if self.period > 0 && matches!(way, Way::Lump | Way::Hold) {
                continue;
            }
            // The fee itself shrinks wealth, and so moves the mark that a rebalancing aims at.
            let [selling, buying] = [1.0 / (1.0 - size * fee), 1.0 / (1.0 + size * fee)];
            for (account, &price) in accounts.iter_mut().zip(&self.prices) {
                let value = match way {
                    Way::Lump | Way::Hold => size * budget * after_fee,
                    Way::Averaging => lesser(instalment, account.cash) * after_fee,
                    Way::Quantity => lesser(size * price, account.cash * after_fee),
                    Way::Rebalance => {
                        let gap = size * account.wealth(price) - account.shares * price;
                        gap * [selling, buying][usize::from(gap > 0.0)]
                    }
                };
                account.trade(value, price.recip(), fee);
            }
        }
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
            for (paths, accounts) in all.iter_mut().zip(&market.accounts) {
                paths
                    .samples
                    .push(accounts.iter().zip(&market.prices).map(|(account, price)| account.wealth(*price)).collect());
            }
        }
        all
    }
}
