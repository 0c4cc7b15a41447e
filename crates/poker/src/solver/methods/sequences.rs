//! Evaluating strategies on the tree.
//!
//! A strategy holds each action's frequency. A reach holds the chance of being dealt a hand and then choosing all of a
//! sequence. Both players share one array of each, since no row belongs to both.

use crate::betting::scalar::{Scalar, weighted};
use crate::betting::{Player, Stage};
use crate::solver::tree::{Node, ROOT, Tree};

impl<T: Scalar> Tree<T> {
    /// Works out one player's rows of `reach`.
    pub fn pass_reach_down(&self, player: Player, strategy: &[T], reach: &mut [T]) {
        let hands = self.hands(player);
        reach[self.row(&self.nodes[ROOT], player)].clone_from_slice(&self.weights[player as usize]);
        for (_, node) in self.turns_of(player) {
            let (earlier, rows) = reach[..node.entries().end].split_at_mut(node.entries().start);
            let before = &earlier[self.row(node, player)];
            for (after, frequencies) in rows.chunks_exact_mut(hands).zip(strategy[node.entries()].chunks_exact(hands)) {
                for ((after, before), frequency) in after.iter_mut().zip(before).zip(frequencies) {
                    *after = before.clone() * frequency.clone();
                }
            }
        }
    }

    pub fn reach(&self, strategy: &[T]) -> Vec<T> {
        let mut reach = self.blank();
        Player::BOTH.into_iter().for_each(|player| self.pass_reach_down(player, strategy, &mut reach));
        reach
    }

    /// What a finished hand pays a player who holds the better card, an equal one, and the worse.
    pub fn payoffs(&self, end: &Node<T>, player: Player) -> [T; 3] {
        let (win, lose) = (T::one() + end.stake.clone(), T::zero() - end.stake.clone());
        let [better, equal, worse] = match end.stage {
            Stage::Folded(folder) if folder == player => [lose.clone(), lose.clone(), lose],
            Stage::Folded(_) => [win.clone(), win.clone(), win],
            Stage::Showdown | Stage::Turn(_) => [win, T::one() / (T::one() + T::one()), lose],
        };
        [better, if self.ties { equal } else { T::zero() }, worse]
    }

    /// Sets each of a player's rows of `values` to what the hands that end right after that sequence pay, weighted by
    /// the opponent's reach.
    pub fn terminal_values(&self, player: Player, reach: &[T], values: &mut [T]) {
        values.fill(T::zero());
        let mut below = vec![T::zero(); self.hands(player.other()) + 1];
        for end in self.ends.iter().map(|index| &self.nodes[*index as usize]) {
            let [better, equal, worse] = self.payoffs(end, player);
            let (others, mut all) = (&reach[self.row(end, player.other())], T::zero());
            for (sum, other) in below[1..].iter_mut().zip(others) {
                all = all + other.clone();
                *sum = all.clone();
            }
            // Each hand is valued as if it lost to every card, then put right for those that it beats or equals.
            let (losing, tie, swing) = (worse.clone() * all, equal - worse.clone(), better - worse);
            for (value, standing) in values[self.row(end, player)].iter_mut().zip(&self.standings[player as usize]) {
                let tied = if standing.has_equal { tie.clone() * others[standing.beats].clone() } else { T::zero() };
                *value = value.clone() + (losing.clone() + swing.clone() * below[standing.beats].clone() + tied);
            }
        }
    }

    /// A player's share of the pot when `choose` gives the value of each hand at each decision, from that of its
    /// actions. It leaves those values in `values`.
    pub fn evaluate(
        &self,
        player: Player,
        reach: &[T],
        values: &mut [T],
        choose: &mut dyn FnMut(usize, usize, &[T]) -> T,
    ) -> T {
        self.terminal_values(player, reach, values);
        let mut actions = Vec::new();
        for (index, node) in self.turns_of(player).rev() {
            for hand in 0..self.hands(player) {
                actions.clear();
                actions.extend(node.places(hand).map(|place| values[place].clone()));
                let before = node.before(player, hand);
                values[before] = values[before].clone() + choose(index, hand, &actions);
            }
        }
        weighted(&self.weights[player as usize], &values[self.row(&self.nodes[ROOT], player)]) / self.deals.clone()
    }

    pub fn best_responses(&self, reach: &[T], scratch: &mut [T]) -> [T; 2] {
        Player::BOTH.map(|player| self.best_response(player, reach, scratch))
    }

    /// The most that a player could make against the other's reach, keeping to any locks.
    pub fn best_response(&self, player: Player, reach: &[T], values: &mut [T]) -> T {
        let mut best = |node: usize, hand: usize, actions: &[T]| match self.lock_on(node, hand) {
            Some(mix) => weighted(mix, actions),
            None => actions
                .iter()
                .cloned()
                .reduce(|best, next| if next > best { next } else { best })
                .unwrap_or_else(T::zero),
        };
        self.evaluate(player, reach, values, &mut best)
    }

    /// Writes the locks of one node into a strategy.
    pub fn enforce(&self, node: usize, strategy: &mut [T]) {
        for (hand, mix) in self.locks_at(node) {
            self.nodes[node].places(*hand).zip(mix).for_each(|(place, frequency)| strategy[place] = frequency.clone());
        }
    }

    /// Turns weights on actions into frequencies. A hand with no weight mixes evenly.
    pub fn normalise(&self, weights: &mut [T]) {
        let turns = Player::BOTH.into_iter().flat_map(|player| self.turns_of(player).map(move |turn| (player, turn)));
        for (player, (index, node)) in turns {
            for hand in 0..self.hands(player) {
                let places = || node.places(hand);
                if places().all(|place| weights[place].is_zero()) {
                    places().for_each(|place| weights[place] = T::one());
                }
                let sum = places().fold(T::zero(), |sum, place| sum + weights[place].clone());
                places().for_each(|place| weights[place] = weights[place].clone() / sum.clone());
            }
            self.enforce(index, weights);
        }
    }
}
