//! A bettor's own results: is the edge real? `docs/reference/results.md` gives the rules.
//!
//! A [`Log`] comes from a file's bytes by [`Log::from_file`], or from bets in code by [`Log::builder`].
//! [`Report::complete`] sums it up, and [`Verdict::of`] says what that shows.
//!
//! ```
//! use edgewise_betting::results::{Finding, Log, Report, Verdict};
//!
//! let log = Log::from_file(b"Stake,Odds,Result\n10,2.5,Won\n10,1.8,Lost\n20,2,Won")?;
//! let report = Report::complete(&log);
//! assert_eq!(report.totals.profit, 25.0);
//! assert_eq!(Verdict::of(&report).finding, Finding::TooFew);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod examples;
mod export;
mod falls;
pub mod fields;
mod groups;
mod link;
mod log;
mod luck;
pub mod read;
mod report;
mod rows;
mod summary;
mod totals;
mod verdict;

use edgewise_core::job::Handler;

pub use builder::{LogBuilder, LogProblem};
pub use edgewise_sheet::Date;
pub use examples::Example;
pub use falls::{Falls, Stretch};
pub use groups::{Group, Grouping, MOST_GROUPS, Name, chance_of_a_false_find};
pub use link::{Problem, Settings, Source, link_for_others, show_file};
pub use log::{LARGEST_AMOUNT, Label, Log, Settled};
pub use luck::{Chance, LUCK_TRIALS, Luck, LuckTask};
pub use report::{Point, Report};
pub use totals::{Closing, FEWEST_BETS, FEWEST_OF_EACH, Totals};
pub use verdict::{Finding, MOST_MORE_BETS, Verdict};

/// What a worker runs for a log that has been read.
pub const TASKS: &[Handler] = &[Handler::of::<LuckTask>()];
