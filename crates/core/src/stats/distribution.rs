//! A sample of non-negative numbers, kept as sorted values with counts.
//!
//! To bound its size, it drops low bits from every value until few enough differ. How many bits go depends on the
//! sample alone, never on how it was cut up or in which order the pieces were merged.

use serde::{Deserialize, Serialize};

use super::Estimate;
use super::estimate::Z;
use crate::packed;

/// The values of a sample, each rounded down by at most [`Self::resolution`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Distribution {
    /// Each value's bits, which sort as the value does.
    #[serde(with = "packed")]
    bits: Vec<u64>,
    /// For each, how many of the sample are no higher.
    #[serde(with = "packed")]
    reached: Vec<u32>,
    dropped_bits: u32,
}

/// A quantile with its interval.
pub struct Tail {
    /// The lower end of its 95% interval.
    pub low: f64,
    /// The quantile itself.
    pub value: f64,
    /// `None` if the sample is too small to bound it.
    pub high: Option<f64>,
}

impl Distribution {
    /// The exact sample of these values, none of which may be negative.
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        // Adding zero turns −0 into 0.
        let mut bits: Vec<u64> = values.map(|value| (value + 0.0).to_bits()).collect();
        bits.sort_unstable();
        let mut sample = Self::default();
        for (bits, reached) in bits.into_iter().zip(1..) {
            sample.push(bits, reached);
        }
        sample
    }

    /// Adds a value that is no lower than any so far.
    #[inline(always)]
    fn push(&mut self, bits: u64, reached: u32) {
        let length = self.bits.len();
        if length > 0 && self.bits[length - 1] == bits {
            self.reached[length - 1] = reached;
        } else {
            self.bits.push(bits);
            self.reached.push(reached);
        }
    }

    /// Takes in another sample, and rounds until at most `most_cells` values differ.
    pub fn merge(&mut self, other: &Self, most_cells: usize) {
        *self = self.joined(other, self.dropped_bits.max(other.dropped_bits));
        while self.bits.len() > most_cells {
            *self = self.joined(&Self::default(), self.dropped_bits + 1);
        }
    }

    fn joined(&self, other: &Self, dropped_bits: u32) -> Self {
        let most = self.bits.len() + other.bits.len();
        let mut whole = Self { bits: Vec::with_capacity(most), reached: Vec::with_capacity(most), dropped_bits };
        let mut own = 0;
        let mut others = 0;
        let mut own_reached = 0;
        let mut others_reached = 0;
        while own + others < most {
            let bits;
            if others == other.bits.len() || (own < self.bits.len() && self.bits[own] <= other.bits[others]) {
                bits = self.bits[own];
                own_reached = self.reached[own];
                own += 1;
            } else {
                bits = other.bits[others];
                others_reached = other.reached[others];
                others += 1;
            }
            whole.push(bits >> dropped_bits << dropped_bits, own_reached + others_reached);
        }
        whole
    }

    /// Each value with its count, lowest first.
    pub fn cells(&self) -> impl Iterator<Item = (f64, u32)> {
        (0..self.bits.len()).map(|index| {
            let before = if index == 0 { 0 } else { self.reached[index - 1] };
            (f64::from_bits(self.bits[index]), self.reached[index] - before)
        })
    }

    /// The size of the sample.
    pub fn count(&self) -> u32 {
        self.reached.last().copied().unwrap_or_default()
    }

    /// The most by which a value was rounded down, as a share of itself. It is 0 while the sample is exact.
    pub fn resolution(&self) -> f64 {
        if self.dropped_bits == 0 { 0.0 } else { f64::from_bits(1f64.to_bits() + (1 << self.dropped_bits)) - 1.0 }
    }

    /// The value of this rank, counting from 0.
    pub fn ranked(&self, rank: u32) -> f64 {
        let index = self.reached.partition_point(|reached| *reached <= rank);
        self.bits.get(index).map_or(0.0, |bits| f64::from_bits(*bits))
    }

    /// Interpolates linearly at rank (n − 1) × `share`, as pandas does.
    pub fn quantile(&self, share: f64) -> f64 {
        let rank = f64::from(self.count().saturating_sub(1)) * share;
        let (below, above) = (self.ranked(rank.floor() as u32), self.ranked(rank.ceil() as u32));
        below + (above - below) * rank.fract()
    }

    /// The least value that at most `share` of the sample exceeds, between the values at the ends of its 95% interval.
    pub fn upper_tail(&self, share: f64) -> Tail {
        let count = f64::from(self.count());
        let rank = (count - 1.0 - (count * share).floor()).max(0.0);
        let reach = (Z * (count * share * (1.0 - share)).sqrt()).ceil() + 1.0;
        Tail {
            low: self.ranked((rank - reach).max(0.0) as u32),
            value: self.ranked(rank as u32),
            high: (rank + reach < count).then(|| self.ranked((rank + reach) as u32)),
        }
    }

    /// The median, with the longer arm of the interval between two ranks, which assumes nothing about the shape.
    pub fn median_estimate(&self) -> Estimate {
        let (value, count) = (self.quantile(0.5), self.count());
        let outside = (f64::from(count) - Z * f64::from(count).sqrt() - 1.0) / 2.0;
        let error = (outside >= 0.0).then(|| {
            let (low, high) = (self.ranked(outside as u32), self.ranked(count - 1 - outside as u32));
            (value - low).max(high * (1.0 + self.resolution()) - value)
        });
        Estimate { value, error }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn squares_in_pieces(piece: usize, most_cells: usize) -> Distribution {
        let values: Vec<f64> = (0..10_000u32).map(|index| f64::from((index * 7919 % 10_000).pow(2))).collect();
        let mut whole = Distribution::default();
        values.chunks(piece).for_each(|piece| whole.merge(&Distribution::of(piece.iter().copied()), most_cells));
        whole
    }

    #[test]
    fn quantiles_interpolate() {
        let sample = Distribution::of([10.0, 0.0, 2.0, 2.0].into_iter());
        assert_eq!([0.0, 0.25, 0.5, 0.75, 1.0].map(|share| sample.quantile(share)), [0.0, 1.5, 2.0, 4.0, 10.0]);
    }

    #[test]
    fn a_bounded_sample_is_within_its_stated_resolution_however_it_was_cut() {
        let (exact, bounded) = (squares_in_pieces(100, usize::MAX), squares_in_pieces(100, 500));
        assert_eq!(bounded, squares_in_pieces(3333, 500));
        assert!(bounded.bits.len() <= 500 && exact.resolution() == 0.0);
        for share in [0.01, 0.25, 0.5, 0.99] {
            let excess = exact.quantile(share) / bounded.quantile(share) - 1.0;
            assert!((0.0..=bounded.resolution()).contains(&excess), "{share}");
        }
    }

    #[test]
    fn the_median_of_a_hundred_lies_between_the_40th_and_the_61st() {
        let estimate = Distribution::of((1..=100).map(f64::from)).median_estimate();
        assert_eq!(estimate, Estimate { value: 50.5, error: Some(10.5) });
        assert_eq!(Distribution::of([1.0, 2.0].into_iter()).median_estimate().error, None);
    }
}
