//! One trial: its prices, and each strategy's wealth and purchases.

use edgewise_core::contest::{self, Replay};
use edgewise_core::job::Cache;
use serde::{Deserialize, Serialize};

use super::Scenario;
use super::market::Market;

/// The task for a [`TrialReport`].
pub type TrialTask = contest::TrialTask<Scenario>;

/// One trial, at up to a thousand of its periods.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrialReport {
    /// The periods after which there is a point, from 0.
    pub periods: Vec<u32>,
    /// At each of `periods`. The first is 100.
    pub prices: Vec<f64>,
    /// For each strategy, at each of `periods`.
    pub wealth: Vec<Vec<f64>>,
    /// Likewise: the money's worth bought from that period until the next one listed. Sales count against it.
    pub purchases: Vec<Vec<f64>>,
}

impl Replay for Scenario {
    type Trial = TrialReport;

    fn replay(&self, index: u32, periods: Vec<u32>, _: &mut Cache) -> TrialReport {
        let mut market = Market::new(self, index..index + 1);
        let mut prices = Vec::new();
        let mut wealth = vec![Vec::new(); self.strategies.len()];
        let mut bought = wealth.clone();
        for period in &periods {
            market.run_to(*period);
            prices.extend(market.prices());
            for strategy in 0..self.strategies.len() {
                wealth[strategy].extend(market.wealth(strategy));
                bought[strategy].extend(market.net_bought(strategy));
            }
        }
        let purchases = bought.iter().map(|so_far| differences(so_far)).collect();
        TrialReport { periods, prices, wealth, purchases }
    }
}

fn differences(totals: &[f64]) -> Vec<f64> {
    totals.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
