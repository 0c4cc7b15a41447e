//! A day's bets, staked together. `docs/reference/slip.md` gives the rules and the method.
//!
//! `market` is what a link says, and `book` the same as states and returns. `optimum` climbs the growth's `surface`, whose
//! expectations come from `integral`, and `profit` gives the law of the day. Stakes are shares of the bankroll.

mod book;
mod curvature;
mod export;
mod fair;
pub mod fields;
mod integral;
mod link;
mod market;
mod newton;
mod optimum;
mod plan;
mod prices;
mod profit;
mod report;
mod scenario;
mod surface;
mod vectors;
mod verdict;

use edgewise_core::job::Handler;
pub use fair::{Fair, Method};
pub use link::Settings;
pub use market::{Market, Pick, Side};
pub use plan::Staking;
pub use prices::Prices;
pub use profit::{Bar, Outline};
pub use report::{Day, Line, Report};
pub use scenario::{Problem, Scenario};
pub use verdict::{Caution, IfTooHopeful, Verdict};

pub const TASKS: &[Handler] = &[Handler::of::<plan::Task>()];
