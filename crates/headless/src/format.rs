//! Numbers for people to read. Rounding is half to even, and an estimate shows only the digits that are known.

use edgewise_core::Number;
use edgewise_core::link::{OddsFormat, Unit};
use edgewise_core::stats::{Estimate, Share};

/// From here up, a row of digits is no longer readable.
const SCIENTIFIC_FROM: f64 = 1e16;
const MOST_DECIMALS: i32 = 12;

/// Puts thousands separators and a true minus sign into a plain decimal.
fn grouped(plain: &str) -> String {
    let unsigned = plain.trim_start_matches('-');
    let (whole, rest) = unsigned.split_at(unsigned.find(['.', '/']).unwrap_or(unsigned.len()));
    let is_negative = plain.starts_with('-') && unsigned.contains(|digit| ('1'..='9').contains(&digit));
    let mut text = String::from(if is_negative { "−" } else { "" });
    for (index, digit) in whole.chars().enumerate() {
        if index > 0 && (whole.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text + rest
}

fn trimmed(text: String) -> String {
    if text.contains('.') && !text.contains('e') {
        text.trim_end_matches('0').trim_end_matches('.').into()
    } else {
        text
    }
}

/// The power of ten of the first digit.
fn magnitude(value: f64) -> i32 {
    if value == 0.0 { 0 } else { value.abs().log10().floor() as i32 }
}

/// With this many decimals; −2 rounds to hundreds.
pub fn fixed(value: f64, decimals: i32) -> String {
    if value.abs() >= SCIENTIFIC_FROM {
        return format!("{value:.*e}", (magnitude(value) + decimals).clamp(0, 3) as usize);
    }
    let step = 10f64.powi(-decimals.min(0));
    let value = if decimals < 0 { (value / step).round_ties_even() * step } else { value };
    grouped(&format!("{value:.*}", decimals.clamp(0, MOST_DECIMALS) as usize))
}

/// With at most this many significant digits.
pub fn significant(value: f64, digits: i32) -> String {
    trimmed(fixed(value, digits - 1 - magnitude(value)))
}

/// An amount that is known to the chip.
pub fn amount(value: f64) -> String {
    significant(value, 15)
}

/// Money has no lone decimal: 5.60, and not 5.6.
pub fn in_cents(digits: String) -> String {
    let has_one_decimal = digits.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 1);
    if has_one_decimal { digits + "0" } else { digits }
}

/// An exact sum of money.
pub fn price(value: f64) -> String {
    in_cents(amount(value))
}

/// A sum of money to at most this many digits. One that would end in tenths is rounded further: 52, and not 51.9.
pub fn rounded_price(value: f64, digits: i32) -> String {
    let ends_in_tenths = value.abs() >= 10.0 && digits - 1 - magnitude(value) == 1;
    in_cents(significant(value, digits - i32::from(ends_in_tenths)))
}

/// An amount that may have more digits than anyone needs.
pub fn rounded_amount(value: f64) -> String {
    if value.abs() >= 1e4 && value.abs() < SCIENTIFIC_FROM { fixed(value, 0) } else { significant(value, 5) }
}

/// An exact chance, which is never rounded to impossible or to certain.
pub fn chance(chance: f64) -> String {
    const SMALLEST: f64 = 1e-6;
    match chance.min(1.0 - chance) {
        ..=0.0 => short_percent(chance.round()),
        ..SMALLEST if chance < 0.5 => format!("< {}", short_percent(SMALLEST)),
        ..SMALLEST => format!("> {}", percent(1.0 - SMALLEST, 4)),
        rarer => percent(chance, (1 - magnitude(100.0 * rarer)).max(1)),
    }
}

/// For an axis of counts, which has no ticks between them.
pub fn whole_only(value: f64) -> String {
    if value.fract() == 0.0 { fixed(value, 0) } else { String::new() }
}

pub fn count(count: u32) -> String {
    grouped(&count.to_string())
}

pub fn exact(number: Number) -> String {
    grouped(&number.to_string())
}

pub fn percent(share: f64, decimals: i32) -> String {
    fixed(100.0 * share, decimals) + "%"
}

/// A percentage with at most three significant digits.
pub fn short_percent(share: f64) -> String {
    significant(100.0 * share, 3) + "%"
}

pub fn signed(text: String) -> String {
    let is_positive = !text.starts_with('−') && text.contains(|digit| ('1'..='9').contains(&digit));
    if is_positive { format!("+{text}") } else { text }
}

/// Large numbers that have names, largest first.
pub type Magnitudes = &'static [(f64, &'static str)];
pub const THOUSANDS: Magnitudes = &[(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")];
pub const MYRIADS: Magnitudes = &[(1e12, "兆"), (1e8, "億"), (1e4, "万")];

/// For an axis: 20k, or 2万.
pub fn compact(value: f64, names: Magnitudes) -> String {
    match names.iter().find(|(size, _)| value.abs() >= *size) {
        _ if value.abs() >= 1e15 => {
            format!("{}e{}", significant(value / 10f64.powi(magnitude(value)), 3), magnitude(value))
        }
        Some((size, name)) => significant(value / size, 9) + name,
        None => significant(value, 9),
    }
}

/// `22,247` as `2万2,247`. Anything but a whole number from 10,000 up, written in digits, stays as it is.
pub fn in_myriads(amount: &str) -> String {
    let Ok(mut rest @ 10_000..10_000_000_000_000_000u64) = amount.replace(',', "").parse() else {
        return amount.into();
    };
    let mut text = String::new();
    for &(size, name) in MYRIADS.iter().chain(&[(1.0, "")]) {
        let count = rest / size as u64;
        rest %= size as u64;
        if count > 0 {
            text += &grouped(&count.to_string());
            text += name;
        }
    }
    text
}

/// A share of some work. It is never rounded down to nothing done, or up to all of it.
pub fn progress(share: f64) -> String {
    if share < 0.1 { significant(100.0 * share, 2) + "%" } else { percent((share * 100.0).floor() / 100.0, 0) }
}

/// A figure and its 95% error, ready to be set in two styles.
pub struct Measured {
    pub value: String,
    pub error: Option<String>,
}

/// An error keeps one digit, or two if it starts with 1 or 2, and its figure is cut to match.
fn decimals_for(error: f64) -> i32 {
    i32::from(error / 10f64.powi(magnitude(error)) < 2.95) - magnitude(error)
}

pub fn estimate(Estimate { value, error }: Estimate) -> Measured {
    let (value, error) = match error {
        None => (significant(value, 3), "?".into()),
        // Trials that agree but for rounding have no error worth its digits.
        Some(error) if error <= 1e-13 * value.abs() => return Measured { value: significant(value, 6), error: None },
        Some(error) => {
            // However large the error, a figure keeps its first digit.
            let decimals = decimals_for(error).max(-magnitude(value));
            (fixed(value, decimals), fixed(error, decimals_for(error)))
        }
    };
    Measured { value, error: Some(format!("±{error}")) }
}

/// How many digits its error leaves standing, up to a few.
pub fn known_digits(Estimate { value, error }: Estimate) -> i32 {
    const MOST_DIGITS: i32 = 4;
    let known = match error {
        Some(error) if error > 0.0 => magnitude(value) - magnitude(error) + 1,
        Some(_) => MOST_DIGITS,
        None => 1,
    };
    known.clamp(1, MOST_DIGITS)
}

/// For a caption, where an error would not fit.
pub fn brief_estimate(estimate: Estimate) -> String {
    with_digits(estimate.value, known_digits(estimate))
}

pub fn brief_amount(value: f64) -> String {
    with_digits(value, 6)
}

fn with_digits(value: f64, digits: i32) -> String {
    /// From here up, the digits would crowd a caption.
    const LONG: f64 = 1e10;
    if value.abs() < LONG { significant(value, digits) } else { format!("{value:.*e}", digits.min(2) as usize - 1) }
}

pub fn percent_estimate(Estimate { value, error }: Estimate) -> Measured {
    let Measured { value, error } =
        estimate(Estimate { value: 100.0 * value, error: error.map(|error| 100.0 * error) });
    Measured { value: value + "%", error }
}

/// What was never seen is "under 3/n", and not impossible.
pub fn share(share: Share) -> Measured {
    let bound = |sign: &str, value| Measured {
        value: format!("{sign} {}%", trimmed(fixed(100.0 * value, 1 - magnitude(100.0 * share.error())))),
        error: None,
    };
    match share.hits {
        0 => bound("<", share.error()),
        hits if hits == share.trials => bound(">", 1.0 - share.error()),
        _ => percent_estimate(Estimate { value: share.value(), error: Some(share.error()) }),
    }
}

/// A field's value for its box, in a form that the box reads back.
pub fn entry(value: Number, unit: Unit) -> String {
    let hundredfold = |value: Number| value.checked_mul(Number::whole(100));
    let decimal = |exactly: Option<Number>, roughly: f64| match exactly.and_then(Number::decimal) {
        Some(decimal) => grouped(&decimal),
        None => format!("≈{}", significant(roughly, 4)),
    };
    match unit {
        // In a percentage, a comma would be read back as a decimal mark.
        Unit::Chance | Unit::Percent => match hundredfold(value).and_then(Number::decimal) {
            Some(decimal) => grouped(&decimal).replace(',', "") + "%",
            None => exact(value),
        },
        Unit::Amount => {
            let text = exact(value);
            // 1.125 could be read as a thousand and more, and 1.1250 cannot.
            let is_in_doubt = text.split_once('.').is_some_and(|(whole, rest)| whole.len() <= 3 && rest.len() == 3);
            if is_in_doubt && value > Number::ONE { text + "0" } else { text }
        }
        Unit::Count => exact(value),
        Unit::Identifier => value.to_string(),
        Unit::Multiple => format!("{value}×"),
        Unit::Odds(OddsFormat::Decimal) => {
            let text = decimal(value.checked_add(Number::ONE), value.to_f64() + 1.0).replace(',', "");
            let decimals = text.split_once('.').map(|(_, decimals)| decimals.len());
            text + decimals.map_or(".00", |decimals| if decimals == 1 { "0" } else { "" })
        }
        Unit::Odds(OddsFormat::Fractional) => format!("{}/{}", value.numerator(), value.denominator()),
        Unit::Odds(OddsFormat::American) => {
            let (sign, line) =
                if value < Number::ONE { ('−', Number::ONE.checked_div(value)) } else { ('+', Some(value)) };
            let text = decimal(line.and_then(hundredfold), 100.0 * line.map_or(0.0, Number::to_f64));
            text.strip_prefix('≈').map_or_else(|| format!("{sign}{text}"), |digits| format!("≈{sign}{digits}"))
        }
    }
}

/// An end of a field's range, for a sentence.
pub fn bound(value: Number, unit: Unit) -> String {
    match unit {
        Unit::Odds(OddsFormat::Decimal) => amount(value.to_f64() + 1.0),
        Unit::Odds(OddsFormat::Fractional) if value.is_whole() => exact(value),
        Unit::Multiple => exact(value),
        Unit::Amount if value.to_f64() >= SCIENTIFIC_FROM => compact(value.to_f64(), THOUSANDS),
        _ => entry(value, unit),
    }
}

#[cfg(test)]
mod tests {
    use edgewise_core::link::Field;

    use super::*;

    fn spelled(Measured { value, error }: Measured) -> String {
        error.map_or(value.clone(), |error| format!("{value} {error}"))
    }

    #[test]
    fn rounding_is_half_to_even_and_zero_has_no_sign() {
        assert_eq!([fixed(0.5, 0), fixed(1.5, 0), fixed(2.5, 0)], ["0", "2", "2"]);
        assert_eq!([fixed(1250.0, -2), fixed(1350.0, -2)], ["1,200", "1,400"]);
        assert_eq!([fixed(-0.004, 2), fixed(-1234.5, 1)], ["0.00", "−1,234.5"]);
        assert_eq!([signed(fixed(0.004, 2)), signed(fixed(0.4, 1))], ["0.00", "+0.4"]);
    }

    #[test]
    fn money_never_ends_in_tenths() {
        assert_eq!([price(5.6), price(1234.0), price(0.125)], ["5.60", "1,234", "0.125"]);
        assert_eq!([51.86, 5.104, 518.6, 5186.0].map(|value| rounded_price(value, 3)), ["52", "5.10", "519", "5,190"]);
        assert_eq!([51.86, 51.9, 518.6].map(|value| rounded_price(value, 4)), ["51.86", "51.90", "519"]);
    }

    #[test]
    fn an_estimate_shows_only_the_digits_that_its_error_allows() {
        let shown = |value, error| spelled(estimate(Estimate { value, error }));
        assert_eq!(shown(22_247.3, Some(432.0)), "22,200 ±400");
        assert_eq!(shown(22_247.3, Some(132.0)), "22,250 ±130");
        assert_eq!(shown(0.123_456, Some(0.000_5)), "0.1235 ±0.0005");
        assert_eq!(shown(7.0, None), "7 ±?");
    }

    #[test]
    fn nothing_is_rounded_to_impossible_or_to_certain() {
        assert_eq!(
            [chance(0.0), chance(1e-9), chance(1.0 - 1e-9), chance(1.0)],
            ["0%", "< 0.0001%", "> 99.9999%", "100%"]
        );
        assert_eq!([chance(0.000_3), chance(0.999_7)], ["0.030%", "99.970%"]);
        assert_eq!(spelled(share(Share { hits: 0, trials: 1000 })), "< 0.3%");
        assert_eq!(spelled(share(Share { hits: 1000, trials: 1000 })), "> 99.7%");
    }

    #[test]
    fn large_numbers_take_the_names_of_the_language() {
        assert_eq!([compact(20_000.0, THOUSANDS), compact(20_000.0, MYRIADS)], ["20k", "2万"]);
        assert_eq!([compact(999.0, THOUSANDS), compact(2.5e20, MYRIADS)], ["999", "2.5e20"]);
    }

    #[test]
    fn japanese_sentences_count_in_myriads() {
        let amounts = ["9,999", "10,000", "22,247", "120,000,500", "22,247.5", "1e20"];
        assert_eq!(amounts.map(in_myriads), ["9,999", "1万", "2万2,247", "1億2,000万500", "22,247.5", "1e20"]);
    }

    #[test]
    fn work_that_has_begun_is_neither_nothing_nor_all() {
        assert_eq!([0.000_012_34, 0.054_3, 0.999_9].map(progress), ["0.0012%", "5.4%", "99%"]);
    }

    #[test]
    fn the_ends_of_a_range_read_plainly() {
        assert_eq!(bound(Number::whole(1_000_000_000), Unit::Odds(OddsFormat::Decimal)), "1,000,000,001");
        assert_eq!(bound(Number::ZERO, Unit::Odds(OddsFormat::Fractional)), "0");
    }

    #[test]
    fn a_caption_shows_no_digit_that_is_not_known() {
        let brief = |value, error| brief_estimate(Estimate { value, error });
        assert_eq!(
            [brief(912.3, Some(22.0)), brief(946.4, Some(4.3)), brief(10_000.0, Some(0.0))],
            ["910", "946", "10,000"]
        );
        assert_eq!([brief(4.26e12, Some(1e11)), brief(912.3, None)], ["4.3e12", "900"]);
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
