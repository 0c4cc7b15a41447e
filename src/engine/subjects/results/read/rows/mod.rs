//! What each row says, and which rows are bets.

mod amounts;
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
pub(super) use entry::{Entry, Source};
pub(super) use kinds::mark_kinds;
pub(super) use outcomes::mark_outcomes;
pub(super) use pairs::mark_repeats;
use rustc_hash::FxHashMap;
pub(super) use sift::{Sifted, is_other_headings, sift};
pub(super) use statement::merge_statement;
pub(super) use strangers::mark_strangers;
pub(super) use vocabulary::{Glossary, Marker, Side, outcome_of, outcome_of_flag, word_in};

use super::Meaning;

/// What each word in each column was taken to mean, where that is anything but an ordinary row.
pub(super) type Meanings<'a> = FxHashMap<(usize, &'a str), Meaning>;
