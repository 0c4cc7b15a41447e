//! A bettor's own results: is the edge real? `docs/reference/results.md` gives the rules.
//!
//! `read` makes a [`Log`] of a file. All else works on that log, or on the part of it that a link carries.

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
pub use examples::Example;
pub use falls::{Falls, Stretch};
pub use groups::{Group, Grouping, MOST_GROUPS, Name, chance_of_a_false_find};
pub use link::{Problem, Settings, Source, link_for_others, show_file};
pub use log::{Date, LARGEST_AMOUNT, Label, Log, Settled};
pub use luck::{Chance, LUCK_TRIALS, Luck, LuckTask};
pub use report::{Point, Report};
pub use totals::{Closing, FEWEST_BETS, FEWEST_OF_EACH, Totals};
pub use verdict::{Finding, MOST_MORE_BETS, Verdict};

pub const TASKS: &[Handler] = &[Handler::of::<LuckTask>()];
