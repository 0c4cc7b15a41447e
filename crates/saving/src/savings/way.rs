//! The ways of spending. Each rate is yearly, and a twelfth of it is taken each month.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault, Field};
use serde::{Deserialize, Serialize};

use super::fields::{CEILING, FLOOR, RATE};
use super::month::A_YEAR;

/// A withdrawal rule: how much is taken each month of retirement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Way {
    /// The same amount every month.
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
}

/// A way, for one start: the income that it wants is a share of the wealth, within two amounts.
#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub first: f64,
    share: f64,
    least: f64,
    most: f64,
}

impl Rule {
    pub fn wants(self, wealth: f64) -> f64 {
        (self.share * wealth).clamp(self.least, self.most)
    }
}

impl Way {
    /// One of each, at 4%.
    pub const USUAL: [Self; 3] = [
        Self::Amount { rate: RATE.default },
        Self::Share { rate: RATE.default },
        Self::Bounded { rate: RATE.default, floor: FLOOR.default, ceiling: CEILING.default },
    ];

    /// As a link spells it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Amount { .. } => "amount",
            Self::Share { .. } => "share",
            Self::Bounded { .. } => "bounded",
        }
    }

    /// The yearly share of the wealth. The first month takes a twelfth of it.
    pub fn rate(self) -> Number {
        let (Self::Amount { rate } | Self::Share { rate } | Self::Bounded { rate, .. }) = self;
        rate
    }

    pub(super) fn rule(self, at_retirement: f64) -> Rule {
        let share = self.rate().to_f64() / A_YEAR as f64;
        let first = share * at_retirement;
        let [least, most] = match self {
            Self::Amount { .. } => [first; 2],
            Self::Share { .. } => [0.0, f64::INFINITY],
            Self::Bounded { floor, ceiling, .. } => [floor, ceiling].map(|multiple| multiple.to_f64() * first),
        };
        Rule { first, share, least, most }
    }
}

impl FromStr for Way {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let text = link::normalise(text);
        let parts: Vec<_> = text.split(':').map(str::trim).collect();
        let part = |place: usize, field: Field| parts.get(place).map_or(Ok(field.default), |text| field.parse(text));
        match (parts[0], parts.len()) {
            ("amount", ..=2) => Ok(Self::Amount { rate: part(1, RATE)? }),
            ("share", ..=2) => Ok(Self::Share { rate: part(1, RATE)? }),
            ("bounded", ..=4) => {
                Ok(Self::Bounded { rate: part(1, RATE)?, floor: part(2, FLOOR)?, ceiling: part(3, CEILING)? })
            }
            _ => Err(Fault::NotLike("amount:0.04, share:0.04, bounded:0.04:0.85:1.5")),
        }
    }
}

impl fmt::Display for Way {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.word(), self.rate())?;
        if let Self::Bounded { floor, ceiling, .. } = self {
            write!(out, ":{floor}:{ceiling}")?;
        }
        Ok(())
    }
}
