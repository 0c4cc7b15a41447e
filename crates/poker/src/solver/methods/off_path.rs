//! Sensible play after an action that the equilibrium never takes.
//!
//! Nothing there changes the value, so an equilibrium may even fold the nuts. Each such branch is solved again as a
//! game of its own, in which every hand of the player who strayed has slipped equally rarely. If the best reply to that
//! would tempt some hand to stray on purpose, that hand counts for more, until it no longer gains. This is the limit of
//! games in which every action has a tiny least frequency, and the whole is still an equilibrium.

use super::slips::Beliefs;
use super::{linear, regret};
use crate::betting::scalar::total;
use crate::betting::{Player, Stage};
use crate::solver::tree::{ROOT, Tree};

/// A gain this small, as a share of the pot, is rounding.
const ROUNDING: f64 = 1e-11;

/// Within a branch, what iteration may leave a hand to gain, as a share of the pot there.
const ITERATION_ERROR: f64 = 0.02;
/// Within a branch, an action that iteration gives less of the range than this is never taken.
const TRACE: f64 = 2e-3;

/// How the branches are solved.
#[derive(Clone, Copy)]
pub(super) enum Method {
    Linear,
    /// `never` is the share of a range under which an action counts as never taken.
    Regret {
        iterations: u32,
        never: f64,
    },
}

/// A branch that one player never enters.
pub(super) struct Branch {
    /// Its weights are the two ranges on entering.
    pub tree: Tree<f64>,
    pub strayer: Player,
    /// What each of the strayer's hands makes here against the present reply.
    pub present: Vec<f64>,
    /// How much more each could make without wanting to come here.
    pub spare: Vec<f64>,
}

/// A branch's equilibrium, with the strayer's range that it is an equilibrium for.
pub(super) struct Reply {
    pub strategy: Vec<f64>,
    pub range: Vec<f64>,
}

impl Method {
    /// An action that takes less of the range than this is never taken.
    fn never(self) -> f64 {
        match self {
            Self::Linear => 1e-12,
            Self::Regret { never, .. } => never,
        }
    }

    /// For the branches of a branch, which the game's value does not depend on.
    fn further_in(self) -> Self {
        match self {
            Self::Linear => self,
            Self::Regret { iterations, .. } => Self::Regret { iterations, never: TRACE },
        }
    }

    fn error(self) -> f64 {
        match self {
            Self::Linear => 0.0,
            Self::Regret { .. } => ITERATION_ERROR,
        }
    }

    fn solve(self, branch: &mut Branch) -> Option<Reply> {
        match self {
            Self::Linear => linear::reply(branch),
            Self::Regret { iterations: 0, .. } => None,
            Self::Regret { iterations, .. } => Some(regret::reply(branch, iterations)),
        }
    }
}

/// Mends `strategy` in every branch that it never enters, and returns the range that each is played against.
pub(super) fn settle(tree: &Tree<f64>, strategy: &mut [f64], method: Method) -> Beliefs {
    settle_within(tree, strategy, method, &Player::BOTH.map(|player| vec![0.0; tree.hands(player)]))
}

/// `leeway` is what each player's hands may come to gain by it.
fn settle_within(tree: &Tree<f64>, strategy: &mut [f64], method: Method, leeway: &[Vec<f64>; 2]) -> Beliefs {
    let reach = tree.reach(strategy);
    let spare = spare_values(tree, &reach, leeway);
    let mut beliefs = Beliefs::new();
    let mut waiting = vec![ROOT];
    while let Some(index) = waiting.pop() {
        let node = &tree.nodes[index];
        let Stage::Turn(player) = node.stage else { continue };
        let arriving = total(&reach[tree.row(node, player)]);
        for child in node.children().filter(|child| matches!(tree.nodes[*child].stage, Stage::Turn(_))) {
            let row = tree.row(&tree.nodes[child], player);
            if total(&reach[row.clone()]) > method.never() * arriving {
                waiting.push(child);
                continue;
            }
            let ranges = Player::BOTH.map(|holder| as_shares(&reach[tree.row(node, holder)]));
            let (part, origins) = tree.below(child, ranges);
            let mut inner = part.blank();
            for (node, origin) in part.nodes.iter().zip(&origins) {
                inner[node.entries()].copy_from_slice(&strategy[tree.nodes[*origin].entries()]);
            }

            let present = best_values(&part, &inner, player);
            let mut branch = Branch { tree: part, strayer: player, present, spare: spare[row].to_vec() };
            branch.mend(&mut inner, method);
            for (node, range) in branch.settle_further_in(&mut inner, method) {
                beliefs.insert(origins[node as usize] as u32, range);
            }
            beliefs.insert(child as u32, branch.tree.weights[player as usize].clone());
            for (node, origin) in branch.tree.nodes.iter().zip(&origins) {
                strategy[tree.nodes[*origin].entries()].copy_from_slice(&inner[node.entries()]);
            }
        }
    }
    beliefs
}

impl Branch {
    /// Leaves the range that `strategy` now answers in the tree's weights.
    fn mend(&mut self, strategy: &mut Vec<f64>, method: Method) {
        let own = self.strayer as usize;
        let slips = self.tree.weights[own].clone();
        match method.solve(self) {
            Some(reply) if self.is_deterred_by(&reply.strategy) => {
                self.tree.weights[own] = as_shares(&reply.range);
                *strategy = reply.strategy;
            }
            // The present reply is safe, so it stays, and the strayer makes the best of it.
            _ => {
                self.tree.weights[own] = slips;
                let reach = self.tree.reach(strategy);
                self.tree.improve(self.strayer, &reach, strategy, &mut self.tree.blank(), &|_, _| true);
            }
        }
    }

    fn settle_further_in(&self, strategy: &mut Vec<f64>, method: Method) -> Beliefs {
        let error = method.error() * (1.0 + 2.0 * self.tree.nodes[ROOT].stake);
        let mut leeway = Player::BOTH.map(|player| vec![error; self.tree.hands(player)]);
        let values = best_values(&self.tree, strategy, self.strayer);
        for (hand, leeway) in leeway[self.strayer as usize].iter_mut().enumerate() {
            let left = self.present[hand] + self.spare[hand] - values[hand];
            *leeway = (left / 2.0).clamp(0.0, error);
        }
        let mut settled = strategy.clone();
        let beliefs = settle_within(&self.tree, &mut settled, method.further_in(), &leeway);
        if !self.is_deterred_by(&settled) {
            return Beliefs::new();
        }
        *strategy = settled;
        beliefs
    }

    fn is_deterred_by(&self, strategy: &[f64]) -> bool {
        let values = best_values(&self.tree, strategy, self.strayer);
        (0..values.len()).all(|hand| values[hand] <= self.present[hand] + self.spare[hand] + ROUNDING)
    }
}

fn as_shares(weights: &[f64]) -> Vec<f64> {
    let sum = total(weights).max(f64::MIN_POSITIVE);
    weights.iter().map(|weight| weight / sum).collect()
}

/// The most that each of a player's hands can make against the other's strategy.
fn best_values(tree: &Tree<f64>, strategy: &[f64], player: Player) -> Vec<f64> {
    let mut values = tree.blank();
    tree.best_response(player, &tree.reach(strategy), &mut values);
    values[tree.row(&tree.nodes[ROOT], player)].to_vec()
}

/// For each sequence and hand, what it has given up on the way against its best actions. It is counted for each unit
/// of the opponent's reach, so that the branches below share it and do not each spend all of it.
fn spare_values(tree: &Tree<f64>, reach: &[f64], leeway: &[Vec<f64>; 2]) -> Vec<f64> {
    let mut spare = tree.blank();
    let mut values = tree.blank();
    for player in Player::BOTH {
        spare[tree.row(&tree.nodes[ROOT], player)].copy_from_slice(&leeway[player as usize]);
        tree.best_response(player, reach, &mut values);
        for (index, node) in tree.turns_of(player) {
            let faced = total(&reach[tree.row(node, player.other())]).max(f64::MIN_POSITIVE);
            for hand in 0..tree.hands(player) {
                let best = node.places(hand).map(|place| values[place]).fold(f64::MIN, f64::max);
                for (action, place) in node.places(hand).enumerate() {
                    let given_up = match tree.lock_on(index, hand) {
                        Some(mix) if mix[action] == 0.0 => f64::INFINITY,
                        Some(_) => 0.0,
                        None => (best - values[place]) / faced,
                    };
                    spare[place] = spare[node.before(player, hand)] + given_up;
                }
            }
        }
    }
    spare
}
