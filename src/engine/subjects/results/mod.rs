//! A bettor's own results: is the edge real? `docs/results.md` gives the rules.

mod log;
pub mod read;

pub use log::{Date, LARGEST_AMOUNT, Label, Log, Settled};
