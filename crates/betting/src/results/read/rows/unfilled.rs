//! The rows of a broker's list that look like fills, and do not count as such.

use edgewise_sheet::WrittenNumber;
use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::{BetRows, Entry, Meanings};
use crate::results::read::dealing::{self, Deal, Detail};
use crate::results::read::money::Fill;
use crate::results::read::vocabulary::{Glossary, outcome_of};
use crate::results::read::{Outcome, Reason, Role};

impl<'a> BetRows<'a, '_> {
    /// A list of orders has those that were cancelled, or are still working.
    pub(super) fn drop_unfilled(&self, entries: &mut [Entry], meanings: &Meanings<'a>) {
        let mut outcomes = Glossary::new(outcome_of);
        for column in self.columns_of_kinds().filter(|column| self.roles.profiles[*column].heading.names(Role::Result))
        {
            for (entry, cell) in entries.iter_mut().zip(self.cells(column)) {
                let is_unfilled = matches!(outcomes.get(cell), Some(Outcome::Void | Outcome::Pending));
                if is_unfilled && !meanings.contains_key(&(column, cell.text)) {
                    entry.drop(Reason::Void);
                }
            }
        }
    }

    pub(super) fn drop_details(&self, entries: &mut [Entry]) {
        let mut details = Glossary::new(Detail::of);
        for column in self.columns_of_kinds() {
            let has = |detail| self.roles.profiles[column].ever(|cell| Detail::of(cell.text) == Some(detail));
            let Some(kept) = [Detail::Order, Detail::Execution].into_iter().find(|detail| has(*detail)) else {
                continue;
            };
            for (entry, cell) in entries.iter_mut().zip(self.cells(column)) {
                if details.get(cell).is_some_and(|detail| detail != kept) {
                    *entry = Entry { profit: None, dropped: Some(Reason::SameBet), ..*entry };
                }
            }
        }
    }

    /// Profits add up only in one currency, so the one that most trades are priced in is kept.
    pub(super) fn drop_other_currencies(&self, entries: &mut [Entry]) {
        let money = self.roles.column(Role::Value).or(self.roles.column(Role::Price)).unwrap_or_default();
        let sign = |index: usize| {
            let written = WrittenNumber::of(self.rows[index].cell(money)).and_then(WrittenNumber::currency);
            written.or_else(|| dealing::quote_of(self.symbol(index)))
        };
        let signs: Vec<_> = (0..entries.len()).map(|index| entries[index].deal.and_then(|_| sign(index))).collect();
        let mut counts = IndexMap::<char, usize>::new();
        for sign in signs.iter().flatten() {
            *counts.entry(*sign).or_default() += 1;
        }
        let usual = counts.into_iter().rev().max_by_key(|(_, count)| *count).map(|(sign, _)| sign);
        for (entry, _) in entries.iter_mut().zip(signs).filter(|(_, sign)| sign.is_some() && *sign != usual) {
            entry.drop(Reason::OtherCurrency);
        }
    }

    /// A row such as `Cancel buy` takes back the last fill like it, and is none itself.
    pub(super) fn drop_reversed(&self, entries: &mut [Entry], fills: &mut Vec<Fill>) {
        let sides: Vec<_> = self.roles.columns(Role::Side).collect();
        let mut outcomes = Glossary::new(outcome_of);
        let mut reversals = FxHashMap::<_, usize>::default();
        for fill in fills.iter().rev() {
            let row = self.rows[fill.index];
            let is_reversal = sides.iter().any(|column| outcomes.get(row.cell(*column)) == Some(Outcome::Void));
            let waiting =
                reversals.entry((fill.symbol, fill.deal == Deal::Purchase, fill.quantity.to_bits())).or_default();
            if is_reversal || *waiting > 0 {
                *waiting = if is_reversal { *waiting + 1 } else { *waiting - 1 };
                entries[fill.index].drop(Reason::Void);
            }
        }
        fills.retain(|fill| entries[fill.index].dropped.is_none());
    }
}
