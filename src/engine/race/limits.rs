//! A table's limits and the player's own stops, in money.

use serde::{Deserialize, Serialize};

use super::{Problem, fields};
use crate::Number;
use crate::link::Reader;

/// What happens to a stake above the maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Over {
    Cap,
    /// The progression starts again.
    Reset,
    /// The trial ends.
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Limits {
    pub min: Option<Number>,
    pub max: Option<Number>,
    pub over: Over,
    /// Play ends at or above this bankroll.
    pub target: Option<Number>,
    /// Play ends at or below this one.
    pub stop: Option<Number>,
}

impl Limits {
    pub(super) fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let [min, max, target, stop] =
            [fields::MIN, fields::MAX, fields::TARGET, fields::STOP].map(|field| reader.optional_number(&field));
        let over = reader.choice(&fields::OVER);
        match (min.zip(max), stop.zip(target)) {
            (Some((min, max)), _) if min > max => Err(Problem::MinAboveMax { min, max }),
            (_, Some((stop, target))) if stop >= target => Err(Problem::StopNotBelowTarget { stop, target }),
            _ => Ok(Self { min, max, over, target, stop }),
        }
    }

    pub(super) fn amounts(&self) -> impl Iterator<Item = Number> + use<> {
        [self.min, self.max, self.target, self.stop].into_iter().flatten()
    }

    pub fn has_any(&self) -> bool {
        self.amounts().next().is_some()
    }
}
