//! The ways of buying, as a link names them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::fields;
use crate::Number;
use crate::link::{Choice, Fault, NumberField};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    /// Returns to a share of wealth in the asset each period.
    Rebalance,
    /// Spends the same amount each period.
    Averaging,
    /// Buys the same number of shares each period, while the cash lasts.
    Quantity,
    Lump,
    /// Buys with a share of the budget once.
    Hold,
}

impl Way {
    pub const NAMES: Choice<Self> = Choice {
        key: "s",
        options: &[
            ("rebalance", Self::Rebalance),
            ("dca", Self::Averaging),
            ("quantity", Self::Quantity),
            ("lump", Self::Lump),
            ("hold", Self::Hold),
        ],
    };

    /// What the number after the colon is, if there is one.
    pub fn size_field(self) -> Option<NumberField> {
        match self {
            Self::Rebalance | Self::Hold => Some(fields::WEIGHT),
            Self::Quantity => Some(fields::SHARES),
            Self::Averaging | Self::Lump => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Strategy {
    pub way: Way,
    /// 1 for a way that has no size.
    pub size: Number,
}

impl Strategy {
    pub fn typical(way: Way) -> Self {
        Self { way, size: way.size_field().map_or(Number::ONE, |field| field.default) }
    }
}

impl FromStr for Strategy {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let (name, size) = text.split_once(':').map_or((text, None), |(name, size)| (name, Some(size)));
        let way = Way::NAMES.parse(name)?;
        match (way.size_field(), size) {
            (Some(field), size) => Ok(Self { way, size: field.parse(size.unwrap_or_default())? }),
            (None, None) => Ok(Self::typical(way)),
            (None, Some(_)) => Err(Fault::NotLike(Way::NAMES.word(way))),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(Way::NAMES.word(self.way))?;
        self.way.size_field().map_or(Ok(()), |_| write!(out, ":{}", self.size))
    }
}
