//! How eight hands' numbers are stored: as they are, or in 16 bits each.
//!
//! Two numbers of 16 bits share a 32-bit lane, so a shift or a mask takes each out and no lane has to move.

use bytemuck::cast;
use wide::{f32x4, i32x4, u32x4};

use super::rows::Vector;

const HIGH_HALF: u32x4 = u32x4::splat(0xffff_0000);
const LOW_HALF: u32x4 = u32x4::splat(0xffff);

/// A stored [`Vector`].
pub(crate) trait Cell: Copy {
    fn of(vector: Vector) -> Self;
    fn get(self) -> Vector;
}

impl Cell for Vector {
    #[inline(always)]
    fn of(vector: Vector) -> Self {
        vector
    }

    #[inline(always)]
    fn get(self) -> Vector {
        self
    }
}

/// The upper half of each float, rounded: "bfloat16". It has the whole range of a float, so a table needs no scale.
#[derive(Clone, Copy, Default)]
pub(crate) struct ShortFloats(u32x4);

impl Cell for ShortFloats {
    #[inline(always)]
    fn of(vector: Vector) -> Self {
        const HALF_A_STEP: u32x4 = u32x4::splat(0x8000);
        let [high, low]: [u32x4; 2] = cast(vector);
        Self((high + HALF_A_STEP) & HIGH_HALF | (low + HALF_A_STEP) >> 16)
    }

    #[inline(always)]
    fn get(self) -> Vector {
        cast([self.0 & HIGH_HALF, self.0 << 16])
    }
}

/// Whole numbers from 0 to [`Self::WHOLE`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Parts(pub u32x4);

impl Parts {
    /// The parts of an action that is always taken.
    pub const WHOLE: f32 = u16::MAX as f32;
}

impl Cell for Parts {
    #[inline(always)]
    fn of(vector: Vector) -> Self {
        // A float of this size counts in ones, so the sum has the rounded number in its last bits.
        const ROUNDER: f32 = (3 << 22) as f32;
        let [high, low]: [u32x4; 2] = cast(vector + Vector::splat(ROUNDER));
        Self(high << 16 | low & LOW_HALF)
    }

    #[inline(always)]
    fn get(self) -> Vector {
        let as_floats = |whole: u32x4| f32x4::from_i32x4(cast::<_, i32x4>(whole));
        cast([as_floats(self.0 >> 16), as_floats(self.0 & LOW_HALF)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_floats_keep_eight_bits_at_any_size() {
        let numbers = [0.0, 1.0, -1.0, 1.2345e-30, -9.8765e20, 255.9, -0.333, 1.003_9];
        for (kept, number) in ShortFloats::of(Vector::from(numbers)).get().to_array().into_iter().zip(numbers) {
            assert!((kept - number).abs() <= number.abs() / 256.0, "{kept}, {number}");
        }
    }

    #[test]
    fn parts_are_rounded_to_the_nearest() {
        let numbers = [0.0, 0.4, 0.6, 65_535.2, 32_767.7, -0.1, 65_534.4, 12.0];
        assert_eq!(Parts::of(Vector::from(numbers)).get().to_array(), numbers.map(f32::round));
    }
}
