//! The order in which the bets were made.

use super::{BetRows, Entry};
use crate::results::read::Role;

pub struct Chronology {
    /// Indices of the entries.
    pub oldest_first: Vec<usize>,
    /// For each entry, how many came after it. With no dates, how many lie between it and the nearer end of the file.
    pub later: Vec<usize>,
}

impl Chronology {
    pub fn of(source: &BetRows<'_, '_>, entries: &[Entry]) -> Self {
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
fn is_newest_first(source: &BetRows<'_, '_>, times: &[i64]) -> bool {
    let by_time = trend(times.iter().copied());
    let Some(column) = source.roles.column(Role::Id).filter(|_| by_time == 0) else { return by_time < 0 };
    trend(source.rows.iter().filter_map(|row| row.cell(column).text.parse().ok())) < 0
}

/// How many more steps go up than down.
fn trend(values: impl Iterator<Item = i64> + Clone) -> i64 {
    values.clone().zip(values.skip(1)).map(|(value, next)| next.cmp(&value) as i64).sum()
}
