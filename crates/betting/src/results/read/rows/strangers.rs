//! Rows of one kind that are unlike the bets: they lack what the others have, or only ever gain. Credits and deposits
//! do.

use edgewise_sheet::Cell;
use indexmap::IndexMap;

use super::{BetRows, Entry, Meanings};
use crate::results::read::doubts::Doubts;
use crate::results::read::vocabulary::{is_gift, word_in};
use crate::results::read::{Doubt, Kind, Meaning, Reason, Role};

/// A run of gains is beyond luck if it is this rare, however many kinds there are to have one.
const BEYOND_LUCK: f64 = 1e-4;
/// So many columns show what a bet has.
const MOST_USUAL: usize = 16;
const ANSWERS: [Meaning; 2] = [Meaning::Kind(Kind::LeftOut), Meaning::Kind(Kind::Ordinary)];

#[derive(Clone, Copy, Default)]
struct Tally {
    rows: usize,
    gains: usize,
    losses: usize,
    hollow: usize,
    /// Those whose gain has odds to explain it.
    priced: usize,
}

impl Tally {
    fn add(&mut self, entry: &Entry, gain: f64, is_hollow: bool) {
        self.rows += 1;
        self.gains += usize::from(gain > 0.0);
        self.losses += usize::from(gain < 0.0);
        self.hollow += usize::from(is_hollow);
        self.priced += usize::from(entry.odds.is_some());
    }
}

pub fn mark_strangers<'a>(
    source: &BetRows<'a, '_>,
    entries: &mut [Entry],
    meanings: &mut Meanings<'a>,
    doubts: &mut Doubts<'_>,
) {
    let hollow = hollow_rows(source);
    for column in source.columns_of_kinds().filter(|column| !source.roles.profiles[*column].is_numbers) {
        let mut all = Tally::default();
        let mut kinds = IndexMap::<_, Tally>::new();
        for ((entry, word), is_hollow) in entries.iter().zip(source.cells(column).map(word_in)).zip(&hollow) {
            if let Some(gain) = entry.gain().filter(|gain| *gain != 0.0 && entry.dropped.is_none()) {
                all.add(entry, gain, *is_hollow);
                kinds.entry(word).or_default().add(entry, gain, *is_hollow);
            }
        }
        // Where another kind only loses, the column tells how trades ended.
        let is_telling = kinds.values().any(|kind| kind.gains == 0 && kind.losses > 1);
        for (&word, kind) in kinds.iter().filter(|(word, _)| !word.is_empty()) {
            let others = all.rows - kind.rows;
            if meanings.contains_key(&(column, word)) || others <= kind.rows / 2 || kind.priced > 0 {
                continue;
            }
            let is_hollow = kind.hollow == kind.rows
                && 5 * (all.hollow - kind.hollow) <= others
                && kind.gains.min(kind.losses) == 0;
            let chance_of_gain = (all.gains - kind.gains + 1) as f64 / (others + 2) as f64;
            let chance_of_run = kinds.len() as f64 * libm::pow(chance_of_gain, kind.rows as f64);
            let only_gains = kind.losses == 0 && !is_telling && chance_of_run < BEYOND_LUCK;
            if is_hollow && is_gift(word) {
                meanings.insert((column, word), Meaning::Kind(Kind::LeftOut));
                for (entry, _) in entries.iter_mut().zip(source.cells(column)).filter(|(_, cell)| cell.text == word) {
                    entry.drop(Reason::Transfer);
                }
            } else if is_hollow || only_gains {
                let doubt = Doubt::Kind { column, text: word.to_owned(), count: kind.rows as u32 };
                doubts.raise_meanings(doubt, column, word, &ANSWERS);
            }
        }
    }
}

/// For each row, whether it lacks several things that most rows have, apart from the money that a bet makes.
fn hollow_rows(source: &BetRows<'_, '_>) -> Vec<bool> {
    let is_empty = |cell: Cell<'_>| cell.is_blank() || cell.text.bytes().all(|byte| b"0.,".contains(&byte));
    let is_usual = |column: &usize| {
        let cells = &source.roles.profiles[*column].cells;
        let is_payout = matches!(
            source.roles.of(*column),
            Role::Profit | Role::Loss | Role::Returns | Role::Winnings | Role::Commission
        );
        !is_payout && 10 * cells.iter().filter(|cell| !is_empty(**cell)).count() >= 7 * cells.len()
    };
    let usual: Vec<_> = (0..source.roles.profiles.len()).filter(is_usual).take(MOST_USUAL).collect();
    let least = usual.len().div_ceil(4).max(2);
    source.rows.iter().map(|row| usual.iter().filter(|column| is_empty(row.cell(**column))).count() >= least).collect()
}
