//! Evaluating strategies on the tree.
//!
//! A strategy holds each action's frequency. A reach holds the chance of being dealt a hand and then choosing all of a
//! sequence. Both players share one array of each, since no row belongs to both.

use super::Player;
use super::game::{Scalar, Stage};
use super::tree::{Node, Tree, total};

impl<T: Scalar> Tree<T> {
    /// Works out one player's rows of `reach`.
    pub fn spread(&self, player: Player, strategy: &[T], reach: &mut [T]) {
        reach[self.row(player as usize)].clone_from_slice(&self.weights[player as usize]);
        for (_, node) in self.turns_of(player) {
            let (start, end) = (node.children().start * self.hands, node.children().end * self.hands);
            let (earlier, children) = reach[..end].split_at_mut(start);
            let before = &earlier[self.row(node.sequence(player))];
            for (after, frequencies) in
                children.chunks_exact_mut(self.hands).zip(strategy[start..end].chunks_exact(self.hands))
            {
                for ((after, before), frequency) in after.iter_mut().zip(before).zip(frequencies) {
                    *after = before.clone() * frequency.clone();
                }
            }
        }
    }

    pub fn reach(&self, strategy: &[T]) -> Vec<T> {
        let mut reach = self.blank();
        Player::BOTH.into_iter().for_each(|player| self.spread(player, strategy, &mut reach));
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
    pub fn collect(&self, player: Player, reach: &[T], values: &mut [T]) {
        values.fill(T::zero());
        for end in self.ends.iter().map(|index| &self.nodes[*index as usize]) {
            let [better, equal, worse] = self.payoffs(end, player);
            let others = &reach[self.row(end.sequence(player.other()))];
            // Starting as if every card were above, each one passed moves from beating the hand to losing to it.
            let (mut running, tie, swing) = (worse.clone() * total(others), equal - worse.clone(), better - worse);
            for (value, other) in values[self.row(end.sequence(player))].iter_mut().zip(others) {
                *value = value.clone() + running.clone() + tie.clone() * other.clone();
                running = running + swing.clone() * other.clone();
            }
        }
    }

    /// A player's share of the pot when `choose` gives the value of each hand at each decision, from that of its actions.
    /// It leaves those values in `values`.
    pub fn evaluate(
        &self,
        player: Player,
        reach: &[T],
        values: &mut [T],
        choose: &mut dyn FnMut(usize, usize, &[T]) -> T,
    ) -> T {
        self.collect(player, reach, values);
        let mut actions = Vec::new();
        for (index, node) in self.turns_of(player).rev() {
            for hand in 0..self.hands {
                actions.clear();
                actions.extend(node.children().map(|child| values[child * self.hands + hand].clone()));
                let before = node.sequence(player) * self.hands + hand;
                values[before] = values[before].clone() + choose(index, hand, &actions);
            }
        }
        weighted(&self.weights[player as usize], &values[self.row(player as usize)]) / self.deals.clone()
    }

    /// The most that each player could make against the other's reach, keeping to any locks.
    pub fn best_responses(&self, reach: &[T], scratch: &mut [T]) -> [T; 2] {
        let mut best = |node: usize, hand: usize, actions: &[T]| match self
            .locks_at(node)
            .iter()
            .find(|(locked, _)| *locked == hand)
        {
            Some((_, mix)) => weighted(mix, actions),
            None => actions
                .iter()
                .cloned()
                .reduce(|best, next| if next > best { next } else { best })
                .unwrap_or_else(T::zero),
        };
        Player::BOTH.map(|player| self.evaluate(player, reach, scratch, &mut best))
    }

    /// Writes the locks of one node into a strategy.
    pub fn enforce(&self, node: usize, strategy: &mut [T]) {
        for (hand, mix) in self.locks_at(node) {
            self.nodes[node]
                .children()
                .zip(mix)
                .for_each(|(child, frequency)| strategy[child * self.hands + hand] = frequency.clone());
        }
    }

    /// Turns weights on actions into frequencies. A hand with no weight mixes evenly.
    pub fn normalise(&self, weights: &mut [T]) {
        for (index, node) in Player::BOTH.into_iter().flat_map(|player| self.turns_of(player)) {
            for hand in 0..self.hands {
                let places = || node.children().map(|child| child * self.hands + hand);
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

pub(super) fn weighted<T: Scalar>(weights: &[T], values: &[T]) -> T {
    weights.iter().zip(values).fold(T::zero(), |sum, (weight, value)| sum + weight.clone() * value.clone())
}
