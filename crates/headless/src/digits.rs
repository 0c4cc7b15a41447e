//! A number once it is rounded: its sign and its digits, each kept apart. Rounding is half to even.

use std::fmt;

use edgewise_core::Number;

use crate::language::Language;

/// From here up, a row of digits is no longer readable.
pub(crate) const SCIENTIFIC_FROM: f64 = 1e16;
const MOST_DECIMALS: i32 = 12;

/// Large numbers that have names, largest first.
const THOUSANDS: &[(u64, &str)] = &[(1_000_000_000_000, "T"), (1_000_000_000, "B"), (1_000_000, "M"), (1_000, "k")];
const MYRIADS: &[(u64, &str)] = &[(1_000_000_000_000, "兆"), (100_000_000, "億"), (10_000, "万")];

/// The power of ten of the first digit. Zero, and what is not finite, have 0.
pub(crate) fn magnitude(value: f64) -> i32 {
    if value == 0.0 || !value.is_finite() { 0 } else { value.abs().log10().floor() as i32 }
}

/// The decimals that leave so many significant digits.
pub(crate) fn decimals_for(value: f64, digits: i32) -> i32 {
    digits - 1 - magnitude(value)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Digits {
    is_below_zero: bool,
    whole: u64,
    decimals: String,
    suffix: Suffix,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Suffix {
    #[default]
    None,
    Exponent(i32),
    /// Such as `k`.
    Name(&'static str),
    Denominator(i64),
    /// What stands in place of the digits of a number that is not finite.
    Instead(&'static str),
}

impl Digits {
    /// With this many decimals; −2 rounds to hundreds.
    pub(crate) fn fixed(value: f64, decimals: i32) -> Self {
        if !value.is_finite() || value.abs() >= SCIENTIFIC_FROM {
            return Self::scientific(value, (magnitude(value) + decimals).clamp(0, 3));
        }
        let step = 10f64.powi(-decimals.min(0));
        let value = if decimals < 0 { (value / step).round_ties_even() * step } else { value };
        Self::of_literal(&format!("{value:.*}", decimals.clamp(0, MOST_DECIMALS) as usize))
    }

    pub(crate) fn significant(value: f64, digits: i32) -> Self {
        Self::fixed(value, decimals_for(value, digits)).trimmed()
    }

    pub(crate) fn scientific(value: f64, decimals: i32) -> Self {
        if !value.is_finite() {
            let suffix = Suffix::Instead(if value.is_nan() { "NaN" } else { "inf" });
            return Self { is_below_zero: value < 0.0, suffix, ..Self::default() };
        }
        Self::of_literal(&format!("{value:.*e}", decimals as usize))
    }

    /// 20k, or 2万.
    pub(crate) fn compact(value: f64, language: Language) -> Self {
        /// A thousand of the largest number that has a name.
        const NAMELESS_FROM: f64 = 1e15;
        if value.is_finite() && value.abs() >= NAMELESS_FROM {
            let power = magnitude(value);
            return Self { suffix: Suffix::Exponent(power), ..Self::significant(value / 10f64.powi(power), 3) };
        }
        let names = language.choose(THOUSANDS, MYRIADS);
        match names.iter().find(|(size, _)| value.is_finite() && value.abs() >= *size as f64) {
            Some(&(size, name)) => Self { suffix: Suffix::Name(name), ..Self::significant(value / size as f64, 9) },
            None => Self::significant(value, 9),
        }
    }

    /// As a decimal where that ends, and else as a fraction.
    pub(crate) fn exact(number: Number) -> Self {
        Self::decimal(number).unwrap_or_else(|| Self::fraction(number.numerator(), number.denominator()))
    }

    pub(crate) fn decimal(number: Number) -> Option<Self> {
        number.decimal().map(|literal| Self::of_literal(&literal))
    }

    pub(crate) fn fraction(numerator: i64, denominator: i64) -> Self {
        let suffix = Suffix::Denominator(denominator);
        Self { is_below_zero: numerator < 0, whole: numerator.unsigned_abs(), suffix, ..Self::default() }
    }

    /// Exact, in a form that a box reads back: 1.125 could be taken for a thousand and more, and 1.1250 cannot.
    pub(crate) fn as_typed(number: Number) -> Self {
        let digits = Self::exact(number);
        let is_in_doubt = number > Number::ONE && digits.whole < 1000 && digits.decimals.len() == 3;
        if is_in_doubt { digits.padded(4) } else { digits }
    }

    /// The standard library rounds a float correctly only on its way to a literal, such as `-1.25e20`.
    fn of_literal(literal: &str) -> Self {
        let unsigned = literal.trim_start_matches('-');
        let (mantissa, exponent) = unsigned.split_once('e').unwrap_or((unsigned, ""));
        let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        Self {
            is_below_zero: unsigned != literal,
            whole: whole.parse().unwrap_or_default(),
            decimals: decimals.to_owned(),
            suffix: exponent.parse().map_or(Suffix::None, Suffix::Exponent),
        }
    }

    /// Without the zeros that end its decimals.
    pub(crate) fn trimmed(mut self) -> Self {
        if self.suffix == Suffix::None {
            self.decimals.truncate(self.decimals.trim_end_matches('0').len());
        }
        self
    }

    /// Without its decimals, if all of them are zeros.
    pub(crate) fn bare_if_whole(self) -> Self {
        if self.is_whole() { self.trimmed() } else { self }
    }

    /// With at least this many decimals.
    pub(crate) fn padded(self, decimals: usize) -> Self {
        Self { decimals: format!("{:0<decimals$}", self.decimals), ..self }
    }

    /// 5.60, and not 5.6.
    pub(crate) fn without_a_lone_decimal(self) -> Self {
        if self.suffix == Suffix::None && self.decimals.len() == 1 { self.padded(2) } else { self }
    }

    fn is_whole(&self) -> bool {
        self.decimals.bytes().all(|digit| digit == b'0')
    }

    pub(crate) fn is_finite(&self) -> bool {
        !matches!(self.suffix, Suffix::Instead(_))
    }

    /// A true minus, or else `plus`. What was rounded to zero has neither.
    pub(crate) fn sign(&self, plus: &'static str) -> &'static str {
        match self.is_below_zero {
            _ if self.is_finite() && self.whole == 0 && self.is_whole() => "",
            true => "−",
            false => plus,
        }
    }

    /// With thousands separators, and no sign.
    pub(crate) fn grouped(&self) -> String {
        self.after(grouped(self.whole))
    }

    /// With neither.
    pub(crate) fn ungrouped(&self) -> String {
        self.after(self.whole.to_string())
    }

    /// 22,247 as 2万2,247, with no sign. Anything but a whole number from 10,000 up is only grouped.
    pub(crate) fn in_myriads(&self) -> String {
        let is_plain = self.suffix == Suffix::None && self.decimals.is_empty();
        if !is_plain || !(10_000..SCIENTIFIC_FROM as u64).contains(&self.whole) {
            return self.grouped();
        }
        let mut text = String::new();
        let mut rest = self.whole;
        for &(size, name) in MYRIADS.iter().chain(&[(1, "")]) {
            if rest >= size {
                text += &grouped(rest / size);
                text += name;
            }
            rest %= size;
        }
        text
    }

    fn after(&self, whole: String) -> String {
        let point = if self.decimals.is_empty() { "" } else { "." };
        let digits = whole + point + &self.decimals;
        match self.suffix {
            Suffix::None => digits,
            Suffix::Exponent(power) => format!("{digits}e{power}"),
            Suffix::Name(name) => digits + name,
            Suffix::Denominator(denominator) => format!("{digits}/{denominator}"),
            Suffix::Instead(word) => word.to_owned(),
        }
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.sign(""), self.grouped())
    }
}

fn grouped(whole: u64) -> String {
    if whole < 1000 { whole.to_string() } else { format!("{},{:03}", grouped(whole / 1000), whole % 1000) }
}
