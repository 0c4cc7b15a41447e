//! The time of day in a cell: `16:10`, `4:10 PM`, `16時10分`, `23:30:00-05:00`.

use super::fold;

/// Folded, and with `16時10分` as `16:10:`.
pub(super) fn with_colons(text: &str) -> String {
    let text = fold(text);
    if text.contains('時') { text.replace(['時', '分'], ":") } else { text }
}

/// In seconds, for a cell with nothing but a time in it.
pub fn time_of_day(text: &str) -> Option<i32> {
    let text = with_colons(text);
    Clock::find(&text).filter(|clock| !text[..clock.start].contains(char::is_numeric)).map(|clock| clock.seconds)
}

/// A time within a text.
pub(super) struct Clock {
    pub start: usize,
    pub end: usize,
    pub seconds: i32,
}

impl Clock {
    pub fn find(text: &str) -> Option<Self> {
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
