//! What limits the meaning of a race's results.

use super::chip_race::ChipRace;
use super::report::NOTABLE;
use super::{Hindrance, Log, Luck, Report, Scenario};

const FEW_TRIALS: u32 = 30;
const FEW_RESULTS: u32 = 30;

/// Something that limits what the results mean.
#[derive(Clone, Debug, PartialEq)]
pub enum Caution {
    /// A record says nothing of an edge unless all of its bets were at the race's one price.
    RecordNeedsOnePrice,
    /// The record's mean win rate is no better than break-even.
    RecordShowsNoEdge,
    /// Each trial has an edge of its own, and never loses more for a unit staked than the log did.
    LogBoundsTheLoss {
        /// The log's worst loss, for a unit staked.
        worst: f64,
    },
    /// Then neither does any trial.
    LogNeverLost,
    /// The log has no win, so no trial has one.
    LogNeverWon,
    /// The bootstrap of so few results understates the doubt.
    ShortLog,
    /// The log's mean result is no gain.
    LogShowsNoEdge,
    /// The edge is exactly 0.
    FairBet,
    /// The edge is below 0.
    LosingBet,
    /// Every trial has the same number of wins, which hides most of the luck.
    FixedCount,
    /// Some figure rests on fewer than 30 trials.
    FewTrials,
    /// There is a target, and hardly any trial gets there.
    TargetOutOfReach,
    /// These never place a bet, for this reason.
    NeverBet(Hindrance, Vec<usize>),
    /// Their stakes often round to nothing, with most of the bankroll left.
    Stall(Vec<usize>),
    /// Rounding their results down to a chip visibly lowers their edge.
    RoundedEdge(Vec<usize>),
}

pub(super) fn on_the_race(scenario: &Scenario, report: &Report) -> Vec<Caution> {
    let mut cautions = Vec::new();
    if let Some(log) = Log::of(&scenario.bet) {
        cautions.extend(on_a_log(log, report.edge));
    } else if report.no_edge.is_some() {
        cautions.push(Caution::RecordNeedsOnePrice);
        if report.edge <= 0.0 {
            cautions.push(Caution::RecordShowsNoEdge);
        }
    } else if report.edge == 0.0 {
        cautions.push(Caution::FairBet);
    } else if report.edge < 0.0 {
        cautions.push(Caution::LosingBet);
    }
    if scenario.luck != Luck::Independent {
        cautions.push(Caution::FixedCount);
    }
    if report.trials < FEW_TRIALS && report.strategies.iter().any(|entry| entry.exact.is_none()) {
        cautions.push(Caution::FewTrials);
    }
    cautions
}

fn on_a_log(log: &Log, edge: f64) -> Vec<Caution> {
    let Some(worst) = log.worst_loss() else { return vec![Caution::LogNeverLost] };
    if !log.has_win() {
        return vec![Caution::LogNeverWon];
    }
    let mut cautions = vec![Caution::LogBoundsTheLoss { worst }];
    if log.count() < FEW_RESULTS {
        cautions.push(Caution::ShortLog);
    }
    if edge <= 0.0 {
        cautions.push(Caution::LogShowsNoEdge);
    }
    cautions
}

pub(super) fn on_strategies(scenario: &Scenario, race: &ChipRace, report: &Report) -> Vec<Caution> {
    let hindrances: Vec<_> = race.players.iter().map(|player| Hindrance::of(scenario, race, player)).collect();
    let mut cautions = Vec::new();
    for hindrance in Hindrance::ALL {
        let hindered = report.those(|index, _| hindrances[index] == Some(hindrance));
        if !hindered.is_empty() {
            cautions.push(Caution::NeverBet(hindrance, hindered));
        }
    }
    let stalling = report.those(|index, entry| hindrances[index].is_none() && entry.chances().stalled.value >= NOTABLE);
    if !stalling.is_empty() {
        cautions.push(Caution::Stall(stalling));
    }
    let rounded = report.those(|_, entry| entry.rounded_edge.is_some());
    if !rounded.is_empty() {
        cautions.push(Caution::RoundedEdge(rounded));
    }
    cautions
}
