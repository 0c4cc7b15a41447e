//! How one player's hands meet the other's range.

use edgewise_core::Number;

use super::Game;
use crate::betting::Player;
use crate::betting::scalar::{Scalar, shares, total};

/// Where a hand stands among the opponent's.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    /// How many of them it beats.
    pub beats: usize,
    /// Whether the next one has its own rank.
    pub has_equal: bool,
}

impl Game {
    pub(super) fn standings(&self, player: Player) -> Vec<Standing> {
        let others = self.range(player.other()).weights();
        let standing = |(rank, _): &(u8, Number)| {
            let place = others.binary_search_by_key(rank, |(rank, _)| *rank);
            Standing { beats: place.unwrap_or_else(|place| place), has_equal: place.is_ok() }
        };
        self.range(player).weights().iter().map(standing).collect()
    }

    pub(super) fn chances<T: Scalar>(&self, player: Player) -> Vec<T> {
        shares(&self.range(player).weights().iter().map(|(_, weight)| *weight).collect::<Vec<_>>())
    }
}

impl Standing {
    /// 0 if it beats this hand of the opponent's, 1 if they are equal, and 2 if it loses.
    pub fn result_against(self, other: usize) -> usize {
        usize::from(other >= self.beats) + usize::from(other >= self.beats + usize::from(self.has_equal))
    }

    /// How much of the opponent's `reach` it beats, ties with and loses to. Equal ranks count only with `ties`.
    // Summing each part, and not subtracting from the whole, keeps a tiny reach accurate.
    pub fn against<T: Scalar>(self, reach: &[T], ties: bool) -> [T; 3] {
        let (below, rest) = reach.split_at(self.beats);
        let (equal, above) = rest.split_at(self.has_equal.into());
        [below, if ties { equal } else { &[] }, above].map(total)
    }
}
