//! The plan that plays every trial of a race, and tallies where each strategy ends.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::duels::Duels;
use super::sample::{Piece, Sample};
use super::{Course, End, Yardstick, effort};
use crate::job::{Cache, Work, WorkerKind};
use crate::plan::{Chunks, Plan};
use crate::stats::{Moments, Share};

/// A race whose trials can be played in any order.
pub trait Contest: Course {
    /// The endings that it counts.
    type Counts: Counts;
    /// What [`Standings`] gives for it.
    type Report;

    /// The program that plays its trials.
    const WORKER: WorkerKind = WorkerKind::ENGINE;
    /// Results within this share of each other differ by rounding alone, and tie.
    const ROUNDING: f64 = 0.0;

    /// What a step of all strategies costs, in simple bets. It sizes tasks, and changes no result.
    fn step_effort(&self) -> usize;

    /// What each strategy made of these trials. They start at a multiple of [`super::BLOCK`].
    fn play(&self, trials: Range<u32>, cache: &mut Cache) -> Vec<Played<Self::Counts>>;

    /// One for each strategy.
    fn yardsticks(&self) -> Vec<Yardstick>;

    /// Reads the trials so far, of which there is at least one.
    fn report(&self, tallies: Tallies<'_, Self::Counts>) -> Self::Report;
}

/// How many trials ended in each of the ways that a race tells apart.
pub trait Counts: Copy + Default + Serialize + DeserializeOwned {
    /// Counts some more trials in.
    fn add(&mut self, more: Self);
}

/// One strategy in some consecutive trials.
#[derive(Clone, Default)]
pub struct Played<C> {
    /// One for each trial, in order.
    pub ends: Vec<End>,
    /// How they ended.
    pub counts: C,
    /// One more figure of each trial, such as its length, block by block.
    pub measure: Vec<Moments>,
}

/// One strategy in all trials so far.
#[derive(Clone)]
pub struct Tally<C> {
    /// Where they ended.
    pub sample: Sample,
    /// How they ended.
    pub counts: C,
    /// The race's extra figure: see [`Played::measure`].
    pub measure: Moments,
}

/// Every strategy in all trials so far.
pub struct Tallies<'a, C> {
    /// How many are finished.
    pub trials: u32,
    /// In the race's order.
    pub strategies: &'a [Tally<C>],
    /// How often the row's strategy ended above the column's.
    pub head_to_head: Vec<Vec<Share>>,
}

/// Plays some consecutive trials.
#[derive(Serialize, Deserialize)]
pub struct ChunkTask<R> {
    race: R,
    trials: Range<u32>,
}

/// One strategy's share of a chunk.
#[derive(Serialize, Deserialize)]
pub struct ChunkPart<C> {
    piece: Piece,
    counts: C,
    measure: Vec<Moments>,
}

impl<R: Contest> Work for ChunkTask<R> {
    type Part = (Vec<ChunkPart<R::Counts>>, Duels);

    const WORKER: WorkerKind = R::WORKER;

    fn run(self, cache: &mut Cache) -> Self::Part {
        let mut parts = Vec::new();
        let mut finals = Vec::new();
        for Played { ends, counts, measure } in self.race.play(self.trials.clone(), cache) {
            parts.push(ChunkPart { piece: Piece::of(self.trials.start, &ends), counts, measure });
            finals.push(ends.iter().map(|end| end.value).collect());
        }
        (parts, Duels::of(&finals, R::ROUNDING))
    }
}

/// The plan for a race's report.
pub struct Standings<R: Contest> {
    race: R,
    chunks: Chunks,
    tallies: Vec<Tally<R::Counts>>,
    duels: Duels,
}

impl<R: Contest> Standings<R> {
    fn finished_trials(&self) -> u32 {
        self.tallies[0].sample.count()
    }

    /// The same plan, with so many trials in each task. No size changes a digit.
    #[must_use]
    pub fn in_chunks_of(mut self, trials: u32) -> Self {
        self.chunks.first = trials;
        self.chunks.full = trials;
        self
    }
}

impl<R: Contest> Plan for Standings<R> {
    type Input = R;
    type Task = ChunkTask<R>;
    type Report = R::Report;

    fn new(race: R) -> Self {
        let extent = race.extent();
        let chunks = effort::chunks(extent.trials, extent.steps, race.step_effort());
        let blank =
            Tally { sample: Sample::new(extent.trials), counts: R::Counts::default(), measure: Moments::default() };
        Self { race, chunks, tallies: vec![blank; extent.strategies], duels: Duels::default() }
    }

    fn task(&self, index: u64) -> Option<ChunkTask<R>> {
        Some(ChunkTask { trials: self.chunks.get(index)?, race: self.race.clone() })
    }

    fn absorb(&mut self, (parts, duels): <ChunkTask<R> as Work>::Part) {
        for (tally, part) in self.tallies.iter_mut().zip(parts) {
            tally.sample.merge(part.piece);
            tally.counts.add(part.counts);
            for block in &part.measure {
                tally.measure.merge(block);
            }
        }
        self.duels.merge(&duels);
    }

    fn report(&self) -> Option<R::Report> {
        let trials = self.finished_trials();
        if trials == 0 {
            return None;
        }
        Some(self.race.report(Tallies { trials, strategies: &self.tallies, head_to_head: self.duels.shares(trials) }))
    }

    fn trials(&self) -> Option<u32> {
        Some(self.chunks.trials)
    }

    fn progress(&self) -> f64 {
        f64::from(self.finished_trials()) / f64::from(self.chunks.trials)
    }
}
