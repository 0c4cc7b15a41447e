//! Hold'em after the flop, with the toy solver's betting and real cards. `docs/holdem.md` gives the rules and the method.
//!
//! `tree` lays the betting out street by street, and a `branch` holds one street's tables for one `board`. A `pass` goes
//! down a branch with the opponent's reach and back up with a player's values, through the kernels of `mixes` and
//! `showdown`. `suits` says which cards need no branch of their own. `solving` orders the passes, and `plan` shares the
//! branches among workers. `look` then reads one point of a solution, and `reasons` explains it.

mod board;
mod branch;
mod cards;
mod comparisons;
mod equity;
pub mod examples;
mod export;
pub mod fields;
mod footprint;
mod game;
mod kind;
mod link;
mod lock;
mod look;
mod mixes;
mod notation;
mod pass;
mod plan;
mod problem;
mod range;
mod reasons;
mod rows;
mod shard;
mod showdown;
mod sizes;
mod solving;
mod sparring;
mod strength;
mod suits;
mod tree;
mod view;

pub use cards::{Card, CardSet, Cards, Class, Combo};
pub use comparisons::{Compared, Comparing, Comparisons, Omission};
pub use game::Game;
pub use kind::Kind;
pub use link::{Page, Point, carry_over};
pub use lock::{Covered, Lock};
pub use look::LookTask;
pub use notation::{Remark, as_typed, remarks};
pub use plan::{Solution, Solve};
pub use problem::{Cut, Problem};
pub use range::Range;
pub use reasons::{Aggression, Defence, Gap, NEAR_THE_NUTS, Reasons, Sizing, ToyGame};
pub use shard::SolveTask;
pub use sizes::{Size, sizes_as_meant, sizes_for_a_box};
pub use sparring::Deal;
pub use strength::{Category, Strength};
pub use view::{Decision, Group, Holding, Next, Step, View};

use crate::foundation::work::Handler;

pub(in crate::subjects) const TASKS: &[Handler] = &[Handler::of::<SolveTask>(), Handler::of::<LookTask>()];
