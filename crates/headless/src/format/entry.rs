//! A field's value as its box shows it.

use edgewise_core::Number;
use edgewise_core::link::{OddsFormat, Unit};

use crate::digits::{Digits, SCIENTIFIC_FROM};
use crate::figure::Figure;

/// The digits of a value that no decimal spells exactly.
const NEAR_DIGITS: i32 = 4;

/// A field's value for its box, in a form that the box reads back.
pub fn entry(value: Number, unit: Unit) -> String {
    match unit {
        Unit::Chance | Unit::Percent => match hundredfold(value).and_then(Digits::decimal) {
            Some(digits) => percent(&digits),
            None => Digits::exact(value).to_string(),
        },
        Unit::Amount => Digits::as_typed(value).to_string(),
        Unit::Count => Digits::exact(value).to_string(),
        Unit::Identifier => value.to_string(),
        Unit::Multiple => format!("{value}×"),
        Unit::Odds(OddsFormat::Decimal) => decimal_odds(value),
        Unit::Odds(OddsFormat::Fractional) => format!("{}/{}", value.numerator(), value.denominator()),
        Unit::Odds(OddsFormat::American) => american_odds(value),
    }
}

/// The same for a share of 1 that no typed percentage gives exactly.
pub fn near_percent_entry(share: f64) -> String {
    format!("≈{}", percent(&Digits::significant(100.0 * share, NEAR_DIGITS)))
}

/// A payout as a casino's table has it: 3:2.
pub fn ratio(pays: Number) -> String {
    format!("{}:{}", pays.numerator(), pays.denominator())
}

/// An end of a field's range, for a sentence.
pub fn bound(value: Number, unit: Unit) -> String {
    let figure = match unit {
        Unit::Odds(OddsFormat::Decimal) => Figure::in_full(value.to_f64() + 1.0),
        Unit::Odds(OddsFormat::Fractional) if value.is_whole() => Figure::exact(value),
        Unit::Multiple => Figure::exact(value),
        Unit::Amount if value.to_f64() >= SCIENTIFIC_FROM => Figure::compact(value.to_f64()),
        _ => return entry(value, unit),
    };
    figure.plain()
}

fn hundredfold(value: Number) -> Option<Number> {
    value.checked_mul(Number::whole(100))
}

/// In a percentage, a comma would be read back as a decimal mark.
fn percent(digits: &Digits) -> String {
    format!("{}{}%", digits.sign(""), digits.ungrouped())
}

/// The digits, after the mark that they need if they are not exact.
fn exact_or_near(exactly: Option<Number>, roughly: f64) -> (&'static str, Digits) {
    match exactly.and_then(Digits::decimal) {
        Some(digits) => ("", digits),
        None => ("≈", Digits::significant(roughly, NEAR_DIGITS)),
    }
}

fn decimal_odds(pays: Number) -> String {
    let (mark, digits) = exact_or_near(pays.checked_add(Number::ONE), pays.to_f64() + 1.0);
    format!("{mark}{}{}", digits.sign(""), digits.padded(2).ungrouped())
}

fn american_odds(pays: Number) -> String {
    let (sign, line) = if pays < Number::ONE { ('−', Number::ONE.checked_div(pays)) } else { ('+', Some(pays)) };
    let (mark, digits) = exact_or_near(line.and_then(hundredfold), 100.0 * line.map_or(0.0, Number::to_f64));
    format!("{mark}{sign}{digits}")
}

#[cfg(test)]
mod tests {
    use edgewise_core::link::Field;

    use super::*;

    #[test]
    fn the_ends_of_a_range_read_plainly() {
        assert_eq!(bound(Number::whole(1_000_000_000), Unit::Odds(OddsFormat::Decimal)), "1,000,000,001");
        assert_eq!(bound(Number::ZERO, Unit::Odds(OddsFormat::Fractional)), "0");
    }

    #[test]
    fn a_box_reads_back_what_it_shows() {
        let odds = [OddsFormat::Decimal, OddsFormat::Fractional, OddsFormat::American].map(Unit::Odds);
        for unit in [Unit::Chance, Unit::Percent, Unit::Amount, Unit::Multiple].into_iter().chain(odds) {
            let field = Field::new("", unit, [Number::ZERO, Number::whole(1_000_000)], Number::ONE);
            for (above, below) in [(1, 200), (1, 8), (1, 2), (1, 1), (9, 8), (5, 4), (1500, 1), (24_691, 2)] {
                let value = Number::new(above, below);
                assert_eq!(field.parse_typed(&entry(value, unit)), Ok(value), "{value} as {unit:?}");
            }
        }
    }
}
