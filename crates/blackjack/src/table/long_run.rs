//! Many shoes, tallied by the count before each deal. The bet changes no card, so one run values every ramp.
//!
//! Rounds go in blocks of 262,144. Block b of seed s is dealt from s × 2^32 + b, and starts with a fresh shoe. The
//! rounds of a shoe are not independent, so whole shoes go to batches in turn, and every error comes from the batches.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::packed;
use edgewise_core::plan::{Chunks, Plan};
use edgewise_core::stats::{Estimate, Moments};
use serde::{Deserialize, Serialize};

use super::dealing::Dealing;
use super::seat::Seat;
use super::{COUNTS, Game};

const BLOCK: u32 = 1 << 18;
const BLOCKS_A_CHUNK: u32 = 6;
const BATCHES: usize = 64;

/// What a [`LongRun`] deals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LongRunInput {
    /// The table, and how it is played.
    pub game: Game,
    /// In all, over as many shoes as that takes.
    pub rounds: u32,
    /// The same seed deals the same shoes.
    pub seed: u32,
}

/// Over some rounds, per unit bet.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Sums {
    pub rounds: f64,
    pub won: f64,
    pub squares: f64,
}

impl Sums {
    #[inline(always)]
    fn add(&mut self, more: Self) {
        self.rounds += more.rounds;
        self.won += more.won;
        self.squares += more.squares;
    }
}

/// One count's sums in each batch, three numbers at a time.
#[derive(Serialize, Deserialize)]
pub struct CountSums {
    count: i32,
    #[serde(with = "packed")]
    sums: Vec<f64>,
}

/// Deals some of the rounds.
#[derive(Serialize, Deserialize)]
pub struct LongRunChunk {
    run: LongRunInput,
    rounds: Range<u32>,
}

type Batches = [Sums; BATCHES];

impl LongRunChunk {
    // A browser optimises a hot function only from its next call.
    #[inline(never)]
    fn deal_block(&self, seat: &Seat, first: u32, by_count: &mut [Batches]) {
        let block = first / BLOCK;
        let mut shoe = Dealing::new(&self.run.game.table, (u64::from(self.run.seed) << 32) + u64::from(block));
        let mut batch = block as usize % BATCHES;
        for _ in 0..BLOCK.min(self.rounds.end - first) {
            if shoe.start_round() {
                batch = (batch + 1) % BATCHES;
            }
            let count = shoe.count(0);
            let won = seat.play(&mut shoe, f64::INFINITY);
            by_count[(count - COUNTS.start()) as usize][batch].add(Sums { rounds: 1.0, won, squares: won * won });
        }
    }
}

impl Work for LongRunChunk {
    type Part = Vec<CountSums>;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> Vec<CountSums> {
        let seat = Seat::new(&self.run.game);
        let mut by_count = vec![[Sums::default(); BATCHES]; COUNTS.count()];
        for first in self.rounds.clone().step_by(BLOCK as usize) {
            self.deal_block(&seat, first, &mut by_count);
        }
        let mut parts = Vec::new();
        for (count, batches) in COUNTS.zip(&by_count) {
            if batches.iter().any(|sums| sums.rounds > 0.0) {
                let sums = batches.iter().flat_map(|sums| [sums.rounds, sums.won, sums.squares]).collect();
                parts.push(CountSums { count, sums });
            }
        }
        parts
    }
}

/// The rounds so far, by count.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally(BTreeMap<i32, Batches>);

/// What happens at some counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AtCount {
    /// How many began at these counts.
    pub rounds: u32,
    /// Of all rounds.
    pub share: Estimate,
    /// Per unit bet.
    pub ev: Estimate,
}

impl Tally {
    /// How many have been dealt.
    pub fn rounds(&self) -> u32 {
        self.totals().map(|(_, sums)| sums.rounds).sum::<f64>() as u32
    }

    /// Each count that came, lowest first, over all batches.
    pub(super) fn totals(&self) -> impl Iterator<Item = (i32, Sums)> {
        self.0.iter().map(|(count, batches)| {
            let mut total = Sums::default();
            for sums in batches {
                total.add(*sums);
            }
            (*count, total)
        })
    }

    /// Each count at which a round began, lowest first.
    pub fn counts(&self) -> impl Iterator<Item = i32> {
        self.0.keys().copied()
    }

    /// The lowest count by which this share of the rounds is reached.
    pub fn count_at_share(&self, share: f64) -> i32 {
        let mut to_go = share * f64::from(self.rounds());
        let mut reached = 0;
        for (count, sums) in self.totals() {
            reached = count;
            to_go -= sums.rounds;
            if to_go <= 0.0 {
                break;
            }
        }
        reached
    }

    /// `None` if none of these counts came.
    pub fn at(&self, counts: Range<i32>) -> Option<AtCount> {
        let within = |count: i32| f64::from(counts.contains(&count));
        let rounds = self.by_batch(&|count, sums| within(count) * sums.rounds);
        let total: f64 = rounds.iter().sum();
        (total > 0.0).then(|| AtCount {
            rounds: total as u32,
            share: ratio(&rounds, &self.by_batch(&|_, sums| sums.rounds)),
            ev: ratio(&self.by_batch(&|count, sums| within(count) * sums.won), &rounds),
        })
    }

    /// The mean win a round, with these bets.
    pub(super) fn win(&self, bet: &dyn Fn(i32) -> f64) -> Estimate {
        let bets: BTreeMap<_, _> = self.counts().map(|count| (count, bet(count))).collect();
        ratio(&self.by_batch(&|count, sums| bets[&count] * sums.won), &self.by_batch(&|_, sums| sums.rounds))
    }

    fn by_batch(&self, figure: &dyn Fn(i32, &Sums) -> f64) -> [f64; BATCHES] {
        let mut totals = [0.0; BATCHES];
        for (count, batches) in &self.0 {
            for (total, sums) in totals.iter_mut().zip(batches) {
                *total += figure(*count, sums);
            }
        }
        totals
    }
}

/// One sum over another, with the error that the batches show. Too few of them show nothing.
fn ratio(above: &[f64], below: &[f64]) -> Estimate {
    const FEWEST_BATCHES: usize = 16;
    let whole: f64 = below.iter().sum();
    let value = above.iter().sum::<f64>() / whole;
    let mean_below = whole / BATCHES as f64;
    let surprises: Vec<_> =
        above.iter().zip(below).map(|(above, below)| (above - value * below) / mean_below).collect();
    let is_enough = below.iter().filter(|below| **below > 0.0).count() >= FEWEST_BATCHES;
    Estimate { value, error: Moments::of(&surprises).mean_estimate().error.filter(|_| is_enough) }
}

/// The plan for a [`Tally`].
pub struct LongRun {
    run: LongRunInput,
    tally: Tally,
    finished: u32,
}

impl Plan for LongRun {
    type Input = LongRunInput;
    type Task = LongRunChunk;
    type Report = Arc<Tally>;

    fn new(run: LongRunInput) -> Self {
        Self { run, tally: Tally::default(), finished: 0 }
    }

    fn task(&self, index: u64) -> Option<LongRunChunk> {
        let chunks = Chunks { first: BLOCK, full: BLOCKS_A_CHUNK * BLOCK, trials: self.run.rounds };
        Some(LongRunChunk { rounds: chunks.get(index)?, run: self.run.clone() })
    }

    fn absorb(&mut self, parts: Vec<CountSums>) {
        for CountSums { count, sums } in parts {
            let batches = self.tally.0.entry(count).or_insert([Sums::default(); BATCHES]);
            for (total, &[rounds, won, squares]) in batches.iter_mut().zip(sums.as_chunks().0) {
                total.add(Sums { rounds, won, squares });
                self.finished += rounds as u32;
            }
        }
    }

    fn report(&self) -> Option<Arc<Tally>> {
        (self.finished > 0).then(|| Arc::new(self.tally.clone()))
    }

    fn trials(&self) -> Option<u32> {
        Some(self.run.rounds)
    }

    fn progress(&self) -> f64 {
        f64::from(self.finished) / f64::from(self.run.rounds)
    }
}
