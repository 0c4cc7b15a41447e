//! The cards that are still to come.

use std::str::FromStr;
use std::{array, fmt};

use edgewise_core::link::{self, Fault, Field};
use serde::{Deserialize, Serialize};

use crate::cards::{CardList, Cards, RANKS, Rank};

/// How many cards of one rank a shoe may hold.
pub(crate) const CARDS_OF_A_RANK: Field = Field::count("shoe", [0, 10_000], 0);

/// How many cards there are of each rank, ace first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts(pub [u32; RANKS]);

impl FromStr for Counts {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let counts = link::parse_list(text, RANKS..=RANKS, |count| CARDS_OF_A_RANK.parse(count))?;
        Ok(Self(array::from_fn(|index| counts[index].numerator() as u32)))
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&link::spell_list(&self.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shoe {
    pub counts: [u32; RANKS],
    /// Whether the counts are mere proportions, which no draw changes.
    pub is_infinite: bool,
}

impl Shoe {
    pub const INFINITE: Self = Self { counts: [1, 1, 1, 1, 1, 1, 1, 1, 1, 4], is_infinite: true };

    pub fn of_decks(decks: u32) -> Self {
        Self { counts: Self::INFINITE.counts.map(|in_a_suit| 4 * decks * in_a_suit), is_infinite: false }
    }

    pub fn size(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// With every ace as 1.
    pub fn points(&self) -> u32 {
        Rank::ALL.iter().zip(self.counts).map(|(rank, count)| u32::from(rank.points()) * count).sum()
    }

    /// Every card, aces first. Seeded links depend on this order.
    pub fn sorted(&self) -> Vec<Rank> {
        let mut cards = Vec::with_capacity(self.size() as usize);
        for (rank, count) in Rank::ALL.into_iter().zip(self.counts) {
            cards.resize(cards.len() + count as usize, rank);
        }
        cards
    }

    /// The `wished` cards, with stand-ins for those that it lacks once `gone` is out, so that a link's default hand can
    /// always be dealt.
    pub fn nearest_to(&self, wished: &[Rank], mut gone: Cards) -> CardList {
        let mut cards = Vec::new();
        for &wish in wished {
            let mut candidates = [wish].into_iter().chain(Rank::ALL.into_iter().rev());
            let rank = candidates.find(|rank| self.without(&gone.with(*rank, 1)).is_ok()).unwrap_or(wish);
            gone = gone.with(rank, 1);
            cards.push(rank);
        }
        CardList(cards)
    }

    /// How many cards a draw takes out.
    pub fn depletion(&self) -> f64 {
        f64::from(!self.is_infinite)
    }

    /// Fails with the first rank of which the shoe has too few.
    pub fn less(mut self, gone: &Counts) -> Result<Self, Rank> {
        if !self.is_infinite {
            for rank in Rank::ALL {
                let count = &mut self.counts[rank.index()];
                *count = count.checked_sub(gone.0[rank.index()]).ok_or(rank)?;
            }
        }
        Ok(self)
    }

    pub fn without(self, gone: &Cards) -> Result<Self, Rank> {
        self.less(&Counts(gone.0.map(u32::from)))
    }

    pub fn without_one(mut self, rank: Rank) -> Option<Self> {
        let count = &mut self.counts[rank.index()];
        *count = count.checked_sub(u32::from(!self.is_infinite))?;
        Some(self)
    }

    pub fn chance(&self, rank: Rank) -> f64 {
        f64::from(self.counts[rank.index()]) / f64::from(self.size().max(1))
    }

    /// Each rank that can come next, with its chance.
    pub fn draws(&self) -> impl Iterator<Item = (Rank, f64)> + use<> {
        let (counts, each) = (self.counts, 1.0 / f64::from(self.size().max(1)));
        Rank::ALL
            .into_iter()
            .zip(counts)
            .filter(|(_, count)| *count > 0)
            .map(move |(rank, count)| (rank, f64::from(count) * each))
    }
}
