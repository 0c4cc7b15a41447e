//! Small games as linear programs in sequence form (Koller, Megiddo and von Stengel, 1994).
//!
//! One player chooses how often to play each sequence, and must guarantee as much as possible against the other's best
//! choice at every decision.

use std::iter::once;

use edgewise_core::job::{Cache, Work, WorkerKind};
use serde::{Deserialize, Serialize};

use super::off_path::{Branch, Reply};
use super::simplex::{self, Constraint, Optimum};
use crate::betting::scalar::{total, weighted};
use crate::betting::{Path, Player, Stage};
use crate::solver::Game;
use crate::solver::tree::{ROOT, Tree};

/// A strategy that guarantees this much less than the value still counts as an equilibrium.
const SLACK: f64 = 1e-11;
/// A decision that an equilibrium reaches less often than this counts as never reached.
const LEAST_REACH: f64 = 1e-4;
const NOISE: f64 = 1e-11;

/// A deep stack makes some rows a million times as large as others. If a program fails as it stands, each row is
/// divided by this power of its largest term.
pub(super) const SCALINGS: [f64; 3] = [0.0, 0.5, 1.0];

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
    /// What is guaranteed against each of the opponent's cards.
    by_card: Vec<Terms>,
}

impl Program {
    fn new(tree: &Tree<f64>, player: Player) -> Self {
        let (other, root) = (player.other(), &tree.nodes[ROOT]);
        let mut variables = vec![None; tree.entries];
        variables[tree.row(root, player)].fill(Some(0));
        let mut first_free = 1;
        for place in tree.turns_of(player).flat_map(|(_, node)| node.entries()) {
            variables[place] = Some(first_free);
            first_free += 1;
        }
        let blank = vec![0.0; first_free + tree.turns_of(other).count() * tree.hands(other)];
        let own = |place: usize| variables[place].unwrap_or_default();

        let mut constraints = Vec::new();
        for (index, node) in tree.turns_of(player) {
            for hand in 0..tree.hands(player) {
                let mut share_out = |places: &mut dyn Iterator<Item = usize>, share: f64| {
                    let mut terms = blank.clone();
                    terms[own(node.before(player, hand))] = -share;
                    places.for_each(|place| terms[own(place)] = 1.0);
                    constraints.push(Constraint { terms, constant: 0.0, is_equation: true });
                };
                match tree.lock_on(index, hand) {
                    Some(mix) => {
                        node.places(hand).zip(mix).for_each(|(place, share)| share_out(&mut once(place), *share))
                    }
                    None => share_out(&mut node.places(hand), 1.0),
                }
            }
        }

        // What the player gets after each of the opponent's sequences, against each card.
        let mut after = vec![blank.clone(); tree.entries];
        for end in tree.ends.iter().map(|end| &tree.nodes[*end as usize]) {
            let payoffs = tree.payoffs(end, player);
            for (hand, standing) in tree.standings[player as usize].iter().enumerate() {
                for against in 0..tree.hands(other) {
                    let payoff = payoffs[standing.result_against(against)];
                    after[end.before(other, against)][own(end.before(player, hand))] +=
                        payoff * tree.weights[player as usize][hand];
                }
            }
        }
        let (mut guarantee, mut next_free) = (blank.clone(), first_free);
        for (against, weight) in tree.weights[other as usize].iter().enumerate() {
            for (index, node) in tree.turns_of(other).rev() {
                let mut at_most = |parts: &mut dyn Iterator<Item = (usize, f64)>| {
                    let mut terms = blank.clone();
                    parts.for_each(|(place, share)| add(&mut terms, &after[place], share));
                    terms[next_free] = -1.0;
                    constraints.push(Constraint { terms, constant: 0.0, is_equation: false });
                };
                match tree.lock_on(index, against) {
                    Some(mix) => at_most(&mut node.places(against).zip(mix.iter().copied())),
                    None => node.places(against).for_each(|place| at_most(&mut once((place, 1.0)))),
                }
                after[node.before(other, against)][next_free] = 1.0;
                next_free += 1;
            }
            add(&mut guarantee, &after[root.before(other, against)], weight / tree.deals);
        }
        let by_card = after[tree.row(root, other)].to_vec();
        Self { variables, first_free, constraints, guarantee, by_card }
    }

    /// The maximum of `objective`, with the variable `unit` at 1. `None` if there is no such point.
    fn maximise(&self, objective: &[f64], unit: usize) -> Option<Optimum> {
        let only = |variable: usize, term: f64| {
            (0..objective.len()).map(|index| if index == variable { term } else { 0.0 }).collect()
        };
        let scale = [
            Constraint { terms: only(unit, 1.0), constant: -1.0, is_equation: true },
            Constraint { terms: only(0, -LEAST_REACH), constant: 1.0, is_equation: false },
        ];
        simplex::maximise(objective, &[&scale[..], &self.constraints].concat(), self.first_free)
    }

    fn scale_rows(&mut self, power: f64) {
        for Constraint { terms, .. } in &mut self.constraints {
            let largest = terms.iter().fold(1.0, |largest, term| term.abs().max(largest));
            // A power of two scales without rounding.
            let scale = libm::exp2(-(power * libm::log2(largest)).round());
            for term in terms {
                *term *= scale;
            }
        }
    }

    /// Writes the player's best sequences into `strategy`, and returns the prices of the constraints.
    fn solve_into(&self, strategy: &mut [f64]) -> Option<Vec<f64>> {
        let best = self.maximise(&self.guarantee, 0)?;
        for (weight, variable) in strategy.iter_mut().zip(&self.variables) {
            if let Some(variable) = *variable {
                *weight = if best.variables[variable] > NOISE { best.variables[variable] } else { 0.0 };
            }
        }
        Some(best.prices)
    }
}

fn add(sum: &mut [f64], terms: &[f64], share: f64) {
    sum.iter_mut().zip(terms).for_each(|(sum, term)| *sum += share * term);
}

/// An equilibrium, unless the program is too badly scaled to solve.
pub(super) fn solve(tree: &Tree<f64>, scaling: f64) -> Option<Vec<f64>> {
    let mut strategy = tree.blank();
    for player in Player::BOTH {
        let mut program = Program::new(tree, player);
        program.scale_rows(scaling);
        program.solve_into(&mut strategy)?;
    }
    tree.normalise(&mut strategy);
    Some(strategy)
}

/// The best reply to a slip that tempts no hand to stray. The price of each hand's limit is the extra weight that the
/// hand needs for the reply to be best without any limit.
pub(super) fn reply(branch: &mut Branch) -> Option<Reply> {
    let Branch { tree, strayer, present, spare } = branch;
    let own = *strayer as usize;
    let limited: Vec<_> = (0..spare.len()).filter(|hand| spare[*hand].is_finite()).collect();
    let mut program = Program::new(tree, strayer.other());
    for &hand in &limited {
        // In each deal the two players' values add up to the pot.
        let faced = total(&tree.standings[own][hand].against(&tree.weights[strayer.other() as usize], tree.ties));
        let mut terms = program.by_card[hand].clone();
        terms[0] -= faced - present[hand] - spare[hand];
        program.constraints.push(Constraint { terms, constant: 0.0, is_equation: false });
    }

    let mut strategy = tree.blank();
    let prices = program.solve_into(&mut strategy)?;
    for (hand, price) in limited.iter().zip(&prices[prices.len() - limited.len()..]) {
        if *price > NOISE {
            tree.weights[own][*hand] += price;
        }
    }
    Program::new(tree, *strayer).solve_into(&mut strategy)?;
    tree.normalise(&mut strategy);
    Some(Reply { strategy, range: tree.weights[own].clone() })
}

/// Finds how far each frequency at one decision of a small game ranges over all equilibria.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FreedomTask {
    pub(crate) game: Game,
    pub(crate) path: Path,
}

impl Work for FreedomTask {
    /// Each rank, highest first, with each action's lowest and highest frequency; or with none, if no equilibrium
    /// brings that rank here.
    type Part = Vec<(u8, Option<Vec<[f64; 2]>>)>;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> Self::Part {
        let tree = Tree::<f64>::new(&self.game);
        let Some(node) = tree.follow(&self.path).map(|index| &tree.nodes[index]) else { return Vec::new() };
        let Stage::Turn(player) = node.stage else { return Vec::new() };
        let mut program = Program::new(&tree, player);
        let Some(Optimum { variables: best, .. }) = program.maximise(&program.guarantee, 0) else { return Vec::new() };
        let mut keeps_the_value = program.guarantee.clone();
        keeps_the_value[0] -= weighted(&program.guarantee, &best) - SLACK;
        program.constraints.push(Constraint { terms: keeps_the_value, constant: 0.0, is_equation: false });

        // A frequency is a ratio of two variables. Scaling the one below to 1 makes it linear (Charnes and Cooper).
        let extreme = |before: usize, after: usize, sign: f64| {
            let objective: Vec<_> =
                (0..best.len()).map(|variable| if variable == after { sign } else { 0.0 }).collect();
            Some(program.maximise(&objective, before)?.variables[after].clamp(0.0, 1.0))
        };
        let range = |hand: usize, place: usize| {
            let (before, after) = (program.variables[node.before(player, hand)]?, program.variables[place]?);
            Some([extreme(before, after, -1.0)?, extreme(before, after, 1.0)?])
        };
        let hands = self.game.range(player).weights().iter().enumerate().rev();
        hands.map(|(hand, (rank, _))| (*rank, node.places(hand).map(|place| range(hand, place)).collect())).collect()
    }
}
