//! Telling the rows that are bets from the totals, transfers and notes among them.

use edgewise_sheet::{Cell, Row, Table, WrittenDate, WrittenNumber, WrittenOdds};

use crate::results::read::columns::{Heading, Roles};
use crate::results::read::vocabulary::{Glossary, Marker, outcome_of_flag};
use crate::results::read::{Outcome, Reason, Role};

const AMOUNTS: [Role; 9] = [
    Role::Profit,
    Role::Balance,
    Role::Loss,
    Role::Returns,
    Role::Winnings,
    Role::Stake,
    Role::Liability,
    Role::Value,
    Role::Quantity,
];

/// What a row has that only a bet has, as a rule.
#[derive(Clone, Copy)]
struct Signs {
    date: bool,
    odds: bool,
    outcome: bool,
}

struct Sieve<'a, 'b> {
    table: &'b Table<'a>,
    roles: &'b Roles<'a>,
    date_column: Option<usize>,
    amount_columns: Vec<usize>,
    has_odds_or_results: bool,
    markers: Glossary<'a, Marker>,
}

/// A row that is no bet of the log.
#[derive(Clone, Copy)]
pub struct Unused<'a> {
    pub sheet: usize,
    pub row: Row<'a>,
    pub reason: Reason,
    pub stake: Option<f64>,
    pub profit: Option<f64>,
}

#[derive(Default)]
pub struct Sifted<'a> {
    /// Those that may be bets.
    pub rows: Vec<Row<'a>>,
    /// For each of them, an index into the tables.
    pub sheets: Vec<usize>,
    pub unused: Vec<Unused<'a>>,
}

pub fn sift<'a>(tables: &[Table<'a>], roles: &Roles<'a>) -> Sifted<'a> {
    let mut sifted = Sifted::default();
    for (sheet, table) in tables.iter().enumerate() {
        let reasons = if roles.suffice() { reasons(table, roles) } else { vec![None; table.body.len()] };
        let titles = table.titles.iter().map(|row| (row, Some(Reason::Title)));
        for (&row, reason) in titles.chain(table.body.iter().zip(reasons)) {
            match reason {
                Some(reason) => sifted.unused.push(unused(sheet, row, reason, roles)),
                None => {
                    sifted.rows.push(row);
                    sifted.sheets.push(sheet);
                }
            }
        }
    }
    sifted
}

fn unused<'a>(sheet: usize, row: Row<'a>, reason: Reason, roles: &Roles<'_>) -> Unused<'a> {
    // The cells of such a row are not under their headings.
    let is_in_place = !matches!(reason, Reason::Title | Reason::OtherTable | Reason::Shifted);
    let amount = |role| roles.amount_in(row, roles.column(role).filter(|_| is_in_place)?);
    let paid = amount(Role::Returns).or(amount(Role::Winnings));
    Unused { sheet, row, reason, stake: amount(Role::Stake).map(f64::abs), profit: amount(Role::Profit).or(paid) }
}

/// For each row of the body, why it is no bet.
fn reasons<'a>(table: &Table<'a>, roles: &Roles<'a>) -> Vec<Option<Reason>> {
    let signs = signs(table, roles);
    let mut sieve = Sieve {
        table,
        roles,
        date_column: roles.column(Role::Date),
        amount_columns: AMOUNTS.iter().flat_map(|role| roles.columns(*role)).collect(),
        has_odds_or_results: roles.has(Role::Odds) || roles.has(Role::Result),
        markers: Glossary::new(Marker::of),
    };
    let mut reasons = Vec::with_capacity(signs.len());
    let mut has_begun = false;
    let mut is_in_other_table = false;
    for (row, signs) in table.body.iter().zip(&signs) {
        let reason = if table.repeats_headings(*row) {
            is_in_other_table = false;
            Some(Reason::Headings)
        } else if is_in_other_table || (has_begun && Heading::are_in(*row)) {
            is_in_other_table = true;
            Some(Reason::OtherTable)
        } else {
            sieve.reason(*row, *signs)
        };
        has_begun |= reason.is_none();
        reasons.push(reason);
    }
    sieve.mark_subtotals(&signs, &mut reasons);
    sieve.mark_footer(&signs, &mut reasons);
    reasons
}

fn signs<'a>(table: &Table<'a>, roles: &Roles<'a>) -> Vec<Signs> {
    let [dates, odds, results] = [Role::Date, Role::Odds, Role::Result].map(|role| roles.column(role));
    let mut outcomes = Glossary::new(outcome_of_flag);
    let of_row = |row: &Row<'a>| Signs {
        date: dates.is_some_and(|column| WrittenDate::of_any(row.cell(column)).is_some()),
        odds: odds.is_some_and(|column| WrittenOdds::of(row.cell(column)).is_some()),
        outcome: results
            .and_then(|column| outcomes.get(row.cell(column)))
            .is_some_and(|found| found != Outcome::Settled),
    };
    table.body.iter().map(of_row).collect()
}

fn has_digits(cell: Cell<'_>) -> bool {
    cell.text.contains(char::is_numeric)
}

impl<'a> Sieve<'a, '_> {
    fn reason(&mut self, row: Row<'a>, signs: Signs) -> Option<Reason> {
        // A market may be called "Total", and a horse "Safe Deposit".
        let is_whole = row.cells().len() >= self.table.headings.len();
        let is_staked_and_paid = || {
            let has = |column: Option<usize>| {
                column.and_then(|column| self.roles.amount_in(row, column)).is_some_and(|amount| amount != 0.0)
            };
            has(self.roles.column(Role::Quantity))
                || (has(self.roles.column(Role::Stake)) && has(self.roles.amount_column()))
        };
        let is_surely_bet =
            (signs.odds && (signs.date || signs.outcome || is_whole)) || (signs.date && is_staked_and_paid());
        if !is_surely_bet && let Some(reason) = self.by_marker(row, signs) {
            return Some(reason);
        }
        let amounts = || self.amount_columns.iter().map(|column| row.cell(*column));
        let is_share = |cell: Cell<'_>| cell.text.ends_with('%') && self.has_odds_or_results;
        let has_amount = amounts().any(|cell| WrittenNumber::of(cell).is_some() && !is_share(cell));
        let has_words_for_date =
            self.date_column.is_some_and(|column| row.cell(column).text.contains(char::is_alphabetic));
        if !signs.date && !signs.outcome && (!has_amount || (has_words_for_date && !signs.odds)) {
            // In a plain list, only the shape of a cell tells a slip of the pen from a note.
            let is_slip = amounts().any(|cell| {
                cell.text.starts_with(|letter: char| letter.is_numeric() || letter == '-') && has_digits(cell)
            });
            let is_shifted = self.table.is_shifted(row);
            return Some(if is_shifted {
                Reason::Shifted
            } else if is_slip && !has_words_for_date {
                Reason::BadAmount
            } else {
                Reason::Note
            });
        }
        if !has_amount && !signs.odds && !signs.outcome && row.cells().len() == 1 {
            return Some(Reason::Note);
        }
        self.table.is_shifted(row).then_some(Reason::Shifted)
    }

    fn by_marker(&mut self, row: Row<'a>, signs: Signs) -> Option<Reason> {
        for (place, cell) in row.cells().enumerate() {
            if !cell.text.contains(char::is_alphabetic) || (signs.date && cell.text.starts_with(char::is_numeric)) {
                continue;
            }
            match self.markers.get(cell) {
                Some(Marker::Transfer) if !signs.odds && !self.is_won_or_lost(row) => return Some(Reason::Transfer),
                Some(Marker::Total) if !signs.outcome => {
                    // A total's name comes first, or next to its date. Further on, it is that of a table beside the
                    // log.
                    let is_dated_bet = signs.date && (!self.has_odds_or_results || place > 1);
                    let is_market = self.date_column.is_none() && (place > 0 || self.is_market(cell));
                    if !is_dated_bet && !is_market {
                        return Some(Reason::Total);
                    }
                }
                _ => {}
            }
        }
        None
    }

    fn is_won_or_lost(&self, row: Row<'_>) -> bool {
        let outcome = self.roles.column(Role::Result).and_then(|column| outcome_of_flag(row.cell(column).text));
        outcome.is_some_and(|outcome| outcome.is_win() || outcome.is_loss())
    }

    /// A name that a fifth of the rows have is no total's.
    fn is_market(&self, cell: Cell<'_>) -> bool {
        self.roles.profiles.iter().any(|profile| {
            let count = profile.cells.iter().filter(|other| **other == cell).count();
            count > 1 && 5 * count > profile.cells.len()
        })
    }

    /// Rows that lack what the bets before them have, and add those bets up.
    fn mark_subtotals(&self, signs: &[Signs], reasons: &mut [Option<Reason>]) {
        let Some(&column) = self.amount_columns.first() else { return };
        let mut run = Vec::new();
        for ((row, signs), reason) in self.table.body.iter().zip(signs).zip(reasons) {
            let amount = self.roles.amount_in(*row, column);
            if reason.is_none() && (signs.date || signs.odds || signs.outcome) {
                run.push(amount.unwrap_or_default());
            } else if let Some(amount) = amount.filter(|_| !run.is_empty()) {
                let adds_up = (amount - run.drain(..).sum::<f64>()).abs() < 0.011;
                *reason = reason.or((adds_up && self.has_odds_or_results).then_some(Reason::Total));
            }
        }
    }

    /// Figures below the last bet that are set apart from it, or that add the bets up.
    fn mark_footer(&self, signs: &[Signs], reasons: &mut [Option<Reason>]) {
        let body = &self.table.body;
        let Some(column) = self.amount_columns.first() else { return };
        let last_bet =
            signs.iter().zip(&*reasons).rposition(|(signs, reason)| (signs.date || signs.outcome) && reason.is_none());
        let start = last_bet.map_or(body.len().saturating_sub(1), |last| last + 1).max(1);
        if start >= body.len() {
            return;
        }
        let amount = |row: &Row<'_>| self.roles.amount_in(*row, *column);
        let bets = body[..start].iter().zip(&*reasons).filter(|(_, reason)| reason.is_none());
        let mut sum: f64 = bets.filter_map(|(row, _)| amount(row)).sum();
        let usual_cells = body[start - 1].cells().len();
        let mut is_below_total = false;
        for index in start..body.len() {
            let row = body[index];
            let is_apart = row.number > body[index - 1].number + 1;
            let is_sum = index > 1 && amount(&row).is_some_and(|amount| (amount - sum).abs() < 0.011);
            if reasons[index].is_none() {
                if is_sum && (is_apart || row.cells().len() < usual_cells) {
                    reasons[index] = Some(Reason::Total);
                } else if last_bet.is_some() && is_below_total && !signs[index].odds {
                    reasons[index] = Some(Reason::Note);
                } else {
                    sum += amount(&row).unwrap_or_default();
                }
            }
            is_below_total |= reasons[index] == Some(Reason::Total);
        }
    }
}
