//! Many streams of random numbers side by side.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;
use wide::u32x4;

/// A xoshiro128++ in each lane, laid out so that the compiler makes vectors of them.
pub struct Generators<const LANES: usize>([[u32; LANES]; 4]);

impl<const LANES: usize> Generators<LANES> {
    /// The streams from `first` on. Stream t of seed s is seeded from s × 2^32 + t.
    pub fn new(seed: u32, first: u32) -> Self {
        let mut words = [[0; LANES]; 4];
        for lane in 0..LANES {
            let mut mixer = SplitMix64::seed_from_u64((u64::from(seed) << 32) + u64::from(first) + lane as u64);
            for pair in words.chunks_exact_mut(2) {
                let bits = mixer.next_u64();
                pair[0][lane] = bits as u32;
                pair[1][lane] = (bits >> 32) as u32;
            }
        }
        Self(words)
    }

    /// One draw from one lane. The others stay as they are.
    #[inline(always)]
    pub fn draw(&mut self, lane: usize) -> u32 {
        let [a, b, c, d] = &mut self.0;
        let (a, b, c, d) = (&mut a[lane], &mut b[lane], &mut c[lane], &mut d[lane]);
        let draw = a.wrapping_add(*d).rotate_left(7).wrapping_add(*a);
        let shifted = *b << 9;
        *c ^= *a;
        *d ^= *b;
        *b ^= *c;
        *a ^= *d;
        *c ^= shifted;
        *d = d.rotate_left(11);
        draw
    }

    /// One draw from every lane.
    // Inlined into a larger loop, it is no longer made into vectors.
    #[inline(never)]
    pub fn draw_all(&mut self, draws: &mut [u32; LANES]) {
        for (lane, draw) in draws.iter_mut().enumerate() {
            *draw = self.draw(lane);
        }
    }
}

/// Four streams in one vector, for a long run of draws that can keep them in registers.
#[derive(Clone, Copy)]
pub struct VectorGenerator([u32x4; 4]);

impl VectorGenerator {
    /// The four streams from `first` on, as [`Generators::new`] numbers them.
    #[inline]
    pub fn new(seed: u32, first: u32) -> Self {
        Self(Generators::new(seed, first).0.map(u32x4::from_array))
    }

    /// One draw from each of the four.
    #[inline(always)]
    pub fn draw(&mut self) -> u32x4 {
        let rotated = |word: u32x4, bits: u32| (word << bits) | (word >> (u32::BITS - bits));
        let [a, b, c, d] = &mut self.0;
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
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;

    #[test]
    fn a_vector_draws_what_its_lanes_do() {
        let mut vector = VectorGenerator::new(7, 64);
        let mut lanes = Generators::<4>::new(7, 64);
        for _ in 0..100 {
            assert_eq!(vector.draw().to_array(), [0, 1, 2, 3].map(|lane| lanes.draw(lane)));
        }
    }

    #[test]
    fn every_lane_is_the_reference_generator() {
        let mut generators = Generators::<32>::new(7, 64);
        for lane in 0..32 {
            let mut reference = Xoshiro128PlusPlus::seed_from_u64((7 << 32) + 64 + lane as u64);
            assert!((0..100).all(|_| generators.draw(lane) == reference.next_u32()));
        }
    }
}
