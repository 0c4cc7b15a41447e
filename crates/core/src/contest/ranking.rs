//! Who leads a race by some figure, and who cannot be told from the leader.

use crate::stats::{Estimate, Share};

/// Figures this close, as a share of their size, differ by rounding alone.
pub const ROUNDING: f64 = 1e-10;

/// A figure to rank by, and the range that its true value lies in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// The best guess.
    pub value: f64,
    /// The least that it may be.
    pub low: f64,
    /// The most that it may be.
    pub high: f64,
}

impl Score {
    /// A figure with no error.
    pub fn exact(value: f64) -> Self {
        Self::within(value, 0.0)
    }

    /// A figure that may be off by `error` either way.
    pub fn within(value: f64, error: f64) -> Self {
        Self { value, low: value - error, high: value + error }
    }

    /// Whether this is the higher of the two, wherever in their ranges they are.
    pub fn is_surely_above(self, other: Self) -> bool {
        self.low - other.high > ROUNDING * self.value.abs().max(other.value.abs())
    }

    fn negated(self) -> Self {
        Self { value: -self.value, low: -self.high, high: -self.low }
    }
}

impl From<Estimate> for Score {
    /// With too few trials for an error, the true value may be anywhere.
    fn from(estimate: Estimate) -> Self {
        Self::within(estimate.value, estimate.error.unwrap_or(f64::INFINITY))
    }
}

impl From<Share> for Score {
    fn from(share: Share) -> Self {
        Self::within(share.value(), share.error())
    }
}

/// The contestants that may be the best, by index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lead {
    /// The one with the best figure; the first, among equals.
    pub best: usize,
    /// The others that nobody is surely ahead of, best first.
    pub level: Vec<usize>,
}

impl Lead {
    /// `None` if there are no scores.
    pub fn highest(scores: &[Score]) -> Option<Self> {
        let mut order: Vec<_> = (0..scores.len()).collect();
        order.sort_by(|one, other| scores[*other].value.total_cmp(&scores[*one].value));
        let (&best, others) = order.split_first()?;
        let mut level = others.to_vec();
        level.retain(|other| !scores.iter().any(|score| score.is_surely_above(scores[*other])));
        Some(Self { best, level })
    }

    /// The same, where less is better.
    pub fn lowest(scores: &[Score]) -> Option<Self> {
        let negated: Vec<_> = scores.iter().map(|score| score.negated()).collect();
        Self::highest(&negated)
    }

    /// The best, if it is surely ahead of all others.
    pub fn winner(&self) -> Option<usize> {
        self.level.is_empty().then_some(self.best)
    }

    /// The best and those level with it, in the link's order.
    pub fn all(&self) -> Vec<usize> {
        let mut all = self.level.clone();
        all.push(self.best);
        all.sort_unstable();
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_perfect_sample_does_not_outrank_an_exact_near_certainty() {
        let lead = Lead::highest(&[Share { hits: 1000, trials: 1000 }.into(), Score::exact(0.999_999)]).unwrap();
        assert_eq!((lead.winner(), lead.all()), (None, vec![0, 1]));
    }

    #[test]
    fn a_winner_is_clear_of_every_range_and_not_only_of_the_runner_up() {
        let mut scores = vec![Score::exact(8.0), Score::within(10.0, 1.0)];
        assert_eq!(Lead::highest(&scores).unwrap().winner(), Some(1));
        assert_eq!(Lead::lowest(&scores).unwrap().winner(), Some(0));
        scores.push(Score::within(5.0, 4.5));
        assert_eq!(Lead::highest(&scores), Some(Lead { best: 1, level: vec![2] }));
    }

    #[test]
    fn one_that_is_surely_behind_the_runner_up_is_not_in_the_lead() {
        let scores = [Score::within(10.0, 6.0), Score::within(9.0, 1.0), Score::within(5.0, 1.0)];
        assert_eq!(Lead::highest(&scores), Some(Lead { best: 0, level: vec![1] }));
    }

    #[test]
    fn rounding_and_unknown_errors_name_no_winner() {
        assert_eq!(Lead::highest(&[Score::exact(0.1 + 0.2), Score::exact(0.3)]).unwrap().winner(), None);
        let unknown = Estimate { value: 100.0, error: None };
        assert_eq!(Lead::highest(&[unknown.into(), Score::exact(1.0)]).unwrap().winner(), None);
        assert_eq!(Lead::highest(&[]), None);
    }
}
