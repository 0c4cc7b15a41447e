//! A plan with its history and what is asked of it, and how the report is put together.

use std::ops::RangeInclusive;
use std::sync::Arc;

use edgewise_core::job::{Cache, Work, WorkerKind};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::history::{History, Starts};
use super::{Aims, Extremes, Needs, Paths, Prices, Rates, Report, Scenario, Spread, Spreading};

/// Growth beyond these says that the prices are not real ones. Within them, any plan's wealth fits single precision.
const GROWTH: RangeInclusive<f64> = 1e-20..=1e20;

/// A plan, its history, and what is asked of it. It comes from [`SavingsTask::builder`] or a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavingsTask {
    /// The plan itself.
    pub scenario: Scenario,
    /// `None` for the history of the United States.
    pub prices: Option<Arc<Prices>>,
    /// The way of spending whose paths are drawn.
    pub focus: usize,
    pub(super) wants_rates: bool,
    /// What to find the saving for.
    pub aims: Option<Aims>,
    /// The months to spread a lump sum over.
    pub(super) spread: Option<usize>,
}

/// Some start multiplies its money by more than 10²⁰, or by less than 10⁻²⁰. No real prices do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[error("on these prices, the sums grow or shrink beyond what can be counted")]
pub struct Overflow;

impl SavingsTask {
    fn paths(&self, wealth: Vec<f32>, starts: Starts, extremes: Extremes) -> Paths {
        let points = wealth.len() / starts.count;
        let at = |point: usize| wealth.iter().skip(point).step_by(points).copied().map(f64::from).collect::<Vec<_>>();
        let over_time = (0..points).map(|point| Spread::of(&at(point), starts)).collect();
        Paths { step: self.step(), points, wealth, over_time, extremes }
    }

    /// Follows every start on this thread.
    pub fn report(&self) -> Result<Report, Overflow> {
        let scenario = &self.scenario;
        let history = History::of(self.prices.as_deref());
        let starts = Starts::new(&history, scenario.months(), scenario);
        let growth = history.mixed(scenario.stocks.to_f64(), scenario);
        if !stays_in_range(&growth, starts) {
            return Err(Overflow);
        }
        let followed = self.follow(&history, starts, &growth);
        let saved: Vec<_> = followed.starts.iter().map(|start| start.at_retirement).collect();
        let tallies = scenario.ways.iter().zip(&followed.tallies);
        let outcomes: Vec<_> = tallies.map(|(way, tally)| tally.outcome(*way, starts)).collect();
        let shown = outcomes.get(self.focus).map_or(Extremes::of(&saved), |outcome| outcome.extremes);
        let paid_in = scenario.paid_in(scenario.months());
        Ok(Report {
            span: [history.first, history.first.plus(history.months())],
            is_drawn: starts.are_drawn(),
            at_retirement: Spread::of(&saved, starts),
            behind: saved.iter().filter(|saved| **saved < paid_in * (1.0 - 1e-12)).count() as u32,
            paths: self.paths(followed.wealth, starts, shown),
            rates: (self.wants_rates && scenario.spending > 0).then(|| Rates::new(scenario, &history, starts)),
            needs: self.aims.and_then(|aims| Needs::new(scenario, &growth, starts, aims)),
            spreading: self.spread.map(|months| Spreading::new(scenario, &history, &growth, months)),
            safe: followed.safe,
            starts: followed.starts,
            outcomes,
        })
    }
}

fn stays_in_range(growth: &[f64], starts: Starts) -> bool {
    let mut stays = true;
    starts.each(growth, |growth| {
        let mut grown = 1.0;
        for growth in growth {
            grown *= growth;
            stays &= GROWTH.contains(&grown);
        }
    });
    stays
}

impl Work for SavingsTask {
    type Part = Result<Arc<Report>, Overflow>;

    const WORKER: WorkerKind = WorkerKind::SAVINGS;

    fn run(self, _: &mut Cache) -> Self::Part {
        self.report().map(Arc::new)
    }
}
