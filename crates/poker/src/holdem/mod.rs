//! Hold'em for two players, from the flop, the turn or the river on.
//!
//! Build a [`Game`], and run the plan [`Solve`]. A whole [`Solution`] has millions of entries, so a [`LookTask`] reads
//! one [`Point`] of it into a [`View`], whose [`Reasons`] explain the decision there. `docs/reference/holdem.md` gives
//! the rules and the method.
//!
//! A link's [`Settings`] go further. They solve a later street again when the walk reaches it, which gives a [`Sight`]
//! for the plan [`Look`], and they grade a [`Hand`] that was played, which gives a [`Review`].

mod builder;
mod cards;
mod carry;
mod comparisons;
pub mod examples;
mod export;
pub mod fields;
mod fit;
mod game;
mod holding;
mod later;
mod link;
mod lock;
mod look;
mod matchup;
mod point;
mod preflop;
mod problem;
mod reasons;
mod review;
mod sizes;
mod solve;
mod sparring;
mod view;
mod walk;

use edgewise_core::job::Handler;

pub use builder::GameBuilder;
pub use cards::kind::Kind;
pub use cards::notation::{Remark, as_typed, remarks};
pub use cards::range::Range;
pub use cards::strength::{Category, Strength};
pub use cards::{Card, CardSet, Cards, Class, Combo};
pub use carry::carry_over;
pub use comparisons::Comparisons;
pub use fit::{Cut, Fit};
pub use game::Game;
pub use holding::{Group, Holding};
pub use link::Settings;
pub use lock::{Covered, Lock};
pub use look::LookTask;
pub use matchup::EquityTask;
pub use point::Point;
pub use preflop::{Position, Pot, Preflop};
pub use problem::Problem;
pub use reasons::{Aggression, Defence, Gap, NEAR_THE_NUTS, Reasons, Sizing, ToyGame};
pub use review::grade::{Grade, Price, Reason, Review};
pub use review::line::{Line, Step};
pub use review::replay::Misplay;
pub use review::{Hand, history};
pub use sizes::{Size, sizes_as_meant, sizes_for_a_box};
pub use solve::footprint::Cost;
pub use solve::plan::{Solution, Solve};
use solve::shard::SolveTask;
pub use sparring::Deal;
pub use view::{Decision, Event, Next, View};
pub use walk::{Look, Sight, SolvedAgain};

// The builder's setters take it.
pub use crate::betting::Player;

/// The tasks that a worker must know to run this module's plans.
pub const TASKS: &[Handler] = &[Handler::of::<SolveTask>(), Handler::of::<LookTask>(), Handler::of::<EquityTask>()];
