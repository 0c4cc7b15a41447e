//! Amounts of money and counts: `$1,200`, `6k`, `500 USD`, `1万5000円`, `97bb`.

use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use super::currency;
use super::digits::{LoneMark, plain, spell};
use crate::link::Fault;
use crate::number::integer;

const COUNTERS: &[&str] =
    &["bets", "rounds", "spins", "hands", "trials", "trades", "days", "players", "entrants", "回", "人", "名", "日"];
const SUFFIXES: [(&str, i64); 7] = [
    ("thousand", 1_000),
    ("million", 1_000_000),
    ("billion", 1_000_000_000),
    ("bn", 1_000_000_000),
    ("k", 1_000),
    ("m", 1_000_000),
    ("b", 1_000_000_000),
];
/// Largest first.
const KANJI_PLACES: [(char, i64); 6] =
    [('兆', 1_000_000_000_000), ('億', 100_000_000), ('万', 10_000), ('千', 1_000), ('百', 100), ('十', 10)];
const KANJI_DIGITS: &str = "〇一二三四五六七八九";

pub(super) fn money(text: &str) -> Result<BigRational, Fault> {
    let text = without_name(text, currency::typed_names());
    // In a stack this is as likely to be big blinds.
    if let Some(digits) = text.strip_suffix('b') {
        let blinds = plain(digits, LoneMark::Amount)?;
        return Err(Fault::Ambiguous(spell(&blinds), spell(&blinds) + "bn"));
    }
    scaled(text, LoneMark::Amount)
}

/// A normalised amount as a box would take it, with its currency and words such as `k` and `万`.
pub fn typed_amount(text: &str) -> Option<f64> {
    money(text).ok()?.to_f64().filter(|amount| amount.is_finite())
}

pub(super) fn count(text: &str) -> Result<BigRational, Fault> {
    scaled(without_name(text, COUNTERS.iter().copied()), LoneMark::Thousands)
}

/// Takes the longest of the names off either end, or off both, as in `$500 USD`.
fn without_name(text: &str, names: impl Iterator<Item = &'static str> + Clone) -> &str {
    let start = names.clone().filter(|name| text.starts_with(name)).map(str::len).max();
    let tail = names.filter(|name| text.ends_with(name)).map(str::len).max();
    text.get(start.unwrap_or(0)..text.len() - tail.unwrap_or(0)).unwrap_or_default().trim()
}

fn scaled(text: &str, mark: LoneMark) -> Result<BigRational, Fault> {
    for (suffix, size) in SUFFIXES {
        if let Some(digits) = text.strip_suffix(suffix) {
            return Ok(plain(digits, LoneMark::CommaGroups)? * integer(size));
        }
    }
    if text.contains(KANJI_PLACES.map(|(kanji, _)| kanji)) {
        return japanese(&with_arabic_digits(text));
    }
    plain(text, mark)
}

fn with_arabic_digits(text: &str) -> String {
    let arabic = |letter| match KANJI_DIGITS.chars().position(|digit| digit == letter) {
        Some(digit) => char::from(b'0' + digit as u8),
        None => letter,
    };
    text.chars().map(arabic).collect()
}

/// So many of its largest place, and then the rest: 1万5000 is 1 × 10,000 + 5,000.
fn japanese(text: &str) -> Result<BigRational, Fault> {
    let text = text.trim();
    for (kanji, size) in KANJI_PLACES {
        let Some((above, below)) = text.split_once(kanji) else { continue };
        if above.contains('-') || below.contains(kanji) {
            return Err(Fault::NotANumber);
        }
        let many = if above.is_empty() { BigRational::one() } else { japanese(above)? };
        let rest = if below.is_empty() { BigRational::zero() } else { japanese(below)? };
        if rest >= integer(size) || rest < BigRational::zero() {
            return Err(Fault::NotANumber);
        }
        let whole = many * integer(size);
        // In speech, 1万5 is 15,000.
        if kanji == '万' && below.len() == 1 {
            return Err(Fault::Ambiguous(spell(&(&whole + &rest * integer(1000))), spell(&(&whole + &rest))));
        }
        return Ok(whole + rest);
    }
    plain(text, LoneMark::CommaGroups)
}
