//! Practice: hands to play, cards to count, and indices to recall. `docs/practice.md` gives the rules.

mod deal;
mod drills;
pub mod fields;
mod link;
mod progress;

pub use deal::{Card, Deal, Dice, Hand, total_of};
pub use drills::{Asked, CountQuestion, IndexQuestion};
pub use link::Page;
pub use progress::{Owed, Progress, Score};

use super::{Action, HandReport, Report};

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
        /// Values this close are equal but for rounding.
        const TIE: f64 = 1e-12;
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
