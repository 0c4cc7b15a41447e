//! Values that are lists.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{Fault, normalise};

/// Reads items that commas or spaces separate.
pub fn parse_list<T>(
    text: &str,
    length: RangeInclusive<usize>,
    parse: impl Fn(&str) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    let text = normalise(text);
    let items: Vec<_> = text.split([',', ' ']).filter(|item| !item.is_empty()).collect();
    if !length.contains(&items.len()) {
        return Err(Fault::WrongLength { found: items.len(), min: *length.start(), max: *length.end() });
    }
    items.into_iter().map(parse).collect()
}

/// The items with commas between them, as [`parse_list`] reads them.
pub fn spell_list(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
}
