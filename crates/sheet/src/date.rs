//! One cell's date and time: ISO, `03.01.2025`, `1/3/25`, `30-Apr-24 16:10`, `2025年1月3日`, or a serial number.

use serde::{Deserialize, Serialize};

use super::calendar::{DAY, year_before_era};
use super::clock::{Clock, with_colons};
use super::{Cell, Date, Mark, Moment, WrittenNumber, fold, month_named};

/// Excel's numbers for days in 1954 and in 2173.
const FIRST_SERIAL: f64 = 20_000.0;
pub(super) const LAST_SERIAL: f64 = 100_000.0;
const SERIAL_OF_1970: f64 = 25_569.0;

/// Which of a date's three numbers is which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DateOrder {
    /// `31/01/25`.
    DayFirst,
    /// `01/31/25`.
    MonthFirst,
    /// `25/01/31`.
    YearFirst,
}

/// A date whose three numbers may not yet be told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenDate {
    numbers: [u32; 3],
    /// Where the cell itself tells.
    order: Option<DateOrder>,
    /// From midnight, less the time zone's offset.
    time: i32,
    pub(super) has_dots: bool,
}

impl WrittenDate {
    /// A bare number is no date here.
    pub fn of(text: &str) -> Option<Self> {
        if !(5..=80).contains(&text.len()) || !text.contains(char::is_numeric) {
            return None;
        }
        if text.bytes().all(|byte| byte.is_ascii_digit() || b"-/.".contains(&byte)) {
            return Self::of_day(text, 0);
        }
        let text = with_western_year(with_colons(text));
        let Some(clock) = Clock::find(&text) else { return Self::of_day(&text, 0) };
        // Some programs write the time first, or before the year.
        Self::of_day(&text[..clock.start], clock.seconds)
            .or_else(|| Self::of_day(&[&text[..clock.start], &text[clock.end..]].join(" "), clock.seconds))
    }

    /// In a column that is known to hold dates, a number is `20250103`, Excel's serial, or Unix time.
    pub fn of_any(cell: Cell<'_>) -> Option<Self> {
        Self::of(cell.text).or_else(|| Self::of_number(WrittenNumber::of(cell)?))
    }

    /// In a column of prices, a month alone is a date too, and stands for its first day.
    pub fn of_day_or_month(cell: Cell<'_>) -> Option<Self> {
        Self::of(cell.text)
            .or_else(|| Self::of_month(&with_western_year(fold(cell.text))))
            .or_else(|| Self::of_any(cell))
    }

    /// `2015-01`, `2015年1月`, `201501`, `01/2015` or `Jan 2015`.
    fn of_month(text: &str) -> Option<Self> {
        let runs: Vec<_> = text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
        let (year, month) = match runs[..] {
            [year] if year.len() == 4 => (year, month_named(text)?),
            // A spreadsheet turns a month into `Jan-15`.
            [year] if year.len() == 2 && text.contains('-') => (year, month_named(text)?),
            [both] if both == text && both.len() == 6 => (&both[..4], both[4..].parse().ok()?),
            // As a number, October has lost its 0, so `2015.1` could be two months.
            [_, "1"] if text.ends_with(".1") => return None,
            [year, month] | [month, year] if year.len() == 4 && month.len() <= 2 => (year, month.parse().ok()?),
            _ => return None,
        };
        Some(Self::sure(Date::new(year.parse().ok()?, month, 1)?, 0))
    }

    fn of_number(number: WrittenNumber) -> Option<Self> {
        let value = number.value(Mark::Point);
        let seconds = match value {
            FIRST_SERIAL..LAST_SERIAL => ((value - SERIAL_OF_1970) * DAY as f64).round() as i64,
            17e6..22e6 => {
                let digits = value as u32;
                return Date::new(digits / 10_000, digits / 100 % 100, digits % 100).map(|date| Self::sure(date, 0));
            }
            5e8..5e9 => value as i64,
            5e11..5e12 => value as i64 / 1000,
            _ => return None,
        };
        Some(Self::sure(Date::after_1970(seconds.div_euclid(DAY))?, seconds.rem_euclid(DAY) as i32))
    }

    pub(super) fn sure(date: Date, time: i32) -> Self {
        let numbers = [date.year.into(), date.month.into(), date.day.into()];
        Self { numbers, order: Some(DateOrder::YearFirst), time, has_dots: false }
    }

    fn of_day(text: &str, time: i32) -> Option<Self> {
        let mut runs = text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
        let first_run = runs.next()?;
        let first: u32 = first_run.parse().ok()?;
        let second: u32 = runs.next()?.parse().ok()?;
        let Some(third_run) = runs.next() else {
            let month = month_named(text)?;
            let date = if first > 31 { Date::new(first, month, second) } else { Date::new(second, month, first) };
            return Some(Self::sure(date?, time));
        };
        let third: u32 = third_run.parse().ok()?;
        if first_run.len() == 4 || text.contains(['年', '년']) {
            return Some(Self::sure(Date::new(first, second, third)?, time));
        }
        let parted_by = |mark| text.matches(mark).count() >= 2;
        let is_date =
            runs.next().is_none() && matches!(third_run.len(), 2 | 4) && ['/', '.', '-'].into_iter().any(parted_by);
        let written = Self { numbers: [first, second, third], order: None, time, has_dots: parted_by('.') };
        (is_date && DateOrder::ALL.iter().any(|order| written.date(*order).is_some())).then_some(written)
    }

    /// The order matters only if the cell does not tell its own.
    pub fn moment(self, order: DateOrder) -> Option<Moment> {
        Some(self.date(order)?.at(self.time))
    }

    pub(super) fn date(self, order: DateOrder) -> Option<Date> {
        let [first, second, third] = self.numbers;
        match self.order.unwrap_or(order) {
            DateOrder::DayFirst => Date::new(third, second, first),
            DateOrder::MonthFirst => Date::new(third, first, second),
            DateOrder::YearFirst => Date::new(first, second, third),
        }
    }

    pub(super) fn tells_its_order(self) -> bool {
        self.order.is_some()
    }
}

impl DateOrder {
    /// In the order in which they are tried and offered.
    pub const ALL: [Self; 3] = [Self::DayFirst, Self::MonthFirst, Self::YearFirst];

    /// As it is stored with a file.
    pub fn word(self) -> &'static str {
        match self {
            Self::DayFirst => "dmy",
            Self::MonthFirst => "mdy",
            Self::YearFirst => "ymd",
        }
    }
}

/// `平成30年1月` as `2018年1月`, and `r7.1.3` as `2025.1.3`. The text is folded.
fn with_western_year(text: String) -> String {
    let western = || {
        let numbered = text.replacen("元年", "1年", 1);
        let (era, rest) = numbered.split_at(numbered.find(|letter: char| letter.is_ascii_digit())?);
        let (year, rest) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit())?);
        let year = year_before_era(era.trim())? + u32::from(year.parse::<u8>().ok()?);
        Some(format!("{year}{rest}"))
    };
    let may_name_an_era = text.starts_with(|letter: char| !letter.is_ascii() || matches!(letter, 'r' | 'h' | 's'));
    may_name_an_era.then(western).flatten().unwrap_or(text)
}
