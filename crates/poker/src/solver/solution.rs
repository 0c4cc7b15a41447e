//! A game's strategies and its value, and how exact they have to be.

use edgewise_core::packed;
use serde::{Deserialize, Serialize};

use super::Game;
use super::extent::Extent;
use super::fields::SMALL_GAME;
use super::methods::slips::Beliefs;

const SMALL_GAME_TARGET: f64 = 1e-9;

/// Both players' strategies, and how near they are to an equilibrium. [`Solution::walk`] reads them.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Solution {
    /// The in-position player's share of the starting pot.
    pub value: f64,
    /// The mean of what each player would gain by a best response, as a share of the pot.
    pub exploitability: f64,
    /// `value` in lowest terms, where exact arithmetic proves it.
    pub fraction: Option<String>,
    /// The size of the game: its hands at decisions.
    pub information_sets: u32,
    /// The iterations and the exploitability after each slice. A linear program has none.
    pub history: Vec<(u32, f64)>,
    /// Whether the proof is of these very frequencies.
    pub(super) has_proved_mixes: bool,
    /// Whether solving has ended short of the target.
    pub(super) has_given_up: bool,
    #[serde(with = "packed")]
    pub(super) strategy: Vec<f64>,
    pub(super) beliefs: Beliefs,
    /// Each action's value, weighted by the opponent's reach with slips.
    #[serde(with = "packed")]
    pub(super) values: Vec<f32>,
    /// For each node, its first child and its first entry.
    #[serde(with = "packed")]
    pub(super) starts: Vec<[u32; 2]>,
}

impl Game {
    pub(super) fn is_small(&self) -> bool {
        Extent::within(self, SMALL_GAME).is_some()
    }

    /// The exploitability at which solving stops.
    pub fn target(&self) -> f64 {
        if self.is_small() { SMALL_GAME_TARGET } else { libm::exp10(-f64::from(self.digits)) }
    }
}
