//! Hold'em for two players, from the flop, the turn or the river on.
//!
//! Build a [`Game`], and run the plan [`Solve`]. A whole [`Solution`] has millions of entries, so a [`LookTask`] reads
//! one [`Point`] of it into a [`View`], whose [`Reasons`] explain the decision there. `docs/reference/holdem.md` gives
//! the rules and the method.

mod builder;
mod cards;
mod carry;
mod comparisons;
pub mod examples;
mod export;
pub mod fields;
mod game;
mod holding;
mod link;
mod lock;
mod look;
mod point;
mod problem;
mod reasons;
mod sizes;
mod solve;
mod sparring;
mod view;

use edgewise_core::job::Handler;

pub use builder::GameBuilder;
pub use cards::kind::Kind;
pub use cards::notation::{Remark, as_typed, remarks};
pub use cards::range::Range;
pub use cards::strength::{Category, Strength};
pub use cards::{Card, CardSet, Cards, Class, Combo};
pub use carry::carry_over;
pub use comparisons::Comparisons;
pub use game::Game;
pub use holding::{Group, Holding};
pub use link::Settings;
pub use lock::{Covered, Lock};
pub use look::LookTask;
pub use point::Point;
pub use problem::{Cut, Problem};
pub use reasons::{Aggression, Defence, Gap, NEAR_THE_NUTS, Reasons, Sizing, ToyGame};
pub use sizes::{Size, sizes_as_meant, sizes_for_a_box};
pub use solve::footprint::Cost;
pub use solve::plan::{Solution, Solve};
use solve::shard::SolveTask;
pub use sparring::Deal;
pub use view::{Decision, Event, Next, View};

// The builder's setters take it.
pub use crate::betting::Player;

/// The tasks that a worker must know to run this module's plans.
pub const TASKS: &[Handler] = &[Handler::of::<SolveTask>(), Handler::of::<LookTask>()];
