//! Counting systems: what each card adds to the running count, and the count that play goes by.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::{array, fmt};

use edgewise_core::Number;
use edgewise_core::link::{self, Choice, Fault, Field, Unit};
use serde::{Deserialize, Serialize};

use crate::cards::RANKS;
use crate::shoe::Shoe;
use crate::{Rank, Rules};

/// A count beyond these is taken as the nearer of them.
pub const COUNTS: RangeInclusive<i32> = -127..=127;
pub(crate) const DECK: i32 = 52;

const TAG: Field = Field::new("tags", Unit::Multiple, [Number::whole(-12), Number::whole(12)], Number::ZERO);

/// Twice each rank's tag, ace first, so that halves are whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tags(pub(crate) [i32; RANKS]);

impl Tags {
    /// +1 for 2 to 6, and −1 for tens and aces.
    pub const HI_LO: Self = Self([-2, 2, 2, 2, 2, 2, 0, 0, 0, -2]);
    /// Hi-Lo with +1 for a 7 too, which unbalances it.
    pub const KO: Self = Self([-2, 2, 2, 2, 2, 2, 2, 0, 0, -2]);

    /// The systems that a link spells with one word.
    pub const NAMED: Choice<Self> = Choice {
        key: TAG.key,
        options: &[
            ("hilo", Self::HI_LO),
            ("ko", Self::KO),
            ("hiopt1", Self([0, 0, 2, 2, 2, 2, 0, 0, 0, -2])),
            ("hiopt2", Self([0, 2, 2, 4, 4, 2, 2, 0, 0, -4])),
            ("omega2", Self([0, 2, 2, 4, 4, 4, 2, 0, -2, -4])),
            ("zen", Self([-2, 2, 2, 4, 4, 4, 2, 0, 0, -4])),
            ("halves", Self([-2, 1, 2, 2, 3, 2, 1, 0, -1, -2])),
        ],
    };

    /// What a card of this rank adds to the running count.
    pub fn of(self, rank: Rank) -> f64 {
        f64::from(self.0[rank.index()]) / 2.0
    }

    /// Whether a whole deck counts to 0. Any other system goes by its running count.
    pub fn is_balanced(self) -> bool {
        self.total(&Shoe::INFINITE) == 0.0
    }

    pub(crate) fn total(self, shoe: &Shoe) -> f64 {
        Rank::ALL.into_iter().map(|rank| self.of(rank) * f64::from(shoe.counts[rank.index()])).sum()
    }

    pub(crate) fn mean(self, shoe: &Shoe) -> f64 {
        self.total(shoe) / f64::from(shoe.size())
    }

    /// That of a card's tag with its rank's value, for a card from this shoe.
    pub(crate) fn covariance(self, shoe: &Shoe, values: impl Fn(Rank) -> f64) -> f64 {
        let mean = self.mean(shoe);
        shoe.draws().map(|(rank, chance)| chance * (self.of(rank) - mean) * values(rank)).sum()
    }

    pub(crate) fn variance(self, shoe: &Shoe) -> f64 {
        self.covariance(shoe, |rank| self.of(rank))
    }

    /// How well the tags follow these values over a deck, from −1 to 1.
    pub(crate) fn correlation(self, values: impl Fn(Rank) -> f64) -> f64 {
        let deck = &Shoe::INFINITE;
        let mean: f64 = deck.draws().map(|(rank, chance)| chance * values(rank)).sum();
        let squares = deck.draws().map(|(rank, chance)| chance * (values(rank) - mean) * (values(rank) - mean));
        let scale = (self.variance(deck) * squares.sum::<f64>()).sqrt();
        if scale > 0.0 { self.covariance(deck, values) / scale } else { 0.0 }
    }

    /// Insurance gains as tens stay behind, so its perfect count tags them alone.
    pub fn insurance_correlation(self) -> f64 {
        self.correlation(|rank| -f64::from(rank == Rank::TEN))
    }

    /// The ten numbers, whether or not they have a name.
    pub fn spelled_out(self) -> String {
        link::spell_list(&Rank::ALL.map(|rank| self.of(rank)))
    }
}

impl FromStr for Tags {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if text.contains(char::is_alphabetic) {
            return Self::NAMED.parse(&link::normalise(text).replace(['-', ' '], ""));
        }
        let twice = |text: &str| {
            let twice = TAG.parse(text)?.checked_mul(Number::whole(2)).filter(|twice| twice.is_whole());
            Ok(twice.ok_or(Fault::NotTags)?.numerator() as i32)
        };
        let tags = link::parse_list(text, RANKS..=RANKS, twice)?;
        if tags.iter().all(|tag| *tag == tags[0]) {
            return Err(Fault::NotTags);
        }
        Ok(Self(array::from_fn(|index| tags[index])))
    }
}

impl fmt::Display for Tags {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NAMED.options.iter().find(|(_, tags)| tags == self) {
            Some((name, _)) => out.write_str(name),
            None => out.write_str(&self.spelled_out()),
        }
    }
}

/// A game and the system that counts it: all that the analyzer needs for indices, which no cut card changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counted {
    /// The game.
    pub rules: Rules,
    /// The system.
    pub tags: Tags,
}
