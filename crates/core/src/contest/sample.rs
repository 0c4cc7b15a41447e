//! Where one strategy's trials ended, in any kind of race.

use serde::{Deserialize, Serialize};

use crate::stats::{Distribution, Estimate, Moments, Share};

/// Moments are taken over this many trials at a time, so a piece must start at a multiple of it.
pub const BLOCK: usize = 32;
/// Up to this many trials, every final value is kept as it is.
const MOST_EXACT_TRIALS: u32 = 100_000;
const MOST_CELLS: usize = 16_384;
/// A worst fall is tallied to the nearest of this many steps.
const FALL_STEPS: f64 = 1000.0;
/// How many bins a histogram of worst falls has.
pub const FALL_BINS: usize = 20;
/// The trial that stands for the median is chosen among this many of the first.
const FIRST_TRIALS_KEPT: u32 = 1024;
/// When one trial makes up this much of the total, the mean hangs on luck that the sample has barely seen.
const DOMINANT_SHARE: f64 = 0.05;
/// Below this many trials, one of them is a large share of any total.
const FEWEST_TRIALS_TO_DOMINATE: u32 = 200;

/// One trial's result.
#[derive(Clone, Copy)]
pub struct End {
    /// The final wealth, in the race's own unit.
    pub value: f64,
    /// The largest drop from a running peak, as a share of that peak.
    pub worst_fall: f64,
}

/// The results of some consecutive trials.
#[derive(Serialize, Deserialize)]
pub(super) struct Piece {
    finals: Distribution,
    falls: Distribution,
    /// Rounding depends on the order of merging, so these stay block by block, and a piece's size changes no digit.
    blocks: Vec<Moments>,
    /// The indices of the first trials to reach the piece's lowest and highest value.
    extremes: [u32; 2],
    first_finals: Vec<f64>,
}

impl Piece {
    pub(super) fn of(first_trial: u32, ends: &[End]) -> Self {
        let values: Vec<_> = ends.iter().map(|end| end.value).collect();
        let Moments { min, max, .. } = Moments::of(&values);
        let first_to_reach =
            |extreme| first_trial + values.iter().position(|value| *value == extreme).unwrap_or(0) as u32;
        Self {
            finals: Distribution::of(values.iter().copied()),
            falls: Distribution::of(ends.iter().map(|end| (end.worst_fall * FALL_STEPS).round_ties_even())),
            blocks: values.chunks(BLOCK).map(Moments::of).collect(),
            extremes: [first_to_reach(min), first_to_reach(max)],
            first_finals: values.into_iter().take(FIRST_TRIALS_KEPT.saturating_sub(first_trial) as usize).collect(),
        }
    }
}

/// All of the pieces so far.
#[derive(Clone, Default)]
pub struct Sample {
    /// The final values: each as it is up to 100,000 trials, and in cells beyond that.
    pub finals: Distribution,
    falls: Distribution,
    moments: Moments,
    extremes: [u32; 2],
    first_finals: Vec<f64>,
    most_cells: usize,
}

impl Sample {
    pub(super) fn new(planned_trials: u32) -> Self {
        Self {
            most_cells: if planned_trials <= MOST_EXACT_TRIALS { usize::MAX } else { MOST_CELLS },
            ..Self::default()
        }
    }

    /// How many trials it holds.
    pub fn count(&self) -> u32 {
        self.moments.count
    }

    /// Takes the next piece.
    pub(super) fn merge(&mut self, piece: Piece) {
        let before = self.moments;
        for block in &piece.blocks {
            self.moments.merge(block);
        }
        let is_first = before.count == 0;
        if is_first || self.moments.min < before.min {
            self.extremes[0] = piece.extremes[0];
        }
        if is_first || self.moments.max > before.max {
            self.extremes[1] = piece.extremes[1];
        }
        self.finals.merge(&piece.finals, self.most_cells);
        self.falls.merge(&piece.falls, usize::MAX);
        self.first_finals.extend(piece.first_finals);
    }

    /// `unit` converts the values. One that reached `top` was held there.
    pub fn summary(&self, top: f64, unit: &dyn Fn(f64) -> f64) -> Summary {
        let Self { finals, moments, .. } = self;
        let mean = moments.mean_estimate().map(unit);
        let median = finals.median_estimate();
        let fall = self.falls.median_estimate();
        let gap = |index: &usize| (self.first_finals[*index] - median.value).abs();
        let nearest = (0..self.first_finals.len()).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or_default();
        let mut falls = [Share { hits: 0, trials: moments.count }; FALL_BINS];
        for (steps, count) in self.falls.cells() {
            falls[((steps * FALL_BINS as f64 / FALL_STEPS) as usize).min(FALL_BINS - 1)].hits += count;
        }
        let median = median.map(unit);
        Summary {
            mean: mean.value,
            sd: unit(moments.sd()),
            min: unit(moments.min),
            q25: unit(finals.quantile(0.25)),
            median: median.value,
            q75: unit(finals.quantile(0.75)),
            max: unit(moments.max),
            worst_fall: fall.value / FALL_STEPS,
            errors: Errors {
                mean: mean.error,
                median: median.error,
                worst_fall: fall.error.map(|steps| (steps + 0.5) / FALL_STEPS),
            },
            quantile_resolution: finals.resolution(),
            off_the_scale: moments.max >= top,
            heavy_tailed: moments.count >= FEWEST_TRIALS_TO_DOMINATE
                && moments.max > DOMINANT_SHARE * moments.mean * f64::from(moments.count),
            landmarks: Landmarks {
                worst: self.extremes[0] + 1,
                median: nearest as u32 + 1,
                best: self.extremes[1] + 1,
            },
            falls,
        }
    }
}

/// A sample's statistics.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// The arithmetic mean of the final values.
    pub mean: f64,
    /// Their standard deviation.
    pub sd: f64,
    /// The lowest.
    pub min: f64,
    /// The lower quartile.
    pub q25: f64,
    /// Half of the trials ended at or below this.
    pub median: f64,
    /// The upper quartile.
    pub q75: f64,
    /// The highest.
    pub max: f64,
    /// The median of each trial's largest drop from a running peak, as a share of that peak.
    pub worst_fall: f64,
    /// How far the mean and the medians may be off.
    pub errors: Errors,
    /// The most by which the quartiles may be too low, as a share of themselves. It is 0 up to 100,000 trials.
    pub quantile_resolution: f64,
    /// Whether a trial reached the top of the scale and was held there.
    pub off_the_scale: bool,
    /// Whether the mean rests on so few huge results that its error is itself unreliable.
    pub heavy_tailed: bool,
    /// Which trials ended lowest, in the middle and highest.
    pub landmarks: Landmarks,
    /// The share of trials whose worst fall is in each twentieth.
    pub falls: [Share; FALL_BINS],
}

/// 95% errors. `None` means too few trials to tell.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Errors {
    /// Of [`Summary::mean`].
    pub mean: Option<f64>,
    /// Of [`Summary::median`].
    pub median: Option<f64>,
    /// Of [`Summary::worst_fall`].
    pub worst_fall: Option<f64>,
}

/// Trials worth a look, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Landmarks {
    /// The first to end on the lowest value.
    pub worst: u32,
    /// The nearest to the median among the first 1,024.
    pub median: u32,
    /// The first to end on the highest.
    pub best: u32,
}

impl Summary {
    /// The mean with its error.
    pub fn mean_estimate(&self) -> Estimate {
        Estimate { value: self.mean, error: self.errors.mean }
    }

    /// The median with its error.
    pub fn median_estimate(&self) -> Estimate {
        Estimate { value: self.median, error: self.errors.median }
    }

    /// The median worst fall with its error.
    pub fn worst_fall_estimate(&self) -> Estimate {
        Estimate { value: self.worst_fall, error: self.errors.worst_fall }
    }
}
