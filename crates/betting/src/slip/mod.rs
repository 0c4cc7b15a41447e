//! A day's bets, staked together. `docs/reference/slip.md` gives the rules and the method.
//!
//! `market` is what a link says, and `book` the same as states and returns. `optimum` climbs the growth, whose
//! expectations come from `integral`, and `stakes` scales and rounds what it finds. `profit` gives the day's
//! distribution, and `position` sets a hedge beside the one from `level`. Stakes are shares of the bankroll.
//!
//! [`Scenario::builder`] makes a slip, and [`Report::of`] stakes it.

mod book;
mod builder;
mod entries;
pub mod examples;
mod export;
mod fair;
pub mod fields;
mod held;
mod integral;
mod level;
mod link;
mod market;
mod optimum;
mod pair;
mod parlay;
mod placing;
mod plan;
mod position;
mod prices;
mod profit;
mod report;
mod scenario;
mod stakes;
mod vectors;
mod verdict;

use edgewise_core::job::Handler;

pub use builder::ScenarioBuilder;
pub use fair::{Fair, Method};
pub use held::Held;
pub use link::Settings;
pub use market::{Market, Pick, Side};
pub use parlay::Parlay;
pub use placing::Placing;
pub use plan::Staking;
pub use position::{Cover, Lock, Position};
pub use prices::Prices;
pub use profit::{Bar, Outline};
pub use report::{Bet, Day, GrowthPoint, Line, Report};
pub use scenario::{Problem, Scenario};
pub use verdict::{Caution, IfTooHopeful, Split, Verdict};

/// What a worker runs for a slip.
pub const TASKS: &[Handler] = &[Handler::of::<plan::Task>()];
