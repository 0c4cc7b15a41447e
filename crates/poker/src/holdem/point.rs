//! Points of the tree.

use edgewise_core::link::Link;
use serde::{Deserialize, Serialize};

use super::{CardSet, Cards, Game, Lock, fields};
use crate::betting::{Path, Stage};

/// A point of the tree: the actions so far, and the cards that come after the board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// The actions, over all streets.
    pub path: Path,
    /// The turn and the river, where the board lacks them.
    pub cards: Cards,
}

impl Point {
    /// As much of it as this game has, and no card that has not yet come.
    pub fn within(&self, game: &Game) -> Self {
        let mut point = Self { path: game.betting.longest_start_of(&self.path), cards: Cards::default() };
        let last_turn = (0..=point.path.0.len()).rev().find_map(|length| {
            game.betting.spot_after(&point.path.0[..length]).filter(|spot| matches!(spot.stage, Stage::Turn(_)))
        });
        let mut board = CardSet::of(&game.board);
        for card in self.cards.0.iter().take(last_turn.map_or(0, |spot| spot.street.into())) {
            if board.has(*card) {
                break;
            }
            board = board.with(*card);
            point.cards.0.push(*card);
        }
        point
    }

    /// Makes it the point that a link shows.
    pub fn write(&self, link: &mut Link) {
        link.set_all(fields::NODE, Some(&self.path).filter(|path| !path.0.is_empty()));
        link.set_all(fields::NEXT, Some(&self.cards).filter(|cards| !cards.0.is_empty()));
    }
}

impl Lock {
    /// Whether it holds at this point, for some hands.
    pub fn is_at(&self, point: &Point) -> bool {
        self.path == point.path && point.cards.0.starts_with(&self.cards.0)
    }
}
