//! Decimals and fractions, with any country's separators.

use num_rational::BigRational;
use num_traits::Zero;

use crate::Number;
use crate::link::Fault;
use crate::number::parse_exact;

/// What the mark in `1,500` or `1.500` means, which the text alone cannot tell.
#[derive(Clone, Copy)]
pub(super) enum LoneMark {
    /// Either is a decimal mark.
    Decimal,
    /// Either groups thousands.
    Thousands,
    /// A comma groups thousands, and a point is a decimal mark.
    CommaGroups,
    /// A point is a decimal mark, and a comma is asked about.
    PointIsDecimal,
    /// A comma groups thousands, and a point is asked about.
    Amount,
}

pub(super) fn plain(text: &str, mark: LoneMark) -> Result<BigRational, Fault> {
    let read = |part: &str| parse_exact(&without_separators(part.trim(), mark)?).ok_or(Fault::NotANumber);
    let Some((above, below)) = text.split_once('/') else { return read(text) };
    let dividend = read(above)?;
    let divisor = read(below)?;
    if divisor.is_zero() || below.contains('/') { Err(Fault::NotANumber) } else { Ok(dividend / divisor) }
}

fn without_separators(text: &str, lone: LoneMark) -> Result<String, Fault> {
    let Some(last) = text.rfind([',', '.']) else { return ungroup(text).ok_or(Fault::NotANumber) };
    let whole = &text[..last];
    let mark = &text[last..=last];
    let decimals = &text[last + 1..];
    let as_decimal = ungroup(whole).filter(|_| !whole.contains(mark)).map(|whole| format!("{whole}.{decimals}"));
    match (as_decimal, ungroup(text)) {
        (Some(decimal), Some(grouped)) => match (lone, mark) {
            (LoneMark::Decimal, _) | (LoneMark::CommaGroups | LoneMark::PointIsDecimal, ".") => Ok(decimal),
            (LoneMark::Thousands | LoneMark::CommaGroups, _) | (LoneMark::Amount, ",") => Ok(grouped),
            (LoneMark::PointIsDecimal, _) => Err(Fault::Ambiguous(decimal, grouped)),
            (LoneMark::Amount, _) => Err(Fault::Ambiguous(surely_decimal(&decimal), grouped)),
        },
        (Some(only), None) | (None, Some(only)) => Ok(only),
        (None, None) => Err(Fault::NotANumber),
    }
}

/// The same value with other than three decimals, so that typing it is not asked about again.
fn surely_decimal(decimal: &str) -> String {
    if decimal.ends_with('0') {
        decimal.trim_end_matches('0').trim_end_matches('.').to_owned()
    } else {
        format!("{decimal}0")
    }
}

/// Removes one kind of thousands separator, if it stands where such separators do.
pub fn ungroup(text: &str) -> Option<String> {
    let Some(separator) = text.chars().find(|letter| matches!(letter, ',' | '.' | ' ' | '\'' | '’')) else {
        return Some(text.to_owned());
    };
    let groups: Vec<_> = text.trim_start_matches(['+', '-']).split(separator).collect();
    let [first, middle @ .., last] = &groups[..] else { return None };
    let has_digits = |group: &str, count| group.len() == count && group.bytes().all(|byte| byte.is_ascii_digit());
    let in_threes = first.len() <= 3 && middle.iter().all(|group| has_digits(group, 3));
    // India writes 12,34,567.
    let in_twos = separator == ',' && first.len() <= 2 && middle.iter().all(|group| has_digits(group, 2));
    let is_grouped = !first.is_empty() && !first.starts_with('0') && has_digits(last, 3) && (in_threes || in_twos);
    is_grouped.then(|| text.replace(separator, ""))
}

pub(super) fn spell(value: &BigRational) -> String {
    Number::narrow(value).map_or_else(|| value.to_string(), |number| number.to_string())
}
