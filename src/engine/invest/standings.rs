//! The plan that plays every trial, and its report. The JSON export is the report, field for field.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::market::Market;
use super::{Scenario, Strategy, Way};
use crate::Number;
use crate::export::as_text;
use crate::job::{Cache, Work};
use crate::plan::{Chunks, Plan};
use crate::stats::{Duels, End, Estimate, Histogram, Lattice, Moments, Piece, Sample, Share, Summary};

/// Wealth this close to the budget differs from it by rounding alone.
const ROUNDING: f64 = 1e-12;

#[derive(Serialize, Deserialize)]
pub struct ChunkTask {
    scenario: Scenario,
    trials: Range<u32>,
}

/// One strategy's share of a chunk: its results, how many ended down and up, and its costs block by block.
#[derive(Serialize, Deserialize)]
pub struct ChunkPart(Piece, [u32; 2], Vec<Moments>);

impl Work for ChunkTask {
    type Part = (Vec<ChunkPart>, Duels);

    fn run(self, _: &mut Cache) -> Self::Part {
        let mut all = vec![(Vec::new(), Vec::new()); self.scenario.strategies.len()];
        for mut market in Market::blocks(&self.scenario, self.trials.clone()) {
            market.run_to(self.scenario.periods);
            for (strategy, (ends, costs)) in all.iter_mut().enumerate() {
                ends.extend(
                    market
                        .wealth(strategy)
                        .into_iter()
                        .zip(market.worst_falls(strategy))
                        .map(|(value, worst_fall)| End { value, worst_fall }),
                );
                costs.push(Moments::of(&market.average_costs(strategy)));
            }
        }
        let duels =
            Duels::of(&all.iter().map(|(ends, _)| ends.iter().map(|end| end.value).collect()).collect::<Vec<_>>());
        let part = |(ends, costs): (Vec<End>, _)| {
            let beyond = |side: f64| {
                ends.iter().filter(|end| side * (end.value / self.scenario.budget - 1.0) > ROUNDING).count() as u32
            };
            ChunkPart(Piece::of(self.trials.start, &ends), [-1.0, 1.0].map(beyond), costs)
        };
        (all.into_iter().map(part).collect(), duels)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    pub kelly: Option<f64>,
    /// The trials finished so far.
    pub trials: u32,
    pub strategies: Vec<StrategyReport>,
    /// How often the row's strategy ended above the column's.
    pub head_to_head: Vec<Vec<Share>>,
    pub histogram: Histogram,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StrategyReport {
    #[serde(serialize_with = "as_text")]
    pub strategy: Strategy,
    pub simulated: Simulated,
    pub exact: Option<Exact>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Simulated {
    #[serde(flatten)]
    pub summary: Summary,
    pub loss: Share,
    pub profit: Share,
    /// The mean over trials of the price paid for a share, fees included. `None` if nothing is ever bought.
    pub average_cost: Option<Estimate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Exact {
    pub mean: f64,
}

/// Where the trades do not depend on the prices, or wealth only scales, the mean follows the mean price.
fn exact_mean(scenario: &Scenario, Strategy { way, size }: Strategy) -> Option<f64> {
    let Scenario { budget, fee, periods, .. } = *scenario;
    let [growth, cash_growth] =
        [scenario.drift, scenario.interest].map(|rate| libm::exp(rate / f64::from(scenario.per_year)));
    let (weight, over_all) = (size.to_f64(), |factor| libm::pow(factor, periods.into()));
    let held = budget * (weight / (1.0 + fee) * over_all(growth) + (1.0 - weight) * over_all(cash_growth));
    match way {
        Way::Lump | Way::Hold => Some(held),
        Way::Rebalance if size == Number::ZERO || size == Number::ONE => Some(held),
        Way::Rebalance => (fee == 0.0).then(|| budget * over_all(weight * growth + (1.0 - weight) * cash_growth)),
        Way::Averaging => {
            let period = |[cash, invested]: [f64; 2], _| {
                let spent = cash.min(budget / f64::from(periods));
                [(cash - spent) * cash_growth, (invested + spent / (1.0 + fee)) * growth]
            };
            Some((0..periods).fold([budget, 0.0], period).iter().sum())
        }
        Way::Quantity => None,
    }
}

/// The plan for a [`Report`].
pub struct Standings {
    scenario: Scenario,
    tallies: Vec<(Sample, [u32; 2], Moments)>,
    duels: Duels,
}

impl Plan for Standings {
    type Input = Scenario;
    type Task = ChunkTask;
    type Report = Report;

    fn new(scenario: Scenario) -> Self {
        Self {
            tallies: vec![(Sample::new(scenario.trials), [0; 2], Moments::default()); scenario.strategies.len()],
            scenario,
            duels: Duels::default(),
        }
    }

    fn task(&self, index: u64) -> Option<ChunkTask> {
        let chunks = Chunks::of_race(self.scenario.trials, self.scenario.periods, self.scenario.effort());
        Some(ChunkTask { trials: chunks.get(index)?, scenario: self.scenario.clone() })
    }

    fn absorb(&mut self, (parts, duels): (Vec<ChunkPart>, Duels)) {
        for ((sample, counts, cost), ChunkPart(piece, [losses, profits], costs)) in self.tallies.iter_mut().zip(parts) {
            sample.merge(piece);
            *counts = [counts[0] + losses, counts[1] + profits];
            costs.iter().for_each(|block| cost.merge(block));
        }
        self.duels.merge(&duels);
    }

    fn report(&self) -> Option<Report> {
        let trials = Some(self.tallies[0].0.count()).filter(|trials| *trials > 0)?;
        let entry = |(&strategy, (sample, counts, cost)): (&Strategy, &(Sample, [u32; 2], Moments))| {
            let [loss, profit] = counts.map(|hits| Share { hits, trials });
            let simulated = Simulated {
                summary: sample.summary(f64::INFINITY, &|money| money),
                loss,
                profit,
                average_cost: (cost.count > 0).then(|| cost.mean_estimate()),
            };
            StrategyReport {
                strategy,
                simulated,
                exact: exact_mean(&self.scenario, strategy).map(|mean| Exact { mean }),
            }
        };
        let samples: Vec<_> = self.tallies.iter().map(|(sample, ..)| (&sample.finals, Lattice::default())).collect();
        Some(Report {
            kelly: self.scenario.kelly(),
            trials,
            strategies: self.scenario.strategies.iter().zip(&self.tallies).map(entry).collect(),
            head_to_head: self.duels.shares(trials),
            histogram: Histogram::new(&samples, f64::MIN_POSITIVE, self.scenario.budget, &|money| money),
        })
    }

    fn progress(&self) -> f64 {
        f64::from(self.tallies[0].0.count()) / f64::from(self.scenario.trials)
    }
}
