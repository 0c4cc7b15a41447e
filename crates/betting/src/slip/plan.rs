//! A slip as tasks. A long one gets a rough answer first.

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::plan::Plan;
use serde::{Deserialize, Serialize};

use super::{Market, Report, Scenario};

/// A slip with more bets than this takes long enough to be worth answering twice.
const MOST_BETS_AT_ONCE: usize = 40;
/// The same where a bet is held, which takes many climbs.
const MOST_BETS_BESIDE_HELD: usize = 12;

/// How much work goes into an answer.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Care {
    /// A climb may stop at slopes of this size.
    pub slack: f64,
    /// The most renewals of commission's rates, and the most prices that are tried for the shares.
    pub rounds: usize,
    /// The longest list of the outcomes of half the markets.
    pub longest_list: usize,
    pub curve_steps: u32,
    /// Of the bracket about the best multiple under doubt.
    pub halvings: u32,
}

impl Care {
    pub const FULL: Self = Self { slack: 0.0, rounds: 60, longest_list: 1 << 16, curve_steps: 40, halvings: 14 };
    const ROUGH: Self = Self { slack: 1e-3, rounds: 3, longest_list: 1 << 10, curve_steps: 8, halvings: 6 };
}

#[derive(Serialize, Deserialize)]
pub struct Task {
    scenario: Scenario,
    care: Care,
}

impl Work for Task {
    type Part = Report;

    const WORKER: WorkerKind = WorkerKind::SIDE;

    fn run(self, _: &mut Cache) -> Report {
        Report::with_care(self.care, &self.scenario)
    }
}

/// The [`Plan`] of a slip. Its last report is that of [`Report::of`].
pub struct Staking {
    scenario: Scenario,
    passes: &'static [Care],
    reports: Vec<Report>,
}

impl Plan for Staking {
    type Input = Scenario;
    type Task = Task;
    type Report = Report;

    fn new(scenario: Scenario) -> Self {
        let bets: usize = scenario.markets.iter().map(Market::outcomes).sum();
        let has_held = scenario.markets.iter().any(|market| !market.held.is_empty());
        let most = if has_held { MOST_BETS_BESIDE_HELD } else { MOST_BETS_AT_ONCE };
        let passes: &[Care] = if bets > most { &[Care::ROUGH, Care::FULL] } else { &[Care::FULL] };
        Self { scenario, passes, reports: Vec::new() }
    }

    fn task(&self, index: u64) -> Option<Task> {
        Some(Task { care: *self.passes.get(index as usize)?, scenario: self.scenario.clone() })
    }

    fn absorb(&mut self, report: Report) {
        self.reports.push(report);
    }

    fn report(&self) -> Option<Report> {
        self.reports.last().cloned()
    }

    fn progress(&self) -> f64 {
        self.reports.len() as f64 / self.passes.len() as f64
    }
}
