//! Bet sizes, lists of them, and settings that may differ by street.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault, Unit};
use serde::{Deserialize, Serialize};

use super::fields;
use super::scalar::Scalar;

const NONE: &str = "none";

/// All that the amount of a size can depend on. Each total counts from the start of the hand.
pub(crate) struct Offer<T> {
    pub to_match: T,
    pub street_start: T,
    pub stack: T,
    pub is_raise: bool,
    /// With this one.
    pub streets_left: u8,
}

impl<T: Scalar> Offer<T> {
    /// The total after calling, and then adding this share of the pot.
    pub fn after_adding(&self, share: T) -> T {
        self.to_match.clone() + share * (T::one() + self.to_match.clone() + self.to_match.clone())
    }
}

/// A way to name a bet, whose amount can be worked out in the numbers `T`.
pub(crate) trait BetSize<T> {
    /// What it would bring the player's total to, with no regard to the stack or the least raise.
    fn total(&self, offer: &Offer<T>) -> T;

    /// The number that it is written with, if it has one.
    fn number(&self) -> Option<Number>;
}

/// A bet or a raise. A link spells it `1/2`, `50%` or `allin`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Size {
    /// Call, then add this fraction of the pot.
    Pots(Number),
    /// The whole stack. A larger size is cut to this too.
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
}

impl<T: Scalar> BetSize<T> for Size {
    fn total(&self, offer: &Offer<T>) -> T {
        match *self {
            Self::Pots(share) => offer.after_adding(T::of(share)),
            Self::AllIn => offer.stack.clone(),
        }
    }

    fn number(&self) -> Option<Number> {
        match *self {
            Self::Pots(share) => Some(share),
            Self::AllIn => None,
        }
    }
}

impl FromStr for Size {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        Self::read(text, "1/2,1,allin")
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

/// The sizes on offer to one player on one street.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sizes<S>(pub Vec<S>);

impl<S: FromStr<Err = Fault>> FromStr for Sizes<S> {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if link::normalise(text).trim() == NONE {
            return Ok(Self(Vec::new()));
        }
        link::parse_list(text, 1..=fields::MOST_SIZES, str::parse).map(Self)
    }
}

impl<S: fmt::Display> fmt::Display for Sizes<S> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() { out.write_str(NONE) } else { out.write_str(&link::spell_list(&self.0)) }
    }
}

/// One value for each street, with semicolons between. The last serves all later streets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ByStreet<T>(pub Vec<T>);

impl<S> ByStreet<Sizes<S>> {
    pub fn of_sizes(by_street: Vec<Vec<S>>) -> Self {
        Self(by_street.into_iter().map(Sizes).collect())
    }
}

impl<T> ByStreet<T> {
    pub fn parse(text: &str, parse: impl Fn(&str) -> Result<T, Fault>) -> Result<Self, Fault> {
        let (text, max) = (link::normalise(text), fields::MOST_STREETS);
        match text.split(';').count() {
            found if found > max => Err(Fault::WrongLength { found, min: 1, max }),
            _ => text.split(';').map(parse).collect::<Result<_, _>>().map(Self),
        }
    }

    pub fn on(&self, street: u8) -> &T {
        &self.0[usize::from(street).min(self.0.len() - 1)]
    }
}

impl<T: Clone> ByStreet<T> {
    /// Without the streets before this one.
    pub fn starting_at(&self, street: u8) -> Self {
        Self(self.0[usize::from(street).min(self.0.len() - 1)..].to_vec())
    }

    /// The first street's value, which from then on serves no other.
    pub fn first_mut(&mut self) -> &mut T {
        if self.0.len() == 1 {
            self.0.push(self.0[0].clone());
        }
        &mut self.0[0]
    }
}

impl<T: fmt::Display> fmt::Display for ByStreet<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.iter().map(ToString::to_string).collect::<Vec<_>>().join(";"))
    }
}
