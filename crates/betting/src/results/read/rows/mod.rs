//! What each row says, and which rows are bets.

mod amounts;
mod costs;
mod entry;
mod kinds;
mod odds;
mod outcomes;
mod pairs;
mod sift;
mod statement;
mod strangers;
mod vocabulary;

pub(super) use amounts::take_steps;
pub(super) use costs::mark_costs;
pub(super) use entry::{Entry, Source};
pub(super) use kinds::mark_kinds;
pub(super) use outcomes::mark_outcomes;
pub(super) use pairs::mark_repeats;
use rustc_hash::FxHashMap;
pub(super) use sift::{Sifted, is_other_headings, sift};
pub(super) use statement::{merge_statement, refuse_fills};
pub(super) use strangers::mark_strangers;
pub(super) use vocabulary::{Glossary, Marker, Side, each_way_stake, outcome_of, outcome_of_flag, word_in};

use super::Meaning;

/// What each word in each column was taken to mean, where that is anything but an ordinary row.
pub(super) type Meanings<'a> = FxHashMap<(usize, &'a str), Meaning>;
