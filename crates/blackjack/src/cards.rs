//! Ranks, and collections of them. Suits never matter, and all ten-valued cards are one rank.

use std::fmt;
use std::str::FromStr;

use edgewise_core::link::{self, Fault, Field};
use serde::{Deserialize, Serialize};

pub(super) const RANKS: usize = 10;
pub(super) const BEST_TOTAL: u8 = 21;
/// 21 aces is the longest hand there is.
const LONGEST_LIST: usize = 21;
pub(super) const COUNT: Field = Field::count(super::fields::SHOE, [0, 10_000], 0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rank(u8);

impl Rank {
    pub const ACE: Self = Self(0);
    pub const TEN: Self = Self(9);
    /// Ace first.
    pub const ALL: [Self; RANKS] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9)];

    /// Its place in [`Self::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// An ace counts 1.
    pub const fn points(self) -> u8 {
        self.0 + 1
    }

    /// Ace last, as strategy tables list the up-cards.
    pub fn ace_high() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().cycle().skip(1).take(RANKS)
    }

    /// The card that makes a natural with this one.
    pub(super) fn partner(self) -> Option<Self> {
        match self {
            Self::ACE => Some(Self::TEN),
            Self::TEN => Some(Self::ACE),
            _ => None,
        }
    }
}

impl FromStr for Rank {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        match link::normalise(text).trim().as_bytes() {
            b"a" => Ok(Self::ACE),
            b"10" | b"t" | b"j" | b"q" | b"k" => Ok(Self::TEN),
            [digit @ b'2'..=b'9'] => Ok(Self(digit - b'1')),
            _ => Err(Fault::NotACard),
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::ACE { out.write_str("A") } else { write!(out, "{}", self.points()) }
    }
}

/// A value for each rank, ace first. An export names them `A`, `2`, … `10`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ByRank<T>(pub [T; RANKS]);

impl<T> std::ops::Index<Rank> for ByRank<T> {
    type Output = T;

    fn index(&self, rank: Rank) -> &T {
        &self.0[rank.index()]
    }
}

impl<T: Serialize> Serialize for ByRank<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Rank::ALL.map(|rank| (rank.to_string(), &self[rank])))
    }
}

/// Cards in the order in which they were named.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardList(pub(super) Vec<Rank>);

impl CardList {
    /// From 1 to 21 cards.
    pub fn new(ranks: Vec<Rank>) -> Result<Self, Fault> {
        match ranks.len() {
            1..=LONGEST_LIST => Ok(Self(ranks)),
            found => Err(Fault::WrongLength { found, min: 1, max: LONGEST_LIST }),
        }
    }

    pub fn ranks(&self) -> &[Rank] {
        &self.0
    }

    pub(super) fn cards(&self) -> Cards {
        Cards::of(&self.0)
    }
}

impl FromStr for CardList {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        link::parse_list(text, 1..=LONGEST_LIST, str::parse).map(Self)
    }
}

impl fmt::Display for CardList {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&link::spell_list(&self.0))
    }
}

/// How many cards there are of each rank, ace first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts(pub [u32; RANKS]);

impl FromStr for Counts {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let counts = link::parse_list(text, RANKS..=RANKS, |count| COUNT.parse(count))?;
        Ok(Self(std::array::from_fn(|index| counts[index].numerator() as u32)))
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&link::spell_list(&self.0))
    }
}

/// A hand's total so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Total {
    /// With every ace as 1.
    pub hard: u8,
    pub has_ace: bool,
}

impl Total {
    pub fn with(self, rank: Rank) -> Self {
        Self { hard: self.hard + rank.points(), has_ace: self.has_ace | (rank == Rank::ACE) }
    }

    /// Whether an ace counts 11.
    pub fn is_soft(self) -> bool {
        self.has_ace & (self.hard + 10 <= BEST_TOTAL)
    }

    pub fn best(self) -> u8 {
        self.hard + 10 * u8::from(self.is_soft())
    }
}

/// A few cards in no order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cards(pub [u8; RANKS]);

impl Cards {
    pub fn of(ranks: &[Rank]) -> Self {
        ranks.iter().fold(Self::default(), |cards, rank| cards.with(*rank, 1))
    }

    pub fn with(mut self, rank: Rank, count: u8) -> Self {
        self.0[rank.index()] += count;
        self
    }

    /// A number that sorts by the count of tens, then of nines, and so on. No hand has 64 cards of a rank.
    pub fn key(&self) -> u64 {
        self.0.iter().rev().fold(0, |key, count| key << 6 | u64::from(*count))
    }

    /// The [`Self::key`] of all but one rank.
    pub fn key_without(mut self, rank: Rank) -> u64 {
        self.0[rank.index()] = 0;
        self.key()
    }

    pub fn len(&self) -> u8 {
        self.0.iter().sum()
    }

    /// Lowest first.
    pub fn ranks(self) -> impl DoubleEndedIterator<Item = Rank> {
        Rank::ALL.into_iter().flat_map(move |rank| std::iter::repeat_n(rank, self.0[rank.index()].into()))
    }

    pub fn total(&self) -> Total {
        Total {
            hard: Rank::ALL.iter().zip(self.0).map(|(rank, count)| rank.points() * count).sum(),
            has_ace: self.0[0] > 0,
        }
    }
}
