//! Days and moments, and the names that months and eras go by.

use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use jiff::{SignedDuration, civil};
use serde::{Deserialize, Serialize};

use super::Words;

pub(super) const DAY: i64 = 86_400;
const EPOCH: civil::Date = civil::date(1970, 1, 1);
const YEARS: Range<u32> = 1700..2200;
/// What an era's name is shortened to on forms: `R7.1.3`.
const ERA_INITIALS: [(&str, &str); 3] = [("r", "令和"), ("h", "平成"), ("s", "昭和")];

macro_rules! month_names {
    ($($locale:ident)*) => {
        [$({
            use pure_rust_locales::$locale::LC_TIME::{ABMON, ALT_MON, MON};
            [Some(MON), Some(ABMON), ALT_MON]
        }),*]
    };
}

/// Each name with its month. Where two languages share a name, the earlier one has it.
static MONTHS: LazyLock<Vec<(String, u32)>> = LazyLock::new(|| {
    let languages = month_names!(
        en_US de_DE de_AT es_ES fr_FR pt_BR it_IT nl_NL sv_SE da_DK nb_NO fi_FI pl_PL cs_CZ sk_SK hu_HU ro_RO tr_TR el_GR
        ru_RU uk_UA bg_BG id_ID ca_ES
    );
    let lists = languages.into_iter().flatten().flatten();
    let plain = |name: &str| Words::of(name).each().last().unwrap_or_default().to_owned();
    lists.flat_map(|names| names.iter().map(|name| plain(name)).zip(1..)).collect()
});

/// A day of the Gregorian calendar. It displays as `2025-01-03`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date {
    /// From 1700 to 2199.
    pub year: u16,
    /// From 1 to 12.
    pub month: u8,
    /// From 1 to the month's last.
    pub day: u8,
}

/// A date with a time of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// As it was written, in whatever time zone.
    pub date: Date,
    /// Since 1970, for putting moments in order.
    pub seconds: i64,
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl Date {
    /// `None` unless it is a day from 1700 to 2199. A year of two digits is from 1970 to 2069.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let year = match year {
            0..70 => 2000 + year,
            70..100 => 1900 + year,
            _ => Some(year).filter(|year| YEARS.contains(year))?,
        };
        let date = Self { year: year as u16, month: month.try_into().ok()?, day: day.try_into().ok()? };
        date.civil().map(|_| date)
    }

    fn civil(self) -> Option<civil::Date> {
        civil::Date::new(self.year as i16, self.month.try_into().ok()?, self.day.try_into().ok()?).ok()
    }

    pub(super) fn days_since_1970(self) -> i64 {
        self.civil().map_or(0, |date| date.duration_since(EPOCH).as_secs() / DAY)
    }

    pub(super) fn after_1970(days: i64) -> Option<Self> {
        let date = EPOCH.checked_add(SignedDuration::from_secs(days * DAY)).ok()?;
        Self::new(date.year().try_into().ok()?, date.month() as u32, date.day() as u32)
    }

    /// At so many seconds from midnight.
    pub fn at(self, time: i32) -> Moment {
        Moment { date: self, seconds: self.days_since_1970() * DAY + i64::from(time) }
    }
}

/// The last month that a text names, since `mar` is also a Tuesday. Three letters of a name are enough.
pub fn month_named(text: &str) -> Option<u32> {
    if !text.contains(char::is_alphabetic) {
        return None;
    }
    let words = Words::of(text);
    let letters = words.each().map(|word| word.trim_matches(char::is_numeric));
    letters.filter(|word| word.chars().count() >= 3).filter_map(month_of_word).last()
}

fn month_of_word(word: &str) -> Option<u32> {
    let whole = MONTHS.iter().find(|(name, _)| name == word);
    whole.or_else(|| MONTHS.iter().find(|(name, _)| name.starts_with(word))).map(|(_, month)| *month)
}

/// The year before the first of the Japanese era with this name or initial.
pub(super) fn year_before_era(name: &str) -> Option<u32> {
    let name = ERA_INITIALS.iter().find(|(initial, _)| *initial == name).map_or(name, |(_, name)| name);
    pure_rust_locales::ja_JP::LC_TIME::ERA?.iter().find_map(|era| {
        let [_, first_number, start, _, era_name, _] = era.split(':').collect::<Vec<_>>()[..] else { return None };
        let start: u32 = start.split('/').next()?.parse().ok()?;
        (era_name == name).then_some(start - first_number.parse::<u32>().ok()?)
    })
}
