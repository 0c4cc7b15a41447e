//! Predictive, discounted counterfactual regret minimisation (PDCFR+, Xu and others, 2024), vectorised over hands.

use serde::{Deserialize, Serialize};

use super::Player;
use super::tree::Tree;

/// How fast early regrets and early strategies fade, and how much of a regret is expected to repeat. They were chosen
/// for the fewest iterations over a spread of games.
const REGRET_POWER: f64 = 1.5;
const AVERAGE_POWER: f64 = 8.0;
const PREDICTION: f64 = 0.25;
/// Keeps a hand with no regret at all from dividing by zero, and makes it mix evenly.
const TRACE: f64 = 1e-100;

/// All that the iteration carries on from.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Regrets {
    pub iterations: u32,
    regrets: Vec<f64>,
    strategy: Vec<f64>,
    /// The weighted sum of all reaches so far. It is their average that converges.
    reaches: Vec<f64>,
}

impl Regrets {
    pub fn new(tree: &Tree<f64>) -> Self {
        let mut strategy = tree.blank();
        tree.normalise(&mut strategy);
        Self { iterations: 0, regrets: tree.blank(), strategy, reaches: tree.blank() }
    }

    pub fn iterate(&mut self, tree: &Tree<f64>, iterations: u32) {
        let (mut reach, mut values) = (tree.reach(&self.strategy), tree.blank());
        for _ in 0..iterations {
            self.iterations += 1;
            let count = f64::from(self.iterations);
            let discount = 1.0 - 1.0 / (libm::pow(count, REGRET_POWER) + 1.0);
            for player in Player::BOTH {
                tree.collect(player, &reach, &mut values);
                self.update(tree, player, &mut values, discount);
                tree.spread(player, &self.strategy, &mut reach);
            }
            let weight = libm::pow(count, AVERAGE_POWER);
            self.reaches.iter_mut().zip(&reach).for_each(|(sum, reach)| *sum += weight * reach);
        }
    }

    fn update(&mut self, tree: &Tree<f64>, player: Player, values: &mut [f64], discount: f64) {
        let (mut means, mut sums) = (vec![0.0; tree.hands], vec![0.0; tree.hands]);
        for (index, node) in tree.turns_of(player).rev() {
            means.fill(0.0);
            for row in node.children().map(|child| tree.row(child)) {
                for ((mean, frequency), value) in means.iter_mut().zip(&self.strategy[row.clone()]).zip(&values[row]) {
                    *mean += frequency * value;
                }
            }
            sums.fill(0.0);
            for row in node.children().map(|child| tree.row(child)) {
                let actions =
                    self.regrets[row.clone()].iter_mut().zip(&mut self.strategy[row.clone()]).zip(&values[row]);
                for (((regret, weight), value), (mean, sum)) in actions.zip(means.iter().zip(&mut sums)) {
                    // The next strategy assumes that some of this round's regret will come again.
                    let gain = value - mean;
                    *regret = at_least(*regret * discount + gain, 0.0);
                    *weight = at_least(*regret + PREDICTION * gain, TRACE);
                    *sum += *weight;
                }
            }
            sums.iter_mut().for_each(|sum| *sum = sum.recip());
            for row in node.children().map(|child| tree.row(child)) {
                self.strategy[row].iter_mut().zip(&sums).for_each(|(weight, scale)| *weight *= scale);
            }
            if !tree.locks.is_empty() {
                tree.enforce(index, &mut self.strategy);
            }
            values[tree.row(node.sequence(player))].iter_mut().zip(&means).for_each(|(value, mean)| *value += mean);
        }
    }

    pub fn average(&self, tree: &Tree<f64>) -> Vec<f64> {
        let mut strategy = self.reaches.clone();
        tree.normalise(&mut strategy);
        strategy
    }
}

/// `f64::max` cares about NaN, which keeps it out of SIMD lanes.
fn at_least(value: f64, floor: f64) -> f64 {
    if value < floor { floor } else { value }
}
