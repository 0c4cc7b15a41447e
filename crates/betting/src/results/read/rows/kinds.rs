//! Rows that a word in some column sets apart: free bets, each-way bets, lays, and those that the visitor leaves out.

use edgewise_sheet::{Measure, fold};
use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::{BetRows, Entry, Meanings};
use crate::results::read::dealing::Deal;
use crate::results::read::doubts::Doubts;
use crate::results::read::vocabulary::{Side, kind_of, word_in};
use crate::results::read::{Correction, Doubt, Kind, Meaning, Reason, Role};

/// A log in more currencies than this is asked about the first ones.
const MOST_CURRENCIES: usize = 6;

pub fn mark_kinds<'a>(
    source: &BetRows<'a, '_>,
    entries: &mut [Entry],
    meanings: &mut Meanings<'a>,
    doubts: &mut Doubts<'_>,
) {
    let guessed: Vec<_> = source.columns_of_kinds().collect();
    for column in 0..source.roles.profiles.len() {
        let is_guessed = guessed.contains(&column);
        if !is_guessed && !doubts.choices.has_meanings(column) {
            continue;
        }
        let heading = &source.roles.profiles[column].heading.words;
        let mut known = FxHashMap::default();
        for (entry, word) in entries.iter_mut().zip(source.cells(column).map(word_in)) {
            let chosen = || doubts.choices.meaning(column, word);
            let guess = || is_guessed.then(|| kind_of(heading, word)).flatten().map(Meaning::Kind);
            let Some(meaning) = *known.entry(word).or_insert_with(|| chosen().or_else(guess)) else { continue };
            meanings.insert((column, word), meaning);
            if let Meaning::Kind(kind) = meaning {
                entry.take(kind, chosen().is_some());
            }
        }
    }
    if let Some(column) = source.roles.column(Role::Side) {
        let lays = entries.iter().zip(source.cells(column)).filter(|(entry, _)| entry.side == Some(Side::Lay));
        for (_, cell) in lays {
            meanings.entry((column, word_in(cell))).or_insert(Meaning::Kind(Kind::Lay));
        }
    }
    for column in columns_of_currencies(source, guessed) {
        raise_currencies(source, entries, column, doubts);
    }
}

/// A broker names the currency of each figure in the column after it, and only that of the money matters.
fn columns_of_currencies(source: &BetRows<'_, '_>, mut columns: Vec<usize>) -> Vec<usize> {
    let is_currency = |text: &str| matches!(Measure::named(&fold(text)), Some(Measure::Money(_)));
    columns.retain(|column| {
        let profile = &source.roles.profiles[*column];
        !profile.heading.names(Role::Commission) && profile.mostly(|cell| is_currency(cell.text))
    });
    let own = source.roles.amount_column().or(source.roles.column(Role::Value)).map(|money| money + 1);
    own.filter(|own| columns.contains(own)).map_or(columns, |own| vec![own])
}

impl Entry {
    fn take(&mut self, kind: Kind, is_chosen: bool) {
        match kind {
            Kind::Ordinary => self.side = self.side.map(|side| if side == Side::Lay { Side::Back } else { side }),
            Kind::LeftOut => self.dropped = Some(Reason::Chosen),
            Kind::EachWay => self.is_each_way = true,
            Kind::Lay => self.side = Some(Side::Lay),
            Kind::Purchase => self.deal = Some(Deal::Purchase),
            Kind::Sale => self.deal = Some(Deal::Sale),
            Kind::Free => {
                self.is_free = true;
                // The file's own profit wins over a guess, and not over the visitor.
                self.profit = self.profit.map(|profit| if is_chosen { profit.max(0.0) } else { profit });
            }
        }
    }
}

/// Amounts in two currencies do not add up, unless they have been converted.
fn raise_currencies(source: &BetRows<'_, '_>, entries: &[Entry], column: usize, doubts: &mut Doubts<'_>) {
    if doubts.choices.has_meanings(column) {
        return;
    }
    let has_money = |entry: &Entry| !source.roles.has(Role::Profit) || entry.profit.or(entry.stake).is_some();
    let words =
        entries.iter().zip(source.cells(column)).filter(|(entry, _)| entry.dropped.is_none() && has_money(entry));
    let mut currencies: IndexSet<_> = words.map(|(_, cell)| word_in(cell)).filter(|word| !word.is_empty()).collect();
    currencies.truncate(MOST_CURRENCIES);
    let means = |text: &str, kind| Correction::Means { column, text: text.to_owned(), meaning: Meaning::Kind(kind) };
    let only = |kept: &&str| {
        let others = currencies.iter().filter(|other| *other != kept).map(|other| means(other, Kind::LeftOut));
        [means(kept, Kind::Ordinary)].into_iter().chain(others).collect()
    };
    if currencies.len() > 1 {
        let all = currencies.iter().map(|currency| means(currency, Kind::Ordinary)).collect();
        doubts.raise(Doubt::Currencies { column }, currencies.iter().map(only).chain([all]).collect());
    }
}
