//! Strategies as a link names them. `rules` says how each one stakes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::fields;
use crate::Number;
use crate::link::{Choice, Fault, NumberField, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum System {
    Kelly,
    Fraction,
    Flat,
    Martingale,
}

impl System {
    pub const NAMES: Choice<Self> = Choice {
        key: fields::STRATEGIES,
        options: &[
            ("kelly", Self::Kelly),
            ("fraction", Self::Fraction),
            ("flat", Self::Flat),
            ("martingale", Self::Martingale),
        ],
    };

    /// What the number after the colon is.
    pub fn size_field(self) -> NumberField {
        match self {
            Self::Kelly => fields::KELLY_MULTIPLE,
            Self::Fraction => fields::FRACTION,
            Self::Flat | Self::Martingale => fields::BASE_STAKE,
        }
    }
}

/// A staking system with its bet size, such as `martingale:10`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strategy {
    pub(super) system: System,
    pub(super) size: Number,
}

impl Strategy {
    /// The system at a size that suits this bankroll.
    pub fn typical(system: System, bankroll: Number, chip: Number) -> Self {
        let stake = |one_in: i64| {
            let chips = bankroll.checked_div(chip).map_or(1, |chips| chips.numerator() / chips.denominator() / one_in);
            chip.checked_mul(Number::whole(chips.max(1))).unwrap_or(chip)
        };
        let size = match system {
            System::Kelly => Number::new(1, 2),
            System::Fraction => Number::new(2, 100),
            System::Flat => stake(100),
            System::Martingale => stake(1000),
        };
        Self { system, size }
    }

    pub fn system(&self) -> System {
        self.system
    }

    pub fn size(&self) -> Number {
        self.size
    }

    /// The link's spelling of this strategy at another size, which reading the link then checks.
    pub fn resized(&self, size: Number) -> String {
        Self { size, ..self.clone() }.to_string()
    }

    /// The size, if it is an amount of money.
    pub(super) fn base_stake(&self) -> Option<Number> {
        (self.system.size_field().unit == Unit::Amount).then_some(self.size)
    }
}

impl FromStr for Strategy {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let (name, size) = text.split_once(':').unwrap_or((text, ""));
        let system = System::NAMES.parse(name)?;
        Ok(Self { system, size: system.size_field().parse(size)? })
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", System::NAMES.word(self.system), self.size)
    }
}
