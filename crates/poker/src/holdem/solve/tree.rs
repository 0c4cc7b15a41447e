//! The betting, street by street. It is the same whatever cards come, so it is built once.
//!
//! A street is a forest with a root for each way of reaching it. A line that needs another card ends in an exit, and
//! the nth exit of one street is the nth root of the next. An all-in is only a root that is an exit again.

use std::ops::Range;

use super::table::Storage;
use crate::betting::scalar::shares;
use crate::betting::{Act, Player, Spot, Stage};
use crate::holdem::fields::MOST_NODES;
use crate::holdem::{Game, Lock};

pub(crate) struct Node {
    /// `None` at an exit, and where the hand is over.
    pub player: Option<Player>,
    /// The action that leads here.
    act: Act,
    pub children: Range<usize>,
    /// How many actions that player has at the earlier nodes of this street.
    pub first_action: usize,
    /// How many nodes those are.
    pub earlier_decisions: usize,
    /// The row that holds each player's reach. It changes only with that player's own actions.
    pub reach: [usize; 2],
    /// The action that a graded hand took here, which every hand takes now and then.
    pub played: Option<usize>,
}

/// In starting pots. A tie gets half of the `edge`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Payoff {
    /// What the player gets without winning a showdown.
    pub base: f32,
    pub edge: f32,
}

impl Payoff {
    pub fn is_showdown(self) -> bool {
        self.edge != 0.0
    }
}

/// Where one player finds the opponent's reach and leaves the values, at a node where the hand is over.
#[derive(Clone, Copy)]
pub(crate) struct Terminal {
    pub reach: usize,
    pub values: usize,
    pub payoff: Payoff,
}

#[derive(Default)]
pub(crate) struct StreetTree {
    /// The roots come first, and a parent before its children, which are side by side.
    pub nodes: Vec<Node>,
    pub roots: usize,
    pub exits: Vec<usize>,
    /// Each player's. The showdowns come first, so that the folds are swept together, which is quicker.
    pub terminals: [Vec<Terminal>; 2],
    /// How many each player has in all.
    pub actions: [usize; 2],
    decisions: [usize; 2],
    pub locks: Vec<PlacedLock>,
}

pub(crate) struct PlacedLock {
    pub node: usize,
    pub lock: Lock,
    pub mix: Vec<f32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub street: usize,
    pub node: usize,
}

pub(crate) struct Tree {
    pub streets: Vec<StreetTree>,
    /// How each street is kept while it is solved.
    pub storage: Vec<Storage>,
    /// No hand wins or loses more.
    pub largest_payoff: f32,
}

impl Tree {
    /// `None` if a street has too many nodes.
    pub fn new(game: &Game) -> Option<Self> {
        let mut tree = Self::unlocked(game)?;
        for lock in &game.locks {
            let Place { street, node } = tree.decision_after(&lock.path.0)?;
            let mix = shares::<f64>(&lock.weights).into_iter().map(|share| share as f32).collect();
            tree.streets[street].locks.push(PlacedLock { node, lock: lock.clone(), mix });
        }
        tree.mark_played(&game.played.0);
        Some(tree)
    }

    /// Marks the checks and bets of a path on the first street. A lock has the last word.
    fn mark_played(&mut self, acts: &[Act]) {
        let StreetTree { nodes, locks, .. } = &mut self.streets[0];
        let mut node = 0;
        for act in acts {
            let Some(action) = nodes[node].children.clone().position(|child| nodes[child].act == *act) else { return };
            if matches!(act, Act::Check | Act::Bet(_)) && locks.iter().all(|lock| lock.node != node) {
                nodes[node].played = Some(action);
            }
            node = nodes[node].children.start + action;
        }
    }

    pub fn unlocked(game: &Game) -> Option<Self> {
        let mut streets = Vec::new();
        let mut roots = vec![Spot::start(&game.betting)];
        for index in 0..game.betting.streets {
            let (street, exits) = StreetTree::grow(game, index, roots)?;
            streets.push(street);
            roots = exits;
        }
        let storage = (0..game.betting.streets).map(|street| storage(game, street)).collect();
        Some(Self { streets, storage, largest_payoff: 1.0 + game.betting.stack_in_pots::<f64>() as f32 })
    }

    /// The node that some actions lead to, on the street of the last of them. `None` if one is not open.
    pub fn after(&self, acts: &[Act]) -> Option<Place> {
        let mut place = Place { street: 0, node: 0 };
        for act in acts {
            place = self.past_exits(place, usize::MAX);
            let nodes = &self.streets[place.street].nodes;
            place.node = nodes[place.node].children.clone().find(|child| nodes[*child].act == *act)?;
        }
        Some(place)
    }

    fn decision_after(&self, acts: &[Act]) -> Option<Place> {
        Some(self.past_exits(self.after(acts)?, usize::MAX))
    }

    /// Goes through exits, as far as `last_street`.
    pub fn past_exits(&self, mut place: Place, last_street: usize) -> Place {
        while place.street < last_street
            && let Some(root) = self.streets[place.street].exits.iter().position(|exit| *exit == place.node)
        {
            place = Place { street: place.street + 1, node: root };
        }
        place
    }
}

impl StreetTree {
    /// The nodes at which this player acts, in order.
    pub fn decisions_of(&self, player: Player) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(move |node| node.player == Some(player))
    }

    /// How many numbers give all of one hand's mixes, since the last action has what the others leave.
    pub fn means(&self, player: Player) -> usize {
        self.actions[player as usize] - self.decisions[player as usize]
    }

    fn end_at(&mut self, node: usize, payoffs: [Payoff; 2]) {
        for (player, payoff) in Player::BOTH.into_iter().zip(payoffs) {
            let reach = self.nodes[node].reach[player.other() as usize];
            self.terminals[player as usize].push(Terminal { reach, values: node, payoff });
        }
    }

    /// The street, and the spot at each of its exits.
    fn grow(game: &Game, index: u8, mut spots: Vec<Spot<f64>>) -> Option<(Self, Vec<Spot<f64>>)> {
        let leaf = |act, reach| Node {
            player: None,
            act,
            children: 0..0,
            first_action: 0,
            earlier_decisions: 0,
            reach,
            played: None,
        };
        let is_river = index + 1 == game.betting.streets;
        let mut street = Self { roots: spots.len(), ..Self::default() };
        street.nodes.extend((0..spots.len()).map(|root| leaf(Act::Check, [root; 2])));
        let mut exits = Vec::new();
        for node in 0..=MOST_NODES {
            let Some(spot) = spots.get(node).cloned() else {
                for terminals in &mut street.terminals {
                    terminals.sort_by_key(|terminal| !terminal.payoff.is_showdown());
                }
                return Some((street, exits));
            };
            match spot.stage {
                Stage::Folded(_) => street.end_at(node, payoffs(game, &spot)),
                Stage::Showdown if is_river => street.end_at(node, payoffs(game, &spot)),
                Stage::Turn(player) if spot.street == index => {
                    let actions = &mut street.actions[player as usize];
                    let moves = spot.moves(&game.betting);
                    let parent = &mut street.nodes[node];
                    parent.player = Some(player);
                    parent.children = spots.len()..spots.len() + moves.len();
                    parent.first_action = *actions;
                    parent.earlier_decisions = street.decisions[player as usize];
                    street.decisions[player as usize] += 1;
                    let mut reach = parent.reach;
                    for (act, next) in moves {
                        reach[player as usize] = street.roots + *actions;
                        *actions += 1;
                        street.nodes.push(leaf(act, reach));
                        spots.push(next);
                    }
                }
                Stage::Turn(_) | Stage::Showdown => {
                    street.exits.push(node);
                    exits.push(spot);
                }
            }
        }
        None
    }
}

fn payoffs(game: &Game, spot: &Spot<f64>) -> [Payoff; 2] {
    let stake = spot.put_in[0].min(spot.put_in[1]);
    let pot = 1.0 + 2.0 * stake;
    let prize = pot - game.rake_from(pot);
    Player::BOTH.map(|player| match spot.stage {
        Stage::Folded(folder) if folder == player => Payoff { base: -stake as f32, edge: 0.0 },
        Stage::Folded(_) => Payoff { base: (prize - stake) as f32, edge: 0.0 },
        Stage::Showdown | Stage::Turn(_) => Payoff { base: -stake as f32, edge: prize as f32 },
    })
}

/// Nearly all of the memory is in the rivers after a flop, so they alone are short.
fn storage(game: &Game, street: u8) -> Storage {
    let is_here = |lock: &Lock| game.betting.spot_after(&lock.path.0).is_some_and(|spot| spot.street == street);
    let is_river_after_a_flop = street == 2;
    if is_river_after_a_flop && !game.locks.iter().any(is_here) { Storage::Short } else { Storage::Full }
}
