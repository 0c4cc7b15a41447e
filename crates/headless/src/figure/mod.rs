//! Figures, which stay values until they are shown.
//!
//! A [`Figure`] is a number with all that is decided about it: its precision, its unit, its sign, its error, and whether
//! it is only a bound. [`Money`] and [`Chance`] are figures with precisions of their own. None of them knows the
//! language or the currency, which [`Figure::written`] alone is given.
//!
//! ```
//! use edgewise_core::contest::Currency;
//! use edgewise_headless::figure::{Chance, Figure, Locale, Money, Style};
//! use edgewise_headless::language::Language;
//!
//! let gain = Figure::from(Money::rounded(22_247.3, 3).signed());
//! let english = Locale { language: Language::English, currency: Currency::Dollar };
//! let japanese = Locale { language: Language::Japanese, currency: Currency::Yen };
//! assert_eq!(gain.written(english, Style::Digits), "+$22,200");
//! assert_eq!(gain.written(japanese, Style::Words), "+2万2,200円");
//!
//! let ruin = Figure::from(Chance::exact(1e-9));
//! assert_eq!(ruin.written(english, Style::Digits), "< 0.0001%");
//! assert_eq!(ruin.written(english, Style::Words), "under 0.0001%");
//! ```

mod chance;
mod money;
#[cfg(test)]
mod tests;
mod writing;

use edgewise_core::Number;
use edgewise_core::stats::{Estimate, Share};

pub use self::chance::Chance;
pub use self::money::Money;
pub use self::writing::{Locale, Style};
use crate::digits::{decimals_for, magnitude};

/// A number as it is to be shown. Rounding is half to even, and an estimate shows only the digits that are known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    value: Value,
    unit: Unit,
    is_signed: bool,
    relation: Option<Relation>,
    margin: Option<Margin>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Value {
    Rounded(f64, Precision),
    Exact(Number),
    /// Exact, and spelled as its box spells it.
    Typed(Number),
    /// So many of so many trials.
    Tally(Share),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Precision {
    Decimals(i32),
    /// The same with no zeros at the end.
    MostDecimals(i32),
    /// Two decimals, or none if it is whole.
    Hundredths,
    /// So many decimals, and an exponent.
    Scientific(i32),
    /// Five digits, or all those before the point.
    Readable,
    /// In thousands or in myriads.
    Compact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Unit {
    None,
    Percent,
    /// In a currency with cents, or in none, money never ends in tenths. With `always_in_cents`, it does not in any.
    Money {
        always_in_cents: bool,
    },
}

/// How the true value stands to a figure that is not simply it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// `< 5`, which is "under 5" in words.
    Under,
    /// `> 5`, which is "over 5" in words.
    Over,
    /// "at least 5" in either style.
    AtLeast,
    /// "about 5" in either style.
    About,
    /// `≈5` in either style.
    Near,
}

/// What stands beside a figure, to say how far it can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Margin {
    Exact,
    Error(f64),
    Unknown,
}

/// Precisions.
impl Figure {
    fn new(value: Value) -> Self {
        Self { value, unit: Unit::None, is_signed: false, relation: None, margin: None }
    }

    fn rounded(value: f64, precision: Precision) -> Self {
        Self::new(Value::Rounded(value, precision))
    }

    /// With this many decimals; −2 rounds to hundreds.
    pub fn fixed(value: f64, decimals: i32) -> Self {
        Self::rounded(value, Precision::Decimals(decimals))
    }

    /// With at most this many significant digits.
    pub fn significant(value: f64, digits: i32) -> Self {
        Self::rounded(value, Precision::MostDecimals(decimals_for(value, digits)))
    }

    /// With every digit that a float can be trusted with, for an amount that is known to the chip.
    pub fn in_full(value: f64) -> Self {
        Self::significant(value, 15)
    }

    /// As a decimal where that ends, and else as a fraction.
    pub fn exact(number: Number) -> Self {
        Self::new(Value::Exact(number))
    }

    /// A number of things.
    pub fn count(count: u32) -> Self {
        Self::exact(Number::whole(count.into()))
    }

    /// Five digits, or all those before the point, of a value that may have more than anyone needs.
    pub fn readable(value: f64) -> Self {
        Self::rounded(value, Precision::Readable)
    }

    /// For an axis: 20k in English, 2万 in Japanese.
    pub fn compact(value: f64) -> Self {
        Self::rounded(value, Precision::Compact)
    }

    /// Two digits, which are compact where their zeros would crowd a table.
    pub fn abridged(value: f64) -> Self {
        const LONG: f64 = 1e7;
        if value.abs() < LONG {
            return Self::significant(value, 2);
        }
        let step = 10f64.powi(magnitude(value) - 1);
        Self::compact((value / step).round_ties_even() * step)
    }

    /// With at most this many significant digits, and an exponent where they would crowd a caption.
    pub fn brief(value: f64, digits: i32) -> Self {
        const LONG: f64 = 1e10;
        if value.abs() < LONG {
            return Self::significant(value, digits);
        }
        Self::rounded(value, Precision::Scientific(digits.clamp(1, 2) - 1))
    }

    /// With its 95% error, and cut to match that.
    pub fn estimate(Estimate { value, error }: Estimate) -> Self {
        match error {
            None => Self { margin: Some(Margin::Unknown), ..Self::significant(value, 3) },
            // Trials that agree but for rounding have no error worth its digits.
            Some(error) if error <= 1e-13 * value.abs() => Self::significant(value, 6),
            Some(error) => {
                // However large the error, a figure keeps its first digit.
                let decimals = decimals_of_error(error).max(-magnitude(value));
                Self { margin: Some(Margin::Error(error)), ..Self::fixed(value, decimals) }
            }
        }
    }

    /// A share of 1, as a percentage with this many decimals.
    pub fn percent(share: f64, decimals: i32) -> Self {
        Self::fixed(100.0 * share, decimals).as_percent()
    }

    /// A share of 1, as a percentage with at most this many significant digits.
    pub fn significant_percent(share: f64, digits: i32) -> Self {
        Self::significant(100.0 * share, digits).as_percent()
    }

    /// A share of 1, as a percentage with its error in points.
    pub fn percent_estimate(Estimate { value, error }: Estimate) -> Self {
        Self::estimate(Estimate { value: 100.0 * value, error: error.map(|error| 100.0 * error) }).as_percent()
    }
}

/// What else is said of it.
impl Figure {
    /// For a figure that is already in hundredths.
    pub fn as_percent(self) -> Self {
        Self { unit: Unit::Percent, ..self }
    }

    /// With a plus sign where it shows as above zero.
    pub fn signed(self) -> Self {
        Self { is_signed: true, ..self }
    }

    /// As a bound of the true value, or an approach to it.
    pub fn related(self, relation: Relation) -> Self {
        Self { relation: Some(relation), ..self }
    }

    /// With "exact" where an estimate has its error.
    pub fn marked_exact(self) -> Self {
        Self { margin: Some(Margin::Exact), ..self }
    }

    /// With its own digits, and the error of another figure.
    pub fn with_margin_of(self, other: Self) -> Self {
        Self { margin: other.margin, ..self }
    }

    /// `None` if the figure is the value itself, but for rounding.
    pub fn relation(self) -> Option<Relation> {
        self.relation
    }

    /// Whether a reader sees no difference between the two, their margins aside.
    pub fn reads_like(self, other: Self) -> bool {
        self.plain() == other.plain()
    }
}

/// An error keeps one digit, or two if it starts with 1 or 2.
fn decimals_of_error(error: f64) -> i32 {
    i32::from(error / 10f64.powi(magnitude(error)) < 2.95) - magnitude(error)
}

/// How many significant digits its error leaves standing, from 1 to 4.
pub fn known_digits(Estimate { value, error }: Estimate) -> i32 {
    const MOST_DIGITS: i32 = 4;
    let known = match error {
        Some(error) if error > 0.0 => magnitude(value) - magnitude(error) + 1,
        Some(_) => MOST_DIGITS,
        None => 1,
    };
    known.clamp(1, MOST_DIGITS)
}
