//! One player's pass over a branch: down with the opponent's reach, and back up with the player's values.

use super::branch::{Branch, Locked};
use super::exits::Exits;
use super::mixes::{self, Discounts};
use super::played;
use super::rows::{Rows, Vector};
use super::showdown::Sweep;
use super::tree::{StreetTree, Tree};
use crate::betting::Player;
use crate::holdem::Card;

#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// One iteration of discounted regret minimisation.
    Train(Discounts),
    /// The value of the average strategies.
    Follow,
    /// The value of a best response to the opponent's average.
    Exploit,
}

/// Room for a pass over one street.
#[derive(Default)]
pub(crate) struct Workspace {
    pub reach: Rows,
    /// A row for each node. A hand's value is weighted by the reach that it faces.
    pub values: Rows,
    /// The same two at the exits, for the next street.
    leaving: Exits,
    returning: Exits,
    sweep: Sweep,
}

#[derive(Clone, Copy)]
pub(crate) struct Pass<'a> {
    pub tree: &'a Tree,
    pub player: Player,
    pub goal: Goal,
}

impl Pass<'_> {
    fn own(self) -> usize {
        self.player as usize
    }

    fn other(self) -> usize {
        self.player.other() as usize
    }

    fn shape(self, branch: &Branch, space: &mut Workspace) {
        let street = &self.tree.streets[branch.street()];
        space.reach.reshape(street.roots + street.actions[self.other()], branch.board.hands[self.other()].width());
        space.values.reshape(street.nodes.len(), branch.board.hands[self.own()].width());
    }

    /// Goes down the first street, from the weights of the opponent's range.
    pub fn start(self, branch: &mut Branch, weights: &[f64], space: &mut Workspace) {
        self.shape(branch, space);
        for (reach, weight) in space.reach.numbers_mut(0).iter_mut().zip(weights) {
            *reach = *weight as f32;
        }
        self.descend(branch, space);
    }

    /// Goes down a later street, from the exits of the one before.
    pub fn enter(self, branch: &mut Branch, before: &Workspace, space: &mut Workspace) {
        self.shape(branch, space);
        before.leaving.hand_down(&branch.board.hands[self.other()].origins, &mut space.reach);
        self.descend(branch, space);
    }

    // A browser optimises a hot function only from its next call.
    #[inline(never)]
    fn descend(self, branch: &mut Branch, space: &mut Workspace) {
        let street = &self.tree.streets[branch.street()];
        let opponent = self.player.other();
        for node in street.decisions_of(opponent) {
            let first = street.roots + node.first_action;
            let reach = space.reach.family(node.reach[self.other()], first..first + node.children.len());
            let table = &mut branch.tables[self.other()];
            match self.goal {
                Goal::Train(discounts) => table.spread_and_average(node, reach, discounts),
                Goal::Follow | Goal::Exploit => table.spread(node, reach),
            }
            if let Some(action) = node.played {
                played::spread(
                    space.reach.family(node.reach[self.other()], first..first + node.children.len()),
                    action,
                );
            }
        }
        let reaches = street.exits.iter().map(|exit| street.nodes[*exit].reach[self.other()]);
        space.leaving.take(&space.reach, reaches);
    }

    /// Passes over the branches of some next cards, and gives each exit of `spaces[0]` the sum of its values there.
    #[inline(never)]
    pub fn sum_cards(self, street: &StreetTree, cards: &mut [Branch], spaces: &mut [Workspace]) {
        let [space, later @ ..] = spaces else { return };
        space.returning.clear(street.exits.len(), &space.values);
        for next in cards {
            self.enter(next, space, &mut later[0]);
            self.value_exits(next, later);
            self.ascend(next, &mut later[0]);
            space.returning.add_up(&next.board.hands[self.own()].origins, &mut later[0].values, next.copies);
        }
        space.returning.give(&mut space.values, &street.exits);
    }

    /// Gives each exit its mean value over the next card.
    pub fn value_exits(self, branch: &mut Branch, spaces: &mut [Workspace]) {
        let street = &self.tree.streets[branch.street()];
        self.sum_cards(street, &mut branch.next, spaces);
        let chance = Vector::splat(chance_of_a_card(branch));
        for exit in &street.exits {
            for value in spaces[0].values.row_mut(*exit) {
                *value *= chance;
            }
            branch.board.hands[self.own()].share_among_alike(spaces[0].values.numbers_mut(*exit));
        }
    }

    /// Goes back up a street whose exits have their values.
    #[inline(never)]
    pub fn ascend(self, branch: &mut Branch, space: &mut Workspace) {
        let street = &self.tree.streets[branch.street()];
        self.settle(branch, space);
        for (index, node) in street.nodes.iter().enumerate().rev() {
            let Some(player) = node.player else { continue };
            let table = &mut branch.tables[self.own()];
            let values = space.values.family(index, node.children.clone());
            match self.goal {
                _ if player != self.player => mixes::combine(values, |one, other| one + other),
                // What a locked hand learns is never played.
                Goal::Train(discounts) if !branch.locked.is_empty() => {
                    table.follow_and_learn(node, values, Discounts { foresight: 0.0, ..discounts })
                }
                Goal::Train(discounts) => table.follow_and_learn(node, values, discounts),
                Goal::Follow => table.follow(node, values),
                Goal::Exploit => {
                    mixes::combine(values, Vector::fast_max);
                    follow_locks(street, &branch.locked, index, &mut space.values);
                }
            }
            if let Some(action) = node.played.filter(|_| player == self.player) {
                played::follow(space.values.family(index, node.children.clone()), action);
            }
        }
        if let Goal::Train(_) = self.goal {
            branch.impose_locks(street, self.player);
        }
    }

    fn settle(self, branch: &Branch, space: &mut Workspace) {
        let street = &self.tree.streets[branch.street()];
        let [own, others] = [self.own(), self.other()].map(|player| &branch.board.hands[player]);
        space.sweep.settle(own, others, &street.terminals[self.own()], &space.reach, &mut space.values);
    }
}

/// Given a deal, which holds four more cards.
pub(crate) fn chance_of_a_card(branch: &Branch) -> f32 {
    1.0 / (Card::all().count() - branch.board.cards.count() - 4) as f32
}

/// Not even a best response may leave a lock.
fn follow_locks(street: &StreetTree, locked: &[Locked], node: usize, values: &mut Rows) {
    for Locked { lock, hands } in locked.iter().filter(|locked| street.locks[locked.lock].node == node) {
        for hand in hands.iter().copied().map(usize::from) {
            let actions = street.nodes[node].children.clone().zip(&street.locks[*lock].mix);
            let value = actions.map(|(child, share)| share * values.numbers(child)[hand]).sum();
            values.numbers_mut(node)[hand] = value;
        }
    }
}
