//! The cells of the rows that may be bets, as numbers, odds and dates. Each column is read as a whole.

use edgewise_sheet::{Cell, Dates, Moment, Row, time_of_day};

use crate::results::read::columns::Roles;
use crate::results::read::dealing::Deal;
use crate::results::read::doubts::{Doubts, Witness};
use crate::results::read::vocabulary::{Glossary, Side};
use crate::results::read::{Outcome, Reason, Role, Setting};

/// What one row says.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub moment: Option<Moment>,
    /// Its moment only orders it, since the file does not show which number is the day.
    pub is_date_in_doubt: bool,
    pub outcome: Option<Outcome>,
    pub side: Option<Side>,
    pub deal: Option<Deal>,
    pub profit: Option<f64>,
    pub balance: Option<f64>,
    pub returns: Option<f64>,
    pub winnings: Option<f64>,
    /// What a win would pay without the stake, however the bet went.
    pub to_win: Option<f64>,
    pub stake: Option<f64>,
    /// Its stake is written, as 0.
    pub has_nil_stake: bool,
    pub liability: Option<f64>,
    /// In money.
    pub commission: f64,
    /// As a share of what is won.
    pub commission_rate: f64,
    pub odds: Option<f64>,
    pub closing_odds: Option<f64>,
    pub terms: Option<f64>,
    pub is_free: bool,
    pub is_each_way: bool,
    /// Why it is no bet of the log, where that is plain before its money is worked out.
    pub dropped: Option<Reason>,
}

pub struct BetRows<'a, 'b> {
    pub rows: &'b [Row<'a>],
    /// For each row, an index into the joined sheets.
    pub sheets: &'b [usize],
    pub roles: &'b Roles<'a>,
    pub delimiter: Option<u8>,
}

impl Entry {
    /// The profit by its own amounts, if it is a plain bet.
    pub fn gain(&self) -> Option<f64> {
        let stake = self.stake.or(self.liability).unwrap_or_default();
        // Some sheets write a loss as itself among the returns.
        let by_returns = self.returns.map(|returns| if returns < 0.0 { returns } else { returns - stake });
        let by_winnings = self.winnings.map(|winnings| if winnings == 0.0 { -stake } else { winnings });
        self.profit.or(by_returns).or(by_winnings)
    }

    /// The first reason holds.
    pub fn drop(&mut self, reason: Reason) {
        self.dropped.get_or_insert(reason);
    }
}

impl<'a> BetRows<'a, '_> {
    pub fn entries(&self, doubts: &mut Doubts<'_>) -> Vec<Entry> {
        let mut entries = vec![Entry::default(); self.rows.len()];
        self.read_sides(&mut entries);
        if !self.roles.needs_pairing() {
            self.read_amounts(&mut entries, doubts);
            self.read_odds(&mut entries, doubts);
        }
        self.read_dates(&mut entries, doubts);
        entries
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = Cell<'a>> {
        self.rows.iter().map(move |row| row.cell(column))
    }

    pub fn witness(&self, index: usize, column: usize) -> Witness<'a> {
        Witness { row: self.rows[index], column }
    }

    /// Those that may say what sort of row each is: they have no part in the money, and few different words.
    pub fn columns_of_kinds(&self) -> impl Iterator<Item = usize> {
        const MOST_KINDS: usize = 16;
        const MOST_COLUMNS: usize = 24;
        let is_kinds = |column: &usize| {
            let profile = &self.roles.profiles[*column];
            matches!(self.roles.of(*column), Role::Unused | Role::Label | Role::Side) && profile.kinds <= MOST_KINDS
        };
        (0..self.roles.profiles.len()).filter(is_kinds).take(MOST_COLUMNS)
    }

    fn read_sides(&self, entries: &mut [Entry]) {
        let Some(column) = self.roles.column(Role::Side) else { return };
        let mut sides = Glossary::new(Side::of);
        for (entry, cell) in entries.iter_mut().zip(self.cells(column)) {
            entry.side = sides.get(cell);
        }
    }

    fn read_dates(&self, entries: &mut [Entry], doubts: &mut Doubts<'_>) {
        let Some(column) = self.roles.column(Role::Date) else { return };
        let dates = Dates::of(self.cells(column));
        let orders = dates.orders();
        let order = match dates.first_in_doubt() {
            Some(index) => doubts.settle(&orders, Setting::Dates, dates.likely_order(), self.witness(index, column)),
            None => Some(orders[0]),
        };
        let times = self.roles.column(Role::Time);
        for ((entry, moment), row) in entries.iter_mut().zip(dates.moments(order.unwrap_or(orders[0]))).zip(self.rows) {
            let time = times.and_then(|column| time_of_day(row.cell(column).text));
            entry.moment = moment.map(|moment| time.map_or(moment, |time| moment.date.at(time)));
            entry.is_date_in_doubt = order.is_none() && moment.is_some();
        }
    }
}
