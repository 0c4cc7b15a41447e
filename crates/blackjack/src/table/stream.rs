//! The draws of one xoshiro128++, made four at a time.
//!
//! A step of the generator is linear over bits, so one matrix takes a state 2,048 steps on. Four lanes start that far
//! apart, and between them make the next 8,192 draws of the one stream.

use std::array;
use std::sync::LazyLock;

use bytemuck::cast;
use rand::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro128PlusPlus};
use wide::{i32x4, u32x4};

const LANES: usize = 4;
const STRIDE: usize = 2048;
/// The most draws that can be taken at once.
pub(super) const MOST_AT_ONCE: usize = 1024;

/// A source of draws. For one seed, each kind gives the same ones.
pub(super) trait Draws {
    fn seeded(seed: u64) -> Self;
    fn draw(&mut self) -> u32;
}

impl Draws for Xoshiro128PlusPlus {
    fn seeded(seed: u64) -> Self {
        Self::seed_from_u64(seed)
    }

    #[inline(always)]
    fn draw(&mut self) -> u32 {
        self.next_u32()
    }
}

/// It is slow to start, and so suits a long run.
pub(super) struct Stream {
    /// The generator's, after the last draw that has been made.
    state: u32x4,
    /// Room for those that are left over, and then the lanes' draws.
    made: Vec<u32>,
    next: usize,
}

impl Draws for Stream {
    fn seeded(seed: u64) -> Self {
        let mut mixer = SplitMix64::seed_from_u64(seed);
        let [low, high] = [mixer.next_u64(), mixer.next_u64()];
        let state = u32x4::from([low, low >> u32::BITS, high, high >> u32::BITS].map(|word| word as u32));
        let made = vec![0; MOST_AT_ONCE + LANES * STRIDE];
        Self { state, next: made.len(), made }
    }

    #[inline(always)]
    fn draw(&mut self) -> u32 {
        self.take(1)[0]
    }
}

impl Stream {
    #[inline(always)]
    pub fn take(&mut self, draws: usize) -> &[u32] {
        if self.next + draws > self.made.len() {
            self.make_more();
        }
        self.next += draws;
        &self.made[self.next - draws..self.next]
    }

    #[inline(never)]
    fn make_more(&mut self) {
        let left_over = self.made.len() - self.next;
        self.made.copy_within(self.next.., MOST_AT_ONCE - left_over);
        self.next = MOST_AT_ONCE - left_over;

        let mut starts = [self.state; LANES];
        for lane in 1..LANES {
            starts[lane] = stride_on(starts[lane - 1]);
        }
        let mut words = transposed(starts);
        let made = &mut self.made[MOST_AT_ONCE..].as_chunks_mut::<LANES>().0[..STRIDE];
        for place in 0..STRIDE / LANES {
            let draws = [step(&mut words), step(&mut words), step(&mut words), step(&mut words)];
            for (lane, draws) in transposed(draws).into_iter().enumerate() {
                made[lane * STRIDE / LANES + place] = draws.to_array();
            }
        }
        self.state = transposed(words)[LANES - 1];
    }
}

/// One draw in each lane, from the four words of their states.
#[inline(always)]
fn step([a, b, c, d]: &mut [u32x4; 4]) -> u32x4 {
    let rotated = |word: u32x4, bits: u32| (word << bits) | (word >> (u32::BITS - bits));
    let draw = rotated(*a + *d, 7) + *a;
    let shifted = *b << 9u32;
    *c ^= *a;
    *d ^= *b;
    *b ^= *c;
    *a ^= *d;
    *c ^= shifted;
    *d = rotated(*d, 11);
    draw
}

#[inline(always)]
fn transposed(rows: [u32x4; 4]) -> [u32x4; 4] {
    cast(i32x4::transpose(cast(rows)))
}

/// The state [`STRIDE`] steps on.
fn stride_on(state: u32x4) -> u32x4 {
    /// For each bit of a word, where the four states that have only that bit of one word get to.
    static MATRIX: LazyLock<[[u32x4; 4]; 32]> = LazyLock::new(|| {
        array::from_fn(|bit| {
            let mut words =
                array::from_fn(|word| u32x4::from_array(array::from_fn(|lane| u32::from(lane == word) << bit)));
            for _ in 0..STRIDE {
                step(&mut words);
            }
            transposed(words)
        })
    });
    let mut later = u32x4::ZERO;
    for (bit, ends) in MATRIX.iter().enumerate() {
        for (word, end) in state.to_array().into_iter().zip(ends) {
            later ^= *end & u32x4::splat((word >> bit & 1).wrapping_neg());
        }
    }
    later
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_reference_generators_draws() {
        let mut stream = Stream::seeded(7 << 32);
        let mut reference = Xoshiro128PlusPlus::seeded(7 << 32);
        for draws in [1, 234, MOST_AT_ONCE].repeat(30) {
            assert!(stream.take(draws).iter().all(|draw| *draw == reference.draw()));
        }
    }
}
