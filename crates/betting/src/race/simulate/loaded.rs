//! A die that is loaded anew for each trial, with that trial's own weights for a log's results.

use std::array;

use edgewise_core::stats::{self, Classes};
use rand::Rng;

/// A power of two, so that masking replaces a bounds check.
const FACES: usize = Classes::MOST.next_power_of_two();

/// The lowest draw of each face, in one trial.
pub(super) type Loading = [u32; FACES];

pub(super) struct LoadedDie {
    shapes: Vec<f64>,
    /// The faces to spare repeat the last roll, since the very highest draw reaches them.
    rolls: [f32; FACES],
}

impl LoadedDie {
    /// There is at least one shape, and a roll for each.
    pub fn new(shapes: Vec<f64>, rolls: &[f32]) -> Self {
        Self { rolls: array::from_fn(|face| rolls[face.min(shapes.len() - 1)]), shapes }
    }

    /// A face's draws start at `floor(2^32 × the weights before it)`.
    pub fn load(&self, generator: &mut impl Rng) -> Loading {
        let mut loading = [u32::MAX; FACES];
        let mut before = 0.0;
        for (lowest, weight) in loading.iter_mut().zip(stats::dirichlet(generator, &self.shapes)) {
            *lowest = (before * (1u64 << 32) as f64) as u32;
            before += weight;
        }
        loading
    }

    /// A binary search with no branch to mispredict, for a few trials in step so that their loads overlap.
    #[inline(always)]
    pub fn rolls_of<const N: usize>(&self, loadings: &[Loading; N], draws: [u32; N]) -> [f32; N] {
        let mut faces = [0; N];
        let mut stride = self.shapes.len().next_power_of_two() / 2;
        while stride > 0 {
            for lane in 0..N {
                let is_past = loadings[lane][(faces[lane] + stride) % FACES] <= draws[lane];
                faces[lane] += stride * usize::from(is_past);
            }
            stride /= 2;
        }
        array::from_fn(|lane| self.rolls[faces[lane] % FACES])
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;

    #[test]
    fn every_draw_gives_the_face_that_holds_it() {
        let mut generator = Xoshiro128PlusPlus::seed_from_u64(1);
        let rolls: Vec<_> = (0..FACES).map(|face| face as f32).collect();
        for faces in 1..=FACES {
            let die = LoadedDie::new(vec![2.0; faces], &rolls);
            let loading = die.load(&mut generator);
            for draw in loading.iter().flat_map(|lowest| [lowest.wrapping_sub(1), *lowest]) {
                let face = loading[..faces].iter().rposition(|lowest| *lowest <= draw).unwrap();
                assert_eq!(die.rolls_of(&[loading], [draw]), [face as f32]);
            }
        }
    }
}
