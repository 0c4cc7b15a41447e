//! A fund's or an index's own prices, one for each month.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Month;
use super::fields::{FEWEST_MONTHS, MOST_MONTHS};
use crate::foundation::link::{self, Fault};

const FORM: Fault = Fault::NotLike("2015-01:9063,9204,…");
/// Far beyond any real price, and far inside what a ratio of two can hold.
pub(super) const LEVELS: std::ops::RangeInclusive<f64> = 1e-15..=1e15;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prices {
    pub(super) first: Month,
    pub(super) levels: Vec<f64>,
}

impl Prices {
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
