//! The arithmetic that staking rules are written in: one exact amount, or a SIMD vector with one trial in each lane.

use std::ops::{Add, BitAnd, BitOr, Mul, Not, Sub};

use bytemuck::{Zeroable, cast};
use wide::{f32x4, f64x2, i32x4};

use super::bet::payouts::Payouts;
use super::rate::{F32_PRODUCT_LIMIT, F64_PRODUCT_LIMIT, Rate};

/// A bankroll that gets here stays here, and is shown as off the scale. Its square still fits a float.
pub(super) const OFF_THE_SCALE: f64 = 1e150;

/// The height of a table in which each lane has a column of its own. A power of two, as for a [`Lookup`].
pub(super) const ROWS: usize = 512;

/// A table of amounts that lanes can index. Its length is a power of two, so masking replaces a bounds check.
pub(super) struct Lookup {
    wide: Box<[f64; Self::LENGTH]>,
    narrow: Box<[f32; Self::LENGTH]>,
}

impl Lookup {
    const LENGTH: usize = 1024;
    pub const LAST: f64 = (Self::LENGTH - 1) as f64;

    pub fn new(values: impl Iterator<Item = f64>) -> Self {
        let mut wide = Box::new([0.0; Self::LENGTH]);
        for (place, value) in wide.iter_mut().zip(values) {
            *place = value;
        }
        Self { narrow: Box::new(wide.map(|value| value as f32)), wide }
    }
}

pub(super) trait Chips: Copy + Zeroable + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    type Mask: Copy + BitAnd<Output = Self::Mask> + BitOr<Output = Self::Mask> + Not<Output = Self::Mask>;
    const LANES: usize;
    /// Results are exact while every amount, times the weight of any rate applied to it, is at most this.
    const PRODUCT_LIMIT: f64;

    fn all(value: f64) -> Self;
    fn from_lanes(lane: impl Fn(usize) -> f64) -> Self;
    /// The first `LANES` of these.
    fn from_rolls(rolls: &[f32]) -> Self;
    fn lane(&self, index: usize) -> f64;
    fn set_lane(&mut self, index: usize, value: f64);

    /// Of the two amounts in this and in `greater`, at most one may be negative.
    fn lesser(self, other: Self) -> Self;
    fn greater(self, other: Self) -> Self;
    fn share_of(self, whole: Self) -> Self;
    /// `floor(self × rate)`.
    fn times(self, rate: &Rate) -> Self;
    /// `ceil(self × rate)`.
    fn times_up(self, rate: &Rate) -> Self;
    /// The change in a bankroll from this stake.
    fn paid(self, roll: Self, payouts: &Payouts) -> Self;
    /// The entry at this place.
    fn look_up(self, table: &Lookup) -> Self;
    /// Each lane's own entry, from the row with this number.
    fn pick_from(self, rows: &[Self; ROWS]) -> Self;
    /// Makes these each lane's own entry, in the row with that number.
    fn put_in(self, rows: &mut [Self; ROWS], row: Self);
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

    fn lane(&self, _: usize) -> f64 {
        *self
    }

    fn set_lane(&mut self, _: usize, value: f64) {
        *self = value;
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

    fn times_up(self, rate: &Rate) -> Self {
        rate.up_of(self)
    }

    fn paid(self, roll: Self, payouts: &Payouts) -> Self {
        payouts.exact(self, roll)
    }

    fn look_up(self, table: &Lookup) -> Self {
        table.wide[self as usize % Lookup::LENGTH]
    }

    fn pick_from(self, rows: &[Self; ROWS]) -> Self {
        rows[self as usize % ROWS]
    }

    fn put_in(self, rows: &mut [Self; ROWS], row: Self) {
        rows[row as usize % ROWS] = self;
    }

    fn is_below(self, other: Self) -> bool {
        self < other
    }

    fn choose(mask: bool, if_so: Self, if_not: Self) -> Self {
        if mask { if_so } else { if_not }
    }

    fn settle(self, change: Self) -> Self {
        if self < OFF_THE_SCALE { (self + change).lesser(OFF_THE_SCALE).greater(0.0) } else { self }
    }
}

/// For each lane, bits that end in its small whole number. The addition is far faster than a conversion would be.
macro_rules! low_bits {
    ($whole:expr, $float:ty) => {
        ($whole + Self::splat(1.0 / <$float>::EPSILON)).to_bits().to_array()
    };
}

macro_rules! vector_chips {
    ($vector:ident, $float:ty, $lanes:literal, $limit:expr, $entries:ident, $lesser:path, $greater:path) => {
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
            fn lane(&self, index: usize) -> f64 {
                self.as_array()[index].into()
            }

            #[inline(always)]
            fn set_lane(&mut self, index: usize, value: f64) {
                self.as_mut_array()[index] = value as $float;
            }

            #[inline(always)]
            fn lesser(self, other: Self) -> Self {
                $lesser(self, other)
            }

            #[inline(always)]
            fn greater(self, other: Self) -> Self {
                $greater(self, other)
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
            fn times_up(self, rate: &Rate) -> Self {
                Self::ZERO - (<Self as Chips>::all(rate.nudge) - self * <Self as Chips>::all(rate.value)).floor()
            }

            #[inline(always)]
            fn paid(self, roll: Self, payouts: &Payouts) -> Self {
                let net = (roll + <Self as Chips>::all(payouts.offset)).look_up(&payouts.nets);
                (self * net + <Self as Chips>::all(payouts.nudge)).floor()
            }

            #[inline(always)]
            fn look_up(self, table: &Lookup) -> Self {
                let places = low_bits!(self, $float);
                Self::from_array(std::array::from_fn(|lane| table.$entries[places[lane] as usize % Lookup::LENGTH]))
            }

            #[inline(always)]
            fn pick_from(self, rows: &[Self; ROWS]) -> Self {
                let row = low_bits!(self, $float);
                Self::from_array(std::array::from_fn(|lane| rows[row[lane] as usize % ROWS].as_array()[lane]))
            }

            #[inline(always)]
            fn put_in(self, rows: &mut [Self; ROWS], row: Self) {
                let row = low_bits!(row, $float);
                for lane in 0..$lanes {
                    rows[row[lane] as usize % ROWS].as_mut_array()[lane] = self.as_array()[lane];
                }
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

vector_chips!(f32x4, f32, 4, F32_PRODUCT_LIMIT, narrow, lesser_by_bits, greater_by_bits);
vector_chips!(f64x2, f64, 2, F64_PRODUCT_LIMIT, wide, f64x2::fast_min, f64x2::fast_max);

// Unless both are negative, two floats are in the order of their bits. That takes one instruction, where a running
// `f32x4::fast_min` is compiled to four for wasm.
#[inline(always)]
fn lesser_by_bits(one: f32x4, other: f32x4) -> f32x4 {
    cast(i32x4::min(cast(one), cast(other)))
}

#[inline(always)]
fn greater_by_bits(one: f32x4, other: f32x4) -> f32x4 {
    cast(i32x4::max(cast(one), cast(other)))
}
