//! Text for numbers that read the same in every language and currency, and for the boxes that they are typed into.
//!
//! Each function here is short for a [`Figure`] that is shown at once, and fits where an axis wants a `fn(f64) -> String`.
//! Whatever is passed on, compared, or set in a sentence's words stays a figure.

mod entry;

use edgewise_core::Number;

pub use self::entry::{bound, entry, near_percent_entry, ratio};
use crate::figure::Figure;

/// With this many decimals; −2 rounds to hundreds.
pub fn fixed(value: f64, decimals: i32) -> String {
    Figure::fixed(value, decimals).plain()
}

/// With at most this many significant digits.
pub fn significant(value: f64, digits: i32) -> String {
    Figure::significant(value, digits).plain()
}

/// An amount that is known to the chip.
pub fn amount(value: f64) -> String {
    Figure::in_full(value).plain()
}

/// An amount that may have more digits than anyone needs.
pub fn readable(value: f64) -> String {
    Figure::readable(value).plain()
}

/// With thousands separators.
pub fn count(count: u32) -> String {
    Figure::count(count).plain()
}

/// For an axis of counts, which has no ticks between them.
pub fn whole_only(value: f64) -> String {
    if value.fract() == 0.0 { fixed(value, 0) } else { String::new() }
}

/// As a decimal where that ends, and else as a fraction.
pub fn exact(number: Number) -> String {
    Figure::exact(number).plain()
}

/// A share of 1, as a percentage with this many decimals.
pub fn percent(share: f64, decimals: i32) -> String {
    Figure::percent(share, decimals).plain()
}

/// A percentage with at most three significant digits.
pub fn short_percent(share: f64) -> String {
    Figure::significant_percent(share, 3).plain()
}

/// The same with a plus sign, for an edge or a rate of growth.
pub fn signed_percent(share: f64) -> String {
    Figure::significant_percent(share, 3).signed().plain()
}

/// A percentage with at most two significant digits.
pub fn rough_percent(share: f64) -> String {
    Figure::significant_percent(share, 2).plain()
}

/// A share of some work. It is never rounded down to nothing done, or up to all of it.
pub fn progress(share: f64) -> String {
    if share < 0.1 { rough_percent(share) } else { percent((share * 100.0).floor() / 100.0, 0) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_has_begun_is_neither_nothing_nor_all() {
        assert_eq!([0.000_012_34, 0.054_3, 0.999_9].map(progress), ["0.0012%", "5.4%", "99%"]);
    }
}
