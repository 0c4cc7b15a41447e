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

impl Move {
    /// The higher price over the lower.
    fn factor(self) -> f64 {
        self.from.max(self.to) / self.from.min(self.to)
    }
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

    /// The largest move that could be a split, give or take a month's market: two for one, the reverse, or three for
    /// two. Prices that are said to be adjusted may miss a split, but there a fall of a third is more likely a crash.
    pub fn possible_split(&self, is_adjusted: bool) -> Option<Move> {
        const TWO_FOR_ONE: f64 = 1.8;
        const THREE_FOR_TWO: f64 = 1.35;
        let least_fall = if is_adjusted { TWO_FOR_ONE } else { THREE_FOR_TWO };
        let moves = self.levels.windows(2).enumerate().map(|(before, pair)| Move {
            month: self.first.plus(before + 1),
            from: pair[0],
            to: pair[1],
        });
        let suspects = moves.filter(|Move { from, to, .. }| *from >= least_fall * to || *to >= TWO_FOR_ONE * from);
        suspects.max_by(|one, other| one.factor().total_cmp(&other.factor()))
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
