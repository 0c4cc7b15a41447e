//! Hold'em after the flop, with the toy solver's betting and real cards. `docs/reference/holdem.md` gives the rules and the method.
//!
//! `tree` lays the betting out street by street, and a `branch` holds one street's tables for one `board`. A `pass` goes
//! down a branch with the opponent's reach and back up with a player's values, through the kernels of `mixes` and
//! `showdown`. `suits` says which cards need no branch of their own. `solving` orders the passes, and `plan` shares the
//! branches among workers. `look` then reads one point of a solution, and `reasons` explains it.

mod cards;
mod comparisons;
pub mod examples;
mod export;
pub mod fields;
mod game;
mod link;
mod lock;
mod look;
mod problem;
mod reasons;
mod sizes;
mod solve;
mod sparring;
mod view;

pub use cards::kind::Kind;
pub use cards::notation::{Remark, as_typed, remarks};
pub use cards::range::Range;
pub use cards::strength::{Category, Strength};
pub use cards::{Card, CardSet, Cards, Class, Combo};
pub use comparisons::{Compared, Comparing, Comparisons, Omission};
use edgewise_core::job::Handler;
pub use game::Game;
pub use link::{Point, Settings, carry_over};
pub use lock::{Covered, Lock};
pub use look::LookTask;
pub use problem::{Cut, Problem};
pub use reasons::{Aggression, Defence, Gap, NEAR_THE_NUTS, Reasons, Sizing, ToyGame};
pub use sizes::{Size, sizes_as_meant, sizes_for_a_box};
pub use solve::plan::{Solution, Solve};
pub use solve::shard::SolveTask;
pub use sparring::Deal;
pub use view::{Decision, Group, Holding, Next, Step, View};

pub const TASKS: &[Handler] = &[Handler::of::<SolveTask>(), Handler::of::<LookTask>()];
