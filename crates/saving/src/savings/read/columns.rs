//! Which column of a price file has the dates, and which the price.

use edgewise_sheet::{Cell, Date, Dates, Mark, Phrases, Table, Words, WrittenDate, WrittenNumber, month_named};

/// A column's contents are judged by this many cells, spread over its length.
const SAMPLE: usize = 200;

static DATE: Phrases = Phrases::new(
    "date|day|month|year|time|timestamp|period|as of|datum|fecha|data|дата|tarih|日付|基準日|年月|日時|営業日|取引日|日期",
);
static DAY: Phrases = Phrases::new("day|tag|día|jour|日");
static UNADJUSTED: Phrases = Phrases::new("not adjusted|non adjusted|unadjusted|調整前|未調整|修正前");
static ADJUSTED_CLOSE: Phrases = Phrases::new("adj close|adjclose|adjusted close");
static ADJUSTED: Phrases =
    Phrases::new("adj|adjusted|reinvested|reinvestment|total return|tr|調整|修正|再投資|配当込|复权|累计净值");
static CLOSE: Phrases = Phrases::new(
    "close|closing|last|nav|net asset value|price|終値|基準価額|基準価格|schluss|schlusskurs|cierre|cloture|dernier|zuletzt|ultimo|zamkniecie|\
     fechamento|chiusura|slot|закрытия|цена|şimdi|收盘|单位净值|종가",
);
static LEVEL: Phrases = Phrases::new("value|index|level|kurs|precio|cours|価格|価額|指数|株価");
static OTHER: Phrases = Phrases::new(
    "open|high|low|volume|vol|change|chg|%|yield|shares|assets|split|splits|始値|高値|安値|出来高|売買|前日比|騰落|純資産|口数",
);
static RETURNS: Phrases = Phrases::new("return|returns|rendite|リターン|収益率|騰落率");
static PAYOUT: Phrases = Phrases::new("dividend|dividends|distribution|gains|分配金|配当");

/// How surely a heading is the price. The best is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Unnamed,
    Level,
    Close,
    Adjusted,
    /// Some sites say of both closes that they are adjusted, one for splits alone.
    AdjustedClose,
}

fn claim(heading: &str) -> Option<Claim> {
    let words = Words::of(heading);
    let words = if words.has(&ADJUSTED) { words.without(|word| word.starts_with("split")) } else { words };
    if words.has(&OTHER) || words.has(&DATE) {
        return None;
    }
    // "NAV with dividends reinvested" is a price, so payouts are ruled out only after these.
    let in_order = [
        (&UNADJUSTED, Some(Claim::Close)),
        (&ADJUSTED_CLOSE, Some(Claim::AdjustedClose)),
        (&ADJUSTED, Some(Claim::Adjusted)),
        (&CLOSE, Some(Claim::Close)),
        (&PAYOUT, None),
        (&LEVEL, Some(Claim::Level)),
    ];
    in_order.into_iter().find(|(phrases, _)| words.has(phrases)).map_or(Some(Claim::Unnamed), |(_, claim)| claim)
}

pub(super) fn is_known(heading: &str) -> bool {
    Words::of(heading).has(&DATE) || claim(heading) > Some(Claim::Unnamed)
}

/// "Total return" alone names an index.
pub(super) fn names_returns(heading: &str) -> bool {
    let words = Words::of(heading);
    words.has(&RETURNS) && claim(heading) <= Some(Claim::Unnamed)
}

pub(super) fn is_adjusted(heading: &str) -> bool {
    claim(heading) >= Some(Claim::Adjusted)
}

/// In over a third of the rows, since many days may have no price.
fn is_often(table: &Table<'_>, column: usize, fits: impl Fn(Cell<'_>) -> bool) -> bool {
    let rows = table.body.iter().step_by(table.body.len().div_ceil(SAMPLE).max(1));
    3 * rows.clone().filter(|row| fits(row.cell(column))).count() > rows.count()
}

/// A bare number is a date only under a heading that says so, or in a first column with no heading.
pub(super) fn of_dates(table: &Table<'_>) -> Option<usize> {
    let columns = || 0..table.headings.len();
    let may_be_dates = |column: usize| is_often(table, column, |cell| WrittenDate::of_day_or_month(cell).is_some());
    let is_written = |cell: Cell<'_>| WrittenDate::of_day_or_month(cell).is_some() && WrittenNumber::of(cell).is_none();
    let named = columns().find(|column| Words::of(table.headings[*column]).has(&DATE) && may_be_dates(*column));
    named
        .or_else(|| columns().find(|column| is_often(table, *column, is_written)))
        .or_else(|| of_years(table).filter(|years| beside_years(table, *years).is_some()))
        .or_else(|| columns().next().filter(|first| table.headings[*first].is_empty() && may_be_dates(*first)))
}

pub(super) fn year_in(cell: Cell<'_>) -> Option<u32> {
    cell.text.trim_end_matches('年').parse().ok().filter(|year| (1700..2200).contains(year))
}

fn month_in(cell: Cell<'_>) -> Option<u32> {
    let number = cell.text.trim_start_matches('M').trim_end_matches('月').parse().ok();
    number.filter(|month| (1..=12).contains(month)).or_else(|| month_named(cell.text))
}

pub(super) fn of_years(table: &Table<'_>) -> Option<usize> {
    (0..table.headings.len()).find(|column| is_often(table, *column, |cell| year_in(cell).is_some()))
}

/// The column of months next to one of years.
fn beside_years(table: &Table<'_>, years: usize) -> Option<usize> {
    let is_months = |column: &usize| is_often(table, *column, |cell| month_in(cell).is_some());
    let neighbours = [Some(years + 1), years.checked_sub(1)].into_iter().flatten();
    neighbours.filter(|_| is_often(table, years, |cell| year_in(cell).is_some())).find(is_months)
}

/// For a table with a column for each month: January's to December's.
pub(super) fn of_months(table: &Table<'_>) -> Option<Vec<usize>> {
    let named: Vec<_> = table.headings.iter().map(|heading| month_in(Cell::of(heading))).collect();
    (1..=12).map(|month| named.iter().position(|own| *own == Some(month))).collect()
}

/// The dates in a column or, if it has only their years, in it and those beside it.
pub(super) fn dates_from(table: &Table<'_>, column: usize) -> Dates {
    let Some(months) = beside_years(table, column) else {
        return Dates::of_days_or_months(table.body.iter().map(|row| row.cell(column)));
    };
    let days = table.headings.iter().position(|heading| Words::of(heading).is(&DAY));
    Dates::known(table.body.iter().map(|row| {
        let day = days.map_or(Some(1), |days| row.cell(days).text.parse().ok());
        Date::new(year_in(row.cell(column))?, month_in(row.cell(months))?, day?)
    }))
}

/// Those with the best claim. A column of returns, which says so or goes below 0, is taken only if none holds prices.
pub(super) fn of_prices(table: &Table<'_>, dates: usize) -> Vec<usize> {
    let is_part_of_date = |column: usize| column == dates || beside_years(table, dates) == Some(column);
    let rank = |column: usize| {
        let value = |cell: Cell<'_>| WrittenNumber::of(cell).map(|number| number.value(Mark::Point));
        let values = table.body.iter().take(SAMPLE).filter_map(|row| value(row.cell(column)));
        let is_returns = values.filter(|value| *value < 0.0).count() > 1 || names_returns(table.headings[column]);
        let is_figures = !is_part_of_date(column) && is_often(table, column, |cell| value(cell).is_some());
        let as_prices = claim(table.headings[column]).filter(|_| !is_returns);
        (is_figures && (is_returns || as_prices.is_some())).then_some(as_prices)
    };
    let ranks: Vec<_> = (0..table.headings.len()).map(rank).collect();
    let best = ranks.iter().copied().max().flatten();
    (0..ranks.len()).filter(|column| best.is_some() && ranks[*column] == best).collect()
}
