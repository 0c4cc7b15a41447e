//! A fund's or an index's own prices, one for each month.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use edgewise_core::link::{self, Fault};
use serde::{Deserialize, Serialize};

use crate::savings::Month;
use crate::savings::fields::{FEWEST_MONTHS, MOST_MONTHS};
use crate::savings::past::A_YEAR;

const FORM: Fault = Fault::NotLike("2015-01:9063,9204,…");
/// Far beyond any real price, and far inside what a ratio of two can hold.
pub(in crate::savings) const LEVELS: RangeInclusive<f64> = 1e-15..=1e15;

/// A fund's price in each of 13 to 2,400 months, from [`Prices::from_file`] or a text like `2015-01:9063,9204,…`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prices {
    pub(in crate::savings) first: Month,
    pub(in crate::savings) levels: Vec<f64>,
}

impl Prices {
    /// The steady yearly growth that leads from the first price to the last.
    pub fn yearly_growth(&self) -> f64 {
        let months = self.levels.len() - 1;
        libm::pow(self.levels[months] / self.levels[0], A_YEAR as f64 / months as f64) - 1.0
    }

    /// Under ten years often hold no bear market.
    pub fn are_brief(&self) -> bool {
        self.levels.len() <= 10 * A_YEAR
    }

    /// Whether each month's growth is the same, but for rounding.
    pub(in crate::savings) fn grow_like(&self, other: &Self) -> bool {
        let scale = self.levels[0] / other.levels[0];
        let is_near = |(own, other): (&f64, &f64)| (own / other / scale - 1.0).abs() < 1e-4;
        self.span() == other.span() && self.levels.iter().zip(&other.levels).all(is_near)
    }

    /// The first price and the last.
    pub fn ends(&self) -> [f64; 2] {
        [self.levels[0], self.levels[self.levels.len() - 1]]
    }

    /// The months of the first price and the last.
    pub fn span(&self) -> [Month; 2] {
        [self.first, self.first.plus(self.levels.len() - 1)]
    }
}

impl FromStr for Prices {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let (first, levels) = text.split_once(':').ok_or(FORM)?;
        let level = |text: &str| text.parse().ok().filter(|level| LEVELS.contains(level)).ok_or(FORM);
        Ok(Self { first: first.parse()?, levels: link::parse_list(levels, FEWEST_MONTHS..=MOST_MONTHS, level)? })
    }
}

impl fmt::Display for Prices {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.first, link::spell_list(&self.levels))
    }
}
