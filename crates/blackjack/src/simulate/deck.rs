//! Real cards, for the simulations that check the analysis.
//!
//! Rounds go in blocks of 65,536. Block b of seed s has its own xoshiro128++, seeded from s × 2^32 + b, and starts from
//! a sorted shoe. Each card takes one 32-bit draw. Links depend on every detail here.

use std::ops::Range;

use edgewise_core::builder::Invalid;
use edgewise_core::generators::Generators;
use edgewise_core::link::Field;
use edgewise_core::plan::Chunks;
use serde::{Deserialize, Serialize};

use super::automaton::{Automaton, Game};
use super::blocks::{Blocks, LANES};
use crate::cards::{BEST_TOTAL, RANKS, Total};
use crate::dealer::NATURAL;
use crate::{Problem, Rank, Rules, fields};

const BLOCK: u32 = 1 << 16;

/// What to simulate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Simulation {
    pub(crate) rules: Rules,
    pub(crate) trials: u32,
    pub(crate) seed: u32,
}

impl Simulation {
    pub fn new(rules: Rules, trials: u32, seed: u32) -> Result<Self, Invalid<Problem>> {
        // A link's 0 asks for no simulation at all.
        let field = Field::count(fields::TRIALS.key, [1, fields::TRIALS.max.numerator()], 1);
        Invalid::unless_in_range(&field, trials)?;
        Ok(Self { rules, trials, seed })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn chunks(&self, blocks_each: u32) -> Chunks {
        Chunks { first: BLOCK, full: blocks_each * BLOCK, trials: self.trials }
    }

    fn sorted_shoe(&self) -> Vec<Rank> {
        let counts = self.rules.shoe.counts;
        Rank::ALL.iter().flat_map(|rank| std::iter::repeat_n(*rank, counts[rank.index()] as usize)).collect()
    }

    /// How many of these rounds come to each result. They start at the start of a block.
    pub(crate) fn deal<G: Game>(&self, rounds: Range<u32>, automaton: &Automaton<G>) -> Vec<u32> {
        let mut visits = vec![0; automaton.table().len() / RANKS];
        for first in rounds.clone().step_by(LANES * BLOCK as usize) {
            let starts = (first..rounds.end).step_by(BLOCK as usize).take(LANES);
            let lengths: Vec<_> = starts.map(|start| BLOCK.min(rounds.end - start)).collect();
            let generators = Generators::new(self.seed, first / BLOCK);
            let shoe = self.sorted_shoe();
            if self.rules.shoe.is_infinite {
                Blocks::<G, true>::new(automaton, generators, &shoe, &lengths).deal(&mut visits);
            } else {
                Blocks::<G, false>::new(automaton, generators, &shoe, &lengths).deal(&mut visits);
            }
        }
        visits.truncate(G::RESULTS);
        visits
    }
}

/// The dealer's hand, from its second card on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Dealer {
    Draws(Total),
    /// A total, or `NATURAL`.
    Ends(usize),
}

impl Dealer {
    pub fn new(rules: &Rules, up: Rank, hole: Rank) -> Self {
        let total = Total::default().with(up).with(hole);
        if total.best() == BEST_TOTAL { Self::Ends(NATURAL) } else { Self::holding(rules, total) }
    }

    pub fn holding(rules: &Rules, total: Total) -> Self {
        if rules.dealer_draws(total) { Self::Draws(total) } else { Self::Ends(total.best().into()) }
    }

    /// Draws to the ending.
    pub fn finish(mut self, rules: &Rules, mut draw: impl FnMut() -> Rank) -> usize {
        loop {
            match self {
                Self::Draws(total) => self = Self::holding(rules, total.with(draw())),
                Self::Ends(ending) => return ending,
            }
        }
    }
}

/// The definition that the tables are tested against: one round after another, and one card after another.
#[cfg(test)]
pub(crate) mod plain {
    use rand::{Rng, SeedableRng};
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;
    use crate::{Counts, Decks, Doubling, Surrender};

    impl Simulation {
        pub(crate) fn deal_plainly(&self, rounds: Range<u32>, mut play: impl FnMut(&mut dyn FnMut() -> Rank)) {
            for start in rounds.clone().step_by(BLOCK as usize) {
                let mut generator =
                    Xoshiro128PlusPlus::seed_from_u64((u64::from(self.seed) << 32) + u64::from(start / BLOCK));
                let mut cards = self.sorted_shoe();
                for _ in 0..BLOCK.min(rounds.end - start) {
                    let mut left = cards.len();
                    play(&mut || {
                        let place = ((u64::from(generator.next_u32()) * left as u64) >> 32) as usize;
                        let card = cards[place];
                        if !self.rules.shoe.is_infinite {
                            left -= 1;
                            cards.swap(place, left);
                        }
                        card
                    });
                }
            }
        }
    }

    fn pick<T: Copy>(generator: &mut impl Rng, options: &[T]) -> T {
        options[generator.next_u32() as usize % options.len()]
    }

    /// Random rules, each with some rounds that end in mid-block. The first take more blocks than there are lanes.
    pub fn cases(count: u32) -> impl Iterator<Item = (Simulation, Range<u32>)> {
        (0..count).map(|seed| {
            let random = &mut Xoshiro128PlusPlus::seed_from_u64(seed.into());
            let shoe = match seed % 3 {
                0 => Rules::builder().decks(Decks::Count(pick(random, &[1, 2, 6]))),
                1 => Rules::builder().decks(Decks::Infinite),
                _ => Rules::builder().shoe(Counts([9, 0, 7, 1, 0, 5, 2, 20, 3, pick(random, &[0, 12])])),
            };
            let rules = shoe
                .hits_soft(pick(random, &[false, true]))
                .stand(pick(random, &[14, 17, 17, 19]))
                .peek(pick(random, &[false, true]))
                .all_21s_tie(pick(random, &[false, true]))
                .doubling(pick(random, &[Doubling::AnyTwo, Doubling::TenOrEleven, Doubling::Anytime]))
                .double_after_split(pick(random, &[false, true]))
                .most_hands(pick(random, &[1, 2, 4]))
                .resplit_aces(pick(random, &[false, true]))
                .hit_split_aces(pick(random, &[false, true]))
                .surrender(pick(random, &[Surrender::Never, Surrender::Late, Surrender::Early, Surrender::Anytime]))
                .early_ten(pick(random, &[false, true]))
                .charlie(pick(random, &[None, Some(5)]))
                .push_22(pick(random, &[false, true]));
            let blocks = if seed < 2 { LANES as u32 + 1 } else { 1 };
            let rounds = seed * BLOCK..(seed + blocks) * BLOCK + random.next_u32() % BLOCK;
            (Simulation { rules: rules.build().unwrap(), trials: rounds.end, seed }, rounds)
        })
    }
}
