//! The investing race: ways of buying one asset, whose price follows a trend with a random walk. `docs/invest.md` gives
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
pub use kelly::{best_weight, textbook_weight};
pub use link::{Page, PageProblem, Request};
pub use scenario::{Problem, Scenario};
pub use standings::{ChunkTask, Exact, Report, Simulated, Standings, StrategyReport};
pub use strategy::{Strategy, Way};
pub use theory::is_sure;
pub use trial::{TrialReport, TrialTask};
pub use verdict::{Richest, Verdict};

use crate::contest::TimelineTask;
use crate::foundation::work::Handler;

pub(super) const TASKS: &[Handler] =
    &[Handler::of::<ChunkTask>(), Handler::of::<TimelineTask<Scenario>>(), Handler::of::<TrialTask>()];
