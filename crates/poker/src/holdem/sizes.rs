//! The toy solver's sizes, and two more that players use.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::Fault;
use serde::{Deserialize, Serialize};

use crate::betting::{Offer, SizeList, typed};
use crate::solver as toy;
use crate::solver::fields::SIZE;

const GEOMETRIC: &str = "geo";
const TIMES: [char; 4] = ['x', 'X', '×', '倍'];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Size {
    Plain(toy::Size),
    /// A raise to so many times the bet that it faces, or a bet of so many pots.
    Times(Number),
    /// The share of the pot which, bet and called on each street that is left, ends all-in.
    Geometric,
}

impl Size {
    fn total(self, offer: &Offer<f64>) -> f64 {
        match self {
            Self::Plain(size) => size.total(offer),
            Self::Times(times) if offer.is_raise => {
                offer.street_start + times.to_f64() * (offer.to_match - offer.street_start)
            }
            Self::Times(pots) => offer.after_adding(pots.to_f64()),
            Self::Geometric => {
                let behind = (offer.stack - offer.to_match) / (1.0 + 2.0 * offer.to_match);
                offer.after_adding(geometric(behind, offer.streets_left))
            }
        }
    }
}

/// For a stack of `behind` pots.
pub(super) fn geometric(behind: f64, streets: u8) -> f64 {
    if streets <= 1 { behind } else { libm::expm1(libm::log1p(2.0 * behind) / f64::from(streets)) / 2.0 }
}

impl FromStr for Size {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let text = text.to_ascii_lowercase();
        if let Some(times) = text.strip_suffix(TIMES) {
            return SIZE.parse(times).map(Self::Times);
        }
        match text.as_str() {
            GEOMETRIC => Ok(Self::Geometric),
            _ => toy::Size::read(&text, "33%,2.5x,geo,allin").map(Self::Plain),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(size) => size.fmt(out),
            Self::Times(times) => write!(out, "{times}x"),
            Self::Geometric => out.write_str(GEOMETRIC),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Sizes(pub Vec<Size>);

impl SizeList<f64> for Sizes {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn totals(&self, offer: &Offer<f64>) -> Vec<f64> {
        self.0.iter().map(|size| size.total(offer)).collect()
    }
}

impl FromStr for Sizes {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        crate::betting::sizes::parse_sizes(text, str::parse).map(Self)
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&crate::betting::sizes::spell_sizes(&self.0))
    }
}

/// What was typed in a box of sizes, as a link takes it.
pub fn sizes_as_meant(typed: &str) -> Result<String, Fault> {
    typed::with_percentages(typed, str::to_owned)
}

/// A link's sizes, with shares of the pot as the percentages that players say.
pub fn sizes_for_a_box(spelled: &str) -> String {
    let as_said = |size: &str| {
        let percentage = SIZE.parse(size).ok().and_then(|pots| pots.checked_mul(Number::whole(100))?.decimal());
        Ok(percentage.map_or(size.to_owned(), |percentage| percentage + "%"))
    };
    typed::respell(spelled, as_said).unwrap_or_else(|_| spelled.to_owned())
}
