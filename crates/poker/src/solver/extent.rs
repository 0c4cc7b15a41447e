//! How large a game's tree is, counted without building it.

use super::Game;
use crate::betting::{Spot, Stage};

/// A node, its place in the lists of turns and ends, the queue that builds it, what an end pays, and the room that
/// growing lists leave.
const BYTES_A_NODE: usize = 130;
/// Two arrays carry the iteration on, and four more are used by a slice.
const ARRAYS_TO_VALUE: usize = 6;
/// Solving also holds the messages in and out, and the branches that it mends.
const ARRAYS_TO_SOLVE: usize = 18;

#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    information_sets: u32,
    pub nodes: usize,
    /// The length of a strategy.
    entries: usize,
}

impl Extent {
    pub fn of(game: &Game) -> Self {
        Self::within(game, u32::MAX).unwrap_or_default()
    }

    /// Stops as soon as there are more information sets than `limit`.
    pub fn within(game: &Game, limit: u32) -> Option<Self> {
        let mut extent = Self::default();
        let mut waiting = vec![Spot::<f64>::start(&game.betting)];
        while let Some(spot) = waiting.pop() {
            extent.nodes += 1;
            let Stage::Turn(player) = spot.stage else { continue };
            let hands = game.range(player).weights().len();
            extent.information_sets += hands as u32;
            if extent.information_sets > limit {
                return None;
            }
            let moves = spot.moves(&game.betting);
            extent.entries += hands * moves.len();
            waiting.extend(moves.into_iter().map(|(_, next)| next));
        }
        Some(extent)
    }

    /// In bytes, for finding only the value.
    pub fn memory_to_value(self) -> usize {
        self.nodes * BYTES_A_NODE + self.entries * ARRAYS_TO_VALUE * size_of::<f64>()
    }

    /// In bytes, for a slice that ends with a whole solution.
    pub fn memory_to_solve(self) -> usize {
        self.nodes * 2 * BYTES_A_NODE + self.entries * ARRAYS_TO_SOLVE * size_of::<f64>()
    }
}
