//! From a file's bytes to the last known price of each month.

use super::super::fields::{FEWEST_MONTHS, MOST_MONTHS};
use super::super::prices::LEVELS;
use super::super::{Month, Prices};
use super::{Choices, Layout, Unreadable, columns};
use crate::foundation::link::excerpt;
use crate::sheet::{self, Cell, Dates, Mark, Moment, Numbers, Row, Sheet, Table};

/// No fund moves by this factor in a month. A split, a change of unit or a misread number does.
const LARGEST_MOVE: f64 = 8.0;
/// A file may lack one in so many of its rows or its months.
const TOLERATED: usize = 5;

struct Quote {
    row: u32,
    moment: Moment,
    price: f64,
}

pub(super) fn read(bytes: &[u8], choices: &Choices, layout: &mut Layout) -> Result<Prices, Unreadable> {
    let sheets = sheet::open(bytes)?;
    let sheet = choose_sheet(&sheets, choices);
    layout.in_use.sheet = Some(sheet.name.clone()).filter(|_| sheets.len() > 1);
    layout.sheets = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let table = Table::find(&sheet.grid, columns::is_known)?;
    layout.headings = table.headings.iter().map(|heading| excerpt(heading)).collect();

    let chosen = |column: Option<usize>| column.filter(|column| *column < table.headings.len());
    layout.in_use.date_column = chosen(choices.date_column).or_else(|| columns::of_dates(&table));
    let date_column = layout.in_use.date_column.ok_or(Unreadable::NoDates)?;
    layout.in_use.price_column = chosen(choices.price_column).or_else(|| columns::of_prices(&table, date_column));
    let price_column = layout.in_use.price_column.ok_or(Unreadable::NoPrices)?;
    layout.is_adjusted = columns::is_adjusted(table.headings[price_column]);

    let moments = moments(&table, date_column, choices, layout)?;
    let prices = prices(&table, price_column, sheet.grid.delimiter, choices, layout)?;
    let mut quotes = Vec::new();
    let mut faulty = Vec::new();
    for ((row, moment), price) in table.body.iter().zip(moments).zip(prices) {
        match (moment, price.filter(|price| LEVELS.contains(price))) {
            _ if table.is_shifted(*row) => faulty.push(row.number),
            (Some(moment), Some(price)) => quotes.push(Quote { row: row.number, moment, price }),
            (Some(_), None) if is_missing(row.cell(price_column)) => layout.unpriced += 1,
            (None, None) => layout.undated += 1,
            (Some(_), None) | (None, Some(_)) => faulty.push(row.number),
        }
    }
    if faulty.len() * TOLERATED > faulty.len() + quotes.len() {
        return Err(Unreadable::ManyFaults { count: faulty.len() as u32, row: faulty[0] });
    }
    layout.undated += faulty.len() as u32;
    by_month(quotes, layout)
}

/// The one that was chosen, or else the first that has dates and prices.
fn choose_sheet<'a>(sheets: &'a [Sheet], choices: &Choices) -> &'a Sheet {
    let has_prices = |sheet: &&Sheet| {
        let Ok(table) = Table::find(&sheet.grid, columns::is_known) else { return false };
        table.body.len() >= FEWEST_MONTHS && columns::of_dates(&table).is_some()
    };
    let chosen = sheets.iter().find(|sheet| Some(&sheet.name) == choices.sheet.as_ref());
    chosen.or_else(|| sheets.iter().find(|sheet| sheets.len() > 1 && has_prices(sheet))).unwrap_or(&sheets[0])
}

/// Exports write a day with no price as `null`, a dot, a dash or 0.
fn is_missing(cell: Cell<'_>) -> bool {
    !cell.text.contains(|letter: char| letter.is_numeric() && letter != '0')
}

fn quoted(row: Row<'_>, column: usize) -> (u32, String) {
    (row.number, excerpt(row.cell(column).text))
}

fn moments(
    table: &Table<'_>,
    column: usize,
    choices: &Choices,
    layout: &mut Layout,
) -> Result<Vec<Option<Moment>>, Unreadable> {
    let dates = Dates::of_days_or_months(table.body.iter().map(|row| row.cell(column)));
    let orders = dates.orders();
    layout.date_orders = if orders.len() > 1 { orders.clone() } else { Vec::new() };
    // A price on the first of each month is in order either way, but only one way leaves no month out.
    let gapless: Vec<_> = orders.iter().copied().filter(|order| has_every_month(dates.moments(*order))).collect();
    let by_months = if let [only] = gapless[..] { Some(only) } else { None };
    layout.in_use.dates = choices.dates.or(by_months).or(dates.likely_order());
    match (layout.in_use.dates, dates.first_in_doubt()) {
        (Some(order), _) => Ok(dates.moments(order)),
        (None, None) => Ok(dates.moments(orders[0])),
        (None, Some(place)) => {
            let (row, value) = quoted(table.body[place], column);
            Err(Unreadable::DoubtfulDate { row, value })
        }
    }
}

fn has_every_month(moments: Vec<Option<Moment>>) -> bool {
    let mut months: Vec<_> = moments.into_iter().flatten().map(month_of).collect();
    months.sort_unstable();
    months.len() >= FEWEST_MONTHS && months.windows(2).all(|pair| pair[1].since(pair[0]) <= 1)
}

fn prices(
    table: &Table<'_>,
    column: usize,
    delimiter: Option<u8>,
    choices: &Choices,
    layout: &mut Layout,
) -> Result<Vec<Option<f64>>, Unreadable> {
    let numbers = Numbers::of(table.body.iter().map(|row| row.cell(column)));
    let Some(place) = numbers.first_in_doubt() else { return Ok(numbers.values(Mark::Point)) };
    // Where every price is read a thousand times too large or too small, no growth changes.
    if numbers.each().all(|number| number.mark_if_grouped().is_some()) {
        return Ok(numbers.values(Mark::Point));
    }
    layout.has_marks = true;
    layout.in_use.decimals =
        choices.decimals.or(numbers.mark_by_habit()).or((delimiter == Some(b',')).then_some(Mark::Point));
    let (row, value) = quoted(table.body[place], column);
    layout.in_use.decimals.map(|mark| numbers.values(mark)).ok_or(Unreadable::DoubtfulNumber { row, value })
}

fn month_of(moment: Moment) -> Month {
    Month::new(moment.date.year, moment.date.month)
}

fn by_month(mut quotes: Vec<Quote>, layout: &mut Layout) -> Result<Prices, Unreadable> {
    quotes.sort_by_key(|quote| (quote.moment.date, quote.moment.seconds));
    if let Some(pair) =
        quotes.windows(2).find(|pair| pair[0].moment == pair[1].moment && pair[0].price != pair[1].price)
    {
        return Err(Unreadable::TwoPrices { row: pair[1].row });
    }
    let (Some(first), Some(last)) = (quotes.first(), quotes.last()) else { return Err(Unreadable::Length(0)) };
    let first = month_of(first.moment);
    let months = month_of(last.moment).since(first) + 1;
    if !(FEWEST_MONTHS..=MOST_MONTHS).contains(&months) {
        return Err(Unreadable::Length(months));
    }

    let mut known = vec![None; months];
    for quote in &quotes {
        known[month_of(quote.moment).since(first)] = Some(quote.price);
    }
    let missing = known.iter().filter(|price| price.is_none()).count();
    if missing * TOLERATED > months {
        return Err(Unreadable::Sparse { missing: missing as u32, months: months as u32 });
    }
    layout.filled = missing as u32;
    let mut levels: Vec<f64> = Vec::new();
    for (month, price) in known.into_iter().enumerate() {
        let from = levels.last().copied().or(price).unwrap_or_default();
        let to = price.unwrap_or(from);
        if to > LARGEST_MOVE * from || from > LARGEST_MOVE * to {
            return Err(Unreadable::Jump { month: first.plus(month), from, to });
        }
        levels.push(to);
    }
    Ok(Prices { first, levels })
}
