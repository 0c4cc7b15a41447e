//! One trial: its prices, and each strategy's wealth and purchases.

use serde::{Deserialize, Serialize};

use super::market::Market;
use super::{Page, Scenario};
use crate::bands::checkpoints;
use crate::job::{Cache, Work};

const MOST_POINTS: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TrialReport {
    pub periods: Vec<u32>,
    pub prices: Vec<f64>,
    /// For each strategy, at each of `periods`.
    pub wealth: Vec<Vec<f64>>,
    /// Likewise: the money's worth bought from that period until the next one listed. Sales count against it.
    pub purchases: Vec<Vec<f64>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrialTask {
    scenario: Scenario,
    index: u32,
}

impl TrialTask {
    /// The trial that the page shows, if it shows one.
    pub fn of(page: &Page) -> Option<Self> {
        Some(Self { index: page.trial?, scenario: page.scenario.clone() })
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }
}

impl Work for TrialTask {
    type Part = TrialReport;

    fn run(self, _: &mut Cache) -> TrialReport {
        let (mut market, periods) =
            (Market::new(&self.scenario, self.index..self.index + 1), checkpoints(self.scenario.periods, MOST_POINTS));
        let mut visit = |period: &u32| {
            market.run_to(*period);
            (market.prices[0], market.accounts.concat())
        };
        let stops: Vec<_> = periods.iter().map(&mut visit).collect();
        let strategies = || 0..self.scenario.strategies.len();
        TrialReport {
            prices: stops.iter().map(|(price, _)| *price).collect(),
            wealth: strategies()
                .map(|index| stops.iter().map(|(price, accounts)| accounts[index].wealth(*price)).collect())
                .collect(),
            purchases: strategies()
                .map(|index| {
                    stops.windows(2).map(|pair| pair[1].1[index].net_bought - pair[0].1[index].net_bought).collect()
                })
                .collect(),
            periods,
        }
    }
}
