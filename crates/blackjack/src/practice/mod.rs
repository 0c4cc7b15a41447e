//! Practice: hands to play, cards to count, and indices to recall. `docs/reference/practice.md` gives the rules.

mod deal;
mod drills;
pub mod fields;
mod link;
mod progress;

pub use deal::{Card, Deal, Hand, is_bust, is_soft, total_of};
pub use drills::{Asked, CountQuestion, IndexQuestion};
pub use link::Settings;
pub use progress::{Owed, Progress, Score};

use super::{Action, HandReport, Insurance, Report};

/// Values this close are equal but for rounding.
const TIE: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    Play,
    Count,
    Indices,
}

/// What a decision was worth. A cost is in bets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    Best,
    /// It is the grid's play for the total, which these very cards do a little better than. That is no mistake.
    ByTheGrid {
        best: Action,
        cost: f64,
    },
    Mistake {
        best: Action,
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
