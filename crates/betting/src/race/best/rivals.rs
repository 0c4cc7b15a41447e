//! How a race's other strategies stand against the best player.

use edgewise_core::contest::Lead;

use super::play::BestPlay;
use crate::race::report::NOTABLE;
use crate::race::verdict::HARDLY_EVER;
use crate::race::{Report, System};

/// A gap in chances that is narrower than this would not show in a verdict's digits.
const VISIBLE_GAP: f64 = 0.005;

/// What a verdict may say of the strategies beside the best player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rivals {
    /// The race lists no other.
    Absent,
    /// One of them cannot be told from it.
    Level,
    /// All surely fall short. The one with this index comes nearest.
    Short(usize),
}

impl BestPlay {
    /// `None` if it is no answer: it hardly ever reaches the target, or it is no bound and is not surely ahead.
    pub fn rivals(&self, report: &Report) -> Option<Rivals> {
        if self.stake.is_none() || self.target < HARDLY_EVER {
            return None;
        }
        let is_rival = |index: &usize| report.strategies[*index].strategy.system() != System::Best;
        let rivals: Vec<_> = (0..report.strategies.len()).filter(is_rival).collect();
        let scores: Vec<_> = rivals.iter().map(|index| report.strategies[*index].chances().target).collect();
        let Some(Lead { best, .. }) = Lead::highest(&scores) else { return Some(Rivals::Absent) };
        let is_visible = self.target - scores[best].value >= VISIBLE_GAP;
        if is_visible && scores.iter().all(|score| self.score().is_surely_above(*score)) {
            return Some(Rivals::Short(rivals[best]));
        }
        self.is_bound().then_some(Rivals::Level)
    }

    /// By how much the chance of the strategy with this index is lower.
    pub fn shortfall(&self, report: &Report, index: usize) -> f64 {
        self.target - report.strategies[index].chances().target.value
    }

    /// Whether missing the target is common enough to name, and then mostly means losing nearly everything.
    pub fn is_all_or_nothing(&self) -> bool {
        self.lost >= NOTABLE && self.lost > (1.0 - self.target) / 2.0
    }
}
