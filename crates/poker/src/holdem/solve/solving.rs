//! Discounted regret minimisation, as a sequence of passes that workers can share.
//!
//! Every worker holds the first street, and the branches of some of the next cards. So a pass has two halves: down the
//! first street and through the worker's own branches, and then, once all the workers' values are added up, back up the
//! first street. Those values are added as integers, whose sum does not depend on how the cards were shared out.

use std::ops::Range;

use edgewise_core::packed;
use serde::{Deserialize, Serialize};
use wide::{i32x8, u32x4};

use super::branch::{Branch, Use};
use super::equity::{WeightedHands, range_equity};
use super::pass::{Goal, Pass, Workspace, chance_of_a_card};
use super::rows::Vector;
use super::schedule::{Schedule, discounts};
use super::table::Table;
use super::tree::Tree;
use crate::betting::Player;
use crate::holdem::Game;

/// The largest value of one card, as an integer. A deck of them fits 31 bits.
const LARGEST_INTEGER: f32 = (1 << 25) as f32;

/// The mixes of all streets from one card on.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Packed(#[serde(with = "packed")] pub Vec<u32x4>);

/// The first street of a solution.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FirstStreet {
    /// Each player's average. It is not packed, since the exits' values hold for these very reaches, however slight.
    #[serde(with = "packed")]
    pub sums: Vec<Vector>,
    /// Each player's row for each exit.
    #[serde(with = "packed")]
    pub exit_values: Vec<f32>,
}

/// How good the average strategies are.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    pub iterations: u32,
    pub values: [f64; 2],
    pub exploitability: f64,
    pub equity: f64,
    pub is_last: bool,
    pub first: FirstStreet,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Train,
    Follow,
    Exploit,
}

pub(crate) struct Solver {
    tree: Tree,
    first: Branch,
    weights: [Vec<f64>; 2],
    /// The weight of all legal deals.
    deals: f64,
    spaces: Vec<Workspace>,
    /// The pass that is under way.
    phase: Phase,
    player: Player,
    schedule: Schedule,
    /// The one in the making.
    checkpoint: Checkpoint,
    equity: Option<f64>,
}

impl Solver {
    /// `cards` picks this worker's branches from the next cards that have to be solved.
    pub fn new(game: &Game, cards: Range<usize>) -> Option<Self> {
        let tree = Tree::new(game)?;
        let mut first = Branch::first(game, &tree, Use::Solving);
        first.grow(&tree, first.board.next_cards().get(cards)?, Use::Solving);
        let weights = Player::BOTH.map(|player| game.weights(player, first.board.combos()[player as usize]));
        let [oop, ip] = WeightedHands::both(&first.board, &weights);
        Some(Self {
            deals: oop.deals(&ip).iter().sum(),
            spaces: tree.streets.iter().map(|_| Workspace::default()).collect(),
            phase: Phase::Train,
            player: Player::Oop,
            schedule: Schedule::new(game.target()),
            checkpoint: Checkpoint::default(),
            equity: None,
            tree,
            first,
            weights,
        })
    }

    /// The in-position player's equity at the start.
    pub fn equity(&mut self) -> f64 {
        let [oop, ip] = WeightedHands::both(&self.first.board, &self.weights);
        *self.equity.get_or_insert_with(|| range_equity(self.first.board.cards, &ip, &oop))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.schedule.progress()
    }

    /// The mixes of the worker's nth branch.
    pub fn pack(&self, branch: usize) -> Option<Packed> {
        let mut packed = Vec::new();
        self.first.next.get(branch)?.pack(&self.tree, &mut packed);
        Some(Packed(packed))
    }

    fn goal(&self) -> Goal {
        match self.phase {
            Phase::Train => Goal::Train(discounts(self.schedule.iterations)),
            Phase::Follow => Goal::Follow,
            Phase::Exploit => Goal::Exploit,
        }
    }

    /// What turns each exit's values into integers.
    fn scales(&self) -> Vec<f32> {
        let street = &self.tree.streets[0];
        let other = self.player.other() as usize;
        let scale = |exit: &usize| {
            let reach = &self.spaces[0].reach.numbers(street.nodes[*exit].reach[other])[..self.weights[other].len()];
            LARGEST_INTEGER / (reach.iter().sum::<f32>() * self.tree.largest_payoff)
        };
        street.exits.iter().map(scale).collect()
    }

    /// The first half of a pass. It gives this worker's part of each exit's values.
    pub fn begin(&mut self) -> Vec<i32> {
        let pass = Pass { tree: &self.tree, player: self.player, goal: self.goal() };
        pass.start(&mut self.first, &self.weights[self.player.other() as usize], &mut self.spaces[0]);
        let street = &self.tree.streets[0];
        let scales = self.scales();
        let width = self.first.board.hands[self.player as usize].width();
        let mut sums = vec![i32x8::ZERO; street.exits.len() * width];
        for next in self.first.next.chunks_mut(1) {
            pass.sum_cards(street, next, &mut self.spaces);
            for ((exit, scale), sums) in street.exits.iter().zip(&scales).zip(sums.chunks_exact_mut(width)) {
                for (sum, value) in sums.iter_mut().zip(self.spaces[0].values.row(*exit)) {
                    *sum += (*value * Vector::splat(*scale)).round_int();
                }
            }
        }
        bytemuck::cast_slice(&sums).to_vec()
    }

    /// The second half, given the sum of all workers' parts. Some passes complete a checkpoint.
    pub fn finish(&mut self, sums: &[i32]) -> Option<Checkpoint> {
        let pass = Pass { tree: &self.tree, player: self.player, goal: self.goal() };
        let mut sums = sums.iter();
        for (exit, scale) in self.tree.streets[0].exits.iter().zip(self.scales()) {
            let unit = chance_of_a_card(&self.first) / scale;
            let values = self.spaces[0].values.numbers_mut(*exit);
            for (value, sum) in values.iter_mut().zip(&mut sums) {
                *value = *sum as f32 * unit;
            }
            self.first.board.hands[self.player as usize].share_among_alike(values);
            if self.phase == Phase::Follow {
                self.checkpoint.first.exit_values.extend_from_slice(values);
            }
        }
        pass.ascend(&mut self.first, &mut self.spaces[0]);

        let own = self.player as usize;
        match self.phase {
            Phase::Train => {}
            Phase::Follow => self.checkpoint.values[own] = self.value(),
            Phase::Exploit => {
                self.checkpoint.exploitability += (self.value() - self.checkpoint.values[own]).max(0.0) / 2.0
            }
        }
        self.player = self.player.other();
        if self.player == Player::Oop { self.end_phase() } else { None }
    }

    fn value(&self) -> f64 {
        let values = self.spaces[0].values.numbers(0).iter().zip(&self.weights[self.player as usize]);
        values.map(|(value, weight)| f64::from(*value) * weight).sum::<f64>() / self.deals
    }

    fn end_phase(&mut self) -> Option<Checkpoint> {
        match self.phase {
            Phase::Train => {
                self.schedule.iterations += 1;
                if self.schedule.is_at_a_checkpoint() {
                    self.phase = Phase::Follow;
                }
            }
            Phase::Follow => self.phase = Phase::Exploit,
            Phase::Exploit => {
                self.phase = Phase::Train;
                return Some(self.take_checkpoint());
            }
        }
        None
    }

    fn take_checkpoint(&mut self) -> Checkpoint {
        let mut checkpoint = std::mem::take(&mut self.checkpoint);
        checkpoint.iterations = self.schedule.iterations;
        checkpoint.is_last = self.schedule.is_done_with(checkpoint.exploitability);
        self.schedule.plan_from(checkpoint.exploitability);
        checkpoint.first.sums = self.first.tables.iter_mut().flat_map(Table::sums).map(|sum| *sum).collect();
        checkpoint
    }
}
