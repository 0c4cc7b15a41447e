//! Predictive, discounted counterfactual regret minimisation (PDCFR+, Xu and others, 2024), vectorised over hands.

use edgewise_core::packed;
use serde::{Deserialize, Serialize};

use super::off_path::{Branch, Reply};
use super::sweeps::{self, Payouts, Reach, TRACE};
use crate::betting::Player;
use crate::betting::scalar::total;
use crate::solver::tree::{ROOT, Tree};

/// All that the iteration carries on from.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Regrets {
    pub iterations: u32,
    #[serde(with = "packed")]
    regrets: Vec<f64>,
    /// The weighted sum of all reaches so far. It is their average that converges.
    #[serde(with = "packed")]
    reaches: Vec<f64>,
}

impl Regrets {
    pub fn new(tree: &Tree<f64>) -> Self {
        Self { iterations: 0, regrets: tree.blank(), reaches: tree.blank() }
    }

    /// The first of these iterations goes without a prediction, so the latest strategy need not be kept.
    pub fn iterate(&mut self, tree: &Tree<f64>, iterations: u32) {
        let mut strategy = self.regrets.clone();
        tree.normalise(&mut strategy);
        let mut reach = Reach::new(tree, &strategy);
        let mut values = tree.blank();
        let mut payouts = Player::BOTH.map(|player| Payouts::new(tree, player));
        for _ in 0..iterations {
            self.iterations += 1;
            for player in Player::BOTH {
                payouts[player as usize].pay(&reach, &mut values);
                self.update(tree, player, &reach, &mut values, &mut strategy);
                reach.pass_down(tree, player, &strategy);
            }
            self.add_to_average(&reach.chances);
        }
    }

    /// Early strategies fade with the eighth power of time, and early regrets with the power 1.5. These were chosen for
    /// the fewest iterations over a spread of games.
    fn add_to_average(&mut self, reach: &[f64]) {
        let weight = num_traits::pow(f64::from(self.iterations), 8);
        for (sum, reach) in self.reaches.iter_mut().zip(reach) {
            *sum += weight * reach;
        }
    }

    fn update(&mut self, tree: &Tree<f64>, player: Player, reach: &Reach, values: &mut [f64], strategy: &mut [f64]) {
        let time = f64::from(self.iterations);
        let discount = 1.0 - 1.0 / (time * time.sqrt() + 1.0);
        sweeps::learn(tree, player, reach, discount, &mut self.regrets, values, strategy);
    }

    pub fn average(&self, tree: &Tree<f64>) -> Vec<f64> {
        let mut strategy = self.reaches.clone();
        tree.normalise(&mut strategy);
        strategy
    }
}

/// Solves a branch while the strayer's range adapts: a hand that makes too much there counts for more.
pub(super) fn reply(branch: &mut Branch, iterations: u32) -> Reply {
    let Branch { tree, strayer, present, spare } = branch;
    let slips = tree.weights[*strayer as usize].clone();
    let entrance = tree.row(&tree.nodes[ROOT], *strayer);
    // Each hand's steps shrink with the excesses that it has seen, so they suit any stack.
    let mut squared_excesses = vec![TRACE; slips.len()];
    let longest_step = 0.75 / slips.len() as f64;

    let mut regrets = Regrets::new(tree);
    let mut strategy = regrets.average(tree);
    let mut reach = Reach::new(tree, &strategy);
    let mut values = tree.blank();
    let mut payouts = Player::BOTH.map(|player| Payouts::new(tree, player));
    for _ in 0..iterations {
        regrets.iterations += 1;
        for player in Player::BOTH {
            payouts[player as usize].pay(&reach, &mut values);
            regrets.update(tree, player, &reach, &mut values, &mut strategy);
            if player == *strayer {
                // Steps grow with the range, since one hand may have to make up nearly all of it.
                let step = longest_step * total(&tree.weights[player as usize]);
                for (hand, weight) in tree.weights[player as usize].iter_mut().enumerate() {
                    if spare[hand].is_finite() {
                        // Half of what is spare is left for the error of the iteration.
                        let excess = values[entrance.start + hand] - present[hand] - spare[hand] / 2.0;
                        squared_excesses[hand] += excess * excess;
                        *weight = slips[hand].max(*weight + step * excess / squared_excesses[hand].sqrt());
                    }
                }
            }
            reach.pass_down(tree, player, &strategy);
        }
        regrets.add_to_average(&reach.chances);
    }
    Reply { strategy: regrets.average(tree), range: regrets.reaches[entrance].to_vec() }
}
