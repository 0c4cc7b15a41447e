//! A real shoe, dealt card by card and counted.
//!
//! Each card takes one 32-bit draw, which picks it from those that are left. Links depend on every detail here.

use edgewise_core::stats::place_among;
use rand_xoshiro::Xoshiro128PlusPlus;

use super::counting::tags::DECK;
use super::stream::{Draws, Stream};
use super::{COUNTS, Table, Tags};
use crate::Rank;
use crate::cards::RANKS;
use crate::shoe::Shoe;

pub(super) struct Dealing<D = Xoshiro128PlusPlus> {
    draws: D,
    /// Those that are left come first, and they are dealt from the last of them.
    cards: Vec<Rank>,
    left: usize,
    /// So many of those that are left have not been drawn, and lie in no order yet.
    undrawn: usize,
    /// How many were left when the round began.
    left_before: usize,
    behind_the_cut: usize,
    /// Twice each tag, and twice the running count, at a fresh shoe and now.
    tags: [i32; RANKS],
    start: i32,
    running: i32,
    is_balanced: bool,
    has_run_out: bool,
    leave: Option<i32>,
}

/// The shoe that a round is dealt from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Start {
    SameShoe,
    /// The cut card came out.
    Shuffle,
    /// The count was too low, so the player went to another table.
    Walk,
}

impl<D: Draws> Dealing<D> {
    /// For a player who leaves at or below a count, if any.
    pub fn new(table: &Table, leave: Option<i32>, seed: u64) -> Self {
        let cards = table.rules.shoe.sorted();
        Self {
            draws: D::seeded(seed),
            left: cards.len(),
            undrawn: cards.len(),
            left_before: cards.len(),
            behind_the_cut: cards.len() - table.cut as usize,
            cards,
            tags: table.tags.0,
            start: 2 * table.start_count,
            running: 2 * table.start_count,
            is_balanced: table.tags.is_balanced(),
            has_run_out: false,
            leave,
        }
    }

    #[inline(always)]
    pub fn left(&self) -> usize {
        self.left
    }

    #[inline(always)]
    pub fn start_round(&mut self) -> Start {
        let start = if self.left <= self.behind_the_cut || self.has_run_out {
            Start::Shuffle
        } else if self.leave.is_some_and(|leave| self.count(0) <= leave) {
            Start::Walk
        } else {
            Start::SameShoe
        };
        if start != Start::SameShoe {
            self.left = self.cards.len();
            self.undrawn = self.left;
            self.running = self.start;
            self.has_run_out = false;
        }
        self.left_before = self.left;
        start
    }

    /// A card that is not yet seen.
    #[inline(always)]
    pub fn face_down(&mut self) -> Rank {
        if self.left > self.undrawn {
            self.left -= 1;
            return self.cards[self.left];
        }
        if self.left == 0 {
            self.take_back_the_discards();
        }
        self.left -= 1;
        self.undrawn = self.left;
        draw_last(self.draws.draw(), &mut self.cards[..=self.left])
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
        floored_count(self.running, divisor(self.is_balanced, self.left + face_down))
    }
}

impl Dealing<Stream> {
    /// Draws a fresh shoe's cards as far as the cut card, and gives the whole shoe, its first card last. That changes
    /// no card, so long as all of them are then dealt.
    #[inline(never)]
    pub fn draw_ahead(&mut self) -> &[Rank] {
        let mut undrawn = &mut self.cards[..];
        for draw in self.draws.take(undrawn.len() - self.behind_the_cut) {
            draw_last(*draw, undrawn);
            let rest = undrawn.len() - 1;
            undrawn = &mut undrawn[..rest];
        }
        self.undrawn = self.behind_the_cut;
        &self.cards
    }

    /// Starts a round with so many cards left, and twice the running count at this. Those before were drawn ahead.
    #[inline(always)]
    pub fn skip_to(&mut self, left: usize, running: i32) {
        self.left = left;
        self.left_before = left;
        self.running = running;
    }
}

/// Moves a random one of these cards to their end.
#[inline(always)]
fn draw_last(draw: u32, cards: &mut [Rank]) -> Rank {
    let place = place_among(draw, cards.len());
    let card = cards[place];
    cards.swap(place, cards.len() - 1);
    card
}

/// The count that play goes by before the first card is dealt.
pub(super) fn fresh_count(tags: Tags, shoe: &Shoe, start_count: i32) -> i32 {
    floored_count(2 * start_count, divisor(tags.is_balanced(), shoe.size() as usize))
}

/// The cards that a count is spread over. An unbalanced system goes by its running count, as if one deck were unseen.
#[inline(always)]
pub(super) fn divisor(is_balanced: bool, unseen: usize) -> i32 {
    if is_balanced { unseen as i32 } else { DECK }
}

/// The count for each deck that is unseen, from twice the running count.
#[inline(always)]
pub(super) fn floored_count(running: i32, unseen: i32) -> i32 {
    // Counting up from the lowest count rounds down with no branch on the sign.
    let above_the_lowest = (running * (DECK / 2) - COUNTS.start() * unseen).max(0) as u32 / unseen as u32;
    (above_the_lowest as i32 + COUNTS.start()).min(*COUNTS.end())
}

#[cfg(test)]
mod tests {
    use edgewise_core::Number;

    use super::*;
    use crate::{Decks, Rules};

    fn one_deck(tags: &str) -> Dealing {
        let rules = Rules::builder().decks(Decks::Count(1)).build().unwrap();
        Dealing::new(&Table::new(rules, Number::new(4, 5), tags.parse().unwrap(), 0).unwrap(), None, 1)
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
        assert_eq!(dealing.start_round(), Start::SameShoe);
        let mut round: Vec<_> = (0..52).map(|_| dealing.face_up()).collect();
        let mut again = round.split_off(11);
        again.sort_unstable();
        let mut expected = discards;
        expected.sort_unstable();
        assert_eq!(again, expected);
        assert_eq!(dealing.start_round(), Start::Shuffle);
    }
}
