//! The ways of buying, as a link names them.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::builder::Invalid;
use edgewise_core::contest::fields::STRATEGIES;
use edgewise_core::link::{Choice, Fault, Field};
use serde::{Deserialize, Serialize};

use super::{Problem, fields};

/// A way of buying the asset, with no size yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    /// Returns to a share of wealth in the asset each period.
    Rebalance,
    /// Spends the same amount each period.
    Averaging,
    /// Buys the same number of shares each period, while the cash lasts.
    Quantity,
    /// Buys with the whole budget at the start.
    Lump,
    /// Buys with a share of the budget once.
    Hold,
}

impl Way {
    /// Every way with its word in a link, in the order of the page's menu.
    pub const NAMES: Choice<Self> = Choice {
        key: STRATEGIES,
        options: &[
            ("rebalance", Self::Rebalance),
            ("dca", Self::Averaging),
            ("quantity", Self::Quantity),
            ("lump", Self::Lump),
            ("hold", Self::Hold),
        ],
    };

    /// What the number after the colon is, if there is one.
    pub fn size_range(self) -> Option<Field> {
        match self {
            Self::Rebalance | Self::Hold => Some(fields::WEIGHT),
            Self::Quantity => Some(fields::SHARES),
            Self::Averaging | Self::Lump => None,
        }
    }
}

/// A [`Way`] with its size. It parses from a link's spelling and displays as that: `rebalance:0.5`, `dca`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strategy {
    /// How it buys.
    pub way: Way,
    /// 1 for a way that has no size.
    pub size: Number,
}

impl Strategy {
    /// A way that takes no size ignores it.
    pub fn new(way: Way, size: Number) -> Result<Self, Invalid<Problem>> {
        if way.size_range().is_none() {
            return Ok(Self::typical(way));
        }
        let strategy = Self { way, size };
        strategy.check_size()?;
        Ok(strategy)
    }

    pub(super) fn check_size(&self) -> Result<(), Invalid<Problem>> {
        Invalid::unless_in_range(&self.way.size_range().unwrap_or(fields::NO_SIZE), self.size)
    }

    pub(super) fn one_of_each() -> Vec<Self> {
        Way::NAMES.options.iter().map(|(_, way)| Self::typical(*way)).collect()
    }

    /// The way at its default size: half of the wealth, or one share.
    pub fn typical(way: Way) -> Self {
        Self { way, size: way.size_range().map_or(Number::ONE, |field| field.default) }
    }
}

impl FromStr for Strategy {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let mut parts = text.splitn(2, ':');
        let way = Way::NAMES.parse(parts.next().unwrap_or_default())?;
        match (way.size_range(), parts.next()) {
            (Some(field), size) => Ok(Self { way, size: field.parse(size.unwrap_or_default())? }),
            (None, None) => Ok(Self::typical(way)),
            (None, Some(_)) => Err(Fault::NotLike(Way::NAMES.word(way))),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(Way::NAMES.word(self.way))?;
        self.way.size_range().map_or(Ok(()), |_| write!(out, ":{}", self.size))
    }
}
