//! Saving and then spending, from every starting month of a history. `docs/reference/savings.md` gives the rules.
//!
//! `history` gives each start its months of growth, `course` follows one start, `following` all of them, and `task`
//! sums up. [`read`] makes a history of a price file.
//!
//! [`Scenario::builder`] makes a plan, [`SavingsTask::builder`] gives it a history, and [`SavingsTask::report`] tries
//! it.

mod builder;
mod course;
pub mod examples;
mod export;
pub mod fields;
mod following;
mod history;
mod link;
mod month;
mod needs;
mod prices;
mod rates;
pub mod read;
mod report;
mod scenario;
mod spreading;
mod survival;
mod task;
mod verdict;
mod way;

use edgewise_core::job::Handler;

pub use builder::{SavingsTaskBuilder, ScenarioBuilder};
pub use link::{Settings, Source, link_for_others, show_file};
pub use month::Month;
pub use needs::{Aims, Need, Needs};
pub use prices::Prices;
pub use rates::{Rates, SHARES_IN_STOCKS};
pub use report::{Extremes, Outcome, Paths, Report, SafeRate, Spread, Start};
pub use scenario::{Problem, Scenario};
pub use spreading::{Bar, Spreading};
pub use task::{Overflow, SavingsTask};
pub use verdict::Fate;
pub use way::Way;

/// What a worker runs for a plan.
pub const TASKS: &[Handler] = &[Handler::of::<SavingsTask>()];
