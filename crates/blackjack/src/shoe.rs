//! The cards that are still to come.

use serde::{Deserialize, Serialize};

use super::cards::{Cards, Counts, RANKS, Rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Shoe {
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
