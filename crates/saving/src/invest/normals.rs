//! Standard normals for a block of trials at once. Each trial gets, to the last digit, what the polar method in
//! [`edgewise_core::stats::normals`] gives it alone.

use std::mem;

use edgewise_core::contest::BLOCK;
use edgewise_core::generators::Generators;
use edgewise_core::stats::uniform;
use wide::f64x4 as Lanes;

pub(super) const LANES: usize = 4;

pub(super) struct Normals {
    generators: Generators<BLOCK>,
    /// Each trial's latest pair.
    pub pairs: [[Lanes; BLOCK / LANES]; 2],
}

impl Normals {
    pub fn new(seed: u32, first_trial: u32) -> Self {
        Self { generators: Generators::new(seed, first_trial), pairs: Default::default() }
    }

    pub fn renew(&mut self) {
        let [xs, ys] = self.points_in_the_circle();
        for (vector, [x, y]) in in_lanes(&xs, &ys).enumerate() {
            let square = x * x + y * y;
            let scale = (-2.0 * log(square) / square).sqrt();
            self.pairs[0][vector] = x * scale;
            self.pairs[1][vector] = y * scale;
        }
    }

    /// Every trial tries a point, and those that missed try again. Listing them takes no branch.
    fn points_in_the_circle(&mut self) -> [[f64; BLOCK]; 2] {
        let coordinate = |draw| 2.0 * uniform(draw) - 1.0;
        let mut points = [[0.0; BLOCK]; 2];
        let mut draws = [0; BLOCK];
        for axis in &mut points {
            self.generators.draw_all(&mut draws);
            for (place, draw) in axis.iter_mut().zip(&draws) {
                *place = coordinate(*draw);
            }
        }
        let [xs, ys] = &mut points;
        // One bit for each trial.
        let mut missed = 0;
        for (vector, [x, y]) in in_lanes(xs, ys).enumerate() {
            missed |= (x * x + y * y).simd_ge(Lanes::ONE).to_bitmask() << (vector * LANES);
        }
        while missed != 0 {
            let mut waiting = mem::take(&mut missed);
            while waiting != 0 {
                let trial = waiting.trailing_zeros() as usize;
                waiting &= waiting - 1;
                let x = coordinate(self.generators.draw(trial));
                let y = coordinate(self.generators.draw(trial));
                xs[trial] = x;
                ys[trial] = y;
                missed |= u32::from(x * x + y * y >= 1.0) << trial;
            }
        }
        points
    }
}

#[inline(always)]
fn in_lanes(xs: &[f64; BLOCK], ys: &[f64; BLOCK]) -> impl Iterator<Item = [Lanes; 2]> {
    xs.as_chunks().0.iter().zip(ys.as_chunks().0).map(|(x, y)| [Lanes::from_array(*x), Lanes::from_array(*y)])
}

/// A vector logarithm would differ from `libm`'s in the last digit, and so change what released links show.
#[inline(always)]
fn log(lanes: Lanes) -> Lanes {
    Lanes::from_array(lanes.to_array().map(libm::log))
}

#[cfg(test)]
mod tests {
    use edgewise_core::stats;
    use rand::SeedableRng;
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;

    #[test]
    fn each_trial_gets_the_normals_that_it_would_alone() {
        let mut together = Normals::new(7, 100);
        let mut alone: Vec<_> =
            (0..BLOCK as u64).map(|trial| Xoshiro128PlusPlus::seed_from_u64((7 << 32) + 100 + trial)).collect();
        for _ in 0..2000 {
            together.renew();
            for (trial, generator) in alone.iter_mut().enumerate() {
                let pair = together.pairs.map(|normals| normals[trial / LANES].to_array()[trial % LANES]);
                assert_eq!(pair, stats::normals(generator));
            }
        }
    }
}
