//! Mean, variance and extremes, merged by the pairwise formula of Chan, Golub and LeVeque.

use serde::{Deserialize, Serialize};

use super::Estimate;

/// A sample's size, mean, spread and range. All are 0 while it is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moments {
    /// How many values it has.
    pub count: u32,
    /// Their average.
    pub mean: f64,
    /// Divided by the count: a sum of squares would overflow on a billion values near 1e150.
    variance: f64,
    /// The lowest of them.
    pub min: f64,
    /// The highest of them.
    pub max: f64,
}

impl Moments {
    /// In two passes, which lose no digits to cancellation.
    pub fn of(values: &[f64]) -> Self {
        let Some(&first) = values.first() else { return Self::default() };
        let count = values.len() as f64;
        // Measured from the first value, equal values have exactly their own mean and no spread.
        let mean = first + values.iter().map(|value| value - first).sum::<f64>() / count;
        Self {
            count: values.len() as u32,
            mean,
            variance: values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / count,
            min: values.iter().copied().fold(first, f64::min),
            max: values.iter().copied().fold(first, f64::max),
        }
    }

    /// Takes in another sample. The last digits depend on the order, so parts merge in theirs.
    pub fn merge(&mut self, other: &Self) {
        if self.count == 0 {
            *self = *other;
        } else if other.count > 0 {
            self.count += other.count;
            let weight = f64::from(other.count) / f64::from(self.count);
            let gap = other.mean - self.mean;
            self.mean += gap * weight;
            self.variance = (1.0 - weight) * (self.variance + weight * gap * gap) + weight * other.variance;
            self.min = self.min.min(other.min);
            self.max = self.max.max(other.max);
        }
    }

    /// The sample's standard deviation, which divides by n − 1. One value has none, and gives 0.
    pub fn sd(&self) -> f64 {
        let count = f64::from(self.count);
        if self.count < 2 { 0.0 } else { self.variance.sqrt() * (count / (count - 1.0)).sqrt() }
    }

    /// The mean, with Student's interval.
    pub fn mean_estimate(&self) -> Estimate {
        Estimate::of_mean(self.mean, self.sd(), self.count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merged_blocks_match_the_closed_form_for_one_to_n() {
        let values: Vec<f64> = (1..=1000).map(f64::from).collect();
        let mut merged = Moments::default();
        values.chunks(37).for_each(|block| merged.merge(&Moments::of(block)));
        assert_eq!((merged.count, merged.min, merged.max), (1000, 1.0, 1000.0));
        assert!((merged.mean - 500.5).abs() < 1e-10);
        assert!((merged.sd() - (1000.0_f64 * 1001.0 / 12.0).sqrt()).abs() < 1e-10);
    }

    #[test]
    fn a_billion_huge_values_stay_finite() {
        let mut merged = Moments::of(&[0.0, 1e150]);
        for _ in 0..29 {
            merged.merge(&merged.clone());
        }
        assert!((merged.sd() / 5e149 - 1.0).abs() < 1e-6);
    }
}
