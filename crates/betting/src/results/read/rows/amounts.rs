//! The columns of money. Several in one role add up.

use edgewise_sheet::{Cell, Mark, Measure, Numbers, WrittenNumber};

use super::{BetRows, Chronology, Entry};
use crate::results::LARGEST_AMOUNT;
use crate::results::read::columns::Profile;
use crate::results::read::doubts::Doubts;
use crate::results::read::vocabulary::{Glossary, each_way_stake, is_free_stake, outcome_of};
use crate::results::read::{Reason, Role, Setting};

/// In the order in which they are read: rebuys add to a stake, and nothing else is needed beside a profit.
const AMOUNTS: [Role; 9] = [
    Role::Profit,
    Role::Loss,
    Role::Balance,
    Role::Returns,
    Role::Winnings,
    Role::Stake,
    Role::Rebuys,
    Role::Liability,
    Role::Commission,
];
/// Rebuys that are never more than this, beside larger buy-ins, are counted and not priced.
const MOST_REBUYS: f64 = 9.0;

impl BetRows<'_, '_> {
    pub(super) fn read_amounts(&self, entries: &mut [Entry], doubts: &mut Doubts<'_>) {
        let columns: Vec<_> = AMOUNTS.iter().flat_map(|role| self.roles.columns(*role)).collect();
        let mut mark = None;
        let mut signs = vec![None; entries.len()];
        for &column in &columns {
            let numbers = Numbers::of(self.cells(column));
            if let Some(index) = numbers.first_in_doubt() {
                mark = mark.or_else(|| Some(self.decimal_mark(&columns, index, column, doubts)));
            }
            for (sign, number) in signs.iter_mut().zip(&numbers.0) {
                *sign = sign.or(number.and_then(WrittenNumber::currency).map(|sign| (sign, column)));
            }
            self.read_column(entries, column, numbers.values(mark.unwrap_or(Mark::Point)));
        }
        self.keep_one_currency(entries, &signs, doubts);
    }

    /// For the columns that do not show their own. The index is that of a cell that depends on it.
    pub(super) fn decimal_mark(&self, columns: &[usize], index: usize, column: usize, doubts: &mut Doubts<'_>) -> Mark {
        let witness = self.witness(index, column);
        let profiles = &self.roles.profiles;
        let of_amounts = |vote: fn(&Numbers) -> Option<Mark>| {
            Mark::by_vote(columns.iter().filter_map(|column| vote(&Numbers::of(self.cells(*column)))))
        };
        let is_grouped_by_commas = witness.row.cell(column).text.contains(',');
        let is_east_asian = columns.iter().any(|column| profiles[*column].heading.words.is_unspaced());
        let numeric = profiles.iter().filter(|profile| profile.is_numbers);
        let evident = of_amounts(Numbers::mark)
            .or_else(|| of_amounts(Numbers::mark_by_habit))
            .or_else(|| Mark::by_vote(numeric.filter_map(|profile| profile.mark)))
            // Where the comma is a decimal mark, it is not the delimiter.
            .or((is_grouped_by_commas && (is_east_asian || self.delimiter == Some(b','))).then_some(Mark::Point));
        doubts.settle(&Mark::ALL, Setting::Decimals, evident, witness).unwrap_or(Mark::Point)
    }

    /// Each row has the sign of its currency, if any, with the column that shows it.
    fn keep_one_currency(&self, entries: &mut [Entry], signs: &[Option<(char, usize)>], doubts: &mut Doubts<'_>) {
        let mut currencies = Vec::new();
        let mut witness = None;
        for (index, &(sign, column)) in
            signs.iter().enumerate().filter_map(|(index, sign)| Some((index, sign.as_ref()?)))
        {
            if !currencies.contains(&sign) {
                currencies.push(sign);
                witness = Some(self.witness(index, column));
            }
        }
        let Some(witness) = witness.filter(|_| currencies.len() > 1) else { return };
        let kept = doubts.settle(&currencies, Setting::Currency, None, witness).unwrap_or(currencies[0]);
        for (entry, sign) in entries.iter_mut().zip(signs) {
            if sign.is_some_and(|(sign, _)| sign != kept) {
                entry.drop(Reason::Chosen);
            }
        }
    }

    fn read_column(&self, entries: &mut [Entry], column: usize, mut values: Vec<Option<f64>>) {
        let role = self.roles.of(column);
        let mut outcomes = Glossary::new(outcome_of);
        for ((entry, value), cell) in entries.iter_mut().zip(&mut values).zip(self.cells(column)) {
            if role == Role::Stake && value.is_none() {
                *value = entry.stake_in_words(cell.text, self.roles.profiles[column].mark.unwrap_or(Mark::Point));
            }
            *value = value.filter(|value| value.abs() < LARGEST_AMOUNT);
            let is_needed = entry.profit.is_none() || matches!(role, Role::Stake | Role::Loss | Role::Commission);
            if value.is_none() && !cell.is_blank() && is_needed {
                match outcomes.get(cell) {
                    Some(outcome) => entry.outcome = entry.outcome.or(Some(outcome)),
                    None => entry.drop(Reason::BadAmount),
                }
            }
        }
        match role {
            Role::Commission => self.read_commission(entries, &values, column),
            Role::Rebuys => self.add_rebuys(entries, &values, column),
            _ => {
                for (entry, value) in entries.iter_mut().zip(values) {
                    entry.add(role, value);
                }
            }
        }
    }

    fn read_commission(&self, entries: &mut [Entry], values: &[Option<f64>], column: usize) {
        let profile = &self.roles.profiles[column];
        let mut figures = values.iter().flatten();
        // An exchange charges only on wins, so one small figure on every row is its rate.
        let is_constant = values.len() > 2 && values.iter().all(|value| *value == values[0]);
        let is_rate = profile.measure == Measure::Percent
            || (is_constant
                && profile.measure == Measure::Bare
                && self.roles.has(Role::Odds)
                && values[0] <= Some(10.0));
        let is_percent = profile.cells.iter().any(|cell| cell.text.contains('%')) || figures.any(|rate| *rate >= 0.5);
        // A platform that writes costs as negative amounts may also credit some.
        let is_signed = profile.heading.is_swap() || values.iter().flatten().sum::<f64>() < 0.0;
        for (entry, value) in entries.iter_mut().zip(values) {
            let value = value.unwrap_or_default();
            if is_rate {
                entry.commission_rate += value.abs() / if is_percent { 100.0 } else { 1.0 };
            } else {
                entry.commission += if is_signed { -value } else { value };
            }
        }
    }

    fn add_rebuys(&self, entries: &mut [Entry], values: &[Option<f64>], column: usize) {
        let could_be_count = |value: f64| value.fract() == 0.0 && value <= MOST_REBUYS;
        let is_count = values.iter().flatten().copied().all(could_be_count)
            && entries.iter().filter_map(|entry| entry.stake).all(|stake| stake > MOST_REBUYS);
        let mut others = self.roles.columns(Role::Rebuys).filter(|other| *other != column);
        let is_priced_elsewhere = others.any(|other| !self.roles.profiles[other].numbers().all(could_be_count));
        if is_count && is_priced_elsewhere {
            return;
        }
        for (entry, value) in entries.iter_mut().zip(values) {
            if let (Some(stake), Some(value)) = (&mut entry.stake, value) {
                *stake += value.abs() * if is_count { *stake } else { 1.0 };
            }
        }
    }
}

impl Entry {
    /// A stake with a note, as in `2.50 (free bet)` or `£5 e/w`, or one for each line and for all of them, as in
    /// `300／900`.
    fn stake_in_words(&mut self, text: &str, mark: Mark) -> Option<f64> {
        let number = |text: &str| WrittenNumber::of(Cell::of(text.trim())).map(|number| number.value(mark));
        if let Some((line, all)) = text.split_once(['/', '／']).and_then(|(line, all)| number(line).zip(number(all))) {
            // The blinds of a poker game are written so too, and are never this large.
            return (line >= 100.0 && all % line == 0.0).then_some(all);
        }
        if let Some(stake) = each_way_stake(text) {
            self.is_each_way = true;
            return number(stake);
        }
        let (stake, note) = text.split_once([' ', '(', '（'])?;
        self.is_free |= is_free_stake(note);
        number(stake).filter(|_| self.is_free)
    }

    fn add(&mut self, role: Role, value: Option<f64>) {
        let Some(value) = value else { return };
        let (sum, part) = match role {
            Role::Profit => (&mut self.profit, value),
            Role::Loss => (&mut self.profit, -value.abs()),
            Role::Balance => (&mut self.balance, value),
            Role::Returns => (&mut self.returns, value),
            Role::Winnings => (&mut self.winnings, value),
            _ if value.abs() < 1e-9 => {
                self.has_nil_stake |= role == Role::Stake;
                return;
            }
            // A statement shows what went out as negative.
            Role::Stake => (&mut self.stake, value.abs()),
            _ => (&mut self.liability, value.abs()),
        };
        *sum = Some(sum.unwrap_or_default() + part);
    }
}

/// Where only a balance is kept, each result is its step from the one before, less what was paid in or taken out.
pub fn take_steps(source: &BetRows<'_, '_>, entries: &mut [Entry], chronology: &Chronology) {
    let profiles = source.roles.profiles.iter().enumerate();
    let transfers: Vec<_> = profiles.filter(|(_, profile)| profile.heading.transfer(0.0).is_some()).collect();
    let moved = |index: usize| -> f64 {
        let of_column = |(column, profile): &(usize, &Profile<'_>)| {
            profile.heading.transfer(source.roles.amount_in(source.rows[index], *column)?)
        };
        transfers.iter().filter_map(of_column).sum()
    };
    let mut before = None;
    for &index in &chronology.oldest_first {
        let entry = &mut entries[index];
        let Some(balance) = entry.balance.filter(|_| entry.profit.is_none()) else { continue };
        match before.replace(balance) {
            Some(before) if balance != before && balance - before == moved(index) => entry.drop(Reason::Transfer),
            Some(before) => entry.profit = Some(balance - before - moved(index)),
            None => entry.drop(Reason::Opening),
        }
    }
}
