//! A hand of hold'em from the flop, the turn or the river on.

use edgewise_core::Number;
use serde::{Deserialize, Serialize};

use super::cards::{FLOP, RIVER};
use super::{Card, CardSet, Combo, Lock, Range, Size};
use crate::betting::{Betting, Choice, Path, Player};

/// A board, two ranges and the betting. It comes from [`Game::builder`] or a link, so it has a deal, it fits the
/// memory, and its locks fit its tree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub(super) board: Vec<Card>,
    pub(super) ranges: [Range; 2],
    pub(super) betting: Betting<Size>,
    pub(super) rake: Number,
    /// In chips.
    pub(super) cap: Option<Number>,
    pub(super) locks: Vec<Lock>,
    pub(super) accuracy: Number,
    /// The first street of a hand that is graded. Every hand makes each of its checks and bets now and then, so that
    /// the replies are solved even where good play never goes.
    pub(super) played: Path,
}

impl Game {
    /// The three to five cards that play starts from.
    pub fn board(&self) -> &[Card] {
        &self.board
    }

    /// Whether two cards are still to come, which takes by far the longest to solve.
    pub fn is_flop(&self) -> bool {
        self.board.len() == FLOP
    }

    /// In order, so a later one overrides an earlier one.
    pub fn locks(&self) -> &[Lock] {
        &self.locks
    }

    /// The same game with no lock.
    #[must_use]
    pub fn unlocked(&self) -> Self {
        Self { locks: Vec::new(), ..self.clone() }
    }

    /// Whether the house takes anything, so that the two values sum to less than the pot.
    pub fn has_rake(&self) -> bool {
        self.rake != Number::ZERO && self.cap != Some(Number::ZERO)
    }

    /// The exploitability at which solving stops.
    pub fn target(&self) -> f64 {
        self.accuracy.to_f64()
    }

    /// The smallest bet, in pots, that one of the player's raises is too small to answer.
    pub fn bet_too_large_to_raise(&self, player: Player) -> Option<f64> {
        self.betting.bet_too_large_to_raise(player)
    }

    /// Who did what along a path, and then what the next player may do.
    pub fn choices_along(&self, path: &Path) -> (Vec<(Player, Choice)>, Vec<Choice>) {
        self.betting.choices_along(path)
    }

    /// Whether the first player can bet smaller than the second could, with no fear of a raise. That sets the price of
    /// a showdown, which is a gain that real poker does not allow.
    pub fn allows_a_free_block(&self) -> bool {
        self.betting.allows_a_free_block()
    }

    /// The hands of a player's range that the board leaves possible.
    pub fn combos(&self, player: Player) -> Vec<Combo> {
        self.ranges[player as usize].beside(CardSet::of(&self.board))
    }

    /// The weight of each of these hands, where the range's largest is 1.
    pub(super) fn weights(&self, player: Player, hands: &[Combo]) -> Vec<f64> {
        let weight = |hand: &Combo| self.ranges[player as usize].weight(*hand).to_f64();
        let largest = self.combos(player).iter().map(weight).fold(0.0, f64::max);
        hands.iter().map(|hand| weight(hand) / largest).collect()
    }

    /// What the house takes from a pot. Both are in starting pots.
    pub(super) fn rake_from(&self, pot: f64) -> f64 {
        let cap = self.cap.map_or(f64::INFINITY, |cap| cap.to_f64() / self.betting.pot.to_f64());
        cap.min(self.rake.to_f64() * pot)
    }
}

/// The rounds of betting that are left with this board.
pub(super) fn streets_from(board: &[Card]) -> u8 {
    (RIVER + 1).saturating_sub(board.len()) as u8
}
