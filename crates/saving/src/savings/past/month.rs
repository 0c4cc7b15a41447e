//! A calendar month.

use std::fmt;
use std::str::FromStr;

use edgewise_core::link::Fault;
use serde::{Deserialize, Serialize};

pub(in crate::savings) const A_YEAR: usize = 12;

/// A calendar month. It is spelled as `2015-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Month(usize);

impl Month {
    /// January is 1.
    pub fn new(year: u16, month: u8) -> Self {
        Self(usize::from(year) * A_YEAR + usize::from(month.saturating_sub(1)))
    }

    /// Such as 2015.
    pub fn year(self) -> usize {
        self.0 / A_YEAR
    }

    /// From 1 to 12.
    pub fn of_the_year(self) -> usize {
        self.0 % A_YEAR + 1
    }

    /// So many months later.
    #[must_use]
    pub fn plus(self, months: usize) -> Self {
        Self(self.0 + months)
    }

    pub(in crate::savings) fn since(self, earlier: Self) -> usize {
        self.0.saturating_sub(earlier.0)
    }
}

impl fmt::Display for Month {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{:02}", self.year(), self.of_the_year())
    }
}

impl FromStr for Month {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        match text.split_once('-').map(|(year, month)| (year.parse(), month.parse())) {
            Some((Ok(year), Ok(month @ 1..=12))) => Ok(Self::new(year, month)),
            _ => Err(Fault::NotLike("2015-01")),
        }
    }
}
