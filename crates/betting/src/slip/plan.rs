//! A slip as tasks. Listing a long slip's days is its slowest part, so a first answer comes from shorter lists.

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::plan::Plan;
use serde::{Deserialize, Serialize};

use super::profit::{FULL_LIST, QUICK_LIST};
use super::{Report, Scenario};

/// A slip with more bets than this takes long enough to be worth answering twice.
const MOST_BETS_AT_ONCE: usize = 40;

#[derive(Serialize, Deserialize)]
pub struct Task {
    scenario: Scenario,
    longest_list: usize,
}

impl Work for Task {
    type Part = Report;

    const WORKER: WorkerKind = WorkerKind::SIDE;

    fn run(self, _: &mut Cache) -> Report {
        Report::with_lists_of(self.longest_list, &self.scenario)
    }
}

/// The [`Plan`] of a slip. Its last report is that of [`Report::of`].
pub struct Staking {
    scenario: Scenario,
    lists: &'static [usize],
    reports: Vec<Report>,
}

impl Plan for Staking {
    type Input = Scenario;
    type Task = Task;
    type Report = Report;

    fn new(scenario: Scenario) -> Self {
        let bets: usize = scenario.markets.iter().map(|market| market.picks.len()).sum();
        let lists: &[usize] = if bets > MOST_BETS_AT_ONCE { &[QUICK_LIST, FULL_LIST] } else { &[FULL_LIST] };
        Self { scenario, lists, reports: Vec::new() }
    }

    fn task(&self, index: u64) -> Option<Task> {
        Some(Task { longest_list: *self.lists.get(index as usize)?, scenario: self.scenario.clone() })
    }

    fn absorb(&mut self, report: Report) {
        self.reports.push(report);
    }

    fn report(&self) -> Option<Report> {
        self.reports.last().cloned()
    }

    fn progress(&self) -> f64 {
        self.reports.len() as f64 / self.lists.len() as f64
    }
}
