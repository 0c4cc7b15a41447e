//! Several players who all hold K, on one street.
//!
//! A bluff needs them all to fold, so together they defend as one would. Nobody calls behind a caller, the polar player
//! bluffs as before, and the value is unchanged.

use serde::Serialize;

use super::Report;

/// How several players who all hold K share the defence against one bet.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Defenders {
    /// How many face the bet.
    pub count: u32,
    /// How often one of them calls.
    pub together: f64,
    /// How often each calls if nobody has yet, where they share the defence equally.
    pub each: f64,
    /// How often each is the caller, from the first to act to the last.
    pub callers: Vec<f64>,
}

impl Defenders {
    /// Against the report's first bet. Each folds with the chance (1 − together)^(1 / count).
    pub fn new(report: &Report, count: u32) -> Self {
        let together = report.streets.first().map_or(0.0, |street| street.call);
        let folds = libm::pow(1.0 - together, 1.0 / f64::from(count));
        let mut callers = Vec::new();
        let mut all_have_folded = 1.0;
        for _ in 0..count {
            callers.push(all_have_folded * (1.0 - folds));
            all_have_folded *= folds;
        }
        Self { count, together, each: 1.0 - folds, callers }
    }
}
