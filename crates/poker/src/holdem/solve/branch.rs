//! One street's tables for one board, and a branch for each next card that has to be solved.

use std::ops::Range;

use wide::f32x4;

use super::board::Board;
use super::mixes;
use super::rows::LANES;
use super::suits::Suits;
use super::tree::{Node, StreetTree, Tree};
use crate::betting::Player;
use crate::holdem::{Card, CardSet, Game};

/// A mix is passed to the page in so many parts.
const PARTS: f32 = u16::MAX as f32;

/// Whether a branch is to be solved, or only to hold a solution.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Use {
    Solving,
    Reading,
}

/// The hands on this board that one of the street's locks covers.
pub(crate) struct Locked {
    pub lock: usize,
    pub hands: Vec<u16>,
}

pub(crate) struct Branch {
    pub board: Board,
    /// The cards that have come since the start.
    dealt: Vec<Card>,
    /// How many cards the last of them stands for.
    pub copies: f32,
    pub regrets: [Vec<f32x4>; 2],
    pub averages: [Vec<f32x4>; 2],
    pub locked: Vec<Locked>,
    pub next: Vec<Branch>,
}

impl Branch {
    /// The first street, with nothing after it yet.
    pub fn first(game: &Game, tree: &Tree, purpose: Use) -> Self {
        let [oop, ip] = Player::BOTH.map(|player| game.combos(player));
        let board = Board::new(CardSet::of(&game.board), Suits::of(game), [&oop, &ip]);
        Self::new(tree, board, Vec::new(), purpose)
    }

    /// The branch for one more card, with all that can follow it.
    pub fn after(&self, tree: &Tree, card: Card, purpose: Use) -> Self {
        let board = Board::new(self.board.cards.with(card), self.board.suits.after(card), self.board.combos());
        let mut branch = Self::new(tree, board, [&self.dealt[..], &[card]].concat(), purpose);
        branch.copies = self.board.suits.copies(card) as f32;
        if branch.street() + 1 < tree.streets.len() {
            branch.next = branch.board.next_cards().into_iter().map(|card| branch.after(tree, card, purpose)).collect();
        }
        branch
    }

    fn new(tree: &Tree, board: Board, dealt: Vec<Card>, purpose: Use) -> Self {
        let street = &tree.streets[dealt.len()];
        let tables = || [0, 1].map(|player| vec![f32x4::ZERO; street.actions[player] * board.hands[player].width()]);
        let regrets = if purpose == Use::Solving { tables() } else { Default::default() };
        let locked = locked(street, &board, &dealt);
        let mut branch = Self { regrets, averages: tables(), locked, board, dealt, copies: 1.0, next: Vec::new() };
        if purpose == Use::Solving {
            for player in Player::BOTH {
                branch.impose_locks(street, player);
            }
        }
        branch
    }

    pub fn street(&self) -> usize {
        self.dealt.len()
    }

    pub fn last_card(&self) -> Option<Card> {
        self.dealt.last().copied()
    }

    /// Where a decision of this player's is in that player's tables.
    pub fn span(&self, node: &Node, player: Player) -> Range<usize> {
        let width = self.board.hands[player as usize].width();
        node.first_action * width..(node.first_action + node.children.len()) * width
    }

    /// Regrets that are a mix lead to that very mix, so the kernels need know nothing of locks.
    pub fn impose_locks(&mut self, street: &StreetTree, player: Player) {
        for Locked { lock, hands } in &self.locked {
            let lock = &street.locks[*lock];
            let node = &street.nodes[lock.node];
            if node.player != Some(player) {
                continue;
            }
            let span = self.span(node, player);
            let regrets: &mut [f32] = bytemuck::cast_slice_mut(&mut self.regrets[player as usize][span]);
            for hand in hands {
                for (action, share) in lock.mix.iter().enumerate() {
                    regrets[entry(usize::from(*hand), action, lock.mix.len())] = *share;
                }
            }
        }
    }

    /// The average mixes of one decision, laid out as its table is.
    pub fn mixes(&self, node: &Node, player: Player) -> Vec<f32> {
        let mut table = self.averages[player as usize][self.span(node, player)].to_vec();
        for weights in table.chunks_exact_mut(node.children.len()) {
            mixes::normalise(weights);
        }
        bytemuck::cast_slice(&table).to_vec()
    }

    /// Appends every mix from here on, at a quarter of the memory that solving takes.
    pub fn pack(&self, tree: &Tree, packed: &mut Vec<u16>) {
        for player in Player::BOTH {
            for node in tree.streets[self.street()].nodes.iter().filter(|node| node.player == Some(player)) {
                packed.extend(self.mixes(node, player).into_iter().map(|share| (share * PARTS + 0.5) as u16));
            }
        }
        for branch in &self.next {
            branch.pack(tree, packed);
        }
    }

    pub fn unpack(&mut self, packed: &mut std::slice::Iter<'_, u16>) {
        for average in &mut self.averages {
            for (weight, parts) in bytemuck::cast_slice_mut::<_, f32>(average).iter_mut().zip(&mut *packed) {
                *weight = f32::from(*parts);
            }
        }
        for branch in &mut self.next {
            branch.unpack(packed);
        }
    }
}

/// Where one hand's number for one action is in a decision's table.
pub(crate) fn entry(hand: usize, action: usize, actions: usize) -> usize {
    (hand / LANES * actions + action) * LANES + hand % LANES
}

fn locked(street: &StreetTree, board: &Board, dealt: &[Card]) -> Vec<Locked> {
    let mut locked = Vec::new();
    for (index, placed) in street.locks.iter().enumerate() {
        if let Some(player) = street.nodes[placed.node].player
            && dealt.starts_with(&placed.lock.cards.0)
        {
            let covered = (0..)
                .zip(&board.hands[player as usize].combos)
                .filter(|(_, hand)| placed.lock.covers(**hand, board.cards));
            locked.push(Locked { lock: index, hands: covered.map(|(place, _)| place).collect() });
        }
    }
    locked
}
