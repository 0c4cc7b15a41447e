//! The notes under the verdict, on what limits its meaning.

use edgewise::race::{Caution, Hindrance};
use edgewise_headless::format;

use super::{Results, names, text};
use crate::text::Text;

impl Results {
    /// `None` for one that the verdict itself opens with.
    pub(super) fn caution(&self, caution: &Caution) -> Option<String> {
        let all_names = names(&self.scenario);
        let name = |index: &usize| all_names[*index].clone();
        let about = |words: Text, indices: &[usize]| {
            let names: Vec<_> = indices.iter().map(name).collect();
            words.fill(&[&names.join(", ")])
        };
        Some(match caution {
            Caution::RecordNeedsOnePrice => text::RECORD_NEEDS_ONE_PRICE.fill(&[]),
            Caution::RecordShowsNoEdge => text::RECORD_SHOWS_NO_EDGE.fill(&[]),
            Caution::LogBoundsTheLoss { worst } => text::LOG_BOUNDS_THE_LOSS.fill(&[&format::short_percent(*worst)]),
            Caution::LogNeverLost => text::LOG_NEVER_LOST.fill(&[]),
            Caution::LogNeverWon => text::LOG_NEVER_WON.fill(&[]),
            Caution::ShortLog => text::SHORT_LOG.fill(&[]),
            Caution::LogShowsNoEdge => text::LOG_SHOWS_NO_EDGE.fill(&[]),
            Caution::FairBet | Caution::LosingBet => return None,
            Caution::FixedCount => text::FIXED_COUNT_WARNING.fill(&[]),
            Caution::FewTrials => text::FEW_TRIALS.fill(&[]),
            Caution::TargetOutOfReach => text::TARGET_OUT_OF_REACH.fill(&[]),
            Caution::NeverBet(Hindrance::RoundsToNothing, indices) => about(text::ROUNDS_TO_NOTHING, indices),
            Caution::NeverBet(Hindrance::OverTheMax, indices) => about(text::STARTS_OVER_THE_MAX, indices),
            Caution::NeverBet(Hindrance::NotCovered, indices) => about(text::STARTS_UNCOVERED, indices),
            Caution::Stall(indices) => about(text::STALLS, indices),
            Caution::RoundedEdge(indices) => {
                let mut edges = Vec::new();
                for index in indices {
                    let edge = self.report.strategies[*index].rounded_edge.unwrap_or_default();
                    edges.push(text::EDGE_OF.fill(&[&format::signed_percent(edge), &name(index)]));
                }
                text::ROUNDED_EDGE.fill(&[&edges.join(", ")])
            }
        })
    }
}
