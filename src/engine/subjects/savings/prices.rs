//! A fund's or an index's own prices, one for each month.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Month;
use super::fields::{FEWEST_MONTHS, MOST_MONTHS};
use super::month::A_YEAR;
use crate::foundation::link::{self, Fault};

const FORM: Fault = Fault::NotLike("2015-01:9063,9204,…");
/// Far beyond any real price, and far inside what a ratio of two can hold.
pub(super) const LEVELS: std::ops::RangeInclusive<f64> = 1e-15..=1e15;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prices {
    pub(super) first: Month,
    pub(super) levels: Vec<f64>,
}

/// The price's change from one month to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub month: Month,
    pub from: f64,
    pub to: f64,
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

    /// The first move that is as large as a split of two for one, or the reverse, give or take a month's market.
    pub fn possible_split(&self) -> Option<Move> {
        const FACTOR: f64 = 1.8;
        let mut moves = self.levels.windows(2).enumerate().map(|(before, pair)| Move {
            month: self.first.plus(before + 1),
            from: pair[0],
            to: pair[1],
        });
        moves.find(|Move { from, to, .. }| from.max(*to) >= FACTOR * from.min(*to))
    }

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
