//! The investing race: ways of buying one asset, whose price follows a trend with a random walk. `docs/reference/invest.md` gives
//! the model. Its statistics and plans are those of any race, in [`crate::contest`].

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

pub use builder::ScenarioBuilder;
use edgewise_core::contest::TimelineTask;
use edgewise_core::job::Handler;
pub use kelly::{best_weight, textbook_weight};
pub use link::{Request, Settings};
pub use scenario::{Problem, Scenario};
pub use standings::{ChunkTask, Exact, Report, Simulated, Standings, StrategyReport};
pub use strategy::{Strategy, Way};
pub use theory::is_sure;
pub use trial::{TrialReport, TrialTask};
pub use verdict::{Richest, Verdict};

pub const TASKS: &[Handler] =
    &[Handler::of::<ChunkTask>(), Handler::of::<TimelineTask<Scenario>>(), Handler::of::<TrialTask>()];
