//! The investing race as a [`Contest`], and its report. The JSON export is the report, field for field.

use std::ops::Range;

use edgewise_core::contest::{self, Contest, Counts, End, Played, ROUNDING, Summary, Tallies, Tally, Yardstick};
use edgewise_core::export::as_text;
use edgewise_core::job::{Cache, WorkerKind};
use edgewise_core::stats::{Estimate, Histogram, Lattice, Moments, Share};
use serde::{Deserialize, Serialize};

use super::market::Market;
use super::theory::{exact_mean, is_mean_unseen};
use super::{Scenario, Strategy};

/// The plan for a [`Report`].
pub type Standings = contest::Standings<Scenario>;

/// How many trials ended below the budget, and above it.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Sides {
    loss: u32,
    profit: u32,
}

impl Counts for Sides {
    fn add(&mut self, more: Self) {
        self.loss += more.loss;
        self.profit += more.profit;
    }
}

impl Contest for Scenario {
    type Counts = Sides;
    type Report = Report;

    const WORKER: WorkerKind = WorkerKind::SIDE;

    const ROUNDING: f64 = ROUNDING;

    fn step_effort(&self) -> usize {
        self.effort()
    }

    /// The measure is the average price paid for a share.
    fn play(&self, trials: Range<u32>, _: &mut Cache) -> Vec<Played<Sides>> {
        let mut all = vec![Played::<Sides>::default(); self.strategies.len()];
        for mut market in Market::blocks(self, trials) {
            market.run_to(self.periods);
            for (strategy, played) in all.iter_mut().enumerate() {
                for (value, worst_fall) in market.wealth(strategy).into_iter().zip(market.worst_falls(strategy)) {
                    let gain = value / self.budget - 1.0;
                    played.ends.push(End { value, worst_fall });
                    played.counts.add(Sides { loss: (gain < -ROUNDING).into(), profit: (gain > ROUNDING).into() });
                }
                played.measure.push(Moments::of(&market.average_costs(strategy)));
            }
        }
        all
    }

    /// No investor here is ever ruined.
    fn yardsticks(&self) -> Vec<Yardstick> {
        vec![Yardstick { ahead: self.budget * (1.0 + ROUNDING), ruined: 0.0, lost: 0.0 }; self.strategies.len()]
    }

    fn report(&self, tallies: Tallies<'_, Sides>) -> Report {
        let mut strategies = Vec::new();
        let mut samples = Vec::new();
        for (&strategy, tally) in self.strategies.iter().zip(tallies.strategies) {
            let exact = exact_mean(self, strategy).map(|mean| Exact { mean });
            let mut simulated = simulated(tally);
            simulated.summary.heavy_tailed |= is_mean_unseen(self, strategy, &simulated.summary, tallies.trials);
            strategies.push(StrategyReport { strategy, simulated, exact });
            samples.push((&tally.sample.finals, Lattice::default()));
        }
        Report {
            kelly: self.kelly(),
            trials: tallies.trials,
            strategies,
            head_to_head: tallies.head_to_head,
            histogram: Histogram::new(&samples, f64::MIN_POSITIVE, self.budget, &|money| money),
        }
    }
}

fn simulated(tally: &Tally<Sides>) -> Simulated {
    let trials = tally.sample.count();
    Simulated {
        summary: tally.sample.summary(f64::INFINITY, &|money| money),
        loss: Share { hits: tally.counts.loss, trials },
        profit: Share { hits: tally.counts.profit, trials },
        average_cost: (tally.measure.count > 0).then(|| tally.measure.mean_estimate()),
    }
}

/// The report of [`Standings`]. Amounts are in money.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// The share in the asset that grows wealth fastest: see [`Scenario::kelly`].
    pub kelly: Option<f64>,
    /// The trials finished so far.
    pub trials: u32,
    /// In the scenario's order.
    pub strategies: Vec<StrategyReport>,
    /// How often the row's strategy ended above the column's.
    pub head_to_head: Vec<Vec<Share>>,
    /// The final wealth, in bins that all strategies share.
    pub histogram: Histogram,
}

/// How one strategy did.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StrategyReport {
    /// Exported as a link spells it.
    #[serde(serialize_with = "as_text")]
    pub strategy: Strategy,
    /// What the trials show.
    pub simulated: Simulated,
    /// `None` for a fixed quantity, whose mean has no closed form.
    pub exact: Option<Exact>,
}

/// One strategy's trials.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Simulated {
    /// Of the final wealth.
    #[serde(flatten)]
    pub summary: Summary,
    /// The trials that ended below the budget.
    pub loss: Share,
    /// Those that ended above it.
    pub profit: Share,
    /// The mean over trials of the price paid for a share, fees included. `None` if nothing is ever bought.
    pub average_cost: Option<Estimate>,
}

/// What is known in closed form.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Exact {
    /// Of the final wealth, after fees.
    pub mean: f64,
}
