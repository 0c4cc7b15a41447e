//! The order in which the bets were made, and their labels in that order.

use rustc_hash::FxHashMap;

use super::Role;
use super::attempt::Placed;
use super::rows::{Entry, Source};
use crate::results::Label;

pub(super) struct Chronology {
    /// Indices of the entries.
    pub oldest_first: Vec<usize>,
    /// For each entry, how many came after it. With no dates, how many lie between it and the nearer end of the file.
    pub later: Vec<usize>,
}

impl Chronology {
    pub fn of(source: &Source<'_, '_>, entries: &[Entry]) -> Self {
        let times = times(entries);
        let mut oldest_first: Vec<_> = (0..entries.len()).collect();
        // Bets of one time keep their true order, which in such a file is from the bottom up.
        if is_newest_first(source, &times) {
            oldest_first.reverse();
        }
        oldest_first.sort_by_key(|index| times[*index]);
        let is_dated = entries.iter().any(|entry| entry.moment.is_some());
        let mut later = vec![0; entries.len()];
        for (earlier, index) in oldest_first.iter().enumerate() {
            let after = entries.len() - 1 - earlier;
            later[*index] = if is_dated { after } else { after.min(earlier) };
        }
        Self { oldest_first, later }
    }
}

/// A row with no date stays with the one above it.
fn times(entries: &[Entry]) -> Vec<i64> {
    let own = |entry: &Entry| entry.moment.map(|moment| moment.seconds);
    let mut last = entries.iter().find_map(own).unwrap_or_default();
    let mut times = Vec::with_capacity(entries.len());
    for entry in entries {
        last = own(entry).unwrap_or(last);
        times.push(last);
    }
    times
}

/// By the times or, where they do not tell, by the bets' numbers.
fn is_newest_first(source: &Source<'_, '_>, times: &[i64]) -> bool {
    let by_time = trend(times.iter().copied());
    let Some(column) = source.roles.column(Role::Id).filter(|_| by_time == 0) else { return by_time < 0 };
    trend(source.rows.iter().filter_map(|row| row.cell(column).text.parse().ok())) < 0
}

/// How many more steps go up than down.
fn trend(values: impl Iterator<Item = i64> + Clone) -> i64 {
    values.clone().zip(values.skip(1)).map(|(value, next)| next.cmp(&value) as i64).sum()
}

pub(super) fn labels(source: &Source<'_, '_>, bets: &[Placed]) -> Vec<Label> {
    let mut labels: Vec<Label> = Vec::new();
    for column in source.roles.columns(Role::Label) {
        let mut heading = source.roles.profiles[column].heading.text.to_owned();
        if heading.is_empty() || labels.iter().any(|label| label.heading == heading) {
            heading = format!("{heading} ({})", column + 1).trim_start().to_owned();
        }
        labels.push(label(heading, bets.iter().map(|placed| source.rows[placed.index].cell(column).text)));
    }
    labels
}

/// Texts that differ only in case are one group, named by the first.
fn label<'a>(heading: String, texts: impl Iterator<Item = &'a str>) -> Label {
    let mut label = Label { heading, names: Vec::new(), of_bet: Vec::new() };
    let mut indices = FxHashMap::default();
    for text in texts {
        let next = label.names.len() as u32;
        let index = *indices.entry(text.to_lowercase()).or_insert(next);
        if index == next {
            label.names.push(text.to_owned());
        }
        label.of_bet.push(index);
    }
    label
}
