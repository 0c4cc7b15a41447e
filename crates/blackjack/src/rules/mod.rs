//! One table's rules, with the shoe that is dealt from.

pub(crate) mod builder;
pub(crate) mod problem;

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault};
use serde::{Deserialize, Serialize};

use super::cards::{BEST_TOTAL, Counts, Rank, Total};
use super::shoe::Shoe;
use super::{Problem, fields};

/// The most points that one hand can take from the shoe: a hard 21 that draws a ten.
const POINTS_A_HAND: u32 = 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decks {
    Count(u8),
    Infinite,
}

impl FromStr for Decks {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        match link::normalise(text).trim() {
            "inf" | "∞" | "無限" => Ok(Self::Infinite),
            count => (count.parse().ok().filter(|count| (1..=fields::MOST_DECKS).contains(count)).map(Self::Count))
                .ok_or_else(|| Fault::NotOneOf(vec!["1–12", "inf"])),
        }
    }
}

impl fmt::Display for Decks {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => write!(out, "{count}"),
            Self::Infinite => out.write_str("inf"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubling {
    AnyTwo,
    NineToEleven,
    TenOrEleven,
    /// On any number of cards.
    Anytime,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Surrender {
    Never,
    /// Loses half, or everything to a natural.
    Late,
    /// Loses half, whatever the dealer holds.
    Early,
    /// Early, on any number of cards.
    Anytime,
}

/// It comes from [`Rules::builder`] or from a link, so its shoe can always finish a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// `None` for a shoe that was given card by card, or has had cards dealt from it.
    pub(super) decks: Option<Decks>,
    pub(super) shoe: Shoe,
    pub(super) hits_soft: bool,
    /// The dealer draws until reaching this.
    pub(super) stand: u8,
    pub(super) peek: bool,
    /// The net win of a natural.
    pub(super) natural: Number,
    pub(super) all_21s_tie: bool,
    pub(super) doubling: Doubling,
    pub(super) double_after_split: bool,
    pub(super) most_hands: u8,
    pub(super) resplit_aces: bool,
    pub(super) hit_split_aces: bool,
    pub(super) surrender: Surrender,
    #[serde(default)]
    pub(super) early_ten: bool,
    #[serde(default)]
    pub(super) charlie: Option<u8>,
    #[serde(default)]
    pub(super) push_22: bool,
}

impl Rules {
    /// Refuses a shoe that could run out in mid-round.
    pub(super) fn checked(self) -> Result<Self, Problem> {
        let points = self.shoe.points();
        let needed = POINTS_A_HAND * u32::from(self.most_hands) + u32::from(self.stand) + 9;
        if self.shoe.is_infinite || points >= needed { Ok(self) } else { Err(Problem::ShoeTooSmall { points, needed }) }
    }

    /// What is left of each rank, unless the deck is infinite.
    pub fn cards_left(&self) -> Option<Counts> {
        (!self.shoe.is_infinite).then_some(Counts(self.shoe.counts))
    }

    pub fn stand(&self) -> u8 {
        self.stand
    }

    pub fn peek(&self) -> bool {
        self.peek
    }

    /// How many cards win a hand that is not bust, if any number does.
    pub fn charlie(&self) -> Option<u8> {
        self.charlie
    }

    pub fn push_22(&self) -> bool {
        self.push_22
    }

    pub(super) fn is_charlie(&self, cards: u8) -> bool {
        self.charlie.is_some_and(|enough| cards >= enough)
    }

    pub(super) fn surrender_against(&self, up: Rank) -> Surrender {
        match self.surrender {
            Surrender::Never | Surrender::Late if self.early_ten && up == Rank::TEN => Surrender::Early,
            surrender => surrender,
        }
    }

    pub(super) fn dealer_draws(&self, total: Total) -> bool {
        total.best() < self.stand || (self.hits_soft && total.is_soft() && total.best() == self.stand)
    }

    pub(super) fn may_double(&self, total: Total, cards: u8) -> bool {
        let is_hard_within = |lowest| cards == 2 && !total.is_soft() && (lowest..=11).contains(&total.hard);
        match self.doubling {
            Doubling::AnyTwo => cards == 2,
            Doubling::NineToEleven => is_hard_within(9),
            Doubling::TenOrEleven => is_hard_within(10),
            Doubling::Anytime => true,
            Doubling::Never => false,
        }
    }

    /// How many hands splitting this pair can lead to.
    pub(super) fn most_hands_of(&self, pair: Rank) -> u8 {
        if pair == Rank::ACE && !self.resplit_aces { self.most_hands.min(2) } else { self.most_hands }
    }

    /// What a standing total gets from a dealer's natural.
    pub(super) fn against_natural(&self, total: u8) -> f64 {
        if self.all_21s_tie && total == BEST_TOTAL { 0.0 } else { -1.0 }
    }
}

impl Decks {
    pub(super) fn shoe(self) -> Shoe {
        match self {
            Self::Count(decks) => Shoe::of_decks(decks.into()),
            Self::Infinite => Shoe::INFINITE,
        }
    }
}
