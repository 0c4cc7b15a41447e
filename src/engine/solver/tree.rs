//! The betting tree, in sequence form.
//!
//! A sequence is a player's own actions so far, and is named by the node that the last of them leads to. Strategies
//! and values are arrays with a row for each sequence and a column for each hand.

use std::collections::VecDeque;
use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::game::{Scalar, Spot, Stage};
use super::{Game, Path, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    Fold,
    Check,
    Call,
    /// A bet or a raise, counting from the smallest that is allowed there.
    Bet(u8),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Node<T> {
    pub stage: Stage,
    /// The action that leads here.
    pub act: Act,
    actions: u8,
    first_child: u32,
    /// Each player's sequence.
    pub sequences: [u32; 2],
    /// What the player who is behind has put in, which is what the loser of a finished hand loses.
    pub stake: T,
}

impl<T> Node<T> {
    pub fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.actions)
    }

    pub fn sequence(&self, player: Player) -> usize {
        self.sequences[player as usize] as usize
    }
}

/// Rows 0 and 1 are the players' empty sequences, and node 1 is the root.
pub(super) const ROOT: usize = 1;

pub(super) struct Tree<T> {
    /// A parent comes before its children, which are side by side.
    pub nodes: Vec<Node<T>>,
    /// The nodes where each player acts, and those where the hand is over.
    pub turns: [Vec<u32>; 2],
    pub ends: Vec<u32>,
    pub hands: usize,
    /// Each player's chance of each hand, before equal ranks are ruled out.
    pub weights: [Vec<T>; 2],
    pub ties: bool,
    /// The chance of a legal deal.
    pub deals: T,
    /// For a node, the hands whose frequencies are fixed.
    pub locks: FxHashMap<usize, Vec<(usize, Vec<T>)>>,
}

pub(super) fn total<T: Scalar>(values: &[T]) -> T {
    values.iter().cloned().fold(T::zero(), T::add)
}

fn normalised<T: Scalar>(values: Vec<T>) -> Vec<T> {
    let sum = total(&values);
    values.into_iter().map(|value| value / sum.clone()).collect()
}

impl<T: Scalar> Tree<T> {
    pub fn new(game: &Game) -> Self {
        let node = |act, spot: &Spot<T>, sequences| {
            let [oop, ip] = spot.put_in.clone();
            Node {
                stage: spot.stage,
                act,
                actions: 0,
                first_child: 0,
                sequences,
                stake: if oop < ip { oop } else { ip },
            }
        };
        let mut nodes = vec![node(Act::Check, &Spot::start(), [0, 1]); ROOT + 1];
        let (mut turns, mut ends, mut waiting) =
            ([Vec::new(), Vec::new()], Vec::new(), VecDeque::from([(ROOT, Spot::start())]));
        while let Some((index, spot)) = waiting.pop_front() {
            let Stage::Turn(player) = spot.stage else { continue };
            let moves = spot.moves(game);
            turns[player as usize].push(index as u32);
            (nodes[index].first_child, nodes[index].actions) = (nodes.len() as u32, moves.len() as u8);
            for (act, next) in moves {
                let (child, mut sequences) = (nodes.len(), nodes[index].sequences);
                sequences[player as usize] = child as u32;
                nodes.push(node(act, &next, sequences));
                if let Stage::Turn(_) = next.stage { waiting.push_back((child, next)) } else { ends.push(child as u32) }
            }
        }
        nodes.shrink_to_fit();

        let ranks = game.ranks();
        let weights = game
            .ranges
            .each_ref()
            .map(|range| normalised(ranks.iter().map(|rank| T::of(range.weight(*rank))).collect()));
        let mut tree = Self {
            nodes,
            turns,
            ends,
            hands: ranks.len(),
            weights,
            ties: game.ties,
            deals: T::zero(),
            locks: FxHashMap::default(),
        };
        let facing = tree.facing(&tree.weights[1]);
        tree.deals =
            total(&tree.weights[0].iter().cloned().zip(facing).map(|(own, other)| own * other).collect::<Vec<_>>());
        for lock in &game.locks {
            let Some(node) = tree.follow(&lock.path) else { continue };
            let (fixed, mix) =
                (tree.locks.entry(node).or_default(), normalised(lock.weights.iter().copied().map(T::of).collect()));
            for hand in (0..ranks.len()).filter(|hand| lock.rank.is_none_or(|rank| rank == ranks[*hand])) {
                fixed.retain(|(other, _)| *other != hand);
                fixed.push((hand, mix.clone()));
            }
        }
        tree
    }

    pub fn follow(&self, path: &Path) -> Option<usize> {
        let unforced = |mut node: usize| {
            while self.nodes[node].actions == 1 {
                node = self.nodes[node].children().start;
            }
            node
        };
        path.0.iter().try_fold(unforced(ROOT), |node, act| {
            self.nodes[node].children().find(|child| self.nodes[*child].act == *act).map(unforced)
        })
    }

    /// The columns of one row.
    pub fn row(&self, sequence: usize) -> Range<usize> {
        sequence * self.hands..(sequence + 1) * self.hands
    }

    pub fn blank(&self) -> Vec<T> {
        vec![T::zero(); self.nodes.len() * self.hands]
    }

    pub fn turns_of(&self, player: Player) -> impl DoubleEndedIterator<Item = (usize, &Node<T>)> {
        self.turns[player as usize].iter().map(|index| (*index as usize, &self.nodes[*index as usize]))
    }

    pub fn locks_at(&self, node: usize) -> &[(usize, Vec<T>)] {
        self.locks.get(&node).map_or(&[], Vec::as_slice)
    }

    /// For each hand, how much of the opponent's `reach` it can be up against.
    pub fn facing(&self, reach: &[T]) -> Vec<T> {
        // Summing the others, and not subtracting its own rank, keeps a tiny reach accurate.
        let others = |hand: usize| total(&reach[..hand]) + total(&reach[hand + usize::from(!self.ties)..]);
        (0..self.hands).map(others).collect()
    }
}
