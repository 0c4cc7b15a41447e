//! What a count means in each system, so that a ramp and indices can follow a change of tags or of decks.

use super::tags::{COUNTS, Tags};
use crate::shoe::Shoe;

/// A system's counts, as a line through those of Hi-Lo.
#[derive(Clone, Copy)]
pub(crate) struct CountScale {
    /// The equal of Hi-Lo's 2, where the edge has just turned.
    middle: f64,
    /// The equal of one Hi-Lo count more.
    stride: f64,
}

impl CountScale {
    pub fn of(tags: Tags, shoe: &Shoe, start_count: i32) -> Self {
        let level = (tags.variance(&Shoe::INFINITE) / Tags::HI_LO.variance(&Shoe::INFINITE)).sqrt();
        if tags.is_balanced() {
            return Self { middle: 2.0 * level, stride: level };
        }
        // Where the running count is the whole shoe's, the unseen cards are as rich at any depth.
        let total = tags.total(shoe);
        let stride = (total.abs() / 8.0).max(level);
        Self { middle: f64::from(start_count) + total - 2.0 * stride * total.signum(), stride }
    }

    /// The equal of one Hi-Lo count, in whole counts of this system.
    pub fn whole_stride(self) -> i32 {
        self.stride.round().max(1.0) as i32
    }

    /// A few counts that are worth a step of a ramp: from where the shoe is ordinary to where it is rich.
    pub fn telling_counts(self) -> Vec<i32> {
        let stride = self.whole_stride();
        let middle = (self.middle / f64::from(stride)).round() as i32;
        (middle - 3..=middle + 4).map(|step| step * stride).filter(|count| COUNTS.contains(count)).collect()
    }

    /// The distance between two counts, in the other system. One that is not 0 stays so.
    pub fn gap_in(self, other: Self, gap: i32) -> i32 {
        gap.signum() * (f64::from(gap.abs()) / self.stride * other.stride).round().max(1.0) as i32
    }

    /// The count in the other system that equals this one.
    pub fn count_in(self, other: Self, count: i32) -> i32 {
        let equal = other.middle + (f64::from(count) - self.middle) / self.stride * other.stride;
        (equal.round() as i32).clamp(*COUNTS.start(), *COUNTS.end())
    }
}
