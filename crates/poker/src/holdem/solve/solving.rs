//! Discounted regret minimisation, as a sequence of passes that workers can share.
//!
//! Every worker holds the first street, and the branches of some of the next cards. So a pass has two halves: down the
//! first street and through the worker's own branches, and then, once all the workers' values are added up, back up the
//! first street. Those values are added as integers, whose sum does not depend on how the cards were shared out.

use std::ops::Range;

use edgewise_core::packed;
use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::branch::{Branch, Use};
use super::equity::{WeightedHands, range_equity};
use super::mixes::Discounts;
use super::pass::{Goal, Pass, Workspace, chance_of_a_card};
use super::tree::Tree;
use crate::betting::Player;
use crate::holdem::Game;

/// The largest value of one card, as an integer. A deck of them fits 31 bits.
const LARGEST_INTEGER: f32 = (1 << 25) as f32;
const FIRST_CHECKPOINT: u32 = 4;
/// Single precision gets no closer after this many.
const MOST_ITERATIONS: u32 = 10_000;
/// The average starts afresh at these iterations, since early play would stay in it wherever later play never goes.
const FRESH_AVERAGES: [u32; 3] = [0, 4, 16];

/// The first street of a solution.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FirstStreet {
    #[serde(with = "packed")]
    pub averages: Vec<f32>,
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
    game: Game,
    tree: Tree,
    first: Branch,
    weights: [Vec<f64>; 2],
    /// The weight of all legal deals.
    deals: f64,
    spaces: Vec<Workspace>,
    /// The pass that is under way.
    phase: Phase,
    player: Player,
    iterations: u32,
    next_checkpoint: u32,
    /// The one in the making.
    checkpoint: Checkpoint,
    equity: Option<f64>,
}

impl Solver {
    /// `cards` picks this worker's branches from the next cards that have to be solved.
    pub fn new(game: Game, cards: Range<usize>) -> Option<Self> {
        let tree = Tree::new(&game)?;
        let mut first = Branch::first(&game, &tree, Use::Solving);
        let deck = first.board.next_cards();
        first.next = deck.get(cards)?.iter().map(|card| first.after(&tree, *card, Use::Solving)).collect();
        let weights = Player::BOTH.map(|player| game.weights(player, first.board.combos()[player as usize]));
        let [oop, ip] = WeightedHands::both(&first.board, &weights);
        Some(Self {
            deals: oop.deals(&ip).iter().sum(),
            spaces: tree.streets.iter().map(|_| Workspace::default()).collect(),
            phase: Phase::Train,
            player: Player::Oop,
            iterations: 0,
            next_checkpoint: FIRST_CHECKPOINT,
            checkpoint: Checkpoint::default(),
            equity: None,
            game,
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

    /// The mixes of the worker's nth branch.
    pub fn pack(&self, branch: usize) -> Option<Vec<u16>> {
        let mut packed = Vec::new();
        self.first.next.get(branch)?.pack(&self.tree, &mut packed);
        Some(packed)
    }

    fn goal(&self) -> Goal {
        match self.phase {
            Phase::Train => Goal::Train(discounts(self.iterations)),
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
        let mut sums = vec![wide::i32x4::ZERO; street.exits.len() * width];
        for next in &mut self.first.next {
            pass.clear_exits(street, &mut self.spaces[0]);
            pass.add_card(next, &mut self.spaces);
            for ((exit, scale), sums) in street.exits.iter().zip(&scales).zip(sums.chunks_exact_mut(width)) {
                for (sum, value) in sums.iter_mut().zip(self.spaces[0].values.row(*exit)) {
                    *sum += (*value * f32x4::splat(*scale)).round_int();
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
                self.iterations += 1;
                if self.iterations == self.next_checkpoint {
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
        let excess = checkpoint.exploitability / self.game.target();
        self.next_checkpoint = next_checkpoint(self.iterations, excess);
        checkpoint.iterations = self.iterations;
        // Before the last fresh start, the average may still hold a blunder where play never goes.
        let is_settled = self.iterations > FRESH_AVERAGES[1];
        checkpoint.is_last = (excess <= 1.0 && is_settled) || self.iterations >= MOST_ITERATIONS;
        for average in &self.first.averages {
            checkpoint.first.averages.extend_from_slice(bytemuck::cast_slice(average));
        }
        checkpoint
    }
}

/// Gains fade as t^1.25 / (t^1.25 + 1), and the average weighs an iteration by t^4. Of the powers near these, they took
/// the fewest iterations on rivers and on turns.
fn discounts(iteration: u32) -> Discounts {
    let age = f64::from(iteration) * f64::from(iteration).sqrt().sqrt();
    let fresh = FRESH_AVERAGES.into_iter().rfind(|start| *start <= iteration).unwrap_or(0);
    let kept = f64::from(iteration - fresh) / f64::from(iteration - fresh + 1);
    Discounts { gains: (age / (age + 1.0)) as f32, losses: 0.7, average: (kept * kept * kept * kept) as f32 }
}

/// A checkpoint costs nearly two iterations, so the next is put where the error, which falls about as the square of the
/// iterations, should just have met the target.
fn next_checkpoint(iterations: u32, excess: f64) -> u32 {
    let most = if iterations < 50 { 3.5 } else { 1.5 };
    let growth = (1.03 * excess.sqrt()).clamp(1.06, most);
    ((f64::from(iterations) * growth).ceil() as u32).clamp(iterations + 4, MOST_ITERATIONS.max(iterations + 4))
}
