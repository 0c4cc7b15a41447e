//! The investing race: ways of buying one asset, whose price follows a trend with a random walk. `docs/invest.md` gives
//! the model. The statistics, the bands and the plans' machinery are the betting race's.

pub mod fields;
mod market;
mod page;
mod standings;
mod strategy;
mod trial;

pub use page::{Page, Problem, Scenario};
pub use standings::{ChunkTask, Exact, Report, Simulated, Standings, StrategyReport};
pub use strategy::{Strategy, Way};
pub use trial::{TrialReport, TrialTask};
