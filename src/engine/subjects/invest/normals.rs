//! Standard normals for a block of trials at once. Each trial gets, to the last digit, what the polar method in
//! `foundation::stats` gives it alone.

use wide::{f64x4 as Lanes, u64x4 as Bits};

use crate::contest::BLOCK;
use crate::foundation::generators::Generators;
use crate::foundation::stats::uniform;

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
            let mut waiting = std::mem::take(&mut missed);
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

/// `libm::log` in lanes, for positive normal numbers. The steps and constants are those of FreeBSD's `e_log.c`:
///
/// Copyright (C) 1993 by Sun Microsystems, Inc. All rights reserved. Developed at SunSoft, a Sun Microsystems, Inc.
/// business. Permission to use, copy, modify, and distribute this software is freely granted, provided that this notice
/// is preserved.
#[inline(always)]
fn log(x: Lanes) -> Lanes {
    const LN_2_HIGH: f64 = f64::from_bits(0x3fe6_2e42_fee0_0000);
    const LN_2_LOW: f64 = f64::from_bits(0x3dea_39ef_3579_3c76);
    const SERIES: [u64; 7] = [
        0x3fe5_5555_5555_5593,
        0x3fd9_9999_9997_fa04,
        0x3fd2_4924_9422_9359,
        0x3fcc_71c5_1d8e_78af,
        0x3fc7_4664_96cb_03de,
        0x3fc3_9a09_d078_c69f,
        0x3fc2_f112_df3e_5244,
    ];
    const ROOT_OF_A_HALF: u64 = 0x3fe6_a09e << 32;
    const MANTISSA_BITS: u32 = 52;
    /// From here, a float's lowest bits count in ones.
    const WHOLE: f64 = (1u64 << MANTISSA_BITS) as f64;

    // x is 2^k × (1 + f), with 1 + f between √½ and √2.
    let bits = x.to_bits() + Bits::splat(1f64.to_bits() - ROOT_OF_A_HALF);
    let k = Lanes::from_bits(bits >> MANTISSA_BITS | Bits::splat(WHOLE.to_bits())) - (WHOLE + 1023.0);
    let f = Lanes::from_bits((bits & Bits::splat((1 << MANTISSA_BITS) - 1)) + Bits::splat(ROOT_OF_A_HALF)) - 1.0;

    let [c1, c2, c3, c4, c5, c6, c7] = SERIES.map(f64::from_bits);
    let half_square = 0.5 * f * f;
    let s = f / (2.0 + f);
    let z = s * s;
    let w = z * z;
    let series = z * (c1 + w * (c3 + w * (c5 + w * c7))) + w * (c2 + w * (c4 + w * c6));
    s * (half_square + series) + k * LN_2_LOW - half_square + f + k * LN_2_HIGH
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;
    use crate::foundation::stats;

    #[test]
    fn the_logarithm_is_libms_to_the_last_digit() {
        let mut generator = Xoshiro128PlusPlus::seed_from_u64(1);
        // No point is nearer the centre than 2^-32.
        for halvings in (0..66).cycle().take(100_000) {
            let edge = [1f64.next_down(), 0.5f64.sqrt(), 0.5][halvings as usize % 3];
            let mut random = || uniform(generator.next_u32()).sqrt();
            let squares = [edge, random(), random(), random()].map(|square| libm::ldexp(square, -halvings));
            assert_eq!(log(Lanes::from_array(squares)).to_array(), squares.map(libm::log));
        }
    }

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
