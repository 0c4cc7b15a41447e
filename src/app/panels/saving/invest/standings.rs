//! The investing race's leaderboard.

use edgewise::invest::{Report, Scenario, StrategyReport, is_sure};
use edgewise::stats::Estimate;
use edgewise_headless::figure::Figure;

use super::text;
use crate::data_table::Cell;
use crate::panels::betting::race::text as race;
use crate::panels::contest::{self, Board, Contestant, Wealth};

pub fn names(scenario: &Scenario) -> Vec<String> {
    race::told_apart(scenario.strategies().iter().map(text::name).collect())
}

/// Where every trial is the same, the sample's figure is the exact one.
fn if_sure(scenario: &Scenario, entry: &StrategyReport, figure: f64) -> Option<f64> {
    is_sure(scenario, entry.strategy).then_some(figure)
}

pub fn median(scenario: &Scenario, entry: &StrategyReport) -> Wealth {
    let summary = &entry.simulated.summary;
    Wealth::new(summary, summary.median_estimate(), if_sure(scenario, entry, summary.median))
}

pub fn fall(scenario: &Scenario, entry: &StrategyReport) -> Figure {
    let summary = &entry.simulated.summary;
    if is_sure(scenario, entry.strategy) {
        Figure::percent(summary.worst_fall, 1)
    } else {
        contest::simulated_fall(summary)
    }
}

fn exact_mean(scenario: &Scenario, entry: &StrategyReport) -> Option<f64> {
    entry.exact.map(|exact| exact.mean).or(if_sure(scenario, entry, entry.simulated.summary.mean))
}

fn contestant(scenario: &Scenario, entry: &StrategyReport, name: String) -> Contestant {
    let simulated = &entry.simulated;
    let summary = &simulated.summary;
    let cost = match simulated.average_cost {
        Some(cost) => Wealth::new(summary, cost, if_sure(scenario, entry, cost.value)).into(),
        None => Cell::dash(),
    };
    // The error of a mean that rests on rare luck is itself unknown.
    let mean = Estimate { value: summary.mean, error: summary.errors.mean.filter(|_| !summary.heavy_tailed) };
    let cells = vec![
        Cell::from(median(scenario, entry)).with_class("strong"),
        Wealth::new(summary, mean, exact_mean(scenario, entry)).into(),
        contest::chance(simulated.profit, if_sure(scenario, entry, simulated.profit.value())).into(),
        fall(scenario, entry).into(),
        cost,
    ];
    Contestant { name, summary: summary.clone(), median: summary.median, ruin: 0.0, cells }
}

pub fn board(scenario: &Scenario, report: &Report) -> Board {
    let entries = report.strategies.iter().zip(names(scenario));
    let mut board = Board {
        trials: report.trials,
        start: scenario.budget(),
        final_title: text::FINAL_WEALTH,
        has_ruin: false,
        columns: vec![race::TYPICAL_END, race::AVERAGE_END, race::IN_PROFIT, race::WORST_FALL, text::COST],
        contestants: entries.map(|(entry, name)| contestant(scenario, entry, name)).collect(),
        histogram: report.histogram.clone(),
        drawn: None,
        head_to_head: report.head_to_head.clone(),
        notes: Vec::new(),
    };
    let rests_on_rare_luck = |index: usize, is_exact: bool| {
        let entry = &report.strategies[index];
        entry.simulated.summary.heavy_tailed && exact_mean(scenario, entry).is_some() == is_exact
    };
    board.notes.extend(board.about(text::UNSEEN_MEAN, |index| rests_on_rare_luck(index, false)));
    board.notes.extend(board.about(text::LUCKY_MEAN, |index| rests_on_rare_luck(index, true)));
    board
}
