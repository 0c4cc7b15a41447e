//! The arithmetic that staking rules are written in: one exact amount, or a SIMD vector with one trial in each lane.

use std::ops::{Add, Mul, Sub};

use wide::{f32x4, f64x2};

use super::rate::{F32_PRODUCT_LIMIT, F64_PRODUCT_LIMIT, Rate};

/// A bankroll that gets here stays here, and is shown as off the scale. Its square still fits a float.
pub(super) const OFF_THE_SCALE: f64 = 1e150;

pub(super) trait Chips: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    type Mask: Copy;
    const LANES: usize;
    /// Results are exact while every amount, times the weight of any rate applied to it, is at most this.
    const PRODUCT_LIMIT: f64;

    fn all(value: f64) -> Self;
    fn from_lanes(lane: impl Fn(usize) -> f64) -> Self;
    /// The first `LANES` of these.
    fn from_rolls(rolls: &[f32]) -> Self;
    fn lane(self, index: usize) -> f64;

    fn lesser(self, other: Self) -> Self;
    fn greater(self, other: Self) -> Self;
    fn share_of(self, whole: Self) -> Self;
    /// `floor(self × rate)`.
    fn times(self, rate: &Rate) -> Self;
    fn is_below(self, other: Self) -> Self::Mask;
    fn choose(mask: Self::Mask, if_so: Self, if_not: Self) -> Self;

    /// A bankroll after a gain or a loss.
    #[inline(always)]
    fn settle(self, change: Self) -> Self {
        self + change
    }
}

impl Chips for f64 {
    type Mask = bool;
    const LANES: usize = 1;
    const PRODUCT_LIMIT: f64 = f64::INFINITY;

    fn all(value: f64) -> Self {
        value
    }

    fn from_lanes(lane: impl Fn(usize) -> f64) -> Self {
        lane(0)
    }

    fn from_rolls(rolls: &[f32]) -> Self {
        rolls[0].into()
    }

    fn lane(self, _: usize) -> f64 {
        self
    }

    // `f64::min` and `f64::max` care about NaN, which costs a function call in wasm.
    fn lesser(self, other: Self) -> Self {
        if other < self { other } else { self }
    }

    fn greater(self, other: Self) -> Self {
        if other > self { other } else { self }
    }

    fn share_of(self, whole: Self) -> Self {
        self / whole
    }

    fn times(self, rate: &Rate) -> Self {
        rate.of(self)
    }

    fn is_below(self, other: Self) -> bool {
        self < other
    }

    fn choose(mask: bool, if_so: Self, if_not: Self) -> Self {
        if mask { if_so } else { if_not }
    }

    fn settle(self, change: Self) -> Self {
        if self < OFF_THE_SCALE { (self + change).lesser(OFF_THE_SCALE) } else { self }
    }
}

macro_rules! vector_chips {
    ($vector:ident, $float:ty, $lanes:literal, $limit:expr) => {
        impl Chips for $vector {
            type Mask = Self;
            const LANES: usize = $lanes;
            const PRODUCT_LIMIT: f64 = $limit;

            #[inline(always)]
            fn all(value: f64) -> Self {
                Self::splat(value as $float)
            }

            #[inline(always)]
            fn from_lanes(lane: impl Fn(usize) -> f64) -> Self {
                Self::from_array(std::array::from_fn(|index| lane(index) as $float))
            }

            #[inline(always)]
            fn from_rolls(rolls: &[f32]) -> Self {
                Self::from_array(std::array::from_fn(|index| rolls[index].into()))
            }

            #[inline(always)]
            fn lane(self, index: usize) -> f64 {
                self.to_array()[index].into()
            }

            #[inline(always)]
            fn lesser(self, other: Self) -> Self {
                self.fast_min(other)
            }

            #[inline(always)]
            fn greater(self, other: Self) -> Self {
                self.fast_max(other)
            }

            #[inline(always)]
            fn share_of(self, whole: Self) -> Self {
                self / whole
            }

            #[inline(always)]
            fn times(self, rate: &Rate) -> Self {
                (self * <Self as Chips>::all(rate.value) + <Self as Chips>::all(rate.nudge)).floor()
            }

            #[inline(always)]
            fn is_below(self, other: Self) -> Self {
                self.simd_lt(other)
            }

            #[inline(always)]
            fn choose(mask: Self, if_so: Self, if_not: Self) -> Self {
                mask.select(if_so, if_not)
            }
        }
    };
}

vector_chips!(f32x4, f32, 4, F32_PRODUCT_LIMIT);
vector_chips!(f64x2, f64, 2, F64_PRODUCT_LIMIT);
