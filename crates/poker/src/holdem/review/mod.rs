//! Grading a hand that was played.
//!
//! A `line` holds its actions with their real sizes, typed or read from a `history`. `replay` joins those sizes to each
//! street's tree, and `grade` prices each of the player's decisions against that street's solution.

pub(super) mod grade;
pub mod history;
pub(super) mod line;
pub(super) mod replay;

use edgewise_core::Number;

use super::{Combo, Game};
use crate::betting::Player;
use replay::PlayedStreet;

/// The least weight of the graded hand in any street's range. It is enough to value it, and too little to matter.
const LEAST_WEIGHT: Number = Number::new(1, 200);

/// A hand to grade.
#[derive(Clone, Debug, PartialEq)]
pub struct Hand {
    /// The player's two cards.
    pub cards: Combo,
    /// The player's seat.
    pub seat: Player,
    /// Whether the link's own range has those cards.
    pub is_in_range: bool,
    pub(super) streets: Vec<PlayedStreet>,
}

impl Hand {
    /// Makes sure that a game's range has these cards. Their whole class comes along, which keeps alike suits alike.
    pub(super) fn keep_in(&self, game: &mut Game) {
        let range = &mut game.ranges[self.seat as usize];
        if range.weight(self.cards) < LEAST_WEIGHT {
            for hand in self.cards.class().combos() {
                range.set(hand, range.weight(hand).max(LEAST_WEIGHT));
            }
        }
    }
}
