//! What can be said of an investing race, given its errors.

use edgewise_core::contest::{Lead, Score};
use edgewise_core::stats::Estimate;

use super::{Report, Scenario, StrategyReport, is_sure};

/// Who typically ends richest. Strategies are named by their indices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Richest {
    /// Its median is above every other, wherever in their errors they are.
    Winner(usize),
    /// These are sure to end on the same wealth, and the others below it.
    Tie(Vec<usize>),
    /// These cannot be told apart.
    TooClose {
        /// Their indices, in order.
        level: Vec<usize>,
        /// The one with the highest median in the sample.
        best: usize,
    },
}

/// What a report shows, given its errors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// By the median.
    pub richest: Richest,
    /// The one whose worst fall is surely the least, unless it is the winner.
    pub calmest: Option<usize>,
    /// Whether any way of buying can have a higher mean than cash.
    pub has_edge: bool,
}

impl Verdict {
    /// `None` for a report with no strategy.
    pub fn of(scenario: &Scenario, report: &Report) -> Option<Self> {
        let is_known = |entry: &StrategyReport| is_sure(scenario, entry.strategy);
        let mut medians = Vec::new();
        let mut falls = Vec::new();
        for entry in &report.strategies {
            let score = |figure: Estimate| if is_known(entry) { Score::exact(figure.value) } else { figure.into() };
            medians.push(score(entry.simulated.summary.median_estimate()));
            falls.push(score(entry.simulated.summary.worst_fall_estimate()));
        }

        let lead = Lead::highest(&medians)?;
        let level = lead.all();
        let richest = match lead.winner() {
            Some(winner) => Richest::Winner(winner),
            None if level.iter().all(|index| is_known(&report.strategies[*index])) => Richest::Tie(level),
            None => Richest::TooClose { level, best: lead.best },
        };
        let calmest = Lead::lowest(&falls)?.winner().filter(|calmest| Some(*calmest) != lead.winner());
        Some(Self { richest, calmest, has_edge: scenario.beats_cash() })
    }
}
