//! A solver for poker games in which each player holds one card. `docs/reference/solver.md` gives the rules and the method.
//!
//! `tree` builds the betting tree, and `sequences` evaluates strategies on it, in floats or in exact fractions. Small
//! games go to `linear`, whose answer `proof` then tries to prove, and large ones to `regret`. Every answer's
//! exploitability comes from a best response that shares nothing with either method but the tree. `off_path` then
//! mends the play that the value does not depend on. `holdem` plays the same `betting` with real cards.

mod builder;
pub(crate) mod carry;
mod comparisons;
mod decision;
pub mod examples;
pub(crate) mod export;
mod extent;
pub mod fields;
mod game;
pub(crate) mod link;
pub(crate) mod lock;
mod methods;
mod problem;
mod range;
mod solution;
pub mod sparring;
mod tree;
mod verdict;

pub use builder::GameBuilder;
pub use carry::carry_over;
pub use comparisons::{Change, Comparisons, Valuation, ValueTask};
pub use decision::{Choice, Decision, Ending, Hand, Walk};
use edgewise_core::job::Handler;
pub use game::{Game, Player};
pub use link::{Request, Settings};
pub use lock::{Lock, Path, locked_mix, mix_of, mix_with};
pub use methods::linear::FreedomTask;
pub use methods::proof::proved_mix;
pub use problem::{Cut, Problem};
pub use range::Range;
pub use solution::{Solution, Solve, SolveTask};
pub use tree::Act;
pub use verdict::{Certainty, NEGLIGIBLE, Shift, Verdict, WIDEST_ERROR};

pub use super::betting::sizes::{ByStreet, Size, Sizes};
pub use super::betting::typed::{sizes_as_meant, sizes_for_a_box};

pub const TASKS: &[Handler] = &[Handler::of::<SolveTask>(), Handler::of::<FreedomTask>(), Handler::of::<ValueTask>()];
