//! One street's tables for one board, and a branch for each next card that has to be solved.

use wide::u32x4;

use super::board::Board;
use super::suits::Suits;
use super::table::{Storage, Table};
use super::tree::{StreetTree, Tree};
use crate::betting::Player;
use crate::holdem::{Card, CardSet, Game};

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
    pub tables: [Table; 2],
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

    /// Gives it the branches of these next cards, with all that can follow them.
    pub fn grow(&mut self, tree: &Tree, cards: &[Card], purpose: Use) {
        for card in cards {
            let board = Board::new(self.board.cards.with(*card), self.board.suits.after(*card), self.board.combos());
            let mut branch = Self::new(tree, board, [&self.dealt[..], &[*card]].concat(), purpose);
            branch.copies = self.board.suits.copies(*card) as f32;
            if branch.street() + 1 < tree.streets.len() {
                branch.grow(tree, &branch.board.next_cards(), purpose);
            }
            self.next.push(branch);
        }
    }

    fn new(tree: &Tree, board: Board, dealt: Vec<Card>, purpose: Use) -> Self {
        let street = &tree.streets[dealt.len()];
        let storage =
            if purpose == Use::Reading && !dealt.is_empty() { Storage::Solved } else { tree.storage[dealt.len()] };
        let tables =
            Player::BOTH.map(|player| Table::new(storage, street, player, board.hands[player as usize].width()));
        let locked = locked(street, &board, &dealt);
        let mut branch = Self { tables, locked, board, dealt, copies: 1.0, next: Vec::new() };
        for player in Player::BOTH {
            branch.impose_locks(street, player);
        }
        branch
    }

    pub fn street(&self) -> usize {
        self.dealt.len()
    }

    pub fn last_card(&self) -> Option<Card> {
        self.dealt.last().copied()
    }

    pub fn impose_locks(&mut self, street: &StreetTree, player: Player) {
        for Locked { lock, hands } in &self.locked {
            let lock = &street.locks[*lock];
            let node = &street.nodes[lock.node];
            if node.player == Some(player) {
                self.tables[player as usize].impose(node, hands, &lock.mix);
            }
        }
    }

    /// Appends every mix from here on.
    pub fn pack(&self, tree: &Tree, packed: &mut Vec<u32x4>) {
        for player in Player::BOTH {
            self.tables[player as usize].pack(tree.streets[self.street()].decisions_of(player), packed);
        }
        for branch in &self.next {
            branch.pack(tree, packed);
        }
    }

    pub fn unpack(&mut self, packed: &mut impl Iterator<Item = u32x4>) {
        for table in &mut self.tables {
            table.unpack(packed);
        }
        for branch in &mut self.next {
            branch.unpack(packed);
        }
    }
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
