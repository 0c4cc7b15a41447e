//! The plan for the spread of wealth over time, in any kind of race.

use serde::{Deserialize, Serialize};

use super::checkpoints;
use super::passes::Passes;
use crate::job::{Cache, Work};
use crate::plan::Plan;
use crate::stats::Lattice;

/// The quantiles at each checkpoint: the median, and bands that hold 50% and 90% of the trials.
pub const BAND_SHARES: [f64; 5] = [0.05, 0.25, 0.5, 0.75, 0.95];

pub(super) const MOST_CHECKPOINTS: u32 = 100;

/// How large a race is.
pub struct Extent {
    /// The rounds or periods in a trial.
    pub steps: u32,
    /// How many are asked for.
    pub trials: u32,
    /// At least one.
    pub strategies: usize,
    /// What a step of all strategies costs, in simple bets.
    pub effort: usize,
}

/// One strategy's wealth in every trial, at each checkpoint.
pub struct Paths {
    /// For each checkpoint, the wealth of each trial in order, in money.
    pub samples: Vec<Vec<f64>>,
    /// The gaps between the wealths that can occur, for smoothing quantiles.
    pub lattice: Lattice,
}

/// A race whose strategies can be followed over time.
pub trait Course: Clone + PartialEq {
    /// Its size, by which plans cut it into tasks.
    fn extent(&self) -> Extent;
    /// The same race with fewer trials, and perhaps only one of its strategies.
    #[must_use]
    fn narrowed(&self, trials: u32, only: Option<usize>) -> Self;
    /// Plays every trial, and gives each strategy's wealth at these steps. They rise from 0.
    fn paths(&self, checkpoints: &[u32], cache: &mut Cache) -> Vec<Paths>;
}

/// The wealth at [`BAND_SHARES`], at each checkpoint.
pub type Band = Vec<[f64; BAND_SHARES.len()]>;

/// The spread of each strategy's wealth over time.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BandsReport {
    /// How many of the first trials the quantiles come from.
    pub trials: u32,
    /// The checkpoints, from 0 to the last step.
    pub rounds: Vec<u32>,
    /// For each strategy and each of `rounds`, the wealth at [`BAND_SHARES`].
    pub quantiles: Vec<Band>,
}

/// Finds the bands of a race's strategies, over all of its trials.
#[derive(Serialize, Deserialize)]
pub struct BandsTask<C>(C);

impl<C: Course> Work for BandsTask<C> {
    type Part = Vec<Band>;

    fn run(self, cache: &mut Cache) -> Vec<Band> {
        let steps = self.0.extent().steps;
        self.0.paths(&checkpoints(steps, MOST_CHECKPOINTS), cache).into_iter().map(|paths| band(paths, steps)).collect()
    }
}

fn band(Paths { samples, lattice }: Paths, steps: u32) -> Band {
    let lattice = smoothing(lattice, steps);
    let mut band = Vec::new();
    for sample in samples {
        let sorted = sorted(sample);
        band.push(BAND_SHARES.map(|share| lattice.quantile(&sorted, share)));
    }
    band
}

/// In a short race the steps are the picture, and a value between them would mislead.
pub(super) fn smoothing(lattice: Lattice, steps: u32) -> Lattice {
    if steps > MOST_CHECKPOINTS / 2 { lattice } else { Lattice::default() }
}

/// Wealth is never negative, so its bits sort as it does.
pub(super) fn sorted(mut sample: Vec<f64>) -> Vec<f64> {
    sample.sort_unstable_by_key(|wealth| wealth.to_bits());
    sample
}

/// The plan for a [`BandsReport`]. It keeps whole paths, so it takes the first trials only.
pub struct Bands<C>(Passes<C, Band>);

impl<C: Course> Plan for Bands<C> {
    type Input = C;
    type Task = BandsTask<C>;
    type Report = BandsReport;

    fn new(course: C) -> Self {
        Self(Passes::new(course, 1))
    }

    fn task(&self, index: u64) -> Option<BandsTask<C>> {
        self.0.course_of(index).map(BandsTask)
    }

    fn absorb(&mut self, bands: Vec<Band>) {
        self.0.absorb(bands);
    }

    fn report(&self) -> Option<BandsReport> {
        let (trials, bands) = self.0.best()?;
        let rounds = checkpoints(self.0.course.extent().steps, MOST_CHECKPOINTS);
        Some(BandsReport { trials, rounds, quantiles: bands.to_vec() })
    }

    fn progress(&self) -> f64 {
        self.0.progress()
    }
}
