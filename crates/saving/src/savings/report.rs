//! A plan over every start.

use edgewise_core::packed;
use edgewise_core::stats::{Distribution, Share};
use serde::{Deserialize, Serialize};

use super::past::Starts;
use super::{Ledger, Month, Rates, Scenario, Spreading, Way};

/// A figure's least, middle and greatest over the starts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    /// The least of any start.
    pub min: f64,
    /// Of an even number of starts, the mean of the middle two.
    pub median: f64,
    /// The greatest of any start.
    pub max: f64,
    /// Only where the starts are drawn.
    pub median_error: Option<f64>,
}

impl Spread {
    pub(super) fn of(values: &[f64], starts: Starts) -> Self {
        let mut parted = values.to_vec();
        let last = parted.len() - 1;
        let (below, &mut low_median, above) = parted.select_nth_unstable_by(last / 2, f64::total_cmp);
        let next = above.iter().copied().min_by(f64::total_cmp).filter(|_| last % 2 == 1);
        let drawn = starts.are_drawn().then(|| Distribution::of(values.iter().copied()));
        Self {
            min: below.iter().copied().min_by(f64::total_cmp).unwrap_or(low_median),
            median: (low_median + next.unwrap_or(low_median)) / 2.0,
            max: above.iter().copied().max_by(f64::total_cmp).unwrap_or(low_median),
            median_error: drawn.and_then(|drawn| drawn.median_estimate().error),
        }
    }
}

/// The plan as it went from one starting month.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// `None` where it is drawn.
    pub month: Option<Month>,
    /// The wealth after the last month of saving.
    pub at_retirement: f64,
    /// The largest yearly rate at which a fixed amount makes every payment. `None` as [`Report::safe`] is.
    pub safe_rate: Option<f64>,
    /// What each way of spending leaves.
    pub left: Vec<f64>,
}

/// How one way of spending went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// The one that was followed.
    pub way: Way,
    /// The share of starts that could make every payment. One that the history cuts short counts while it is seen.
    pub lasted: f64,
    /// The start that ran out soonest, if any did.
    pub ran_out: Option<RanOut>,
    /// The median of what the first month's spending was to be.
    pub first_income: f64,
    /// The wealth after the last month.
    pub left: Spread,
    /// The sum of all the payments.
    pub spent: Spread,
    /// A start's lowest monthly income, as a share of its first.
    pub lowest_income: Spread,
    /// At the start of spending and after each year: the share of starts that have made every payment.
    pub survival: Vec<f64>,
    /// In the last month of each year, as a share of the first month's.
    pub income: Vec<Spread>,
    /// By how long the money lasted, then by what was left, and then by what was spent.
    pub extremes: Extremes,
}

/// Where the money ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RanOut {
    /// The month of the plan, from 0, that could not be paid. It may be one of saving.
    pub month: usize,
    /// An index into the starts, or beyond them for one that the history cuts short.
    pub start: usize,
}

/// The largest yearly rate at which a fixed amount made every payment that is seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SafeRate {
    /// As a share of the wealth at retirement.
    pub rate: f64,
    /// The start that sets it, unless that is drawn.
    pub start: Option<Month>,
}

/// The wealth of every start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paths {
    /// The months from one point to the next.
    pub step: usize,
    /// In each path, with the one before the first month.
    pub points: usize,
    /// One path after another.
    #[serde(with = "packed")]
    pub wealth: Vec<f32>,
    /// One for each point.
    pub over_time: Vec<Spread>,
    /// Those of the way of spending in focus or, if nothing is spent, by the wealth at retirement.
    pub extremes: Extremes,
}

impl Paths {
    /// The path of the start with this index in [`Report::starts`].
    pub fn of_start(&self, start: usize) -> &[f32] {
        &self.wealth[start * self.points..][..self.points]
    }
}

/// A plan over every start. On the history of the United States, its sums are after inflation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The first and the last month of the history.
    pub span: [Month; 2],
    /// Whether the starts are drawn in blocks, and so not the history's own.
    pub is_drawn: bool,
    /// Those that the history holds to their end, oldest first, or those that were drawn.
    pub starts: Vec<Start>,
    /// The wealth after the last month of saving.
    pub at_retirement: Spread,
    /// How many starts had less by then than was paid in.
    pub behind: u32,
    /// The share of starts that could pay every cost while saving.
    pub lasted_while_saving: f64,
    /// One for each way, unless nothing is spent.
    pub outcomes: Vec<Outcome>,
    /// `None` if nothing is spent, or the plan is not [plain](Scenario::is_plain).
    pub safe: Option<SafeRate>,
    /// Under the way of spending in focus.
    pub paths: Paths,
    /// If they were asked for, and there is a safe rate.
    pub rates: Option<Rates>,
    /// If it was asked for, and there is such a start.
    pub ledger: Option<Ledger>,
    /// If it was asked for.
    pub spreading: Option<Spreading>,
}

impl Report {
    /// So many of the starts, as a share of them all.
    pub fn share(&self, starts: u32) -> Share {
        Share { hits: starts, trials: self.starts.len() as u32 }
    }

    /// Where the starts are drawn, this share of them, which has an error.
    pub fn drawn_share(&self, share: f64) -> Option<Share> {
        self.is_drawn.then(|| self.share((share * self.starts.len() as f64).round() as u32))
    }

    /// How many starts there are, with those that the history cuts short.
    pub fn seen(&self) -> usize {
        if self.is_drawn { self.starts.len() } else { self.span[1].since(self.span[0]) }
    }

    /// How many stretches as long as the plan the history holds, end to end.
    pub fn separate_spans(&self, scenario: &Scenario) -> usize {
        self.span[1].since(self.span[0]) / scenario.months()
    }
}

/// The starts that did worst and best. Of several alike, each is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extremes {
    /// An index into the starts.
    pub worst: usize,
    /// Another, or the same if all are alike.
    pub best: usize,
}

impl Extremes {
    pub(super) fn of<T: PartialOrd>(merits: &[T]) -> Self {
        let mut found = Self::default();
        for (start, merit) in merits.iter().enumerate() {
            if *merit < merits[found.worst] {
                found.worst = start;
            } else if *merit > merits[found.best] {
                found.best = start;
            }
        }
        found
    }
}
