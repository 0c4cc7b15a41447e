//! The bet at each count.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault};
use serde::{Deserialize, Serialize};

use super::fields::{BET, MOST_STEPS, parse_count};

/// So many units from this count up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RampStep {
    /// The lowest count that it serves.
    pub from: i32,
    /// 0, or at least 1.
    pub units: Number,
}

impl RampStep {
    fn bets_part_of_a_unit(&self) -> bool {
        Number::ZERO < self.units && self.units < Number::ONE
    }
}

/// Lowest count first. The first step also serves all lower counts, and a bet of 0 sits the round out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ramp(Vec<RampStep>);

impl Ramp {
    /// One unit at every count.
    pub fn flat() -> Self {
        Self(vec![RampStep { from: 0, units: Number::ONE }])
    }

    /// It leaves out the steps that change nothing. `None` unless the counts rise, something is bet, and no bet is
    /// a part of a unit, under which a player counts as ruined.
    pub fn new(steps: &[RampStep]) -> Option<Self> {
        let is_rising = steps.is_sorted_by(|one, next| one.from < next.from);
        let has_a_part = steps.iter().any(RampStep::bets_part_of_a_unit);
        if !is_rising || has_a_part || steps.iter().all(|step| step.units == Number::ZERO) {
            return None;
        }
        let mut steps = steps.to_vec();
        steps.dedup_by_key(|step| step.units);
        Some(Self(steps))
    }

    /// Lowest count first, and never empty.
    pub fn steps(&self) -> &[RampStep] {
        &self.0
    }

    /// The bet at this count.
    pub fn units(&self, count: i32) -> Number {
        let reached = self.0.partition_point(|step| step.from <= count);
        self.0[reached.saturating_sub(1)].units
    }

    /// The highest bet, in units.
    pub fn largest(&self) -> Number {
        self.0.iter().map(|step| step.units).fold(Number::ONE, Ord::max)
    }

    /// The same steps, with each bet changed.
    pub(super) fn with_bets(&self, bet: &dyn Fn(Number) -> Number) -> Self {
        let mut steps: Vec<_> = self.0.iter().map(|step| RampStep { units: bet(step.units), ..*step }).collect();
        steps.dedup_by_key(|step| step.units);
        Self(steps)
    }

    /// Whether the bet is the same at every count.
    pub fn is_flat(&self) -> bool {
        self.0.len() == 1
    }
}

impl FromStr for Ramp {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let step = |text: &str| {
            let (from, units) = text.split_once(':').ok_or(Fault::NotARamp)?;
            let step = RampStep { from: parse_count(from)?, units: BET.parse(units)? };
            if step.bets_part_of_a_unit() { Err(Fault::PartOfAUnit) } else { Ok(step) }
        };
        Self::new(&link::parse_list(&text.replace(": ", ":"), 1..=MOST_STEPS, step)?).ok_or(Fault::NotARamp)
    }
}

impl fmt::Display for RampStep {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.from, self.units)
    }
}

impl fmt::Display for Ramp {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&link::spell_list(&self.0))
    }
}
