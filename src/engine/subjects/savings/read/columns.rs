//! Which column of a price file has the dates, and which the price.

use crate::sheet::{Cell, Phrases, Table, Words, WrittenDate, WrittenNumber};

/// A column's contents are judged by this many cells, spread over its length.
const SAMPLE: usize = 200;

static DATE: Phrases =
    Phrases::new("date|day|month|time|timestamp|as of|datum|fecha|日付|基準日|年月|日時|営業日|取引日");
static UNADJUSTED: Phrases = Phrases::new("not adjusted|non adjusted|unadjusted|調整前|未調整|修正前");
static ADJUSTED_CLOSE: Phrases = Phrases::new("adj close|adjclose|adjusted close");
static ADJUSTED: Phrases = Phrases::new("adj|adjusted|reinvested|reinvestment|total return|tr|調整|修正|再投資|配当込");
static CLOSE: Phrases = Phrases::new(
    "close|closing|last|nav|net asset value|price|終値|基準価額|基準価格|schluss|schlusskurs|cierre|cloture|dernier|zuletzt|ultimo|zamkniecie",
);
static LEVEL: Phrases = Phrases::new("value|index|level|kurs|precio|cours|価格|価額|指数|株価");
static OTHER: Phrases = Phrases::new(
    "open|high|low|volume|vol|change|chg|%|yield|shares|assets|split|splits|始値|高値|安値|出来高|売買|前日比|騰落|純資産|口数",
);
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
        .or_else(|| columns().next().filter(|first| table.headings[*first].is_empty() && may_be_dates(*first)))
}

/// `None` if no column has the best claim alone.
pub(super) fn of_prices(table: &Table<'_>, dates: usize) -> Option<usize> {
    let mut claims = Vec::new();
    for (column, heading) in table.headings.iter().enumerate() {
        if column != dates && is_often(table, column, |cell| WrittenNumber::of(cell).is_some()) {
            claims.extend(claim(heading).map(|claim| (claim, column)));
        }
    }
    claims.sort_unstable();
    match claims[..] {
        [.., (second, _), (best, _)] if second == best => None,
        [.., (_, column)] => Some(column),
        [] => None,
    }
}
