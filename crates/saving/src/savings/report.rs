//! A plan over every start.

use std::sync::Arc;

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::packed;
use edgewise_core::stats::{Distribution, Share};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::history::{History, Starts};
use super::month::A_YEAR;
use super::{Aims, Month, Needs, Prices, Rates, Scenario, Spreading, Way};

/// Growth beyond these says that the prices are not real ones. Within them, any plan's wealth fits single precision.
const GROWTH: std::ops::RangeInclusive<f64> = 1e-20..=1e20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavingsTask {
    pub scenario: Scenario,
    /// `None` for the history of the United States.
    pub prices: Option<Arc<Prices>>,
    /// The way of spending whose paths are drawn.
    pub focus: usize,
    pub wants_rates: bool,
    /// What to find the saving for.
    pub aims: Option<Aims>,
    /// The months to spread a lump sum over.
    pub spread: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[error("on these prices, the sums grow or shrink beyond what can be counted")]
pub struct Overflow;

/// A figure's least, middle and greatest over the starts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    pub min: f64,
    pub median: f64,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// `None` where it is drawn.
    pub month: Option<Month>,
    pub at_retirement: f64,
    pub safe_rate: Option<f64>,
    /// What each way of spending leaves.
    pub left: Vec<f64>,
}

/// How one way of spending went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub way: Way,
    /// The share of starts that could make every payment. One that the history cuts short counts while it is seen.
    pub lasted: f64,
    /// The months that the shortest start was paid for, if any ran out.
    pub shortest: Option<usize>,
    pub left: Spread,
    pub spent: Spread,
    /// A start's lowest monthly income, as a share of its first.
    pub lowest_income: Spread,
    /// At the start of spending and after each year: the share of starts that have made every payment.
    pub survival: Vec<f64>,
    /// In the last month of each year, as a share of the first month's.
    pub income: Vec<Spread>,
    pub extremes: Extremes,
}

/// The largest yearly rate at which a fixed amount made every payment that is seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SafeRate {
    pub rate: f64,
    /// The start that sets it, unless that is drawn.
    pub start: Option<Month>,
}

/// The wealth of every start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paths {
    /// The months from one point to the next.
    pub step: usize,
    pub points: usize,
    /// One path after another.
    #[serde(with = "packed")]
    pub wealth: Vec<f32>,
    pub over_time: Vec<Spread>,
    pub extremes: Extremes,
}

impl Paths {
    pub fn of_start(&self, start: usize) -> &[f32] {
        &self.wealth[start * self.points..][..self.points]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The first and the last month of the history.
    pub span: [Month; 2],
    /// Whether the starts are drawn in blocks, and so not the history's own.
    pub is_drawn: bool,
    pub starts: Vec<Start>,
    pub at_retirement: Spread,
    /// How many starts had less by then than was paid in.
    pub behind: u32,
    /// One for each way, unless nothing is spent.
    pub outcomes: Vec<Outcome>,
    /// `None` if nothing is spent.
    pub safe: Option<SafeRate>,
    pub paths: Paths,
    pub rates: Option<Rates>,
    pub needs: Option<Needs>,
    pub spreading: Option<Spreading>,
}

impl Report {
    pub fn share(&self, starts: u32) -> Share {
        Share { hits: starts, trials: self.starts.len() as u32 }
    }

    /// The median of a way's first monthly income.
    pub fn first_income(&self, way: Way) -> f64 {
        way.rate().to_f64() / A_YEAR as f64 * self.at_retirement.median
    }

    /// Where the starts are drawn, the share of them that lasted, which has an error.
    pub fn drawn_share(&self, outcome: &Outcome) -> Option<Share> {
        self.is_drawn.then(|| self.share((outcome.lasted * self.starts.len() as f64).round() as u32))
    }

    /// How many stretches as long as the plan the history holds, end to end.
    pub fn separate_spans(&self, scenario: &Scenario) -> usize {
        self.span[1].since(self.span[0]) / scenario.months()
    }
}

/// The starts that did worst and best. Of several alike, each is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extremes {
    pub worst: usize,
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

impl SavingsTask {
    fn paths(&self, wealth: Vec<f32>, starts: Starts, extremes: Extremes) -> Paths {
        let points = wealth.len() / starts.count;
        let at = |point: usize| wealth.iter().skip(point).step_by(points).copied().map(f64::from).collect::<Vec<_>>();
        let over_time = (0..points).map(|point| Spread::of(&at(point), starts)).collect();
        Paths { step: self.step(), points, wealth, over_time, extremes }
    }

    fn report(&self) -> Result<Report, Overflow> {
        let scenario = &self.scenario;
        let history = History::of(self.prices.as_deref());
        let starts = Starts::new(&history, scenario.months(), scenario);
        let growth = history.mixed(scenario.stocks.to_f64(), scenario);
        if !stays_in_range(&growth, starts) {
            return Err(Overflow);
        }
        let followed = self.follow(&history, starts, &growth);
        let saved: Vec<_> = followed.starts.iter().map(|start| start.at_retirement).collect();
        let tallies = scenario.ways.iter().zip(&followed.tallies);
        let outcomes: Vec<_> = tallies.map(|(way, tally)| tally.outcome(*way, starts)).collect();
        let shown = outcomes.get(self.focus).map_or(Extremes::of(&saved), |outcome| outcome.extremes);
        let paid_in = scenario.paid_in(scenario.months());
        Ok(Report {
            span: [history.first, history.first.plus(history.months())],
            is_drawn: starts.are_drawn(),
            at_retirement: Spread::of(&saved, starts),
            behind: saved.iter().filter(|saved| **saved < paid_in * (1.0 - 1e-12)).count() as u32,
            paths: self.paths(followed.wealth, starts, shown),
            rates: (self.wants_rates && scenario.spending > 0).then(|| Rates::new(scenario, &history, starts)),
            needs: self.aims.and_then(|aims| Needs::new(scenario, &growth, starts, aims)),
            spreading: self.spread.map(|months| Spreading::new(scenario, &history, &growth, months)),
            safe: followed.safe,
            starts: followed.starts,
            outcomes,
        })
    }
}

fn stays_in_range(growth: &[f64], starts: Starts) -> bool {
    let mut stays = true;
    starts.each(growth, |growth| {
        let mut grown = 1.0;
        for growth in growth {
            grown *= growth;
            stays &= GROWTH.contains(&grown);
        }
    });
    stays
}

impl Work for SavingsTask {
    type Part = Result<Arc<Report>, Overflow>;

    const WORKER: WorkerKind = WorkerKind::SAVINGS;

    fn run(self, _: &mut Cache) -> Self::Part {
        self.report().map(Arc::new)
    }
}
