//! The definition that the automata are tested against: one round after another, and one card after another.

use std::ops::Range;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use super::blocks::LANES;
use super::simulation::{BLOCK, Simulation};
use crate::{Counts, Decks, Doubling, Rank, Rules, Surrender};

impl Simulation {
    pub(crate) fn deal_plainly(&self, rounds: Range<u32>, mut play: impl FnMut(&mut dyn FnMut() -> Rank)) {
        for start in rounds.clone().step_by(BLOCK as usize) {
            let mut generator =
                Xoshiro128PlusPlus::seed_from_u64((u64::from(self.seed) << 32) + u64::from(start / BLOCK));
            let mut cards = self.rules.shoe.sorted();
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
