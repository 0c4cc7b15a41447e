//! What players call a hand on a board. Only what the two cards add to the board counts.

use edgewise_core::link::Choice;
use serde::{Deserialize, Serialize};

use super::strength::{Category, Strength, top_of_straight};
use super::{ACE, CardSet, Combo, RIVER};

/// What players call a hand on a board, the strongest first. A hand with a pair and a draw goes by its pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// A full house, quads or a straight flush.
    FullHouseOrBetter,
    /// A flush that is better than the board's own.
    Flush,
    /// A straight that is better than the board's own.
    Straight,
    /// Three of a kind, with a pocket pair.
    Set,
    /// Three of a kind, with one card of the hand.
    Trips,
    /// Both cards pair the board.
    TwoPair,
    /// A pocket pair above the whole board.
    Overpair,
    /// One card pairs the board's highest.
    TopPair,
    /// A pair with one rank of the board above it.
    SecondPair,
    /// A pair with two or more ranks of the board above it.
    WeakPair,
    /// The board is a straight or better, and the two cards add nothing.
    PlaysTheBoard,
    /// Four of a suit, with a card to come.
    FlushDraw,
    /// Open-ended or a gutshot, with a card to come.
    StraightDraw,
    /// An ace, with no pair and no draw.
    AceHigh,
    /// None of the others.
    Air,
}

fn ranks_of(cards: CardSet) -> u16 {
    cards.ranks_by_suit().into_iter().fold(0, |all, ranks| all | ranks)
}

impl Kind {
    /// As links spell them.
    pub(crate) const NAMES: Choice<Self> = Choice {
        key: "",
        options: &[
            ("full_house_or_better", Self::FullHouseOrBetter),
            ("flush", Self::Flush),
            ("straight", Self::Straight),
            ("set", Self::Set),
            ("trips", Self::Trips),
            ("two_pair", Self::TwoPair),
            ("overpair", Self::Overpair),
            ("top_pair", Self::TopPair),
            ("second_pair", Self::SecondPair),
            ("weak_pair", Self::WeakPair),
            ("plays_the_board", Self::PlaysTheBoard),
            ("flush_draw", Self::FlushDraw),
            ("straight_draw", Self::StraightDraw),
            ("ace_high", Self::AceHigh),
            ("air", Self::Air),
        ],
    };

    /// On a board of three to five cards.
    pub fn of(hand: Combo, board: CardSet) -> Self {
        Self::made(hand, board).or_else(|| Self::draw(hand, board)).unwrap_or_else(|| {
            let has_ace = hand.cards()[0].rank() == ACE;
            if has_ace { Self::AceHigh } else { Self::Air }
        })
    }

    fn made(hand: Combo, board: CardSet) -> Option<Self> {
        let [high, low] = hand.cards().map(|card| 1u16 << card.rank());
        let own = Strength::of(board.with_hand(hand));
        let shared = Strength::of(board);
        let is_pocket_pair = high == low;
        match own.category {
            _ if own == shared && own.category >= Category::Straight => Some(Self::PlaysTheBoard),
            Category::Quads if shared.category == Category::Quads => None,
            _ if own == shared => None,
            Category::StraightFlush | Category::Quads | Category::FullHouse => Some(Self::FullHouseOrBetter),
            Category::Flush => Some(Self::Flush),
            Category::Straight => Some(Self::Straight),
            _ if own.made & (high | low) == 0 => None,
            Category::Trips => Some(if is_pocket_pair { Self::Set } else { Self::Trips }),
            Category::TwoPair if own.made == high | low => Some(Self::TwoPair),
            _ => {
                let pair = if own.made & high != 0 { high } else { low };
                let higher_on_board = ranks_of(board) >> pair.trailing_zeros() >> 1;
                Some(match higher_on_board.count_ones() {
                    0 if is_pocket_pair => Self::Overpair,
                    0 => Self::TopPair,
                    1 => Self::SecondPair,
                    _ => Self::WeakPair,
                })
            }
        }
    }

    fn draw(hand: Combo, board: CardSet) -> Option<Self> {
        if board.count() == RIVER {
            return None;
        }
        let all = board.with_hand(hand);
        let suits = all.ranks_by_suit();
        if hand.cards().iter().any(|card| suits[usize::from(card.suit())].count_ones() == 4) {
            return Some(Self::FlushDraw);
        }
        let completes = |rank: u16| top_of_straight(ranks_of(all) | rank) > top_of_straight(ranks_of(board) | rank);
        (0..=ACE).any(|rank| completes(1 << rank)).then_some(Self::StraightDraw)
    }
}
