//! One trial: its prices, and each strategy's wealth and purchases.

use edgewise_core::contest::checkpoints;
use edgewise_core::job::{Cache, Work};
use serde::{Deserialize, Serialize};

use super::Scenario;
use super::market::Market;

const MOST_POINTS: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// `index` counts from 0, and is that of one of the trials.
    pub(super) fn new(scenario: &Scenario, index: u32) -> Self {
        Self { scenario: scenario.clone(), index }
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
        let blank = vec![Vec::new(); self.scenario.strategies.len()];
        let (mut prices, mut wealth, mut bought) = (Vec::new(), blank.clone(), blank);
        for period in &periods {
            market.run_to(*period);
            prices.extend(market.prices());
            for (strategy, (wealth, bought)) in wealth.iter_mut().zip(&mut bought).enumerate() {
                wealth.extend(market.wealth(strategy));
                bought.extend(market.net_bought(strategy));
            }
        }
        let purchases = bought.iter().map(|so_far| so_far.windows(2).map(|pair| pair[1] - pair[0]).collect()).collect();
        TrialReport { periods, prices, wealth, purchases }
    }
}
