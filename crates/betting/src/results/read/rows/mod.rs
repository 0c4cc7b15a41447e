//! What each row says, and which rows are bets.

mod amounts;
mod chronology;
mod costs;
mod entry;
mod fills;
mod kinds;
mod odds;
mod outcomes;
mod pairs;
mod sift;
mod statement;
mod strangers;
mod unfilled;

use rustc_hash::FxHashMap;

use super::Meaning;

pub(super) use amounts::take_steps;
pub(super) use chronology::Chronology;
pub(super) use costs::mark_costs;
pub(super) use entry::{BetRows, Entry};
pub(super) use fills::read_fills;
pub(super) use kinds::mark_kinds;
pub(super) use outcomes::mark_outcomes;
pub(super) use pairs::mark_repeats;
pub(super) use sift::{Sifted, Unused, sift};
pub(super) use statement::{merge_statement, refuse_bare_fills};
pub(super) use strangers::mark_strangers;

/// What each word in each column was taken to mean, where that is anything but an ordinary row.
pub(super) type Meanings<'a> = FxHashMap<(usize, &'a str), Meaning>;
