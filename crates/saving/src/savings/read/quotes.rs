//! A table's rows as dated prices.

use edgewise_core::link::excerpt;
use edgewise_sheet::{Cell, Date, DateOrder, Dates, Mark, Measure, Moment, Numbers, Row, Table};
use indexmap::IndexSet;

use super::price_file::Doubts;
use super::{Choices, Correction, Doubt, Figures, Layout, Unreadable, columns};
use crate::savings::Month;
use crate::savings::fields::FEWEST_MONTHS;
use crate::savings::past::LEVELS;

/// A file may lack one in so many of its rows or its months.
pub(super) const TOLERATED: usize = 5;
/// A question offers no more. Any other can be chosen from the list.
const MOST_ANSWERS: usize = 5;
const MOST_FUNDS: usize = 200;
/// Returns that are, as a rule, larger than this are in percent.
const LARGEST_USUAL_SHARE: f64 = 0.12;

#[derive(Clone, Copy)]
pub(super) struct Quote {
    pub row: u32,
    pub moment: Moment,
    pub price: f64,
}

/// The cell that should hold a price, with its row and its date.
struct Entry<'a> {
    row: Row<'a>,
    moment: Option<Moment>,
    cell: Cell<'a>,
}

pub(super) struct QuoteReader<'s, 'a> {
    pub table: &'s Table<'a>,
    pub choices: &'s Choices,
    pub layout: &'s mut Layout,
    pub doubts: &'s mut Doubts,
}

impl Quote {
    pub fn month(&self) -> Month {
        month_of(self.moment)
    }
}

fn month_of(moment: Moment) -> Month {
    Month::new(moment.date.year, moment.date.month)
}

impl<'a> QuoteReader<'_, 'a> {
    /// Oldest first.
    pub fn quotes(&mut self) -> Result<Vec<Quote>, Unreadable> {
        let entries = match columns::of_months(self.table).filter(|_| self.choices.price_column.is_none()) {
            Some(months) => self.entries_by_year(&months)?,
            None => self.entries_by_row()?,
        };
        let numbers = Numbers::of(entries.iter().map(|entry| entry.cell));
        let values = self.values(&numbers, &entries);
        let figures = self.figures(&numbers, &values);
        let mut quotes = Vec::new();
        let mut faulty = Vec::new();
        for (Entry { row, moment, cell }, value) in entries.into_iter().zip(values) {
            match (moment, value.filter(|value| figures != Figures::Prices || LEVELS.contains(value))) {
                _ if self.table.is_shifted(row) => faulty.push(row.number),
                (Some(moment), Some(price)) => quotes.push(Quote { row: row.number, moment, price }),
                (Some(_), None) if is_missing(cell) => self.layout.unpriced += 1,
                // Words above the first price are titles, and no loss.
                (None, None) if quotes.is_empty() => {}
                (None, None) => self.layout.undated += 1,
                (Some(_), None) | (None, Some(_)) => faulty.push(row.number),
            }
        }
        if faulty.len() * TOLERATED > faulty.len() + quotes.len() {
            return Err(Unreadable::ManyFaults { count: faulty.len() as u32, row: faulty[0] });
        }
        self.layout.undated += faulty.len() as u32;
        quotes.sort_by_key(|quote| (quote.moment.date, quote.moment.seconds));
        if let Some(pair) =
            quotes.windows(2).find(|pair| pair[0].moment == pair[1].moment && pair[0].price != pair[1].price)
        {
            return Err(Unreadable::TwoPrices { row: pair[1].row });
        }
        match figures {
            Figures::Prices => Ok(quotes),
            Figures::Percents => compounded(quotes, 100.0),
            Figures::Shares => compounded(quotes, 1.0),
        }
    }

    fn chosen(&self, column: Option<usize>) -> Option<usize> {
        column.filter(|column| *column < self.table.headings.len())
    }

    fn raise(&mut self, doubt: Doubt, answers: impl Iterator<Item = Correction>) {
        self.doubts.push((doubt, answers.take(MOST_ANSWERS).map(|answer| vec![answer]).collect()));
    }

    /// For a table with a row for each year, and these columns for its months.
    fn entries_by_year(&mut self, months: &[usize]) -> Result<Vec<Entry<'a>>, Unreadable> {
        let years = self
            .chosen(self.choices.date_column)
            .or_else(|| columns::of_years(self.table))
            .ok_or(Unreadable::NoDates)?;
        self.layout.in_use.date_column = Some(years);
        let of_row = |row: &Row<'a>| {
            let row = *row;
            let year = columns::year_in(row.cell(years));
            let moment = move |month| Some(Date::new(year?, month, 1)?.at(0));
            (1..).zip(months).map(move |(month, column)| Entry { row, moment: moment(month), cell: row.cell(*column) })
        };
        Ok(self.table.body.iter().flat_map(of_row).collect())
    }

    fn entries_by_row(&mut self) -> Result<Vec<Entry<'a>>, Unreadable> {
        let dates = self
            .chosen(self.choices.date_column)
            .or_else(|| columns::of_dates(self.table))
            .ok_or(Unreadable::NoDates)?;
        self.layout.in_use.date_column = Some(dates);
        let prices = self.price_column(dates)?;
        self.layout.in_use.price_column = Some(prices);
        self.layout.is_adjusted = columns::is_adjusted(self.table.headings[prices]);
        let moments = self.moments(dates);
        let entries =
            self.table.body.iter().zip(moments).map(|(&row, moment)| Entry { row, moment, cell: row.cell(prices) });
        Ok(self.of_one_fund(entries.collect()))
    }

    fn price_column(&mut self, dates: usize) -> Result<usize, Unreadable> {
        if let Some(chosen) = self.chosen(self.choices.price_column) {
            return Ok(chosen);
        }
        let likeliest = columns::of_prices(self.table, dates);
        if likeliest.len() > 1 {
            self.raise(Doubt::Column, likeliest.iter().copied().map(Correction::PriceColumn));
        }
        likeliest.first().copied().ok_or(Unreadable::NoPrices)
    }

    fn moments(&mut self, column: usize) -> Vec<Option<Moment>> {
        let dates = columns::dates_from(self.table, column);
        let orders = dates.orders();
        let Some(place) = dates.first_in_doubt() else { return dates.moments(orders[0]) };
        // A price on the first of each month is in order either way, but only one way leaves no month out.
        let gapless: Vec<_> = orders.iter().copied().filter(|order| has_every_month(&dates, *order)).collect();
        let by_months = if let [only] = gapless[..] { Some(only) } else { None };
        let order = self.choices.dates.or(by_months).or(dates.likely_order());
        if order.is_none() {
            let row = self.table.body[place];
            let doubt = Doubt::Date { row: row.number, text: excerpt(row.cell(column).text) };
            self.raise(doubt, orders.iter().copied().map(Correction::Dates));
        }
        self.layout.in_use.dates = order;
        let moments = dates.moments(order.unwrap_or(orders[0]));
        self.layout.date_orders = orders;
        moments
    }

    /// Where dates come again, and some column tells those rows apart.
    fn of_one_fund(&mut self, mut entries: Vec<Entry<'a>>) -> Vec<Entry<'a>> {
        let dated = || entries.iter().filter_map(|entry| Some((entry.moment?.seconds, entry.row)));
        let mut times: Vec<_> = dated().map(|(time, _)| time).collect();
        times.sort_unstable();
        if TOLERATED * times.windows(2).filter(|pair| pair[0] == pair[1]).count() <= times.len() {
            return entries;
        }
        let names_in = |column: usize| {
            let mut names = IndexSet::new();
            let mut keys = Vec::new();
            for (time, row) in dated() {
                keys.push((time, names.insert_full(row.cell(column).text).0));
                if names.len() > MOST_FUNDS.min(times.len() / FEWEST_MONTHS) {
                    return None;
                }
            }
            keys.sort_unstable();
            keys.windows(2).all(|pair| pair[0] != pair[1]).then_some((column, names))
        };
        let Some((column, names)) = (0..self.table.headings.len()).find_map(names_in) else { return entries };
        let chosen = self
            .choices
            .fund
            .as_ref()
            .and_then(|(own, name)| names.get(name.as_str()).filter(|_| *own == column))
            .copied();
        if chosen.is_none() {
            self.raise(Doubt::Fund, names.iter().map(|name| Correction::Fund(column, (*name).to_owned())));
        }
        self.layout.in_use.fund = chosen.map(|name| (column, name.to_owned()));
        self.layout.funds = Some((column, names.iter().map(|name| (*name).to_owned()).collect()));
        entries.retain(|entry| entry.row.cell(column).text == chosen.unwrap_or(names[0]));
        entries
    }

    fn values(&mut self, numbers: &Numbers, entries: &[Entry<'_>]) -> Vec<Option<f64>> {
        let Some(place) = numbers.first_in_doubt() else { return numbers.values(Mark::Point) };
        self.layout.has_marks = true;
        let by_delimiter = (self.table.delimiter == Some(b',')).then_some(Mark::Point);
        let mark = self.choices.decimals.or(numbers.mark_by_habit()).or(by_delimiter);
        if mark.is_none() {
            let Entry { row, cell, .. } = &entries[place];
            self.raise(
                Doubt::Number { row: row.number, text: excerpt(cell.text) },
                Mark::ALL.into_iter().map(Correction::Decimals),
            );
        }
        self.layout.in_use.decimals = mark;
        numbers.values(mark.unwrap_or(Mark::Point))
    }

    /// No price is below 0.
    fn figures(&mut self, numbers: &Numbers, values: &[Option<f64>]) -> Figures {
        let mut sizes: Vec<_> = values.iter().flatten().map(|value| value.abs()).collect();
        sizes.sort_unstable_by(f64::total_cmp);
        let falls = values.iter().flatten().filter(|value| **value < 0.0).count();
        let heading = self.layout.in_use.price_column.and_then(|column| self.table.headings.get(column)).unwrap_or(&"");
        let is_marked = heading.contains('%') || numbers.each().any(|number| number.measure == Measure::Percent);
        let are_returns = 4 * TOLERATED * falls > sizes.len() || columns::names_returns(heading);
        let evident = match sizes.get(sizes.len() / 2).filter(|_| are_returns) {
            None => Figures::Prices,
            Some(median) if is_marked || *median > LARGEST_USUAL_SHARE => Figures::Percents,
            Some(_) => Figures::Shares,
        };
        if self.choices.figures.is_none() && evident != Figures::Prices {
            self.raise(Doubt::Returns, [Correction::Figures(evident)].into_iter());
        }
        *self.layout.in_use.figures.insert(self.choices.figures.unwrap_or(evident))
    }
}

/// Exports write a day with no price as `null`, a dot, a dash or 0.
fn is_missing(cell: Cell<'_>) -> bool {
    !cell.text.contains(|letter: char| letter.is_numeric() && letter != '0')
}

fn has_every_month(dates: &Dates, order: DateOrder) -> bool {
    let mut months: Vec<_> = dates.moments(order).into_iter().flatten().map(month_of).collect();
    months.sort_unstable();
    months.len() >= FEWEST_MONTHS && months.windows(2).all(|pair| pair[1].since(pair[0]) <= 1)
}

/// Returns as the prices that they give, from 100 in the month before. `whole` is a return of 100%.
fn compounded(mut returns: Vec<Quote>, whole: f64) -> Result<Vec<Quote>, Unreadable> {
    returns.dedup_by_key(|quote| quote.moment);
    let Some(&first) = returns.first() else { return Ok(returns) };
    let Date { year, month, .. } = first.moment.date;
    let before = if month == 1 {
        Date::new(u32::from(year) - 1, 12, 1)
    } else {
        Date::new(year.into(), u32::from(month) - 1, 1)
    };
    let mut level = 100.0;
    let mut prices = Vec::from_iter(before.map(|date| Quote { moment: date.at(0), price: level, ..first }));
    for quote in returns {
        let next = level * (1.0 + quote.price / whole);
        if !LEVELS.contains(&next) {
            return Err(Unreadable::Jump { month: quote.month(), from: level, to: next });
        }
        level = next;
        prices.push(Quote { price: level, ..quote });
    }
    Ok(prices)
}
