//! Small games as linear programs in sequence form (Koller, Megiddo and von Stengel, 1994).
//!
//! One player chooses how often to play each sequence, and must guarantee as much as possible against the other's best
//! choice at every decision.

use serde::{Deserialize, Serialize};

use super::game::Stage;
use super::simplex::{self, Constraint};
use super::tree::Tree;
use super::{Game, Path, Player};
use crate::job::{Cache, Work};

/// A strategy that guarantees this much less than the value still counts as an equilibrium.
const SLACK: f64 = 1e-11;
/// A decision that an equilibrium reaches less often than this counts as never reached.
const LEAST_REACH: f64 = 1e-4;
const NOISE: f64 = 1e-11;

/// Coefficients, one for each variable.
type Terms = Vec<f64>;

/// No constraint has a constant, so the program can be scaled. Variable 0 is that scale: the empty sequence.
struct Program {
    /// The variable of each of the player's sequences and hands, laid out as a strategy is.
    variables: Vec<Option<usize>>,
    /// The variables from here on are free: what the opponent's decisions are worth.
    first_free: usize,
    constraints: Vec<Constraint>,
    guarantee: Terms,
}

impl Program {
    fn new(tree: &Tree<f64>, player: Player) -> Self {
        let (other, place) = (player.other(), |sequence: usize, hand: usize| sequence * tree.hands + hand);
        let held = |player: Player| (0..tree.hands).filter(move |hand| tree.weights[player as usize][*hand] > 0.0);
        let mut variables = vec![None; tree.nodes.len() * tree.hands];
        held(player).for_each(|hand| variables[place(player as usize, hand)] = Some(0));
        let mut first_free = 1;
        for child in tree.turns_of(player).flat_map(|(_, node)| node.children()) {
            for hand in held(player) {
                (variables[place(child, hand)], first_free) = (Some(first_free), first_free + 1);
            }
        }
        let blank = vec![0.0; first_free + tree.turns_of(other).count() * held(other).count()];
        let own = |sequence, hand| variables[place(sequence, hand)].unwrap_or_default();
        let lock = |node, hand| tree.locks_at(node).iter().find(|(locked, _)| *locked == hand).map(|(_, mix)| mix);

        let mut constraints = Vec::new();
        for ((index, node), hand) in tree.turns_of(player).flat_map(|turn| held(player).map(move |hand| (turn, hand))) {
            let mut share_out = |children: std::ops::Range<usize>, share: f64| {
                let mut terms = blank.clone();
                terms[own(node.sequence(player), hand)] = -share;
                children.for_each(|child| terms[own(child, hand)] = 1.0);
                constraints.push(Constraint { terms, constant: 0.0, is_equation: true });
            };
            match lock(index, hand) {
                Some(mix) => node.children().zip(mix).for_each(|(child, share)| share_out(child..child + 1, *share)),
                None => share_out(node.children(), 1.0),
            }
        }

        let (mut guarantee, mut next_free) = (blank.clone(), first_free);
        for against in held(other) {
            // What the player gets after each of the opponent's sequences, with this card.
            let mut after = vec![blank.clone(); tree.nodes.len()];
            for (end, hand) in
                tree.ends.iter().flat_map(|end| held(player).map(|hand| (&tree.nodes[*end as usize], hand)))
            {
                let payoff = tree.payoffs(end, player)[(against.cmp(&hand) as i8 + 1) as usize];
                after[end.sequence(other)][own(end.sequence(player), hand)] +=
                    payoff * tree.weights[player as usize][hand];
            }
            for (index, node) in tree.turns_of(other).rev() {
                let mut at_most = |parts: &mut dyn Iterator<Item = (usize, f64)>| {
                    let mut terms = blank.clone();
                    parts.for_each(|(child, share)| add(&mut terms, &after[child], share));
                    terms[next_free] = -1.0;
                    constraints.push(Constraint { terms, constant: 0.0, is_equation: false });
                };
                match lock(index, against) {
                    Some(mix) => at_most(&mut node.children().zip(mix.iter().copied())),
                    None => node.children().for_each(|child| at_most(&mut [(child, 1.0)].into_iter())),
                }
                (after[node.sequence(other)][next_free], next_free) = (1.0, next_free + 1);
            }
            add(&mut guarantee, &after[other as usize], tree.weights[other as usize][against] / tree.deals);
        }
        Self { variables, first_free, constraints, guarantee }
    }

    /// The variables at the maximum of `objective`, with the variable `unit` at 1. `None` if there is no such point.
    fn maximise(&self, objective: &[f64], unit: usize) -> Option<Vec<f64>> {
        let only = |variable: usize, term: f64| {
            (0..objective.len()).map(|index| if index == variable { term } else { 0.0 }).collect()
        };
        let scale = [
            Constraint { terms: only(unit, 1.0), constant: -1.0, is_equation: true },
            Constraint { terms: only(0, -LEAST_REACH), constant: 1.0, is_equation: false },
        ];
        simplex::maximise(objective, &[&scale[..], &self.constraints].concat(), self.first_free)
    }
}

fn add(sum: &mut [f64], terms: &[f64], share: f64) {
    sum.iter_mut().zip(terms).for_each(|(sum, term)| *sum += share * term);
}

/// An equilibrium, unless the program is too badly scaled to solve.
pub(super) fn solve(tree: &Tree<f64>) -> Option<Vec<f64>> {
    let mut strategy = tree.blank();
    for player in Player::BOTH {
        let program = Program::new(tree, player);
        let best = program.maximise(&program.guarantee, 0)?;
        for (frequency, variable) in strategy.iter_mut().zip(&program.variables) {
            variable.inspect(|variable| *frequency = if best[*variable] > NOISE { best[*variable] } else { 0.0 });
        }
    }
    tree.normalise(&mut strategy);
    Some(strategy)
}

/// Finds how far each frequency at one decision of a small game ranges over all equilibria.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FreedomTask {
    pub(super) game: Game,
    pub(super) path: Path,
}

impl Work for FreedomTask {
    /// Each rank, highest first, with each action's lowest and highest frequency; or with none, if no equilibrium brings
    /// that rank here.
    type Part = Vec<(u8, Option<Vec<[f64; 2]>>)>;

    fn run(self, _: &mut Cache) -> Self::Part {
        let tree = Tree::<f64>::new(&self.game);
        let Some(node) = tree.follow(&self.path).map(|index| &tree.nodes[index]) else { return Vec::new() };
        let Stage::Turn(player) = node.stage else { return Vec::new() };
        let mut program = Program::new(&tree, player);
        let Some(best) = program.maximise(&program.guarantee, 0) else { return Vec::new() };
        let mut keeps_the_value = program.guarantee.clone();
        keeps_the_value[0] -= super::sequences::weighted(&program.guarantee, &best) - SLACK;
        program.constraints.push(Constraint { terms: keeps_the_value, constant: 0.0, is_equation: false });

        // A frequency is a ratio of two variables. Scaling the one below to 1 makes it linear (Charnes and Cooper).
        let extreme = |before: usize, after: usize, sign: f64| {
            let objective: Vec<_> =
                (0..best.len()).map(|variable| if variable == after { sign } else { 0.0 }).collect();
            Some(program.maximise(&objective, before)?[after].clamp(0.0, 1.0))
        };
        let ranges = |(hand, rank): (usize, u8)| {
            let variable = |sequence: usize| program.variables[sequence * tree.hands + hand];
            let before = variable(node.sequence(player))?;
            let range =
                |child| Some([extreme(before, variable(child)?, -1.0)?, extreme(before, variable(child)?, 1.0)?]);
            Some((rank, node.children().map(range).collect()))
        };
        self.game.ranks().into_iter().enumerate().rev().filter_map(ranges).collect()
    }
}
