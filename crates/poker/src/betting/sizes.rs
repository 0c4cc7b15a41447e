//! Lists of bet sizes, and settings that may differ by street.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault, Unit};
use serde::{Deserialize, Serialize};

use super::scalar::Scalar;
use super::{Offer, SizeList};
use crate::solver::fields;

pub(crate) const NONE: &str = "none";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Size {
    /// Call, then add this fraction of the pot.
    Pots(Number),
    AllIn,
}

impl Size {
    /// `example` is for the message about a word that is no size.
    pub(crate) fn read(text: &str, example: &'static str) -> Result<Self, Fault> {
        match text {
            "allin" | "all-in" => Ok(Self::AllIn),
            _ if text.ends_with('%') => fields::SIZE.with_unit(Unit::Percent).parse_typed(text).map(Self::Pots),
            _ if text.starts_with(char::is_alphabetic) => Err(Fault::NotLike(example)),
            _ => fields::SIZE.parse(text).map(Self::Pots),
        }
    }

    pub(crate) fn total<T: Scalar>(self, offer: &Offer<T>) -> T {
        match self {
            Self::Pots(share) => offer.after_adding(T::of(share)),
            Self::AllIn => offer.stack.clone(),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pots(fraction) => fraction.fmt(out),
            Self::AllIn => out.write_str("allin"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sizes(pub(crate) Vec<Size>);

impl<T: Scalar> SizeList<T> for Sizes {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn totals(&self, offer: &Offer<T>) -> Vec<T> {
        self.0.iter().map(|size| size.total(offer)).collect()
    }
}

impl FromStr for Sizes {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        parse_sizes(text, |size| Size::read(size, "1/2,1,allin")).map(Self)
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&spell_sizes(&self.0))
    }
}

pub(crate) fn parse_sizes<S>(text: &str, parse: impl Fn(&str) -> Result<S, Fault>) -> Result<Vec<S>, Fault> {
    if link::normalise(text).trim() == NONE {
        return Ok(Vec::new());
    }
    link::parse_list(text, 1..=fields::MOST_SIZES, parse)
}

pub(crate) fn spell_sizes(sizes: &[impl fmt::Display]) -> String {
    if sizes.is_empty() { NONE.into() } else { link::spell_list(sizes) }
}

/// One value for each street, with semicolons between. The last serves all later streets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ByStreet<T>(pub(crate) Vec<T>);

impl<T> ByStreet<T> {
    pub(crate) fn parse(text: &str, parse: impl Fn(&str) -> Result<T, Fault>) -> Result<Self, Fault> {
        let (text, max) = (link::normalise(text), fields::MOST_STREETS);
        match text.split(';').count() {
            found if found > max => Err(Fault::WrongLength { found, min: 1, max }),
            _ => text.split(';').map(parse).collect::<Result<_, _>>().map(Self),
        }
    }

    pub(crate) fn on(&self, street: u8) -> &T {
        &self.0[usize::from(street).min(self.0.len() - 1)]
    }
}

impl<T: fmt::Display> fmt::Display for ByStreet<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.iter().map(ToString::to_string).collect::<Vec<_>>().join(";"))
    }
}
