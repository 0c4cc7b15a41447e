//! Saving and then spending, from every starting month of a history. `docs/reference/savings.md` gives the rules.
//!
//! A `plan` meets the `past` in `starts`, and `task` sums them up. `search` tries the plan again and again, to find what
//! would make it safe. [`read`] makes a history of a price file.
//!
//! [`Scenario::builder`] makes a plan, [`SavingsTask::builder`] gives it a history, and [`SavingsTask::report`] tries
//! it. [`Search::findings`] gives its levers.

pub mod examples;
mod export;
pub mod fields;
mod link;
mod past;
mod plan;
mod rates;
pub mod read;
mod report;
mod search;
mod spreading;
mod starts;
mod task;
mod verdict;

use edgewise_core::job::Handler;

pub use link::{Settings, Source, link_for_others, show_file, show_united_states};
pub use past::{Month, Overflow, Prices};
pub use plan::{Flow, Problem, SavingsTaskBuilder, Scenario, ScenarioBuilder, Span, Way};
pub use rates::{Rates, SHARES_IN_STOCKS};
pub use report::{Extremes, Outcome, Paths, RanOut, Report, SafeRate, Spread, Start};
pub use search::{Aims, Findings, HAIRCUTS, Levers, Need, Needs, Search, SearchTask, Searching};
pub use spreading::{Bar, Spreading};
pub use starts::{Begun, Ledger, Year};
pub use task::SavingsTask;
pub use verdict::Fate;

/// What a worker runs for a plan.
pub const TASKS: &[Handler] = &[Handler::of::<SavingsTask>(), Handler::of::<SearchTask>()];
