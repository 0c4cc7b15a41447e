//! Whether a learner's decision was right, and what it cost.

use super::Deal;
use crate::action::TIE;
use crate::{Action, HandReport, Insurance, Report};

/// What a decision was worth. A cost is in bets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    /// No action is worth more.
    Best,
    /// It is the grid's play for the total, which these very cards do a little better than. That is no mistake.
    ByTheGrid {
        /// The play for these very cards.
        best: Action,
        /// What the grid's play loses to it.
        cost: f64,
    },
    /// Another action is worth more, and the grid is no excuse.
    Mistake {
        /// The play for these very cards.
        best: Action,
        /// What the learner's play loses to it.
        cost: f64,
    },
}

impl Judgement {
    /// `report` answers the deal's question, and `grid` is that of its rules.
    pub fn of(deal: &Deal, action: Action, report: &HandReport, grid: &Report) -> Option<Self> {
        let (best, cost) = deal.judge(report, action)?;
        if cost < TIE {
            return Some(Self::Best);
        }
        let question = deal.question()?;
        let cell = question.row().and_then(|row| grid.cell(row, question.up()));
        let by_the_grid = cell.and_then(|cell| {
            [Some(cell.best), cell.fallback].into_iter().flatten().find(|play| deal.allowed().contains(play))
        });
        // With a Charlie in reach, the two-card grid is no guide to longer hands.
        let is_excused = by_the_grid == Some(action) && question.rules().charlie.is_none();
        Some(if is_excused { Self::ByTheGrid { best, cost } } else { Self::Mistake { best, cost } })
    }
}

/// What an answer to the offer of insurance costs, in bets, if it is a mistake.
pub fn insurance_mistake(insurance: Insurance, takes_it: bool) -> Option<f64> {
    let cost = if takes_it { -insurance.value } else { insurance.value };
    (cost >= TIE).then_some(cost)
}
