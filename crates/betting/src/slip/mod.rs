//! A day's bets, staked together. `docs/reference/slip.md` gives the rules and the method.
//!
//! `market` is what a link says, and `book` the same as states and returns. `optimum` climbs the growth, whose
//! expectations come from `integral`, and `profit` gives the day's distribution. Stakes are shares of the bankroll.
//!
//! [`Scenario::builder`] makes a slip, and [`Report::of`] stakes it.

mod book;
mod builder;
mod export;
mod fair;
pub mod fields;
mod integral;
mod link;
mod market;
mod optimum;
mod pair;
mod plan;
mod prices;
mod profit;
mod report;
mod scenario;
mod vectors;
mod verdict;

use edgewise_core::job::Handler;

pub use builder::ScenarioBuilder;
pub use fair::{Fair, Method};
pub use link::Settings;
pub use market::{Market, Pick, Side};
pub use plan::Staking;
pub use prices::Prices;
pub use profit::{Bar, Outline};
pub use report::{Bet, Day, GrowthPoint, Line, Report};
pub use scenario::{Problem, Scenario};
pub use verdict::{Caution, IfTooHopeful, Split, Verdict};

/// What a worker runs for a slip.
pub const TASKS: &[Handler] = &[Handler::of::<plan::Task>()];
