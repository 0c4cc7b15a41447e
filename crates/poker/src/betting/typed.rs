//! Sizes as people type them. In a link `33` is 33 pots, but whoever types it means 33%.

use edgewise_core::link::{self, Fault};
use edgewise_core::{Number, number};

use super::fields;

/// A bare size from here up is a percentage.
pub(crate) const LEAST_PERCENTAGE: Number = Number::whole(10);

/// A size that is a number and nothing more.
pub(crate) fn bare(size: &str) -> Option<Number> {
    number::parse_exact(size).as_ref().and_then(Number::narrow)
}

/// Respells each size of a text that has a list for each street.
pub(crate) fn respell(text: &str, size: impl Fn(&str) -> Result<String, Fault>) -> Result<String, Fault> {
    let mut streets = Vec::new();
    for list in text.split(';') {
        streets.push(link::parse_list(list, 1..=fields::MOST_SIZES, &size)?.join(","));
    }
    Ok(streets.join(";"))
}

/// Marks the bare sizes that are percentages, and leaves the rest to `other`.
pub(crate) fn with_percentages(typed: &str, other: impl Fn(&str) -> String) -> Result<String, Fault> {
    let typed = link::normalise(typed).replace(" %", "%");
    if typed.trim().is_empty() {
        return Ok(typed);
    }
    let has_percentages = typed.split([',', ' ', ';']).filter_map(bare).any(|size| size >= LEAST_PERCENTAGE);
    respell(&typed, |size| match bare(size) {
        Some(number) if number >= LEAST_PERCENTAGE => Ok(format!("{size}%")),
        Some(number) if number > Number::ONE && has_percentages => {
            Err(Fault::Ambiguous(format!("{size}%"), format!("{size}x")))
        }
        _ => Ok(other(size)),
    })
}
