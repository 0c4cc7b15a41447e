//! Ranks, and collections of them. Suits never matter, and all ten-valued cards are one rank.

use std::ops::Index;
use std::str::FromStr;
use std::{fmt, iter};

use edgewise_core::link::{self, Fault};
use serde::{Deserialize, Serialize, Serializer};

pub(crate) const RANKS: usize = 10;
pub(crate) const BEST_TOTAL: u8 = 21;
/// 21 aces is the longest hand there is.
const LONGEST_LIST: usize = 21;

/// A card's value: an ace, 2 to 9, or any ten-valued card. It is read from `A`, `2` to `10`, `T`, `J`, `Q` or `K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rank(u8);

impl Rank {
    /// Counts 1 or 11.
    pub const ACE: Self = Self(0);
    /// A ten, a jack, a queen or a king.
    pub const TEN: Self = Self(9);
    /// Ace first.
    pub const ALL: [Self; RANKS] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9)];

    /// Its place in [`Self::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// An ace counts 1.
    #[inline]
    pub const fn points(self) -> u8 {
        self.0 + 1
    }

    /// Ace last, as strategy tables list the up-cards.
    pub fn ace_high() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().cycle().skip(1).take(RANKS)
    }

    /// The card that makes a natural with this one.
    pub(crate) fn partner(self) -> Option<Self> {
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

impl<T> Index<Rank> for ByRank<T> {
    type Output = T;

    fn index(&self, rank: Rank) -> &T {
        &self.0[rank.index()]
    }
}

impl<T: Serialize> Serialize for ByRank<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Rank::ALL.map(|rank| (rank.to_string(), &self[rank])))
    }
}

/// Cards in the order in which they were named.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardList(pub(crate) Vec<Rank>);

impl CardList {
    /// From 1 to 21 cards.
    pub fn new(ranks: Vec<Rank>) -> Result<Self, Fault> {
        match ranks.len() {
            1..=LONGEST_LIST => Ok(Self(ranks)),
            found => Err(Fault::WrongLength { found, min: 1, max: LONGEST_LIST }),
        }
    }

    /// Never empty.
    pub fn ranks(&self) -> &[Rank] {
        &self.0
    }

    pub(crate) fn cards(&self) -> Cards {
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

/// A hand's total so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Total {
    /// With every ace as 1.
    pub hard: u8,
    pub has_ace: bool,
}

impl Total {
    #[inline]
    pub fn with(self, rank: Rank) -> Self {
        Self { hard: self.hard + rank.points(), has_ace: self.has_ace | (rank == Rank::ACE) }
    }

    /// Whether an ace counts 11.
    #[inline]
    pub fn is_soft(self) -> bool {
        self.has_ace & (self.hard + 10 <= BEST_TOTAL)
    }

    #[inline]
    pub fn best(self) -> u8 {
        self.hard + 10 * u8::from(self.is_soft())
    }
}

/// A few cards in no order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cards(pub [u8; RANKS]);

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
        Rank::ALL.into_iter().flat_map(move |rank| iter::repeat_n(rank, self.0[rank.index()].into()))
    }

    pub fn total(&self) -> Total {
        Total {
            hard: Rank::ALL.iter().zip(self.0).map(|(rank, count)| rank.points() * count).sum(),
            has_ace: self.0[0] > 0,
        }
    }
}
