//! A game on its way to being solved, one slice of work at a time.

use serde::{Deserialize, Serialize};

use super::off_path::{self, Method};
use super::regret::Regrets;
use super::slips::Beliefs;
use super::{linear, proof};
use crate::betting::Player;
use crate::solver::tree::Tree;
use crate::solver::{Game, Solution};

/// A small game that defeats the linear program gets this many iterations at most.
const SMALL_GAME_ITERATIONS: u32 = 300_000;
/// Iterations times array entries: about 50 ms.
const SLICE_WORK: usize = 5_000_000;
/// A large game's state takes a while to pass on, so its slices are longer.
const FEWEST_ITERATIONS_A_SLICE: usize = 25;
/// The same measure, for the branches that a large game's equilibrium never enters. Fewer iterations than the least
/// would not improve on what is there.
const BRANCH_WORK: usize = 10 * SLICE_WORK;
const BRANCH_ITERATIONS: [usize; 2] = [25, 800];
/// The share of a range under which an action counts as never taken. The first that keeps the target is used.
const NEVER_TAKEN: [f64; 2] = [1e-4, 1e-6];
/// How rarely a hand must arrive to be given its best action. The first that keeps the target is used.
const RARE_ARRIVALS: [f64; 3] = [1e-3, 1e-6, 0.0];

/// All that solving by iteration carries on from.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Progress {
    regrets: Regrets,
    /// The iterations and the exploitability after each slice.
    history: Vec<(u32, f64)>,
}

impl Progress {
    /// Whether solving to this target from the start would come this far.
    pub fn is_on_the_way_to(&self, target: f64) -> bool {
        self.history.iter().rev().skip(1).all(|(_, exploitability)| *exploitability > target)
    }
}

pub(crate) struct Solver<'a> {
    game: &'a Game,
    tree: Tree<f64>,
    /// `None` before the first iteration.
    progress: Option<Progress>,
    strategy: Vec<f64>,
    beliefs: Beliefs,
    pub exploitability: f64,
}

impl<'a> Solver<'a> {
    pub fn new(game: &'a Game, progress: Option<Progress>) -> Self {
        let tree = Tree::new(game);
        Self { game, tree, progress, strategy: Vec::new(), beliefs: Beliefs::new(), exploitability: f64::INFINITY }
    }

    /// Does one slice of work, and says whether that was the last.
    pub fn advance(&mut self) -> bool {
        if self.game.is_small() && self.progress.is_none() {
            for scaling in linear::SCALINGS {
                if let Some(strategy) = linear::solve(&self.tree, scaling) {
                    self.adopt(strategy);
                }
                if self.is_solved() {
                    return true;
                }
            }
        }
        self.strategy = Vec::new();
        let fresh = || Progress { regrets: Regrets::new(&self.tree), history: Vec::new() };
        let mut progress = self.progress.take().unwrap_or_else(fresh);
        let is_there = progress.history.last().is_some_and(|(_, reached)| *reached <= self.game.target());
        if !is_there {
            progress.regrets.iterate(&self.tree, self.iterations_a_slice());
        }
        self.adopt(progress.regrets.average(&self.tree));
        if !is_there {
            progress.history.push((progress.regrets.iterations, self.exploitability));
        }
        let has_given_up = self.game.is_small() && progress.regrets.iterations >= SMALL_GAME_ITERATIONS;
        self.progress = Some(progress);
        self.is_solved() || has_given_up
    }

    /// The work of the next slice, in slices of the usual length.
    pub fn slice_length(&self) -> f64 {
        f64::from(self.iterations_a_slice()) * self.iteration_work() as f64 / SLICE_WORK as f64
    }

    fn iteration_work(&self) -> usize {
        self.tree.entries.max(4 * self.tree.nodes.len())
    }

    fn iterations_a_slice(&self) -> u32 {
        (SLICE_WORK / self.iteration_work()).max(FEWEST_ITERATIONS_A_SLICE) as u32
    }

    fn is_solved(&self) -> bool {
        self.exploitability <= self.game.target()
    }

    fn adopt(&mut self, mut strategy: Vec<f64>) {
        self.tree.drop_blunders(&mut strategy);
        self.exploitability = self.exploitability_of(&strategy);
        self.strategy = strategy;
    }

    fn exploitability_of(&self, strategy: &[f64]) -> f64 {
        let [oop, ip] = self.tree.best_responses(&self.tree.reach(strategy), &mut self.tree.blank());
        ((oop + ip - 1.0) / 2.0).max(0.0)
    }

    /// Takes another strategy, unless it misses the target.
    fn adopt_if_solved(&mut self, mut strategy: Vec<f64>) -> bool {
        self.tree.drop_blunders(&mut strategy);
        let exploitability = self.exploitability_of(&strategy);
        if exploitability > self.game.target() {
            return false;
        }
        self.strategy = strategy;
        self.exploitability = exploitability;
        true
    }

    pub fn value(&self) -> f64 {
        let mut follow = |node: usize, hand: usize, actions: &[f64]| {
            self.tree.nodes[node].places(hand).zip(actions).map(|(place, value)| self.strategy[place] * value).sum()
        };
        self.tree.evaluate(Player::Ip, &self.tree.reach(&self.strategy), &mut self.tree.blank(), &mut follow)
    }

    fn branch_methods(&self) -> Vec<Method> {
        if self.game.is_small() {
            return vec![Method::Linear];
        }
        let [least, most] = BRANCH_ITERATIONS;
        let affordable = (BRANCH_WORK / self.iteration_work()).min(most);
        let iterations = if affordable < least { 0 } else { affordable as u32 };
        NEVER_TAKEN.map(|never| Method::Regret { iterations, never }).into()
    }

    /// Mends a solved game's play wherever it hardly affects the value.
    fn make_sensible(&mut self) {
        for method in self.branch_methods() {
            let mut settled = self.strategy.clone();
            let beliefs = off_path::settle(&self.tree, &mut settled, method);
            if self.adopt_if_solved(settled) {
                self.beliefs = beliefs;
                break;
            }
        }
        for rarely in RARE_ARRIVALS {
            // A linear program leaves no traces of earlier iterations.
            if rarely > 0.0 && self.progress.is_none() {
                continue;
            }
            let mut improved = self.strategy.clone();
            self.tree.improve_rare_hands(&mut improved, &self.beliefs, rarely);
            if self.adopt_if_solved(improved) {
                break;
            }
        }
    }

    /// Each action's value, weighted by the opponent's reach with slips.
    fn action_values(&mut self) -> Vec<f32> {
        let reach = self.tree.slipping_reach(&self.strategy, &self.beliefs);
        let mut scratch = self.tree.blank();
        let mut values = vec![0.0; self.tree.entries];
        for player in Player::BOTH {
            self.tree.improve(player, &reach, &mut self.strategy, &mut scratch, &|_, _| false);
            for place in self.tree.turns_of(player).flat_map(|(_, node)| node.entries()) {
                values[place] = scratch[place] as f32;
            }
        }
        values
    }

    /// The solution as it stands, and what to go on from.
    pub fn finish(mut self, is_last: bool) -> (Solution, Option<Progress>) {
        let mut fraction = None;
        let mut has_proved_mixes = false;
        if self.is_solved() {
            let plain = self.game.is_small().then(|| self.strategy.clone());
            self.make_sensible();
            if let Some(plain) = plain {
                fraction = proof::proved_value(self.game, &self.strategy);
                has_proved_mixes = fraction.is_some();
                fraction = fraction.or_else(|| proof::proved_value(self.game, &plain));
            }
        }
        let values = self.action_values();
        let starts = self.tree.nodes.iter().map(|node| [node.children().start as u32, node.entries().start as u32]);
        let solution = Solution {
            value: self.value(),
            exploitability: self.exploitability,
            fraction,
            has_proved_mixes,
            has_given_up: is_last && !self.is_solved(),
            information_sets: self.tree.information_sets(),
            history: self.progress.as_ref().map(|progress| progress.history.clone()).unwrap_or_default(),
            starts: starts.collect(),
            strategy: self.strategy,
            beliefs: self.beliefs,
            values,
        };
        (solution, self.progress)
    }
}
