//! The cells of the rows that are bets, as numbers, odds and dates. Each column is read as a whole.

use super::evidence::{agrees, is_paid_at};
use super::questions::{Questions, Witness};
use super::roles::Roles;
use super::vocabulary::{Glossary, Outcome, Side};
use super::{Role, Setting, Unreadable};
use crate::sheet::{Cell, Dates, Mark, Measure, Moment, Numbers, Odds, OddsStyle, Row, time_of_day};
use crate::subjects::results::LARGEST_AMOUNT;

const AMOUNTS: [Role; 8] = [
    Role::Profit,
    Role::Loss,
    Role::Returns,
    Role::Winnings,
    Role::Stake,
    Role::Rebuys,
    Role::Liability,
    Role::Commission,
];
/// Rebuys that are never more than this, beside larger buy-ins, are counted and not priced.
const MOST_REBUYS: f64 = 9.0;

/// What one row says.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub moment: Option<Moment>,
    pub outcome: Option<Outcome>,
    pub side: Option<Side>,
    pub profit: Option<f64>,
    pub returns: Option<f64>,
    pub winnings: Option<f64>,
    pub stake: Option<f64>,
    pub liability: Option<f64>,
    /// In money.
    pub commission: f64,
    /// As a share of what is won.
    pub commission_rate: f64,
    pub odds: Option<f64>,
    pub closing_odds: Option<f64>,
    pub has_bad_amount: bool,
    pub has_bad_result: bool,
}

pub(super) struct Source<'a, 'b> {
    pub rows: &'b [Row<'a>],
    pub roles: &'b Roles<'a>,
    pub delimiter: Option<u8>,
}

struct Amounts {
    column: usize,
    role: Role,
    numbers: Numbers,
}

impl<'a> Source<'a, '_> {
    pub fn entries(&self, questions: &mut Questions<'_>) -> Result<Vec<Entry>, Unreadable> {
        let mut entries = vec![Entry::default(); self.rows.len()];
        self.read_words(&mut entries);
        self.read_dates(&mut entries, questions);
        let amounts = self.amounts()?;
        let mark = self.decimal_mark(&amounts, questions);
        for amounts in &amounts {
            self.read_amounts(&mut entries, amounts, mark);
        }
        self.read_odds(&mut entries, questions);
        Ok(entries)
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = Cell<'a>> {
        self.rows.iter().map(move |row| row.cell(column))
    }

    pub fn witness(&self, index: usize, column: usize) -> Witness<'a> {
        Witness { row: self.rows[index], column }
    }

    fn read_words(&self, entries: &mut [Entry]) {
        if let Some(column) = self.roles.column(Role::Result) {
            let mut outcomes = Glossary::new(Outcome::of_any);
            // Beside -1 for a loss, 0 is a push.
            let is_signed = self.roles.profiles[column].has_negatives();
            for (entry, cell) in entries.iter_mut().zip(self.cells(column)) {
                entry.outcome =
                    if is_signed && cell.text.parse() == Ok(0.0) { Some(Outcome::Void) } else { outcomes.get(cell) };
                entry.has_bad_result = entry.outcome.is_none() && !cell.is_blank();
            }
        }
        if let Some(column) = self.roles.column(Role::Side) {
            let mut sides = Glossary::new(Side::of);
            for (entry, cell) in entries.iter_mut().zip(self.cells(column)) {
                entry.side = sides.get(cell);
            }
        }
    }

    fn read_dates(&self, entries: &mut [Entry], questions: &mut Questions<'_>) {
        let Some(column) = self.roles.column(Role::Date) else { return };
        let dates = Dates::of(self.cells(column));
        let orders = dates.orders();
        let order = match dates.first_in_doubt() {
            Some(index) => questions.settle(&orders, Setting::Dates, dates.likely_order(), self.witness(index, column)),
            None => orders[0],
        };
        let times = self.roles.column(Role::Time);
        for ((entry, moment), row) in entries.iter_mut().zip(dates.moments(order)).zip(self.rows) {
            let time = times.and_then(|column| time_of_day(row.cell(column).text));
            entry.moment = moment.map(|moment| time.map_or(moment, |time| moment.at(time)));
        }
    }

    /// In the order of [`AMOUNTS`], which reading them relies on.
    fn amounts(&self) -> Result<Vec<Amounts>, Unreadable> {
        let mut all = Vec::new();
        for role in AMOUNTS {
            for column in self.roles.columns(role) {
                let numbers = Numbers::of(self.cells(column));
                if let Some(row) = numbers.first_in_other_currency().map(|index| self.rows[index]) {
                    return Err(Unreadable::MixedCurrencies {
                        row: row.number,
                        value: row.cell(column).text.to_owned(),
                    });
                }
                all.push(Amounts { column, role, numbers });
            }
        }
        Ok(all)
    }

    /// For the columns that do not show their own.
    fn decimal_mark(&self, all: &[Amounts], questions: &mut Questions<'_>) -> Mark {
        let doubt =
            all.iter().find_map(|amounts| Some(self.witness(amounts.numbers.first_in_doubt()?, amounts.column)));
        let Some(witness) = doubt else { return Mark::Point };
        let is_grouped_by_commas = witness.row.cell(witness.column).text.contains(',');
        let is_yen = all.iter().any(|amounts| self.roles.profiles[amounts.column].heading.is_japanese());
        let numeric = self.roles.profiles.iter().filter(|profile| profile.is_numbers());
        let evident = Mark::by_vote(all.iter().filter_map(|amounts| amounts.numbers.mark()))
            .or_else(|| Mark::by_vote(all.iter().filter_map(|amounts| amounts.numbers.mark_by_habit())))
            .or_else(|| Mark::by_vote(numeric.filter_map(|profile| profile.mark)))
            // Where the comma is a decimal mark, it is not the delimiter.
            .or((is_grouped_by_commas && (is_yen || self.delimiter == Some(b','))).then_some(Mark::Point));
        questions.settle(&[Mark::Point, Mark::Comma], Setting::Decimals, evident, witness)
    }

    fn read_amounts(&self, entries: &mut [Entry], amounts: &Amounts, mark: Mark) {
        let Amounts { column, role, .. } = *amounts;
        let mut values = amounts.numbers.values(mark);
        let mut outcomes = Glossary::new(Outcome::of);
        for ((entry, value), cell) in entries.iter_mut().zip(&mut values).zip(self.cells(column)) {
            *value = value.filter(|value| value.abs() < LARGEST_AMOUNT);
            let is_needed = entry.profit.is_none() || matches!(role, Role::Stake | Role::Loss | Role::Commission);
            if value.is_none() && !cell.is_blank() && is_needed {
                let outcome = outcomes.get(cell);
                entry.outcome = entry.outcome.or(outcome);
                entry.has_bad_amount |= outcome.is_none();
            }
        }
        match role {
            Role::Commission => self.read_commission(entries, &values, column),
            Role::Rebuys => add_rebuys(entries, &values),
            _ => {
                for (entry, value) in entries.iter_mut().zip(values) {
                    entry.take(role, value);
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

    fn read_odds(&self, entries: &mut [Entry], questions: &mut Questions<'_>) {
        let Some(column) = self.roles.column(Role::Odds) else { return };
        let odds = Odds::of(self.cells(column));
        let styles = odds.styles();
        let style = match styles.get(1).and_then(|second| odds.first_to_differ(styles[0], *second)) {
            Some(index) => {
                let evident = self.roles.profiles[column].heading.odds_style().or_else(|| paid_style(entries, &odds));
                questions.settle(&styles, Setting::Odds, evident, self.witness(index, column))
            }
            None => styles[0],
        };
        for (entry, odds) in entries.iter_mut().zip(odds.values(style)) {
            entry.odds = odds;
        }
        let Some(column) = self.roles.column(Role::ClosingOdds) else { return };
        let closing = Odds::of(self.cells(column));
        let own_style = if let [only] = closing.styles()[..] { only } else { style };
        let closing = closing.values(if matches!(style, OddsStyle::Net) { style } else { own_style });
        for (entry, closing) in entries.iter_mut().zip(closing) {
            entry.closing_odds = closing;
        }
    }
}

impl Entry {
    fn take(&mut self, role: Role, value: Option<f64>) {
        let Some(value) = value else { return };
        // A statement shows what went out as negative.
        let size = Some(value.abs()).filter(|size| *size > 1e-9);
        match role {
            Role::Profit => self.profit = Some(value),
            Role::Loss => self.profit = Some(self.profit.unwrap_or_default() - value.abs()),
            Role::Returns => self.returns = Some(value),
            Role::Winnings => self.winnings = Some(value),
            Role::Stake => self.stake = size,
            Role::Liability => self.liability = size,
            _ => {}
        }
    }

    /// Whether it won what these odds pay.
    fn is_paid_at(&self, odds: f64) -> Option<bool> {
        let stake = self.stake?;
        let profit = self.profit.or(self.returns.map(|returns| returns - stake)).or(self.winnings)?;
        (profit > 0.0 && !agrees(profit, 0.0, stake)).then(|| is_paid_at(odds, stake, profit))
    }
}

fn add_rebuys(entries: &mut [Entry], values: &[Option<f64>]) {
    let is_count = values.iter().flatten().all(|value| value.fract() == 0.0 && *value <= MOST_REBUYS)
        && entries.iter().filter_map(|entry| entry.stake).all(|stake| stake > MOST_REBUYS);
    for (entry, value) in entries.iter_mut().zip(values) {
        if let (Some(stake), Some(value)) = (&mut entry.stake, value) {
            *stake += value.abs() * if is_count { *stake } else { 1.0 };
        }
    }
}

/// The one style in which the odds pay what most wins were paid.
fn paid_style(entries: &[Entry], odds: &Odds) -> Option<OddsStyle> {
    let mut styles = odds.styles();
    styles.retain(|style| {
        let wins = entries.iter().zip(odds.values(*style)).filter_map(|(entry, odds)| entry.is_paid_at(odds?));
        wins.map(|fits| if fits { 1 } else { -1 }).sum::<i32>() > 0
    });
    if let [only] = styles[..] { Some(only) } else { None }
}
