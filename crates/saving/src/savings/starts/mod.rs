//! Following a plan from its starts: a `purse` is one start's money, and a `course` takes it through a month.

mod course;
mod following;
mod ledger;
mod purse;
mod survival;

pub(super) use course::Course;
pub use ledger::{Begun, Ledger, Year};
pub(super) use purse::Purse;
pub(super) use survival::Costs;
