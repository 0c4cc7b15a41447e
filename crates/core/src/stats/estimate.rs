//! Simulated figures with their 95% errors.

use serde::{Deserialize, Serialize};

/// The normal distribution's 97.5% point.
pub const Z: f64 = 1.959_963_984_540_054;

/// A figure whose true value lies within `error` of it, 19 times in 20.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// The figure itself.
    pub value: f64,
    /// `None` if there are too few trials to tell.
    pub error: Option<f64>,
}

impl Estimate {
    /// Student's interval.
    pub fn of_mean(mean: f64, sd: f64, count: u32) -> Self {
        Self { value: mean, error: (count > 1).then(|| student(count - 1) * sd / f64::from(count).sqrt()) }
    }

    /// The same in another unit. `scale` must multiply by a positive number.
    #[must_use]
    pub fn map(self, scale: impl Fn(f64) -> f64) -> Self {
        Self { value: scale(self.value), error: self.error.map(scale) }
    }
}

/// Student's 97.5% point, by the expansion in Abramowitz and Stegun, 26.7.5, where that is good to 0.1%.
pub fn student(freedom: u32) -> f64 {
    const FIRST_FEW: [f64; 5] = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706];
    if let Some(point) = FIRST_FEW.get(freedom as usize - 1) {
        return *point;
    }
    let (square, inverse) = (Z * Z, 1.0 / f64::from(freedom));
    let first = (square + 1.0) / 4.0;
    let second = ((5.0 * square + 16.0) * square + 3.0) / 96.0;
    let third = (((3.0 * square + 19.0) * square + 17.0) * square - 15.0) / 384.0;
    Z * (1.0 + inverse * (first + inverse * (second + inverse * third)))
}

/// The chance that Student's t is above this, by the finite series in Abramowitz and Stegun, 26.7.3 and 26.7.4.
pub fn student_tail(t: f64, freedom: u32) -> f64 {
    let angle = libm::atan(t / f64::from(freedom).sqrt());
    let (sine, cosine) = libm::sincos(angle);
    let is_odd = freedom % 2 == 1;
    let mut term = if is_odd { cosine } else { 1.0 };
    let mut sum = 0.0;
    for power in (freedom % 2..freedom - 1).step_by(2) {
        sum += term;
        term *= cosine * cosine * f64::from(power + 1) / f64::from(power + 2);
    }
    let within = if is_odd { std::f64::consts::FRAC_2_PI * (angle + sine * sum) } else { sine * sum };
    // Neither tail is ever empty, though the series cannot tell one this thin from nothing.
    const THINNEST: f64 = 1e-12;
    ((1.0 - within) / 2.0).clamp(THINNEST, 1.0 - THINNEST)
}

/// How often something happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    /// The trials in which it did.
    pub hits: u32,
    /// The trials in all.
    pub trials: u32,
}

impl Share {
    /// The fraction of the trials, or 0 of none.
    pub fn value(self) -> f64 {
        f64::from(self.hits) / f64::from(self.trials.max(1))
    }

    /// The longer arm of Wilson's interval or, for what never or always happened, the rule of three.
    pub fn error(self) -> f64 {
        let (share, trials) = (self.value(), f64::from(self.trials.max(1)));
        if self.hits == 0 || self.hits == self.trials {
            return (3.0 / trials).min(1.0);
        }
        let pull = Z * Z / trials;
        let half_width = (pull * (share * (1.0 - share) + pull / 4.0)).sqrt();
        (half_width + pull * (0.5 - share).abs()) / (1.0 + pull)
    }
}

/// Exports hold the bare fraction.
impl Serialize for Share {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.value())
    }
}

/// The chance that a standard normal is below this point.
pub fn normal_below(point: f64) -> f64 {
    libm::erfc(-point / std::f64::consts::SQRT_2) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn student_matches_printed_tables() {
        for (freedom, point) in [(6, 2.4469), (10, 2.2281), (30, 2.0423), (120, 1.9799)] {
            assert!((student(freedom) / point - 1.0).abs() < 1e-3, "{freedom}");
        }
    }

    #[test]
    fn students_tail_matches_printed_tables() {
        for (freedom, point, tail) in [(1, 12.7062, 0.025), (2, 2.92, 0.05), (19, 2.8609, 0.005), (120, 1.9799, 0.025)]
        {
            assert!((student_tail(point, freedom) / tail - 1.0).abs() < 1e-3, "{freedom}");
            assert!((student_tail(-point, freedom) + tail - 1.0).abs() < 1e-4, "{freedom}");
        }
    }

    #[test]
    fn wilson_matches_newcombes_example() {
        // Newcombe (1998): 15 of 148 gives 0.0624 to 0.1605.
        let share = Share { hits: 15, trials: 148 };
        assert!((share.value() + share.error() - 0.1605).abs() < 5e-5);
    }

    #[test]
    fn what_was_never_seen_is_not_impossible() {
        assert_eq!(Share { hits: 0, trials: 1000 }.error(), 0.003);
    }
}
