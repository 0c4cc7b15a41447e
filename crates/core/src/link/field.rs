//! Each field is declared once. The link reader, the builder, the text box and the messages follow from that.

use num_rational::BigRational;

use super::{Fault, OddsFormat, typed};
use crate::number::{self, Number};

/// What a number means, which decides how it is typed and shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// A probability, typed as a percentage.
    Chance,
    /// A share of something, typed as a percentage.
    Percent,
    /// A sum of money or of chips.
    Amount,
    /// A whole number of things.
    Count,
    /// A whole number that only names something, shown without separators.
    Identifier,
    /// So many times something, typed with or without `x`.
    Multiple,
    /// A net win per unit staked, typed and shown as odds.
    Odds(OddsFormat),
}

/// A number in a link, with its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its name in a link.
    pub key: &'static str,
    /// What it means.
    pub unit: Unit,
    /// The least that it may be.
    pub min: Number,
    /// The most that it may be.
    pub max: Number,
    /// Its value where a link does not give it. This is part of the link's format.
    pub default: Number,
    /// See [`Self::limit`].
    pub is_limit: bool,
    /// See [`Self::quiet`].
    pub is_quiet: bool,
}

impl Field {
    /// The key that chooses the dice.
    pub const SEED: Self = Self::count("seed", [0, u32::MAX as i64], 1).with_unit(Unit::Identifier);

    /// A field from `min` to `max`, both included.
    pub const fn new(key: &'static str, unit: Unit, [min, max]: [Number; 2], default: Number) -> Self {
        Self { key, unit, min, max, default, is_limit: false, is_quiet: false }
    }

    /// A field of whole numbers.
    pub const fn count(key: &'static str, [min, max]: [i64; 2], default: i64) -> Self {
        Self::new(key, Unit::Count, [Number::whole(min), Number::whole(max)], Number::whole(default))
    }

    /// The same field, typed and shown in another unit.
    #[must_use]
    pub const fn with_unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    /// The same field under another name.
    pub const fn with_key(self, key: &'static str) -> Self {
        Self { key, ..self }
    }

    /// Makes `max` a limit on the size of the job: a link past it is refused, and not run with the default.
    pub const fn limit(self) -> Self {
        Self { is_limit: true, ..self }
    }

    /// Leaves the field out of the link while it has its default.
    pub const fn quiet(self) -> Self {
        Self { is_quiet: true, ..self }
    }

    /// Reads the value as a link spells it: a decimal or a fraction.
    pub fn parse(&self, text: &str) -> Result<Number, Fault> {
        self.admit(&number::parse_exact(text.trim()).ok_or(Fault::NotANumber)?)
    }

    /// Reads the value as a person types it: `５２％`, `6k`, `-110`.
    pub fn parse_typed(&self, text: &str) -> Result<Number, Fault> {
        self.admit(&typed::parse(text, self.unit)?)
    }

    /// The default of a count or an identifier whose range fits 32 bits.
    pub const fn whole_default(&self) -> u32 {
        self.default.numerator() as u32
    }

    fn admit(&self, value: &BigRational) -> Result<Number, Fault> {
        self.admit_range(value)?;
        Number::narrow(value).ok_or(Fault::TooPrecise)
    }

    /// Refuses a value outside the range, and a fraction where a whole number belongs.
    pub fn admit_range(&self, value: &BigRational) -> Result<(), Fault> {
        if *value < self.min.big() || *value > self.max.big() {
            return Err(Fault::OutOfRange { unit: self.unit, min: self.min, max: self.max });
        }
        if matches!(self.unit, Unit::Count | Unit::Identifier) && !value.is_integer() {
            return Err(Fault::NotWhole);
        }
        Ok(())
    }
}

/// One of a few words in a link. The first is the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice<T: 'static> {
    /// Its name in a link.
    pub key: &'static str,
    /// Each word with its meaning.
    pub options: &'static [(&'static str, T)],
}

impl Choice<bool> {
    /// A switch that is on by default.
    pub const fn on(key: &'static str) -> Self {
        Self { key, options: &[("1", true), ("0", false)] }
    }

    /// A switch that is off by default.
    pub const fn off(key: &'static str) -> Self {
        Self { key, options: &[("0", false), ("1", true)] }
    }
}

impl<T: Copy + PartialEq> Choice<T> {
    /// The meaning of the first word.
    pub fn default(&self) -> T {
        self.options[0].1
    }

    /// Reads a word in either case.
    pub fn parse(&self, text: &str) -> Result<T, Fault> {
        let found = self.options.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
        found.map(|(_, value)| *value).ok_or_else(|| Fault::NotOneOf(self.options.iter().map(|pair| pair.0).collect()))
    }

    /// The spelling of a value.
    pub fn word(&self, value: T) -> &'static str {
        self.options.iter().find(|(_, option)| *option == value).unwrap_or(&self.options[0]).0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_clamped_or_rounded() {
        let rounds = Field::count("rounds", [1, 10], 5);
        assert_eq!(rounds.parse("10"), Ok(Number::whole(10)));
        assert!(matches!(rounds.parse("11"), Err(Fault::OutOfRange { .. })));
        assert!(matches!(rounds.parse("1e300"), Err(Fault::OutOfRange { .. })));
        assert_eq!(rounds.parse("2.5"), Err(Fault::NotWhole));
        assert_eq!(rounds.with_unit(Unit::Amount).parse("1.00000000000000000001"), Err(Fault::TooPrecise));
    }
}
