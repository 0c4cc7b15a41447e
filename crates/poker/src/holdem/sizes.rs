//! Shares of the pot and all-in, and two more sizes that hold'em players use.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::Fault;
use serde::{Deserialize, Serialize};

use crate::betting::fields::SIZE;
use crate::betting::formulas::geometric;
use crate::betting::sizes::Offer;
use crate::betting::{self, BetSize, typed};

const GEOMETRIC: &str = "geo";
const TIMES: [char; 4] = ['x', 'X', '×', '倍'];

/// A bet or a raise. It parses from `33%`, `allin`, `2.5x` or `geo`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Size {
    /// A share of the pot, or all-in.
    Plain(betting::Size),
    /// A raise to so many times the bet that it faces, or a bet of so many pots.
    Times(Number),
    /// The share of the pot which, bet and called on each street that is left, ends all-in.
    Geometric,
}

impl BetSize<f64> for Size {
    fn total(&self, offer: &Offer<f64>) -> f64 {
        match *self {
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

    fn number(&self) -> Option<Number> {
        match *self {
            Self::Plain(size) => BetSize::<f64>::number(&size),
            Self::Times(times) => Some(times),
            Self::Geometric => None,
        }
    }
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
            _ => betting::Size::read(&text, "33%,2.5x,geo,allin").map(Self::Plain),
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
