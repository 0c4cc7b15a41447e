//! Suits that the board, the ranges and the locks all treat alike.
//!
//! Of the cards that differ only by such suits, one is solved and stands for the rest: what a hand is worth after the
//! others is what its mirror images are worth after that one.

use std::array;

use crate::betting::Player;
use crate::holdem::{Card, CardSet, Combo, Game};

const SUITS: usize = Card::SUITS as usize;

/// Two suits change places.
#[derive(Clone, Copy)]
struct Swap(u8, u8);

impl Swap {
    fn card(self, card: Card) -> Card {
        let Self(one, other) = self;
        match card.suit() {
            suit if suit == one => Card::new(card.rank(), other),
            suit if suit == other => Card::new(card.rank(), one),
            _ => card,
        }
    }

    fn hand(self, hand: Combo) -> Combo {
        let [high, low] = hand.cards();
        Combo::new(self.card(high), self.card(low)).unwrap_or(hand)
    }

    fn changes_nothing(self, game: &Game) -> bool {
        let board = CardSet::of(&game.board);
        if game.board.iter().any(|card| !board.has(self.card(*card))) {
            return false;
        }
        let mut locked_cards = game.locks.iter().flat_map(|lock| &lock.cards.0);
        if locked_cards.any(|card| self.card(*card) != *card) {
            return false;
        }
        let board = CardSet::of(&game.board);
        for player in Player::BOTH {
            let range = &game.ranges[player as usize];
            for hand in game.combos(player) {
                let image = self.hand(hand);
                let is_locked_apart =
                    game.locks.iter().any(|lock| lock.covers(hand, board) != lock.covers(image, board));
                if is_locked_apart || range.weight(hand) != range.weight(image) {
                    return false;
                }
            }
        }
        true
    }
}

/// Which suits are still alike.
#[derive(Clone, Copy)]
pub(crate) struct Suits {
    /// Alike suits have the same number here.
    families: [u8; SUITS],
}

impl Suits {
    pub const ALL_APART: Self = Self { families: [0, 1, 2, 3] };

    pub fn of(game: &Game) -> Self {
        let lowest_alike = |suit: u8| (0..suit).find(|lower| Swap(*lower, suit).changes_nothing(game)).unwrap_or(suit);
        Self { families: array::from_fn(|suit| lowest_alike(suit as u8)) }
    }

    /// A dealt card tells its suit from the rest.
    pub fn after(mut self, card: Card) -> Self {
        self.families[usize::from(card.suit())] = Card::SUITS + card.suit();
        self
    }

    /// The suits that are like this card's, itself among them, lowest first.
    fn family(self, card: Card) -> impl Iterator<Item = u8> {
        let family = self.families[usize::from(card.suit())];
        (0..Card::SUITS).filter(move |suit| self.families[usize::from(*suit)] == family)
    }

    pub fn has_any_alike(self) -> bool {
        (1..SUITS).any(|suit| self.families[..suit].contains(&self.families[suit]))
    }

    /// How many cards this one stands for.
    pub fn copies(self, card: Card) -> usize {
        self.family(card).count()
    }

    /// The swap that turns a card into the one that stands for it.
    fn to_stand_in(self, card: Card) -> Swap {
        Swap(card.suit(), self.family(card).next().unwrap_or(card.suit()))
    }

    /// The next cards that have to be solved.
    pub fn stand_ins(self, board: CardSet) -> Vec<Card> {
        let mut cards = board.others();
        cards.retain(|card| self.to_stand_in(*card).card(*card) == *card);
        cards
    }

    /// The same hand for all that differ only by alike suits.
    pub fn leader(self, hand: Combo) -> Combo {
        let [high, low] = hand.cards();
        let swap = self.to_stand_in(high);
        let [high, low] = [swap.card(high), swap.card(low)];
        Combo::new(high, self.after(high).to_stand_in(low).card(low)).unwrap_or(hand)
    }

    pub fn stand_in_for(mut self, dealt: &[Card]) -> StandIns {
        let mut found = StandIns::default();
        for card in dealt {
            let card = found.swaps.iter().fold(*card, |card, swap| swap.card(card));
            let swap = self.to_stand_in(card);
            self = self.after(swap.card(card));
            found.cards.push(swap.card(card));
            found.swaps.push(swap);
        }
        found
    }
}

/// The solved cards that stand for some dealt ones.
#[derive(Default)]
pub(crate) struct StandIns {
    pub cards: Vec<Card>,
    swaps: Vec<Swap>,
}

impl StandIns {
    /// The hand that plays after the dealt cards as this one does after the solved ones.
    pub fn dealt_hand(&self, solved: Combo) -> Combo {
        self.swaps.iter().rfold(solved, |hand, swap| swap.hand(hand))
    }
}
