//! A solver for poker games in which each player holds one card.
//!
//! Build a [`Game`], run the plan [`Solve`], and read the [`Solution`] with [`Solution::walk`]. A small game is solved
//! as a linear program, and its value is proved in exact fractions where it can be. A large one is solved by regret
//! minimisation. `docs/reference/solver.md` gives the rules and the method.

mod builder;
mod carry;
mod comparisons;
mod decision;
pub mod examples;
mod export;
mod extent;
pub mod fields;
mod game;
mod link;
mod lock;
mod matchups;
mod methods;
mod plan;
mod problem;
mod range;
mod solution;
pub mod sparring;
mod tree;
mod typed;
mod verdict;

use edgewise_core::job::Handler;

pub use builder::GameBuilder;
pub use carry::carry_over;
pub use comparisons::Comparisons;
use comparisons::ValueTask;
pub use decision::{Decision, Ending, Hand, Walk};
pub use game::{Game, locked_mix};
pub use link::{Request, Settings};
pub use lock::Lock;
pub use methods::linear::FreedomTask;
pub use methods::proof::proved_mix;
pub use plan::Solve;
use plan::SolveTask;
pub use problem::{Cut, Problem};
pub use range::Range;
pub use solution::Solution;
pub use typed::{sizes_as_meant, sizes_for_a_box};
pub use verdict::Verdict;
// What the builder's setters take, and a verdict holds.
pub use crate::betting::{Act, Certainty, Path, Player, Size};

/// The tasks that a worker must know to run this module's plans.
pub const TASKS: &[Handler] = &[Handler::of::<SolveTask>(), Handler::of::<FreedomTask>(), Handler::of::<ValueTask>()];
