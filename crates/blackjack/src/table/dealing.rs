//! A real shoe, dealt card by card and counted.
//!
//! Each card takes one 32-bit draw, which picks it from those that are left. Links depend on every detail here.

use edgewise_core::stats::place_among;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use super::counting::tags::DECK;
use super::{COUNTS, Table};
use crate::Rank;
use crate::cards::RANKS;

pub(super) struct Dealing {
    generator: Xoshiro128PlusPlus,
    /// Those that are left come first, and a card that is drawn goes just behind them.
    cards: Vec<Rank>,
    left: usize,
    /// How many were left when the round began.
    left_before: usize,
    behind_the_cut: usize,
    /// Twice each tag, and twice the running count, at a fresh shoe and now.
    tags: [i32; RANKS],
    start: i32,
    running: i32,
    is_balanced: bool,
    has_run_out: bool,
}

impl Dealing {
    pub fn new(table: &Table, seed: u64) -> Self {
        let cards = table.rules.shoe.sorted();
        Self {
            generator: Xoshiro128PlusPlus::seed_from_u64(seed),
            left: cards.len(),
            left_before: cards.len(),
            behind_the_cut: cards.len() - table.cut as usize,
            cards,
            tags: table.tags.0,
            start: 2 * table.start_count,
            running: 2 * table.start_count,
            is_balanced: table.tags.is_balanced(),
            has_run_out: false,
        }
    }

    /// Shuffles if the cut card is out, and says whether it did.
    #[inline(always)]
    pub fn start_round(&mut self) -> bool {
        let shuffles = self.left <= self.behind_the_cut || self.has_run_out;
        if shuffles {
            self.left = self.cards.len();
            self.running = self.start;
            self.has_run_out = false;
        }
        self.left_before = self.left;
        shuffles
    }

    /// A card that is not yet seen.
    #[inline(always)]
    pub fn face_down(&mut self) -> Rank {
        if self.left == 0 {
            self.take_back_the_discards();
        }
        let place = place_among(self.generator.next_u32(), self.left);
        self.left -= 1;
        let card = self.cards[place];
        self.cards.swap(place, self.left);
        card
    }

    #[inline(always)]
    pub fn face_up(&mut self) -> Rank {
        let card = self.face_down();
        self.show(card);
        card
    }

    #[inline(always)]
    pub fn show(&mut self, card: Rank) {
        self.running += self.tags[card.index()];
    }

    /// The round is finished from the cards of the earlier ones. No round can use up a whole shoe.
    #[cold]
    fn take_back_the_discards(&mut self) {
        self.cards.rotate_left(self.left_before);
        self.left = self.cards.len() - self.left_before;
        self.has_run_out = true;
    }

    /// The count that play goes by, rounded down, with so many cards face down.
    #[inline(always)]
    pub fn count(&self, face_down: usize) -> i32 {
        let unseen = if self.is_balanced { (self.left + face_down) as i32 } else { DECK };
        // Counting up from the lowest count rounds down with no branch on the sign.
        let above_the_lowest = (self.running * (DECK / 2) - COUNTS.start() * unseen).max(0) as u32 / unseen as u32;
        (above_the_lowest as i32 + COUNTS.start()).min(*COUNTS.end())
    }
}

#[cfg(test)]
mod tests {
    use edgewise_core::Number;

    use super::*;
    use crate::{Decks, Rules};

    fn one_deck(tags: &str) -> Dealing {
        let rules = Rules::builder().decks(Decks::Count(1)).build().unwrap();
        Dealing::new(&Table::new(rules, Number::new(4, 5), tags.parse().unwrap(), 0).unwrap(), 1)
    }

    #[test]
    fn a_count_is_rounded_towards_minus_infinity() {
        let mut dealing = one_deck("hilo");
        dealing.left = 39;
        dealing.show(Rank::TEN);
        assert_eq!([dealing.count(0), dealing.count(13)], [-2, -1]);

        let mut unbalanced = one_deck("ko");
        unbalanced.left = 5;
        unbalanced.show(Rank::TEN);
        assert_eq!(unbalanced.count(0), -1);
    }

    #[test]
    fn a_shoe_that_runs_out_finishes_the_round_from_its_discards() {
        let mut dealing = one_deck("hilo");
        let discards: Vec<_> = (0..41).map(|_| dealing.face_up()).collect();
        assert!(!dealing.start_round());
        let mut round: Vec<_> = (0..52).map(|_| dealing.face_up()).collect();
        let mut again = round.split_off(11);
        again.sort_unstable();
        let mut expected = discards;
        expected.sort_unstable();
        assert_eq!(again, expected);
        assert!(dealing.start_round());
    }
}
