//! How good the best five of up to seven cards are.

use super::{ACE, CardSet};

/// The ranking of five-card hands, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    /// None of the others.
    HighCard,
    /// Two of a rank.
    Pair,
    /// Two each of two ranks.
    TwoPair,
    /// Three of a rank.
    Trips,
    /// Five ranks in a row. The ace may be low.
    Straight,
    /// Five of a suit.
    Flush,
    /// Three of one rank and two of another.
    FullHouse,
    /// Four of a rank.
    Quads,
    /// A straight in one suit.
    StraightFlush,
}

/// The better hand is the greater. Ranks are sets of bits, which compare from the highest rank down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength {
    /// It decides before any rank does.
    pub category: Category,
    /// The ranks that make the category, and those that only break a tie.
    pub(super) made: u16,
    kickers: u16,
}

impl Strength {
    /// The best five of these cards, of which there may be at most seven.
    pub fn of(cards: CardSet) -> Self {
        let hand = |category, made, kickers| Self { category, made, kickers };
        let suits = cards.ranks_by_suit();
        // With five of a suit, the other two cards can make neither quads nor a full house.
        if let Some(flush) = suits.into_iter().find(|ranks| ranks.count_ones() >= 5) {
            return match top_of_straight(flush) {
                0 => hand(Category::Flush, highest(flush, 5), 0),
                top => hand(Category::StraightFlush, top, 0),
            };
        }

        let [clubs, diamonds, hearts, spades] = suits;
        let ranks = clubs | diamonds | hearts | spades;
        let twice = (clubs & diamonds) | (hearts & spades) | ((clubs | diamonds) & (hearts | spades));
        let thrice = (clubs & diamonds & (hearts | spades)) | (hearts & spades & (clubs | diamonds));
        let quads = clubs & diamonds & hearts & spades;
        let trips = highest(thrice, 1);
        let straight = top_of_straight(ranks);
        let with_kickers = |category, made: u16, count| hand(category, made, highest(ranks & !made, count));
        if quads != 0 {
            with_kickers(Category::Quads, quads, 1)
        } else if trips != 0 && twice != trips {
            hand(Category::FullHouse, trips, highest(twice & !trips, 1))
        } else if straight != 0 {
            hand(Category::Straight, straight, 0)
        } else if trips != 0 {
            with_kickers(Category::Trips, trips, 2)
        } else if twice.count_ones() >= 2 {
            with_kickers(Category::TwoPair, highest(twice, 2), 1)
        } else if twice != 0 {
            with_kickers(Category::Pair, twice, 3)
        } else {
            with_kickers(Category::HighCard, 0, 5)
        }
    }

    /// One number in the same order, which sorts faster.
    pub fn order(self) -> u32 {
        (self.category as u32) << 26 | u32::from(self.made) << 13 | u32::from(self.kickers)
    }
}

fn highest(mut ranks: u16, count: u32) -> u16 {
    while ranks.count_ones() > count {
        ranks &= ranks - 1;
    }
    ranks
}

/// The top rank of the highest straight, or 0.
pub(super) fn top_of_straight(ranks: u16) -> u16 {
    let with_low_ace = ranks << 1 | ranks >> ACE;
    let tops = (0..5).fold(u16::MAX, |tops, gap| tops & with_low_ace << gap);
    highest(tops, 1) >> 1
}
