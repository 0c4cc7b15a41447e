//! A solver for poker games in which each player holds one card. `docs/solver.md` gives the rules and the method.
//!
//! `tree` builds the betting tree, and `sequences` evaluates strategies on it, in floats or in exact fractions. Small
//! games go to `linear`, whose answer `proof` then tries to prove, and large ones to `regret`. Every answer's
//! exploitability comes from a best response that shares nothing with either method but the tree. `off_path` then
//! mends the play that the value does not depend on. `holdem` plays the same `betting` with real cards.

mod betting;
mod builder;
mod carry;
mod comparisons;
mod decision;
pub mod examples;
mod export;
mod extent;
pub mod fields;
mod game;
pub mod holdem;
mod linear;
mod link;
mod lock;
mod matchups;
mod off_path;
mod problem;
mod proof;
mod range;
mod regret;
mod scalar;
mod sequences;
mod simplex;
mod sizes;
mod slips;
mod solution;
mod solving;
pub mod sparring;
mod sweeps;
mod tree;
mod typed;
mod verdict;

pub use builder::GameBuilder;
pub use carry::carry_over;
pub use comparisons::{Change, Comparisons, Valuation, ValueTask};
pub use decision::{Choice, Decision, Ending, Hand, Walk};
pub use game::{Game, Player};
pub use linear::FreedomTask;
pub use link::{Page, Request};
pub use lock::{Lock, Path, locked_mix, mix_of, mix_with};
pub use problem::{Cut, Problem};
pub use proof::proved_mix;
pub use range::Range;
pub use sizes::{ByStreet, Size, Sizes};
pub use solution::{Solution, Solve, SolveTask};
pub use tree::Act;
pub use typed::{sizes_as_meant, sizes_for_a_box};
pub use verdict::{Certainty, NEGLIGIBLE, Shift, Verdict, WIDEST_ERROR};

use crate::foundation::work::Handler;

pub(super) const TASKS: &[Handler] =
    &[Handler::of::<SolveTask>(), Handler::of::<FreedomTask>(), Handler::of::<ValueTask>()];
