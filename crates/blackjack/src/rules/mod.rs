//! One table's rules, with the shoe that is dealt from.

pub(crate) mod builder;
pub mod fields;
mod link;
pub(crate) mod problem;

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{Fault, normalise};
use serde::{Deserialize, Serialize};

use self::problem::Problem;
use crate::cards::{BEST_TOTAL, Rank, Total};
use crate::shoe::{Counts, Shoe};

/// The most points that one hand can take from the shoe: a hard 21 that draws a ten.
const POINTS_A_HAND: u32 = 31;

/// The size of a shoe of whole decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decks {
    /// From 1 to 12 decks of 52 cards.
    Count(u8),
    /// Every card has the same chance, whatever has been dealt.
    Infinite,
}

impl FromStr for Decks {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        match normalise(text).trim() {
            "inf" | "∞" | "無限" => Ok(Self::Infinite),
            count => match count.parse() {
                Ok(count @ 1..=fields::MOST_DECKS) => Ok(Self::Count(count)),
                _ => Err(Fault::NotOneOf(vec!["1–12", "inf"])),
            },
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

/// Which hands may double.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubling {
    /// Any first two cards.
    AnyTwo,
    /// Two cards that make a hard 9, 10 or 11.
    NineToEleven,
    /// Two cards that make a hard 10 or 11.
    TenOrEleven,
    /// On any number of cards.
    Anytime,
    /// No hand.
    Never,
}

/// When a hand may be given up. A split hand never may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Surrender {
    /// Every hand is played out.
    Never,
    /// Loses half, or everything to a natural.
    Late,
    /// Loses half, whatever the dealer holds.
    Early,
    /// Early, on any number of cards.
    Anytime,
}

/// The rules of one table, with its shoe.
///
/// It comes from [`Rules::builder`] or from a link, so its shoe can always finish a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// `None` for a shoe that was given card by card, or has had cards dealt from it.
    pub(crate) decks: Option<Decks>,
    pub(crate) shoe: Shoe,
    pub(crate) hits_soft: bool,
    /// The dealer draws until reaching this.
    pub(crate) stand: u8,
    pub(crate) peek: bool,
    /// The net win of a natural.
    pub(crate) natural: Number,
    pub(crate) all_21s_tie: bool,
    pub(crate) doubling: Doubling,
    pub(crate) double_after_split: bool,
    pub(crate) most_hands: u8,
    pub(crate) resplit_aces: bool,
    pub(crate) hit_split_aces: bool,
    pub(crate) surrender: Surrender,
    pub(crate) early_ten: bool,
    pub(crate) charlie: Option<u8>,
    pub(crate) push_22: bool,
}

impl Rules {
    /// Refuses a shoe that could run out in mid-round.
    pub(crate) fn checked(self) -> Result<Self, Problem> {
        self.check_shoe_for(1).map(|()| self)
    }

    /// The same for a round of so many hands, each of which may be split.
    pub(crate) fn check_shoe_for(&self, hands: u32) -> Result<(), Problem> {
        let points = self.shoe.points();
        let needed = POINTS_A_HAND * hands * u32::from(self.most_hands) + u32::from(self.stand) + 9;
        if self.shoe.is_infinite || points >= needed { Ok(()) } else { Err(Problem::ShoeTooSmall { points, needed }) }
    }

    /// What is left of each rank, unless the deck is infinite.
    pub fn cards_left(&self) -> Option<Counts> {
        (!self.shoe.is_infinite).then_some(Counts(self.shoe.counts))
    }

    /// The total on which the dealer stops drawing.
    pub fn stand(&self) -> u8 {
        self.stand
    }

    /// Whether the dealer looks for a natural before the hands are played.
    pub fn peek(&self) -> bool {
        self.peek
    }

    /// How many cards win a hand that is not bust, if any number does.
    pub fn charlie(&self) -> Option<u8> {
        self.charlie
    }

    /// Whether a dealer's 22 pushes every hand that is still in play.
    pub fn push_22(&self) -> bool {
        self.push_22
    }

    #[inline]
    pub(crate) fn is_charlie(&self, cards: u8) -> bool {
        self.charlie.is_some_and(|enough| cards >= enough)
    }

    #[inline]
    pub(crate) fn surrender_against(&self, up: Rank) -> Surrender {
        match self.surrender {
            Surrender::Never | Surrender::Late if self.early_ten && up == Rank::TEN => Surrender::Early,
            surrender => surrender,
        }
    }

    pub(crate) fn dealer_draws(&self, total: Total) -> bool {
        total.best() < self.stand || (self.hits_soft && total.is_soft() && total.best() == self.stand)
    }

    pub(crate) fn may_double(&self, total: Total, cards: u8) -> bool {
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
    #[inline]
    pub(crate) fn most_hands_of(&self, pair: Rank) -> u8 {
        if pair == Rank::ACE && !self.resplit_aces { self.most_hands.min(2) } else { self.most_hands }
    }

    /// What a standing total gets from a dealer's natural.
    pub(crate) fn against_natural(&self, total: u8) -> f64 {
        if self.all_21s_tie && total == BEST_TOTAL { 0.0 } else { -1.0 }
    }
}

impl Decks {
    pub(crate) fn shoe(self) -> Shoe {
        match self {
            Self::Count(decks) => Shoe::of_decks(decks.into()),
            Self::Infinite => Shoe::INFINITE,
        }
    }
}
