//! Deals the long run's rounds.
//!
//! They go in blocks of 262,144. Block b of seed s is dealt from s × 2^32 + b, and starts with a fresh shoe. Each step
//! of a round waits for the one before, so a few blocks take turns, which gives the processor other work meanwhile.
//! Their rounds are noted, and then summed in order, since the last digit of a sum depends on that.

use std::ops::Range;

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::plan::Chunks;
use serde::{Deserialize, Serialize};

use super::dealing::{Dealing, Start};
use super::seat::{Payoff, Seat};
use super::shortcut::Shortcut;
use super::tally::{BATCHES, Batches, Sums, TallyPart};
use super::{COUNTS, LongRunInput};

const BLOCK: u32 = 1 << 18;
const BLOCKS_A_CHUNK: u32 = 6;
const SIDE_BY_SIDE: usize = 3;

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
        let shortcut = Shortcut::new(game, &seat);
        let dealer = Dealer { seat: &seat, shortcut: shortcut.as_deref() };
        let block = |first: u32| {
            let number = first / BLOCK;
            let shoe = Dealing::new(&game.table, game.seating.leave, (u64::from(*seed) << 32) + u64::from(number));
            dealer.block(shoe, number, BLOCK.min(self.rounds.end - first))
        };

        let mut stretches = Stretches::new(game.table.rules.shoe.size(), &self.depths);
        let firsts: Vec<_> = self.rounds.clone().step_by(BLOCK as usize).collect();
        for firsts in firsts.chunks(SIDE_BY_SIDE) {
            let mut blocks: Vec<_> = firsts.iter().copied().map(block).collect();
            while !blocks.iter().all(Block::is_dealt) {
                dealer.deal_some(&mut blocks);
            }
            for block in &blocks {
                stretches.add(block, &seat);
            }
        }
        stretches.parts()
    }
}

/// A round that has been played.
#[derive(Clone, Copy)]
struct Noted {
    /// The cards in the shoe as it began.
    left: u32,
    /// Counted up from the lowest.
    count: u8,
    batch: u8,
    payoff: Payoff,
}

struct Block {
    shoe: Dealing,
    batch: u8,
    length: usize,
    rounds: Vec<Noted>,
    /// The cards in each shoe that the player left.
    walks: Vec<usize>,
}

impl Block {
    #[inline(always)]
    fn is_dealt(&self) -> bool {
        self.rounds.len() == self.length
    }
}

#[derive(Clone, Copy)]
struct Dealer<'a> {
    seat: &'a Seat,
    shortcut: Option<&'a Shortcut>,
}

impl Dealer<'_> {
    fn block(self, mut shoe: Dealing, number: u32, length: u32) -> Block {
        self.prepare(&mut shoe);
        let (batch, length) = ((number as usize % BATCHES) as u8, length as usize);
        Block { shoe, batch, length, rounds: Vec::with_capacity(length), walks: Vec::new() }
    }

    fn prepare(self, fresh_shoe: &mut Dealing) {
        if self.shortcut.is_some() {
            fresh_shoe.draw_ahead();
        }
    }

    // A browser optimises a hot function only from its next call.
    #[inline(never)]
    fn deal_some(self, blocks: &mut [Block]) {
        const TURNS: usize = 4096;
        for _ in 0..TURNS {
            for block in blocks.iter_mut().filter(|block| !block.is_dealt()) {
                self.deal_round(block);
            }
        }
    }

    #[inline(always)]
    fn deal_round(self, Block { shoe, batch, rounds, walks, .. }: &mut Block) {
        let left_behind = shoe.left();
        let start = shoe.start_round();
        if start != Start::SameShoe {
            *batch = (*batch + 1) % BATCHES as u8;
            walks.extend((start == Start::Walk).then_some(left_behind));
            self.prepare(shoe);
        }
        let (left, count) = (shoe.left() as u32, shoe.count(0));
        let quick = match self.shortcut {
            Some(shortcut) if count < self.seat.two_from => shortcut.play(self.seat, shoe),
            _ => None,
        };
        let payoff = quick.unwrap_or_else(|| play_in_full(self.seat, shoe, count));
        rounds.push(Noted { left, count: (count - COUNTS.start()) as u8, batch: *batch, payoff });
    }
}

#[inline(never)]
fn play_in_full(seat: &Seat, shoe: &mut Dealing, count: i32) -> Payoff {
    seat.play(shoe, count, f64::INFINITY)
}

/// The sums for each stretch of the shoe.
struct Stretches {
    /// The stretch that each number of cards left lies in.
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

    #[inline(never)]
    fn add(&mut self, block: &Block, seat: &Seat) {
        let (by_left, sums) = (&self.by_left[..], &mut self.sums[..]);
        for round in &block.rounds {
            let won = seat.in_bets(round.payoff);
            let batches = &mut sums[by_left[round.left as usize] * Self::COUNTS + usize::from(round.count)];
            batches[usize::from(round.batch) % BATCHES].add(Sums { rounds: 1.0, won, squares: won * won });
        }
        for left in &block.walks {
            self.walks[by_left[*left]] += 1;
        }
    }

    fn parts(&self) -> Vec<TallyPart> {
        self.sums.chunks(Self::COUNTS).zip(&self.walks).map(|(sums, walks)| TallyPart::new(sums, *walks)).collect()
    }
}
