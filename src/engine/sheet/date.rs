//! One cell's date and time: ISO, `03.01.2025`, `1/3/25`, `30-Apr-24 16:10`, `2025年1月3日`, or a serial number.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Mark, Words, WrittenNumber};
use crate::foundation::link::normalise;

const DAY: i64 = 86_400;
/// Excel's numbers for days in 1954 and in 2173.
const FIRST_SERIAL: f64 = 20_000.0;
pub(super) const LAST_SERIAL: f64 = 100_000.0;
const SERIAL_OF_1970: f64 = 25_569.0;
const YEAR_BEFORE_REIWA: u32 = 2018;
/// In English, German, Spanish and French. Three letters of one are enough.
const MONTHS: [&str; 12] = [
    "january januar enero janvier",
    "february februar febrero fevrier",
    "march marz mrz marzo mars",
    "april abril avril",
    "may mai mayo",
    "june juni junio juin",
    "july juli julio juillet",
    "august agosto aout",
    "september septiembre septembre",
    "october oktober octubre octobre",
    "november noviembre novembre",
    "december dezember diciembre decembre",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// As it was written, in whatever time zone.
    pub date: Date,
    /// Since 1970, for putting moments in order.
    pub seconds: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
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

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl Date {
    fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let year = match year {
            0..70 => 2000 + year,
            70..100 => 1900 + year,
            1900..2200 => year,
            _ => return None,
        };
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = match month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => return None,
        };
        (1..=length).contains(&day).then_some(Self { year: year as u16, month: month as u8, day: day as u8 })
    }

    /// Years are counted from March here, so that a leap day comes last.
    pub fn days_since_1970(self) -> i64 {
        let year = i64::from(self.year) - i64::from(self.month < 3);
        let month = (i64::from(self.month) + 9) % 12;
        365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + i64::from(self.day) - 719_469
    }

    fn after_1970(days: i64) -> Option<Self> {
        let latest_year = (1971 + days / 365) as u32;
        let months = (latest_year - 3..=latest_year).flat_map(|year| (1..=12).map(move |month| (year, month)));
        let mut firsts = months.rev().filter_map(|(year, month)| Self::new(year, month, 1));
        let first = firsts.find(|first| first.days_since_1970() <= days)?;
        Some(Self { day: (1 + days - first.days_since_1970()) as u8, ..first })
    }
}

impl WrittenDate {
    /// A bare number is no date here.
    pub fn of(text: &str) -> Option<Self> {
        if !(5..=80).contains(&text.len()) || !text.contains(char::is_numeric) {
            return None;
        }
        let text = with_colons(normalise(text));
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
        Self::of_any(cell).or_else(|| Self::of_month(&normalise(cell.text)))
    }

    /// `2015-01`, `2015年1月`, `201501`, `01/2015` or `Jan 2015`.
    fn of_month(text: &str) -> Option<Self> {
        let runs: Vec<_> = text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
        let (year, month) = match runs[..] {
            [year] if year.len() == 4 => (year, named_month(text)?),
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
            19e6..22e6 => {
                let digits = value as u32;
                return Date::new(digits / 10_000, digits / 100 % 100, digits % 100).map(|date| Self::sure(date, 0));
            }
            5e8..5e9 => value as i64,
            5e11..5e12 => value as i64 / 1000,
            _ => return None,
        };
        Some(Self::sure(Date::after_1970(seconds.div_euclid(DAY))?, seconds.rem_euclid(DAY) as i32))
    }

    fn sure(date: Date, time: i32) -> Self {
        let numbers = [date.year.into(), date.month.into(), date.day.into()];
        Self { numbers, order: Some(DateOrder::YearFirst), time, has_dots: false }
    }

    fn of_day(text: &str, time: i32) -> Option<Self> {
        let mut runs = text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
        let first_run = runs.next()?;
        let first: u32 = first_run.parse().ok()?;
        let second: u32 = runs.next()?.parse().ok()?;
        let Some(third_run) = runs.next() else {
            let month = named_month(text)?;
            let date = if first > 31 { Date::new(first, month, second) } else { Date::new(second, month, first) };
            return Some(Self::sure(date?, time));
        };
        let third: u32 = third_run.parse().ok()?;
        let is_reiwa =
            text.starts_with("令和") || text.strip_prefix('r').is_some_and(|rest| rest.starts_with(first_run));
        if is_reiwa || first_run.len() == 4 || text.contains('年') {
            let year = if is_reiwa { first.saturating_add(YEAR_BEFORE_REIWA) } else { first };
            return Some(Self::sure(Date::new(year, second, third)?, time));
        }
        let parted_by = |mark| text.matches(mark).count() >= 2;
        let is_date =
            runs.next().is_none() && matches!(third_run.len(), 2 | 4) && ['/', '.', '-'].into_iter().any(parted_by);
        let written = Self { numbers: [first, second, third], order: None, time, has_dots: parted_by('.') };
        (is_date && DateOrder::ALL.iter().any(|order| written.moment(*order).is_some())).then_some(written)
    }

    /// The order matters only if the cell does not tell its own.
    pub fn moment(self, order: DateOrder) -> Option<Moment> {
        let [first, second, third] = self.numbers;
        let date = match self.order.unwrap_or(order) {
            DateOrder::DayFirst => Date::new(third, second, first),
            DateOrder::MonthFirst => Date::new(third, first, second),
            DateOrder::YearFirst => Date::new(first, second, third),
        }?;
        Some(Moment { date, seconds: date.days_since_1970() * DAY + i64::from(self.time) })
    }
}

impl Moment {
    /// The same day, at so many seconds from midnight.
    pub fn at(self, time: i32) -> Self {
        Self { date: self.date, seconds: self.date.days_since_1970() * DAY + i64::from(time) }
    }
}

impl DateOrder {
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

/// The last, since `mar` is also a Tuesday.
fn named_month(text: &str) -> Option<u32> {
    if !text.contains(char::is_alphabetic) {
        return None;
    }
    let words = Words::of(text);
    let letters = words.each().map(|word| word.trim_matches(char::is_numeric)).filter(|word| word.len() >= 3);
    let month_of = |word| MONTHS.iter().position(|names| names.split(' ').any(|name| name.starts_with(word)));
    letters.filter_map(month_of).last().map(|index| index as u32 + 1)
}

fn with_colons(text: String) -> String {
    if text.contains('時') { text.replace(['時', '分'], ":") } else { text }
}

/// In seconds, for a cell with nothing but a time in it.
pub fn time_of_day(text: &str) -> Option<i32> {
    let text = with_colons(normalise(text));
    Clock::find(&text).filter(|clock| !text[..clock.start].contains(char::is_numeric)).map(|clock| clock.seconds)
}

/// A time within a text.
struct Clock {
    start: usize,
    end: usize,
    seconds: i32,
}

impl Clock {
    fn find(text: &str) -> Option<Self> {
        let colon = text.find(':')?;
        let start = text[..colon].trim_end_matches(|letter: char| letter.is_ascii_digit()).len();
        let rest = text[colon..].trim_start_matches(|letter: char| letter.is_ascii_digit() || ":.".contains(letter));
        let end = text.len() - rest.len();
        let mut parts = text[start..end].split([':', '.']).map(|part| part.parse::<u8>().ok().map(i32::from));
        let mut hour = parts.next()?.filter(|hour| *hour < 48)?;
        let minute = parts.next()?.filter(|minute| *minute < 60)?;
        let second = parts.next().flatten().unwrap_or_default();
        let rest = rest.trim_start();
        if rest.starts_with("pm") || rest.starts_with("p.m") || text.contains("午後") {
            hour = hour % 12 + 12;
        } else if rest.starts_with("am") || rest.starts_with("a.m") || text.contains("午前") {
            hour %= 12;
        }
        Some(Self { start, end, seconds: 3600 * hour + 60 * minute + second - offset(rest).unwrap_or_default() })
    }
}

/// `+09:00`, `-0500` or `gmt+2`, in seconds.
fn offset(text: &str) -> Option<i32> {
    let zone = text.trim_start_matches(|letter: char| letter.is_ascii_alphabetic() || letter == ' ');
    let digits = zone.strip_prefix(['+', '-'])?.split(' ').next()?.replace(':', "");
    let number = i32::from(digits.parse::<u16>().ok()?);
    let minutes = if digits.len() > 2 { number / 100 * 60 + number % 100 } else { number * 60 };
    Some(if zone.starts_with('-') { -60 * minutes } else { 60 * minutes })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_counted_as_a_calendar_is_leafed_through() {
        let mut days = -3653;
        for year in 1960..2150 {
            for date in (1..=12).flat_map(|month| (1..=31).filter_map(move |day| Date::new(year, month, day))) {
                assert_eq!(date.days_since_1970(), days);
                assert_eq!(Date::after_1970(days), Some(date));
                days += 1;
            }
        }
    }
}
