//! A plan with its history and what is asked of it, and how the report is put together.

use std::sync::Arc;

use edgewise_core::job::{Cache, Work, WorkerKind};
use serde::{Deserialize, Serialize};

use super::past::Market;
use super::starts::Costs;
use super::{Begun, Extremes, Ledger, Overflow, Prices, Rates, Report, SafeRate, Scenario, Spread, Spreading, Start};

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
    /// The start to follow year by year.
    pub ledger: Option<Begun>,
    /// The months to spread a lump sum over.
    pub(super) spread: Option<usize>,
}

impl SavingsTask {
    /// Follows every start on this thread.
    pub fn report(&self) -> Result<Report, Overflow> {
        let scenario = &self.scenario;
        let market = Market::new(scenario, self.prices.as_deref())?;
        let Market { history, starts, growth, .. } = &market;
        let focus = self.focus.min(scenario.ways.len() - 1);
        let (in_focus, paths) = market.follow_with_paths(scenario, scenario.ways[focus]);
        let ledger = self.ledger.and_then(|begun| Ledger::new(scenario, &market, &in_focus.outcome, begun));
        let lasted_while_saving = in_focus.outcome.survival[0];
        let saved = in_focus.at_retirement.clone();

        let mut by_way = Vec::new();
        if scenario.spending > 0 {
            let others = scenario.ways.iter().enumerate().filter(|(index, _)| *index != focus);
            by_way.extend(others.map(|(_, way)| market.follow(scenario, *way)));
            by_way.insert(focus, in_focus);
        }
        let safe_rates = safe_rates(scenario, &market);
        let worst = Extremes::of(&safe_rates).worst;
        let safe = safe_rates.get(worst).map(|&rate| SafeRate { rate, start: market.month_of(worst) });
        let start = |(index, &at_retirement): (usize, &f64)| Start {
            month: market.month_of(index),
            at_retirement,
            safe_rate: safe_rates.get(index).copied(),
            left: by_way.iter().map(|followed| followed.left[index]).collect(),
        };
        let paid_in = scenario.paid_in(scenario.months());
        Ok(Report {
            span: [history.first, history.first.plus(history.months())],
            is_drawn: starts.are_drawn(),
            starts: saved.iter().enumerate().map(start).collect(),
            at_retirement: Spread::of(&saved, *starts),
            behind: saved.iter().filter(|saved| **saved < paid_in * (1.0 - 1e-12)).count() as u32,
            lasted_while_saving,
            outcomes: by_way.into_iter().map(|followed| followed.outcome).collect(),
            safe,
            paths,
            rates: (self.wants_rates && safe.is_some()).then(|| Rates::new(scenario, history, *starts)),
            ledger,
            spreading: self.spread.map(|months| Spreading::new(scenario, history, growth, months)),
        })
    }
}

/// That of each start that is seen to spend, if the plan is plain.
fn safe_rates(scenario: &Scenario, market: &Market) -> Vec<f64> {
    let mut rates = Vec::new();
    if scenario.spending > 0 && scenario.is_plain() {
        let saving = scenario.saving_months();
        market.starts.each_seen(&market.growth, saving, |growth| rates.push(Costs::of(&growth[saving..]).safe_rate()));
    }
    rates
}

impl Work for SavingsTask {
    type Part = Result<Arc<Report>, Overflow>;

    const WORKER: WorkerKind = WorkerKind::SAVINGS;

    fn run(self, _: &mut Cache) -> Self::Part {
        self.report().map(Arc::new)
    }
}
