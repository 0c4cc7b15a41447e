//! The investing race: ways of buying one asset, whose price follows geometric Brownian motion.
//! `docs/reference/invest.md` gives the model.
//!
//! Build a [`Scenario`], and run [`Standings`] on it. Its statistics and plans are those of any race, in
//! [`edgewise_core::contest`].

mod builder;
pub mod examples;
mod export;
pub mod fields;
mod kelly;
mod link;
mod market;
mod normals;
pub mod rates;
mod scenario;
mod standings;
mod strategy;
mod theory;
mod trial;
mod verdict;

use edgewise_core::contest::{ChunkTask, TimelineTask};
use edgewise_core::job::Handler;

pub use self::builder::ScenarioBuilder;
pub use self::kelly::{best_weight, textbook_weight};
pub use self::link::{Request, Settings};
pub use self::scenario::{Problem, Scenario};
pub use self::standings::{Exact, Report, Simulated, Standings, StrategyReport};
pub use self::strategy::{Strategy, Way};
pub use self::theory::is_sure;
pub use self::trial::{TrialReport, TrialTask};
pub use self::verdict::{Richest, Verdict};

/// Every task that a worker must answer for the investing race.
pub const TASKS: &[Handler] =
    &[Handler::of::<ChunkTask<Scenario>>(), Handler::of::<TimelineTask<Scenario>>(), Handler::of::<TrialTask>()];
