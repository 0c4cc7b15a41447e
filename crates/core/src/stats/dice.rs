//! Discrete random draws.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use super::uniform;

/// One of `count` places, from one draw. Links depend on it.
#[inline(always)]
pub fn place_among(draw: u32, count: usize) -> usize {
    ((u64::from(draw) * count as u64) >> 32) as usize
}

/// The luck of a game that the visitor plays. No link depends on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Dice(Xoshiro128PlusPlus);

impl Dice {
    /// The same seed gives the same throws.
    pub fn new(seed: u32) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed.into()))
    }

    /// Other dice, whose throws tell nothing of these.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u32())
    }

    /// One of 0 to `count` − 1, each as likely.
    pub fn below(&mut self, count: usize) -> usize {
        place_among(self.0.next_u32(), count)
    }

    /// True with this chance.
    pub fn comes_up(&mut self, chance: f64) -> bool {
        uniform(self.0.next_u32()) < chance
    }

    /// An index, with a chance in proportion to its weight. `None` if nothing has any.
    pub fn pick(&mut self, weights: &[f64]) -> Option<usize> {
        let mut left = weights.iter().sum::<f64>() * uniform(self.0.next_u32());
        let mut picked = None;
        for (index, weight) in weights.iter().enumerate().filter(|(_, weight)| **weight > 0.0) {
            picked = Some(index);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        picked
    }
}
