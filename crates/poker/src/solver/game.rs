//! A toy game's rules.

use serde::{Deserialize, Serialize};

use super::{Choice, Lock, Path, Range, Sizes};
use crate::betting::Betting;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Out of position: first to act on every street.
    Oop,
    Ip,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::Oop, Self::Ip];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// It comes from [`Game::builder`] or a link, so it has a deal, its tree is within the limit and its locks fit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub(super) betting: Betting<Sizes>,
    pub(super) ranges: [Range; 2],
    pub(super) ties: bool,
    pub(super) locks: Vec<Lock>,
    pub(super) digits: u8,
}

impl Game {
    pub fn pot(&self) -> f64 {
        self.betting.pot.to_f64()
    }

    pub fn range(&self, player: Player) -> &Range {
        &self.ranges[player as usize]
    }

    pub fn locks(&self) -> &[Lock] {
        &self.locks
    }

    /// The ranks that either player may hold, lowest first.
    pub fn ranks(&self) -> Vec<u8> {
        let is_held = |rank: &u8| self.ranges.iter().any(|range| range.weights().iter().any(|(held, _)| held == rank));
        (1..=self.highest_rank()).filter(is_held).collect()
    }

    pub fn highest_rank(&self) -> u8 {
        self.ranges[0].highest().max(self.ranges[1].highest())
    }

    /// Whether the first player can bet smaller than the second could, with no fear of a raise. That sets the price of
    /// a showdown, which is a gain that real poker does not allow.
    /// The smallest bet, in pots, that one of the player's raises is too small to answer.
    pub fn bet_too_large_to_raise(&self, player: Player) -> Option<f64> {
        self.betting.bet_too_large_to_raise(player)
    }

    /// Who did what along a path, and then what the next player may do.
    pub fn choices_along(&self, path: &Path) -> (Vec<(Player, Choice)>, Vec<Choice>) {
        self.betting.choices_along(path)
    }

    pub fn allows_a_free_block(&self) -> bool {
        self.betting.allows_a_free_block()
    }
}
