//! The plan for all that the page shows of a race over time: its first players one by one, and the average, the bands
//! and the losses of many more.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bands::{self, BAND_SHARES, Band};
use super::passes::Passes;
use super::{BandsReport, Contest, Paths, checkpoints};
use crate::job::{Cache, Work, WorkerKind};
use crate::plan::Plan;
use crate::stats::{Estimate, Moments, Share, real_quantile};

/// How many trials are followed one by one. They are the first, so player 7 is trial 7.
pub const PLAYERS: u32 = 100;
/// Twice as many as the bands have, so that each of theirs is among these.
const MOST_CHECKPOINTS: u32 = 2 * bands::MOST_CHECKPOINTS;

/// What a strategy's wealth is measured against, in money.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Yardstick {
    /// Wealth above this is ahead.
    pub ahead: f64,
    /// Wealth below this is ruined.
    pub ruined: f64,
    /// Wealth below this is ruined, or as good as.
    pub lost: f64,
}

/// One strategy over time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Track {
    /// What counts as ahead, and as lost.
    pub yardstick: Yardstick,
    /// Each player's wealth at each of the report's `rounds`.
    pub players: Vec<Vec<f64>>,
    /// At each of `rounds`, over all of the report's trials.
    pub means: Vec<Estimate>,
    lost: Vec<u32>,
    /// At each of the report's `band_rounds`, as exports have it.
    exported: Band,
    /// At each of `band_rounds`, smoothed only where trials do not pile up.
    pub drawn: Band,
    /// At each of `band_rounds`, as results that trials really had.
    pub real: Band,
}

/// How the players stand at one round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Headcount {
    /// Above the start.
    pub ahead: u32,
    /// Level or behind, and not lost.
    pub behind: u32,
    /// Ruined, or as good as.
    pub lost: u32,
    /// Those among the lost.
    pub ruined: u32,
}

impl Track {
    /// `at` is an index into the report's `rounds`.
    pub fn headcount(&self, at: usize) -> Headcount {
        let mut count = Headcount::default();
        for path in &self.players {
            match path[at] {
                wealth if wealth < self.yardstick.lost => {
                    count.lost += 1;
                    count.ruined += u32::from(wealth < self.yardstick.ruined);
                }
                wealth if wealth > self.yardstick.ahead => count.ahead += 1,
                _ => count.behind += 1,
            }
        }
        count
    }

    /// For a player who is lost at `at`: the checkpoint since which that has been so.
    pub fn lost_since(&self, player: usize, at: usize) -> Option<usize> {
        let so_far = &self.players[player][..=at];
        let checkpoints_lost = so_far.iter().rev().take_while(|wealth| **wealth < self.yardstick.lost).count();
        (checkpoints_lost > 0).then(|| so_far.len() - checkpoints_lost)
    }

    fn new(Paths { samples, lattice }: Paths, yardstick: Yardstick, rounds: &[u32]) -> Self {
        let mut players = vec![Vec::with_capacity(rounds.len()); samples[0].len().min(PLAYERS as usize)];
        let mut means = Vec::new();
        let mut lost = Vec::new();
        for sample in &samples {
            for (path, wealth) in players.iter_mut().zip(sample) {
                path.push(*wealth);
            }
            means.push(Moments::of(sample).mean_estimate());
            lost.push(sample.iter().filter(|wealth| **wealth < yardstick.lost).count() as u32);
        }

        let steps = rounds[rounds.len() - 1];
        let band_rounds = checkpoints(steps, bands::MOST_CHECKPOINTS);
        let lattice = bands::smoothing(lattice, steps);
        let mut track =
            Self { yardstick, players, means, lost, exported: Vec::new(), drawn: Vec::new(), real: Vec::new() };
        for (round, sample) in rounds.iter().zip(samples) {
            if band_rounds.binary_search(round).is_ok() {
                let sorted = bands::sorted(sample);
                track.exported.push(BAND_SHARES.map(|share| lattice.quantile(&sorted, share)));
                track.drawn.push(BAND_SHARES.map(|share| lattice.drawn_quantile(&sorted, share)));
                track.real.push(BAND_SHARES.map(|share| real_quantile(&sorted, share)));
            }
        }
        track
    }
}

/// Every strategy over time.
#[derive(Clone, Debug, PartialEq)]
pub struct TimelineReport {
    /// How many of the first trials the means, the bands and the losses come from.
    pub trials: u32,
    /// The checkpoints, from 0 to the last step.
    pub rounds: Vec<u32>,
    /// Those among them at which there are bands.
    pub band_rounds: Vec<u32>,
    /// One for each strategy.
    pub tracks: Vec<Track>,
}

impl TimelineReport {
    /// The share of the trials that a strategy has lost, at each of `rounds`.
    pub fn losses(&self, strategy: usize) -> Vec<Share> {
        self.tracks[strategy].lost.iter().map(|&hits| Share { hits, trials: self.trials }).collect()
    }

    /// The same as the [`super::Bands`] plan gives.
    pub fn bands(&self) -> BandsReport {
        let quantiles = self.tracks.iter().map(|track| track.exported.clone()).collect();
        BandsReport { trials: self.trials, rounds: self.band_rounds.clone(), quantiles }
    }
}

/// Follows a race's strategies over all of its trials.
#[derive(Serialize, Deserialize)]
pub struct TimelineTask<R>(R);

impl<R: Contest> Work for TimelineTask<R> {
    type Part = Vec<Track>;

    const WORKER: WorkerKind = R::WORKER;

    fn run(self, cache: &mut Cache) -> Vec<Track> {
        let Self(race) = self;
        let rounds = checkpoints(race.extent().steps, MOST_CHECKPOINTS);
        let mut tracks = Vec::new();
        for (paths, yardstick) in race.paths(&rounds, cache).into_iter().zip(race.yardsticks()) {
            tracks.push(Track::new(paths, yardstick, &rounds));
        }
        tracks
    }
}

/// The plan for a [`TimelineReport`].
pub struct Timeline<R>(Passes<R, Track>);

impl<R: Contest> Plan for Timeline<R> {
    type Input = R;
    type Task = TimelineTask<R>;
    type Report = Arc<TimelineReport>;

    fn new(race: R) -> Self {
        Self(Passes::new(race, PLAYERS))
    }

    fn task(&self, index: u64) -> Option<TimelineTask<R>> {
        self.0.course_of(index).map(TimelineTask)
    }

    fn absorb(&mut self, tracks: Vec<Track>) {
        self.0.absorb(tracks);
    }

    fn report(&self) -> Option<Arc<TimelineReport>> {
        let (trials, tracks) = self.0.best()?;
        let steps = self.0.course.extent().steps;
        Some(Arc::new(TimelineReport {
            trials,
            rounds: checkpoints(steps, MOST_CHECKPOINTS),
            band_rounds: checkpoints(steps, bands::MOST_CHECKPOINTS),
            tracks: tracks.to_vec(),
        }))
    }

    fn progress(&self) -> f64 {
        self.0.progress()
    }
}
