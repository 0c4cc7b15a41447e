//! The betting tree, in sequence form.
//!
//! A sequence is a player's own actions so far. Strategies and values are arrays with a row for each sequence, and in
//! it an entry for each hand of that player's range, so their size follows the number of information sets.

use std::collections::VecDeque;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::extent::Extent;
use super::matchups::Standing;
use super::{Game, Lock};
use crate::betting::scalar::{Scalar, shares, total, weighted};
use crate::betting::{Act, Path, Player, Spot, Stage};

#[derive(Clone, Debug)]
pub(super) struct Node<T> {
    pub stage: Stage,
    /// The action that leads here.
    pub act: Act,
    actions: u8,
    /// How many hands the player to act may hold.
    hands: u8,
    first_child: u32,
    /// Where the rows of its actions start.
    first_entry: u32,
    /// Where the row of each player's sequence starts.
    sequences: [u32; 2],
    /// What the player who is behind has put in, which is what the loser of a finished hand loses.
    pub stake: T,
}

impl<T> Node<T> {
    pub fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.actions)
    }

    /// The rows of all of its actions.
    pub fn entries(&self) -> Range<usize> {
        self.first_entry as usize..self.first_entry as usize + usize::from(self.actions) * usize::from(self.hands)
    }

    /// One hand's entry for each action.
    pub fn places(&self, hand: usize) -> impl Iterator<Item = usize> + use<T> {
        let (first, hands) = (self.first_entry as usize + hand, usize::from(self.hands));
        (0..usize::from(self.actions)).map(move |action| first + action * hands)
    }

    /// One hand's entry for the player's sequence up to here.
    pub fn before(&self, player: Player, hand: usize) -> usize {
        self.sequences[player as usize] as usize + hand
    }
}

pub(super) const ROOT: usize = 0;

pub(super) struct Tree<T> {
    /// A parent comes before its children, which are side by side.
    pub nodes: Vec<Node<T>>,
    /// The nodes where each player acts, and those where the hand is over.
    turns: [Vec<u32>; 2],
    pub ends: Vec<u32>,
    /// The length of a strategy.
    pub entries: usize,
    /// Each player's chance of each hand, lowest first, before equal ranks are ruled out.
    pub weights: [Vec<T>; 2],
    pub standings: [Vec<Standing>; 2],
    pub ties: bool,
    /// The chance of a legal deal.
    pub deals: T,
    /// For a node, the hands whose frequencies are fixed.
    pub locks: FxHashMap<usize, Vec<(usize, Vec<T>)>>,
}

impl<T: Scalar> Tree<T> {
    pub fn new(game: &Game) -> Self {
        let mut tree = Self {
            // A list that grew by doubling would leave a worker holding several times as much.
            nodes: Vec::with_capacity(Extent::of(game).nodes),
            turns: Default::default(),
            ends: Vec::new(),
            entries: 0,
            weights: Player::BOTH.map(|player| game.chances(player)),
            standings: Player::BOTH.map(|player| game.standings(player)),
            ties: game.ties,
            deals: T::zero(),
            locks: FxHashMap::default(),
        };
        let facing = |standing: &Standing| total(&standing.against(&tree.weights[1], game.ties));
        tree.deals = weighted(&tree.weights[0], &tree.standings[0].iter().map(facing).collect::<Vec<_>>());
        tree.grow(game);
        game.locks.iter().for_each(|lock| tree.lock(game, lock));
        tree
    }

    fn grow(&mut self, game: &Game) {
        let node = |act, spot: &Spot<T>, sequences| {
            let [oop, ip] = &spot.put_in;
            let stake = if oop < ip { oop } else { ip }.clone();
            Node { stage: spot.stage, act, actions: 0, hands: 0, first_child: 0, first_entry: 0, sequences, stake }
        };
        let start = Spot::start(&game.betting);
        // The first two rows are the players' empty sequences.
        self.nodes.push(node(Act::Check, &start, [0, self.hands(Player::Oop) as u32]));
        self.entries = self.hands(Player::Oop) + self.hands(Player::Ip);
        let mut waiting = VecDeque::from([(ROOT, start)]);
        while let Some((index, spot)) = waiting.pop_front() {
            let Stage::Turn(player) = spot.stage else {
                self.ends.push(index as u32);
                continue;
            };
            let (moves, hands, first_child) = (spot.moves(&game.betting), self.hands(player), self.nodes.len() as u32);
            self.turns[player as usize].push(index as u32);
            let parent = &mut self.nodes[index];
            parent.actions = moves.len() as u8;
            parent.hands = hands as u8;
            parent.first_child = first_child;
            parent.first_entry = self.entries as u32;
            let mut sequences = parent.sequences;
            for (act, next) in moves {
                sequences[player as usize] = self.entries as u32;
                self.entries += hands;
                self.nodes.push(node(act, &next, sequences));
                waiting.push_back((self.nodes.len() - 1, next));
            }
        }
    }

    fn lock(&mut self, game: &Game, lock: &Lock) {
        let Some(node) = self.follow(&lock.path) else { return };
        let Stage::Turn(player) = self.nodes[node].stage else { return };
        let (fixed, mix) = (self.locks.entry(node).or_default(), shares(&lock.weights));
        for (hand, (rank, _)) in game.range(player).weights().iter().enumerate() {
            if lock.rank.is_none_or(|locked| locked == *rank) {
                fixed.retain(|(other, _)| *other != hand);
                fixed.push((hand, mix.clone()));
            }
        }
    }

    /// The part of the tree from `root` down, with these ranges, and where each of its nodes is in this one.
    pub fn below(&self, root: usize, weights: [Vec<T>; 2]) -> (Self, Vec<usize>) {
        let mut part = Self {
            nodes: vec![Node { sequences: [0, self.hands(Player::Oop) as u32], ..self.nodes[root].clone() }],
            turns: Default::default(),
            ends: Vec::new(),
            entries: self.hands(Player::Oop) + self.hands(Player::Ip),
            weights,
            standings: self.standings.clone(),
            ties: self.ties,
            // Only the values of single hands mean anything in a part.
            deals: T::one(),
            locks: FxHashMap::default(),
        };
        let mut origins = vec![root];
        for index in 0.. {
            let Some(&origin) = origins.get(index) else { break };
            let Stage::Turn(player) = self.nodes[origin].stage else {
                part.ends.push(index as u32);
                continue;
            };
            part.turns[player as usize].push(index as u32);
            if let Some(locks) = self.locks.get(&origin) {
                part.locks.insert(index, locks.clone());
            }
            part.nodes[index].first_child = origins.len() as u32;
            part.nodes[index].first_entry = part.entries as u32;
            let mut sequences = part.nodes[index].sequences;
            for child in self.nodes[origin].children() {
                sequences[player as usize] = part.entries as u32;
                part.entries += self.hands(player);
                part.nodes.push(Node { sequences, ..self.nodes[child].clone() });
                origins.push(child);
            }
        }
        (part, origins)
    }

    pub fn information_sets(&self) -> u32 {
        Player::BOTH.into_iter().map(|player| (self.turns[player as usize].len() * self.hands(player)) as u32).sum()
    }

    pub fn follow(&self, path: &Path) -> Option<usize> {
        path.0
            .iter()
            .try_fold(ROOT, |node, act| self.nodes[node].children().find(|child| self.nodes[*child].act == *act))
    }

    pub fn hands(&self, player: Player) -> usize {
        self.weights[player as usize].len()
    }

    /// The row of a player's sequence up to a node.
    pub fn row(&self, node: &Node<T>, player: Player) -> Range<usize> {
        node.before(player, 0)..node.before(player, self.hands(player))
    }

    pub fn blank(&self) -> Vec<T> {
        vec![T::zero(); self.entries]
    }

    pub fn turns_of(&self, player: Player) -> impl DoubleEndedIterator<Item = (usize, &Node<T>)> {
        self.turns[player as usize].iter().map(|index| (*index as usize, &self.nodes[*index as usize]))
    }

    pub fn locks_at(&self, node: usize) -> &[(usize, Vec<T>)] {
        self.locks.get(&node).map_or(&[], Vec::as_slice)
    }

    pub fn lock_on(&self, node: usize, hand: usize) -> Option<&[T]> {
        self.locks_at(node).iter().find(|(locked, _)| *locked == hand).map(|(_, mix)| mix.as_slice())
    }
}
