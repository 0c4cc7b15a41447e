//! Bets and trades that take more than one row. Rows that merely look alike are separate bets.

use rustc_hash::FxHashMap;

use super::{BetRows, Entry};
use crate::results::read::vocabulary::Side;
use crate::results::read::{Reason, Role};

pub fn mark_repeats(source: &BetRows<'_, '_>, entries: &mut [Entry]) {
    for (index, is_repeat) in repeats(source, entries).into_iter().enumerate() {
        if is_repeat {
            entries[index].dropped = Some(Reason::SameBet);
        }
    }
}

/// For each entry, whether another row stands for it.
fn repeats(source: &BetRows<'_, '_>, entries: &[Entry]) -> Vec<bool> {
    if are_entries_spare(entries) {
        return entries.iter().map(|entry| entry.side == Some(Side::Entry)).collect();
    }
    let mut repeats = vec![false; entries.len()];
    let Some(column) = source.roles.column(Role::Id) else { return repeats };
    let results = source.roles.column(Role::Result);
    let has_result = |index: usize| results.is_some_and(|results| !source.rows[index].cell(results).is_blank());
    let mut firsts = FxHashMap::default();
    for (index, (row, entry)) in source.rows.iter().zip(entries).enumerate() {
        let id = row.cell(column);
        if id.is_blank() || entry.dropped == Some(Reason::SameBet) {
            continue;
        }
        let first = firsts.entry(id.text).or_insert(index);
        let earlier = &entries[*first];
        if *first == index {
            continue;
        }
        if !has_amount(earlier) && !has_result(*first) && has_amount(entry) {
            repeats[*first] = true;
            *first = index;
        } else if has_amount(earlier) {
            repeats[index] = is_same(earlier, entry) || (!has_amount(entry) && !has_result(index));
        }
    }
    // A bare number may be a race's, or start again each month, so it must pair off nearly all the rows.
    let heading = &source.roles.profiles[column].heading;
    let is_bets_own = heading.names_clearly(Role::Id) || source.roles.is_chosen(column);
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
