//! The memory that a game takes, counted before any of it is taken. Bytes are floats, since they can pass 32 bits.

use super::rows::LANES;
use super::schedule::typical_iterations;
use super::suits::Suits;
use super::tree::Tree;
use crate::betting::Player;
use crate::holdem::{Card, CardSet, Game, fields};

/// The first street's averages are also copied into each report, and from there into messages.
const COPIES_OF_THE_FIRST_STREET: f64 = 3.0;
/// A hand's cards, its place in three orders, and its share of the ties and of the alike hands.
const BYTES_A_HAND: f64 = 14.0;
const BYTES_A_BOARD: f64 = 500.0;
/// A row of reach and a row of values, and their copies at each exit.
const WORKING_BYTES_A_NODE_AND_HAND: f64 = 14.0;
/// A worker's program, its messages, and a look at one branch.
const BYTES_A_WORKER: f64 = 8e6;

/// In one iteration, on two cores of a laptop or a server.
const SECONDS_AN_ENTRY: f64 = 3e-9;

/// What solving a game takes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    /// The memory, with one worker. Each further worker adds a little.
    pub bytes: f64,
    /// A rough forecast, for two cores.
    pub seconds: f64,
}

impl Game {
    /// What solving it takes, counted without taking any of it.
    pub fn cost(&self) -> Cost {
        let footprint = Footprint::of(self).unwrap_or_default();
        let entries = footprint.first_entries + footprint.later_entries;
        Cost { bytes: footprint.in_all(1), seconds: entries * SECONDS_AN_ENTRY * typical_iterations(self.target()) }
    }

    /// Whether it takes more than [`fields::USUAL_MEMORY`]. Its solution then keeps only the first street.
    pub fn is_large(&self) -> bool {
        self.cost().bytes > fields::USUAL_MEMORY
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Footprint {
    /// What every worker holds.
    each: f64,
    /// The later streets, which the workers share out.
    shared: f64,
    /// The regrets of the first street, and of all later ones.
    pub first_entries: f64,
    pub later_entries: f64,
}

impl Footprint {
    /// `None` if the betting has too many nodes.
    pub fn of(game: &Game) -> Option<Self> {
        let tree = Tree::unlocked(game)?;
        let mut footprint = Self { each: BYTES_A_WORKER, ..Self::default() };
        let mut hands = Player::BOTH.map(|player| game.combos(player).len() as f64);
        let mut unseen = (Card::all().count() - game.board.len()) as f64;
        let suits = Suits::of(game);
        for (index, street) in tree.streets.iter().enumerate() {
            let boards = boards_after(CardSet::of(&game.board), suits, index) as f64;
            let [oop, ip] = hands.map(|hands| hands + (LANES / 2) as f64);
            let entries = boards * (oop * street.actions[0] as f64 + ip * street.actions[1] as f64);
            let [oop_bytes, ip_bytes] = Player::BOTH.map(|player| tree.storage[index].bytes(street, player) as f64);
            let tables = boards * (oop * oop_bytes + ip * ip_bytes);
            footprint.each += street.nodes.len() as f64 * oop.max(ip) * WORKING_BYTES_A_NODE_AND_HAND;
            footprint.shared += boards * (BYTES_A_BOARD + (oop + ip) * BYTES_A_HAND);
            if index == 0 {
                footprint.first_entries = entries;
                footprint.each += tables * COPIES_OF_THE_FIRST_STREET;
            } else {
                // A board costs time even where nobody acts on it.
                footprint.later_entries += entries + boards * (oop + ip);
                footprint.shared += tables;
            }
            hands = hands.map(|hands| hands * (unseen - 2.0) / unseen);
            unseen -= 1.0;
        }
        Some(footprint)
    }

    pub fn in_all(self, workers: usize) -> f64 {
        self.shared + self.each * workers as f64
    }
}

/// How many boards are solved, so many cards on.
fn boards_after(board: CardSet, suits: Suits, cards: usize) -> usize {
    if cards == 0 {
        return 1;
    }
    suits.stand_ins(board).into_iter().map(|card| boards_after(board.with(card), suits.after(card), cards - 1)).sum()
}
