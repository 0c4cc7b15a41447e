//! Which column holds what: first as the visitor says, then as the figures agree, and only then by the headings.

mod account;
mod brokers;
mod companions;
mod evidence;
mod fills;
mod headings;
mod ledger;
mod legs;
mod net;
mod profile;
mod rivals;
mod scale;
mod weights;

use edgewise_sheet::{Mark, Row, Table, WrittenDate, WrittenNumber};

use super::doubts::Doubts;
use super::{Correction, Doubt, Role};

pub use headings::Heading;
pub use profile::Profile;

const MOST_GUESSED_LABELS: usize = 8;

pub struct Roles<'a> {
    pub profiles: Vec<Profile<'a>>,
    /// `None` for a column that is still free.
    given: Vec<Option<Role>>,
    chosen: Vec<bool>,
    /// Whether the file says its money twice, and agrees.
    pub is_confirmed: bool,
    /// Whether that, or the headings, vouch for the amounts.
    pub is_sure: bool,
    /// In a list of fills, the column that may spell out an option.
    pub description: Option<usize>,
}

impl<'a> Roles<'a> {
    pub(super) fn find(tables: &[Table<'a>], doubts: &mut Doubts<'_>) -> Self {
        let profiles = Profile::all(tables);
        let given: Vec<_> = (0..profiles.len()).map(|column| doubts.choices.role(column)).collect();
        let chosen = given.iter().map(Option::is_some).collect();
        let mut roles = Self { profiles, given, chosen, is_confirmed: false, is_sure: false, description: None };
        roles.give_times_and_sides();
        if fills::give(&mut roles, doubts).is_none() {
            roles.give_account(doubts);
        }
        let labels: Vec<_> = roles.free().filter(|column| roles.profiles[*column].is_labels()).collect();
        for column in labels.into_iter().take(MOST_GUESSED_LABELS) {
            roles.given[column] = Some(Role::Label);
        }
        roles
    }

    fn give_account(&mut self, doubts: &mut Doubts<'_>) {
        let mut accounts = account::best(self);
        for account in &mut accounts {
            account.amount = account.amount.map(|amount| net::instead_of(amount, self).unwrap_or(amount));
        }
        self.is_sure = accounts.first().is_some_and(|best| rivals::is_sure(best, self));
        if let Some(column) = (!self.is_sure).then(|| ledger::amounts(self)).flatten() {
            self.given[column] = Some(Role::Profit);
            // A position that is still open looks like one that was lost.
            doubts.raise(Doubt::Unconfirmed, vec![vec![Correction::Columns(Role::Profit, vec![column])]]);
        } else if let Some(best) = accounts.first() {
            self.is_confirmed = best.is_confirmed;
            rivals::raise(&accounts, self, doubts);
            for slot in best.slots().into_iter().flatten() {
                self.given[slot.column] = Some(slot.role);
            }
            scale::raise(self, doubts);
            companions::give(self);
            companions::raise_unexplained(self, doubts);
            legs::raise(self, doubts);
        }
    }

    pub fn of(&self, column: usize) -> Role {
        self.given[column].unwrap_or(Role::Unused)
    }

    pub fn columns(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.given.len()).filter(move |column| self.given[*column] == Some(role))
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.columns(role).next()
    }

    pub fn has(&self, role: Role) -> bool {
        self.column(role).is_some()
    }

    pub fn profile(&self, role: Role) -> Option<&Profile<'a>> {
        self.column(role).map(|column| &self.profiles[column])
    }

    /// The one that says what a bet made, or paid.
    pub fn amount_column(&self) -> Option<usize> {
        [Role::Profit, Role::Balance, Role::Returns, Role::Winnings].into_iter().find_map(|role| self.column(role))
    }

    /// One cell's number, by the decimal mark of its column.
    pub fn amount_in(&self, row: Row<'_>, column: usize) -> Option<f64> {
        let mark = self.profiles[column].mark.unwrap_or(Mark::Point);
        WrittenNumber::of(row.cell(column)).map(|number| number.value(mark))
    }

    /// Whether the columns are enough to tell what each bet made.
    pub fn suffice(&self) -> bool {
        let has_stakes = self.has(Role::Stake) || self.has(Role::Liability);
        let has_payouts = self.has(Role::Returns) || self.has(Role::Winnings);
        self.has(Role::Profit)
            || self.has(Role::Balance)
            || self.lists_fills()
            || (has_stakes && has_payouts)
            || (self.has(Role::Result) && self.has(Role::Odds) && !has_payouts)
    }

    /// Whether the rows are purchases and sales.
    pub fn lists_fills(&self) -> bool {
        self.has(Role::Quantity) && (self.has(Role::Price) || self.has(Role::Value))
    }

    /// Whether the trades have to be worked out from those.
    pub fn needs_pairing(&self) -> bool {
        self.lists_fills() && !self.has(Role::Profit)
    }

    /// Whether the visitor gave the column its role.
    pub fn is_chosen(&self, column: usize) -> bool {
        self.chosen[column]
    }

    fn is_free(&self, column: usize) -> bool {
        self.given[column].is_none()
    }

    fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.given.len()).filter(|column| self.is_free(*column))
    }

    /// To the column that fits and whose heading names the role best, unless some column has the role.
    fn give_best(&mut self, role: Role, fits: impl Fn(&Self, &Profile<'a>) -> bool) {
        let fitting = self.free().filter(|column| !self.has(role) && fits(self, &self.profiles[*column]));
        let rank = |column: &usize| {
            let heading = &self.profiles[*column].heading;
            std::cmp::Reverse((heading.names_clearly(role), heading.preference() as i8, heading.claim(role)))
        };
        if let Some(column) = fitting.min_by_key(rank) {
            self.given[column] = Some(role);
        }
    }

    fn give_times_and_sides(&mut self) {
        self.give_best(Role::Date, |_, profile| {
            let is_numbered =
                || profile.heading.names(Role::Date) && profile.mostly(|cell| WrittenDate::of_any(cell).is_some());
            profile.is_dates() || is_numbered()
        });
        self.give_best(Role::Time, |roles, profile| {
            let is_named = profile.heading.names(Role::Time) || profile.heading.text.is_empty();
            roles.has(Role::Date) && is_named && profile.is_times()
        });
        self.give_best(Role::Side, |_, profile| profile.is_sides());
    }
}
