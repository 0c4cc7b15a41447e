//! Deals the long run's rounds.
//!
//! They go in blocks of 262,144. Block b of seed s is dealt from s × 2^32 + b, and starts with a fresh shoe.

use std::ops::Range;

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::plan::Chunks;
use serde::{Deserialize, Serialize};

use super::dealing::{Dealing, Start};
use super::seat::Seat;
use super::shortcut::Shortcut;
use super::stream::Stream;
use super::tally::{BATCHES, Batches, Sums, TallyPart};
use super::{COUNTS, LongRunInput};

const BLOCK: u32 = 1 << 18;
const BLOCKS_A_CHUNK: u32 = 6;

/// Deals some of the rounds.
#[derive(Serialize, Deserialize)]
pub struct LongRunChunk {
    run: LongRunInput,
    rounds: Range<u32>,
    /// Places in the shoe, in rising order. The rounds that begin between one and the next are tallied apart.
    depths: Vec<u32>,
}

impl LongRunChunk {
    pub(super) fn numbered(index: u64, run: &LongRunInput, depths: Vec<u32>) -> Option<Self> {
        let chunks = Chunks { first: BLOCK, full: BLOCKS_A_CHUNK * BLOCK, trials: run.rounds };
        Some(Self { rounds: chunks.get(index)?, run: run.clone(), depths })
    }
}

impl Work for LongRunChunk {
    /// One for each stretch of the shoe, the first cards first.
    type Part = Vec<TallyPart>;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> Vec<TallyPart> {
        let LongRunInput { game, seed, .. } = &self.run;
        let seat = Seat::new(game);
        let stretches = Stretches::new(game.table.rules.shoe.size(), &self.depths);
        let mut dealer = Dealer { shortcut: Shortcut::new(game, &seat), seat, stretches };
        for first in self.rounds.clone().step_by(BLOCK as usize) {
            let number = first / BLOCK;
            let shoe = Dealing::new(&game.table, game.seating.leave, (u64::from(*seed) << 32) + u64::from(number));
            dealer.deal_block(shoe, number as usize % BATCHES, BLOCK.min(self.rounds.end - first));
        }
        dealer.stretches.parts()
    }
}

struct Dealer {
    seat: Seat,
    shortcut: Option<Box<Shortcut>>,
    stretches: Stretches,
}

impl Dealer {
    // A browser optimises a hot function only from its next call.
    #[inline(never)]
    fn deal_block(&mut self, mut shoe: Dealing<Stream>, mut batch: usize, mut rounds: u32) {
        self.draw_ahead(&mut shoe);
        while rounds > 0 {
            let left_behind = shoe.left();
            let start = shoe.start_round();
            if start != Start::SameShoe {
                batch = (batch + 1) % BATCHES;
                self.draw_ahead(&mut shoe);
            }
            if start == Start::Walk {
                self.stretches.add_walk(left_behind);
            }
            if let Some(shortcut) = &self.shortcut {
                rounds -= self.stretches.add_ordinary_rounds(shortcut, &self.seat, &mut shoe, batch, rounds - 1);
            }
            let (left, count) = (shoe.left(), shoe.count(0));
            let won = self.seat.play(&mut shoe, count, f64::INFINITY);
            self.stretches.add(left, count, batch, self.seat.in_bets(won));
            rounds -= 1;
        }
    }

    #[inline(always)]
    fn draw_ahead(&mut self, fresh_shoe: &mut Dealing<Stream>) {
        if let Some(shortcut) = &mut self.shortcut {
            shortcut.read(fresh_shoe.draw_ahead());
        }
    }
}

/// The sums for each stretch of the shoe.
struct Stretches {
    /// The stretch in which a round begins with so many cards left.
    by_left: Vec<usize>,
    /// Every count of the first stretch, and then of the next.
    sums: Vec<Batches>,
    walks: Vec<u32>,
}

impl Stretches {
    const COUNTS: usize = (*COUNTS.end() - *COUNTS.start() + 1) as usize;

    fn new(cards: u32, depths: &[u32]) -> Self {
        let stretches = depths.len() + 1;
        Self {
            by_left: (0..=cards).map(|left| depths.partition_point(|depth| *depth <= cards - left)).collect(),
            sums: vec![[Sums::default(); BATCHES]; stretches * Self::COUNTS],
            walks: vec![0; stretches],
        }
    }

    #[inline(always)]
    fn add(&mut self, left: usize, count: i32, batch: usize, won: f64) {
        let batches = &mut self.sums[self.by_left[left] * Self::COUNTS + (count - COUNTS.start()) as usize];
        batches[batch % BATCHES].add(Sums { rounds: 1.0, won, squares: won * won });
    }

    /// Plays up to so many, and says how many it did. None of them reaches the cut card.
    #[inline(never)]
    fn add_ordinary_rounds(
        &mut self,
        shortcut: &Shortcut,
        seat: &Seat,
        shoe: &mut Dealing<Stream>,
        batch: usize,
        most: u32,
    ) -> u32 {
        let mut left = shoe.left();
        let mut played = 0;
        while played < most
            && let Some(round) = shortcut.play(seat, left)
        {
            self.add(left, round.count, batch, round.won);
            left = round.left;
            played += 1;
        }
        shortcut.bring(shoe, left);
        played
    }

    fn add_walk(&mut self, left: usize) {
        self.walks[self.by_left[left]] += 1;
    }

    fn parts(&self) -> Vec<TallyPart> {
        self.sums.chunks(Self::COUNTS).zip(&self.walks).map(|(sums, walks)| TallyPart::new(sums, *walks)).collect()
    }
}
