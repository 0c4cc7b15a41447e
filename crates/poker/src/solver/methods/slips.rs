//! Play against an opponent who slips now and then, which gives every decision a range to be judged against.

use std::collections::BTreeMap;

use crate::betting::scalar::total;
use crate::betting::{Act, Player, Stage};
use crate::solver::tree::{ROOT, Tree};

/// How often a player is taken to slip into each action.
const TREMBLE: f64 = 1e-9;

/// For each node that follows an action which is never taken, the range that is thought to have taken it.
pub(crate) type Beliefs = BTreeMap<u32, Vec<f64>>;

/// A player's range after an action, slips included.
pub(crate) fn range_after(before: &[f64], frequencies: &[f64], belief: Option<&Vec<f64>>) -> Vec<f64> {
    let Some(belief) = belief else {
        return before.iter().zip(frequencies).map(|(reach, frequency)| reach * (frequency + TREMBLE)).collect();
    };
    let arriving = total(before);
    before.iter().zip(belief).map(|(reach, share)| TREMBLE * (arriving * share + TREMBLE * reach)).collect()
}

impl Tree<f64> {
    pub fn slipping_reach(&self, strategy: &[f64], beliefs: &Beliefs) -> Vec<f64> {
        let mut reach = self.blank();
        for player in Player::BOTH {
            reach[self.row(&self.nodes[ROOT], player)].copy_from_slice(&self.weights[player as usize]);
            for (_, node) in self.turns_of(player) {
                for child in node.children() {
                    let row = self.row(&self.nodes[child], player);
                    let belief = beliefs.get(&(child as u32));
                    let after = range_after(&reach[self.row(node, player)], &strategy[row.clone()], belief);
                    reach[row].copy_from_slice(&after);
                }
            }
        }
        reach
    }

    /// Gives a player's hands their best action wherever `is_free` says so, of a node and a hand. It leaves the value
    /// of each of the player's actions in `values`.
    pub fn improve(
        &self,
        player: Player,
        reach: &[f64],
        strategy: &mut [f64],
        values: &mut [f64],
        is_free: &dyn Fn(usize, usize) -> bool,
    ) {
        self.evaluate(player, reach, values, &mut |index, hand, actions| {
            let node = &self.nodes[index];
            if is_free(index, hand) && self.lock_on(index, hand).is_none() {
                let best = (0..actions.len()).rev().max_by(|a, b| actions[*a].total_cmp(&actions[*b]));
                for (action, place) in node.places(hand).enumerate() {
                    strategy[place] = f64::from(Some(action) == best);
                }
            }
            node.places(hand).zip(actions).map(|(place, value)| strategy[place] * value).sum()
        });
    }

    /// Where a hand arrives at most `rarely`, and is next to nothing of its range, its mix hardly affects the opponent
    /// and may be anything. It is given its best action.
    pub fn improve_rare_hands(&self, strategy: &mut [f64], beliefs: &Beliefs, rarely: f64) {
        let least_share = rarely.max(1000.0 * TREMBLE);
        let reach = self.reach(strategy);
        let mut values = self.blank();
        // One player's rare hands may be all that another's can meet, so each goes twice.
        for player in [Player::BOTH; 2].concat() {
            let slipping = self.slipping_reach(strategy, beliefs);
            let is_rare = |index: usize, hand: usize| {
                let node = &self.nodes[index];
                let place = node.before(player, hand);
                let dealt = self.weights[player as usize][hand];
                reach[place] <= rarely * dealt
                    && slipping[place] <= least_share * dealt * total(&slipping[self.row(node, player)])
            };
            self.improve(player, &slipping, strategy, &mut values, &is_rare);
        }
    }

    /// A hand that cannot lose never folds, and one that cannot win never calls to see a showdown.
    pub fn drop_blunders(&self, strategy: &mut [f64]) {
        for player in Player::BOTH {
            let others = &self.weights[player.other() as usize];
            for (hand, standing) in self.standings[player as usize].iter().enumerate() {
                let [below, equal, above] = standing.against(others, self.ties);
                // A lock may make it fold later, for more.
                let cannot_lose = above == 0.0 && !self.is_ever_locked(player, hand);
                let cannot_win = below + equal == 0.0;
                if !cannot_lose && !cannot_win {
                    continue;
                }
                for (index, node) in self.turns_of(player) {
                    let first = node.children().start;
                    if self.nodes[first].act != Act::Fold || self.lock_on(index, hand).is_some() {
                        continue;
                    }
                    let fold = node.entries().start + hand;
                    let call = fold + self.hands(player);
                    if cannot_lose {
                        strategy[call] += std::mem::take(&mut strategy[fold]);
                    } else if self.nodes[first + 1].stage == Stage::Showdown {
                        strategy[fold] += std::mem::take(&mut strategy[call]);
                    }
                }
            }
        }
    }

    fn is_ever_locked(&self, player: Player, hand: usize) -> bool {
        let is_own = |node: usize| self.nodes[node].stage == Stage::Turn(player);
        self.locks.keys().any(|node| is_own(*node) && self.lock_on(*node, hand).is_some())
    }
}
