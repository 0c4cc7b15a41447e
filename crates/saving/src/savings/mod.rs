//! Saving and then spending, from every starting month of a history. `docs/reference/savings.md` gives the rules.
//!
//! `history` gives each start its months of growth, `course` follows one start, `following` all of them, and `report`
//! sums up. `read` makes a history of a price file.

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
mod verdict;
mod way;

use edgewise_core::job::Handler;
pub use link::{Settings, Source, link_for_others, show_file};
pub use month::Month;
pub use needs::{Aims, Need, Needs};
pub use prices::Prices;
pub use rates::{Rates, SHARES_IN_STOCKS};
pub use report::{Extremes, Outcome, Overflow, Paths, Report, SafeRate, SavingsTask, Spread, Start};
pub use scenario::{Problem, Scenario, ScenarioBuilder};
pub use spreading::{Bar, Spreading};
pub use verdict::Fate;
pub use way::Way;

pub const TASKS: &[Handler] = &[Handler::of::<SavingsTask>()];
