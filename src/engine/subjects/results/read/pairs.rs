//! Bets and trades that take more than one row. Rows that merely look alike are separate bets.

use rustc_hash::FxHashMap;

use super::entries::{Entry, Source};
use super::headings::Claim;
use super::vocabulary::{Glossary, Marker, Side};
use super::{Role, Unreadable};

/// For each entry, whether another row stands for it.
pub(super) fn repeats(source: &Source<'_, '_>, entries: &[Entry]) -> Vec<bool> {
    if are_entries_spare(entries) {
        return entries.iter().map(|entry| entry.side == Some(Side::Entry)).collect();
    }
    let mut repeats = vec![false; entries.len()];
    let Some(column) = source.roles.column(Role::Id) else { return repeats };
    let mut firsts = FxHashMap::default();
    for (index, (row, entry)) in source.rows.iter().zip(entries).enumerate() {
        let id = row.cell(column);
        if id.is_blank() {
            continue;
        }
        let first = firsts.entry(id.text).or_insert(index);
        let earlier = &entries[*first];
        if *first == index {
            continue;
        }
        if !has_amount(earlier) && earlier.outcome.is_none() && has_amount(entry) {
            repeats[*first] = true;
            *first = index;
        } else if has_amount(earlier) {
            repeats[index] = is_same(earlier, entry) || (!has_amount(entry) && entry.outcome.is_none());
        }
    }
    // A bare number may be a race's, or start again each month, so it must pair off nearly all the rows.
    let is_bets_own = source.roles.profiles[column].heading.claim(Role::Id) != Some(Claim::Vague);
    let count = repeats.iter().filter(|is_repeat| **is_repeat).count();
    if !is_bets_own && 20 * count < 9 * entries.len() {
        repeats.fill(false);
    }
    repeats
}

fn has_amount(entry: &Entry) -> bool {
    entry.profit.or(entry.returns).is_some()
}

fn is_same(one: &Entry, other: &Entry) -> bool {
    one.profit == other.profit && one.returns == other.returns && one.stake == other.stake
}

/// Whether the rows that open trades have no profit, or only repeat that of the rows that close them.
fn are_entries_spare(entries: &[Entry]) -> bool {
    let profits = |side| {
        let of_side = entries.iter().filter(|entry| entry.side == Some(side));
        let mut profits: Vec<_> = of_side.filter_map(|entry| entry.profit).filter(|profit| *profit != 0.0).collect();
        profits.sort_unstable_by(f64::total_cmp);
        profits
    };
    let opening = profits(Side::Entry);
    let closing = profits(Side::Exit);
    let repeated =
        opening.iter().filter(|profit| closing.binary_search_by(|other| other.total_cmp(profit)).is_ok()).count();
    !closing.is_empty() && 10 * repeated >= 9 * opening.len()
}

/// An account's statement has a row for each stake and another for each payout, and neither is a bet's profit.
pub(super) fn refuse_statement(source: &Source<'_, '_>, entries: &[Entry]) -> Result<(), Unreadable> {
    if source.roles.has(Role::Stake)
        || source
            .roles
            .profile(Role::Profit)
            .is_none_or(|profile| profile.heading.claim(Role::Profit) > Some(Claim::Vague))
    {
        return Ok(());
    }
    let mut markers = Glossary::new(Marker::of);
    let mut first = None;
    for (row, entry) in source.rows.iter().zip(entries) {
        let mut words = row.cells().filter(|cell| cell.text.starts_with(char::is_alphabetic));
        if words.any(|cell| markers.get(cell) == Some(Marker::Debit)) {
            if entry.profit > Some(0.0) {
                return Ok(());
            }
            first.get_or_insert(row.number);
        }
    }
    first.map_or(Ok(()), |row| Err(Unreadable::Statement { row }))
}
