//! A table's limits and the player's own stops, in money.

use edgewise_core::Number;
use edgewise_core::builder::Invalid;
use edgewise_core::link::Choice;
use serde::{Deserialize, Serialize};

use super::{Problem, fields};

/// What happens to a stake above the maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Over {
    /// The maximum is staked.
    Cap,
    /// The progression starts again.
    Reset,
    /// The trial ends.
    Stop,
}

impl Over {
    /// Its key and its words in a link.
    pub const NAMES: Choice<Self> =
        Choice { key: "over", options: &[("cap", Self::Cap), ("reset", Self::Reset), ("stop", Self::Stop)] };
}

/// What happens to a stake that the bankroll cannot cover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Short {
    /// As much is staked as the bankroll covers.
    #[default]
    Cut,
    /// The trial ends, and keeps what is left.
    Stop,
}

impl Short {
    /// Its key and its words in a link.
    pub const NAMES: Choice<Self> = Choice { key: "short", options: &[("cut", Self::Cut), ("stop", Self::Stop)] };
}

/// What happens on reaching the daily loss limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breach {
    /// The rest of that day's rounds are sat out.
    #[default]
    Sit,
    /// Play ends for good, as in a trading challenge.
    Fail,
}

impl Breach {
    /// Its key and its words in a link.
    pub const NAMES: Choice<Self> = Choice { key: "day_breach", options: &[("sit", Self::Sit), ("fail", Self::Fail)] };
}

/// The table's limits and the player's own stops, in money. `None` sets no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// A smaller stake is raised to this.
    pub min: Option<Number>,
    /// The largest stake that the table takes.
    pub max: Option<Number>,
    /// What happens to a stake above `max`.
    pub over: Over,
    /// Play ends at or above this bankroll.
    pub target: Option<Number>,
    /// Play ends at or below this one.
    pub stop: Option<Number>,
    /// What happens to a stake that the bankroll cannot cover.
    pub short: Short,
    /// Play ends at or below the highest bankroll so far less this amount.
    pub trail: Option<Number>,
    /// The daily limit is reached once the bankroll is this much below where the day began.
    pub day_loss: Option<Number>,
    /// How many rounds make a day.
    pub day_rounds: u32,
    /// What happens on reaching `day_loss`.
    pub day_breach: Breach,
    /// A target beyond which nothing is paid.
    pub ceiling: Option<Number>,
}

/// No limit and no stop.
impl Default for Limits {
    fn default() -> Self {
        Self {
            min: None,
            max: None,
            over: Over::NAMES.default(),
            target: None,
            stop: None,
            short: Short::Cut,
            trail: None,
            day_loss: None,
            day_rounds: fields::DAY_ROUNDS.whole_default(),
            day_breach: Breach::Sit,
            ceiling: None,
        }
    }
}

impl Limits {
    pub(super) fn check_ranges(&self) -> Result<(), Invalid<Problem>> {
        let settings = [
            (fields::MIN, self.min),
            (fields::MAX, self.max),
            (fields::TARGET, self.target),
            (fields::CEILING, self.ceiling),
            (fields::STOP, self.stop),
            (fields::TRAIL, self.trail),
            (fields::DAY_LOSS, self.day_loss),
        ];
        for (field, amount) in settings {
            if let Some(amount) = amount {
                Invalid::unless_in_range(&field, amount)?;
            }
        }
        Invalid::unless_in_range(&fields::DAY_ROUNDS, self.day_rounds)
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        if let (Some(min), Some(max)) = (self.min, self.max)
            && min > max
        {
            return Err(Problem::MinAboveMax { min, max });
        }
        if let (Some(stop), Some(target)) = (self.stop, self.goal())
            && stop >= target
        {
            return Err(Problem::StopNotBelowTarget { stop, target });
        }
        Ok(())
    }

    /// The bankroll at which play ends in success: the target or the ceiling, whichever is lower.
    pub fn goal(&self) -> Option<Number> {
        self.target.into_iter().chain(self.ceiling).min()
    }

    pub(super) fn amounts(&self) -> impl Iterator<Item = Number> + use<> {
        [self.min, self.max, self.target, self.ceiling, self.stop, self.trail, self.day_loss].into_iter().flatten()
    }

    /// Whether a stop follows the bankroll's path, and not only its level.
    pub(super) fn has_moving_stop(&self) -> bool {
        self.trail.is_some() || self.day_loss.is_some()
    }

    /// The table's own limits, with none of the player's stops.
    pub(super) fn of_the_table(&self) -> Self {
        Self { min: self.min, max: self.max, over: self.over, ..Self::default() }
    }

    /// Whether anything but the bankroll can bound a stake or end play.
    pub fn has_any(&self) -> bool {
        self.amounts().next().is_some() || self.short == Short::Stop
    }
}
