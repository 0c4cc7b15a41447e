//! Putting the bets in order, oldest first, with their labels.

use rustc_hash::FxHashMap;

use super::Role;
use super::entries::{Entry, Source};
use crate::subjects::results::{Label, Log, Settled};

/// A bet, with the index of its row and its entry.
pub(super) struct Placed {
    pub index: usize,
    pub bet: Settled,
}

pub(super) fn log(source: &Source<'_, '_>, entries: &[Entry], headings: &[&str], mut bets: Vec<Placed>) -> Log {
    let times = times(entries);
    // Bets of one time keep their true order, which in such a file is from the bottom up.
    if is_newest_first(source, &times, &bets) {
        bets.reverse();
    }
    bets.sort_by_key(|placed| times[placed.index]);
    let mut labels: Vec<Label> = Vec::new();
    for column in source.roles.columns(Role::Label) {
        let mut heading = headings[column].to_owned();
        if heading.is_empty() || labels.iter().any(|label| label.heading == heading) {
            heading = format!("{heading} ({})", column + 1).trim_start().to_owned();
        }
        labels.push(label(heading, bets.iter().map(|placed| source.rows[placed.index].cell(column).text)));
    }
    Log { bets: bets.iter().map(|placed| placed.bet).collect(), left_out: 0, labels }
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
fn is_newest_first(source: &Source<'_, '_>, times: &[i64], bets: &[Placed]) -> bool {
    let by_time = trend(bets.iter().map(|placed| times[placed.index]));
    let Some(column) = source.roles.column(Role::Id).filter(|_| by_time == 0) else { return by_time < 0 };
    trend(bets.iter().filter_map(|placed| source.rows[placed.index].cell(column).text.parse().ok())) < 0
}

/// How many more steps go up than down.
fn trend(values: impl Iterator<Item = i64> + Clone) -> i64 {
    values.clone().zip(values.skip(1)).map(|(value, next)| next.cmp(&value) as i64).sum()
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
