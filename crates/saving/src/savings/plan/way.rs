//! The ways of spending. Each rate is yearly, and a twelfth of it is taken each month.
//!
//! A need is all that is spent. Any other way says what the savings give, and running incomes are spent on top of that.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault, Field};
use serde::{Deserialize, Serialize};

use crate::savings::fields::{ASSUMED_RETURN, CEILING, FLOOR, GUARDED_RATE, NEED, RATE};

/// A withdrawal rule: how much is taken each month of retirement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Way {
    /// So much money every month.
    Need {
        /// After tax, and with whatever a pension pays of it.
        amount: Number,
    },
    /// The same amount every month, which the wealth at retirement sets.
    Amount {
        /// A year's income, as a share of the wealth at retirement.
        rate: Number,
    },
    /// An income that follows the wealth, and so never runs out.
    Share {
        /// A year's income, as a share of the present wealth.
        rate: Number,
    },
    /// An income that follows the wealth, within bounds.
    Bounded {
        /// A year's income, as a share of the present wealth.
        rate: Number,
        /// The least, as a multiple of the first month's income, up to 1.
        floor: Number,
        /// The most, as such a multiple, from 1.
        ceiling: Number,
    },
    /// The same amount every month, until Guyton and Klinger's yearly check cuts or raises it by a tenth.
    Guardrails {
        /// The first year's income, as a share of the wealth at retirement.
        rate: Number,
    },
    /// What would use the wealth up evenly over the months that remain: variable percentage withdrawal.
    Remaining {
        /// The yearly return that it counts on.
        growth: Number,
    },
}

impl Way {
    /// Those of a link that names none.
    pub const USUAL: [Self; 3] = [
        Self::Amount { rate: RATE.default },
        Self::Share { rate: RATE.default },
        Self::Bounded { rate: RATE.default, floor: FLOOR.default, ceiling: CEILING.default },
    ];

    /// One of each kind, at its default size.
    pub const KINDS: [Self; 6] = [
        Self::Need { amount: NEED.default },
        Self::USUAL[0],
        Self::USUAL[1],
        Self::USUAL[2],
        Self::Guardrails { rate: GUARDED_RATE.default },
        Self::Remaining { growth: ASSUMED_RETURN.default },
    ];

    /// As a link spells it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Need { .. } => "need",
            Self::Amount { .. } => "amount",
            Self::Share { .. } => "share",
            Self::Bounded { .. } => "bounded",
            Self::Guardrails { .. } => "guardrails",
            Self::Remaining { .. } => "vpw",
        }
    }

    /// The number after its word, with the field that declares that.
    pub fn size(self) -> (Number, Field) {
        match self {
            Self::Need { amount } => (amount, NEED),
            Self::Amount { rate } | Self::Share { rate } | Self::Bounded { rate, .. } => (rate, RATE),
            Self::Guardrails { rate } => (rate, GUARDED_RATE),
            Self::Remaining { growth } => (growth, ASSUMED_RETURN),
        }
    }

    /// The monthly amount, if it is a need.
    pub fn need(self) -> Option<Number> {
        if let Self::Need { amount } = self { Some(amount) } else { None }
    }
}

impl FromStr for Way {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let text = link::normalise(text);
        let parts: Vec<_> = text.split(':').map(str::trim).collect();
        let part = |place: usize, field: Field| parts.get(place).map_or(Ok(field.default), |text| field.parse(text));
        match (parts[0], parts.len()) {
            ("need", ..=2) => Ok(Self::Need { amount: part(1, NEED)? }),
            ("guardrails", ..=2) => Ok(Self::Guardrails { rate: part(1, GUARDED_RATE)? }),
            ("vpw", ..=2) => Ok(Self::Remaining { growth: part(1, ASSUMED_RETURN)? }),
            ("amount", ..=2) => Ok(Self::Amount { rate: part(1, RATE)? }),
            ("share", ..=2) => Ok(Self::Share { rate: part(1, RATE)? }),
            ("bounded", ..=4) => {
                Ok(Self::Bounded { rate: part(1, RATE)?, floor: part(2, FLOOR)?, ceiling: part(3, CEILING)? })
            }
            _ => Err(Fault::NotLike(
                "need:2000, amount:0.04, share:0.04, bounded:0.04:0.85:1.5, guardrails:0.05, vpw:0.03",
            )),
        }
    }
}

impl fmt::Display for Way {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.word(), self.size().0)?;
        if let Self::Bounded { floor, ceiling, .. } = self {
            write!(out, ":{floor}:{ceiling}")?;
        }
        Ok(())
    }
}
