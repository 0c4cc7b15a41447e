//! A simulated figure beside the exact one.

use edgewise_core::stats::Estimate;

use crate::action::TIE;

/// Whether a simulated figure's 95% error takes in the exact one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Agreement {
    /// The trials are too few, or too alike, to show their error.
    Unknown,
    /// The gap is within the error.
    Covers,
    /// The gap is this many errors, which is more than one.
    Misses(f64),
}

impl Agreement {
    /// Sets the gap between the two against the simulation's error.
    pub fn of(simulated: Estimate, exact: f64) -> Self {
        let gap = (simulated.value - exact).abs();
        match simulated.error {
            Some(error) if gap <= error + TIE => Self::Covers,
            Some(error) if error > 0.0 => Self::Misses(gap / error),
            _ => Self::Unknown,
        }
    }
}
