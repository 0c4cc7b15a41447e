//! The two ranges' equity, which needs no solution.

use edgewise_core::job::{Cache, Work, WorkerKind};
use serde::{Deserialize, Serialize};

use super::solve::equity::{WeightedHands, range_equity};
use super::{Card, CardSet, Combo, Game};
use crate::betting::Player;

/// Finds the in-position player's share of the pot if the board were run out with no betting.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct EquityTask {
    board: Vec<Card>,
    hands: [Vec<Combo>; 2],
    weights: [Vec<f64>; 2],
}

impl EquityTask {
    /// It takes only the board and the ranges, so other sizes make the same task.
    pub fn new(game: &Game) -> Self {
        let hands = Player::BOTH.map(|player| game.combos(player));
        let weights = Player::BOTH.map(|player| game.weights(player, &hands[player as usize]));
        Self { board: game.board.clone(), hands, weights }
    }
}

impl Work for EquityTask {
    type Part = f64;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> f64 {
        let [oop, ip] = [0, 1].map(|own| WeightedHands { hands: &self.hands[own], weights: &self.weights[own] });
        range_equity(CardSet::of(&self.board), &ip, &oop)
    }
}
