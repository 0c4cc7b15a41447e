//! A toy game's rules.

use edgewise_core::Number;
use serde::{Deserialize, Serialize};

use super::{Lock, Range};
use crate::betting::{Betting, Choice, Path, Player, Size, mix_of};

/// A game of one card each. It comes from [`Game::builder`] or a link, so it has a deal, its tree is within the limit
/// and its locks fit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub(super) betting: Betting<Size>,
    pub(super) ranges: [Range; 2],
    pub(super) ties: bool,
    pub(super) locks: Vec<Lock>,
    pub(super) digits: u8,
}

impl Game {
    /// The starting pot, in chips.
    pub fn pot(&self) -> f64 {
        self.betting.pot.to_f64()
    }

    /// The ranks that a player may hold.
    pub fn range(&self, player: Player) -> &Range {
        &self.ranges[player as usize]
    }

    /// In order, so a later one overrides an earlier one.
    pub fn locks(&self) -> &[Lock] {
        &self.locks
    }

    /// The ranks that either player may hold, lowest first.
    pub fn ranks(&self) -> Vec<u8> {
        let is_held = |rank: &u8| self.ranges.iter().any(|range| range.weights().iter().any(|(held, _)| held == rank));
        (1..=self.highest_rank()).filter(is_held).collect()
    }

    /// Of either range. It decides whether [`Range::name`] names ranks as cards.
    pub fn highest_rank(&self) -> u8 {
        self.ranges[0].highest().max(self.ranges[1].highest())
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
}

/// The frequencies that are fixed for a rank at a decision or, without a rank, by the lock on every hand.
pub fn locked_mix(game: &Game, path: &Path, rank: Option<u8>) -> Option<Vec<Number>> {
    let lock = game.locks.iter().rfind(|lock| lock.path == *path && (lock.rank.is_none() || lock.rank == rank))?;
    Some(mix_of(&lock.weights))
}
