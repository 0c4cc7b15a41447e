//! Numbers as people type them. Whatever could mean two things is refused, with both meanings.
//!
//! The cells of a file are read with the same currencies, words for odds and groups of digits.

mod amount;
mod currency;
mod digits;
mod odds;

use num_rational::BigRational;
use num_traits::{One, Signed};

use super::{Fault, Unit};
use crate::number::integer;
use digits::{LoneMark, plain, spell};

pub use amount::typed_amount;
pub use currency::Currency;
pub use digits::ungroup;
pub use odds::{OddsFormat, american_net, as_fraction, is_evens, marks_decimal_odds};

/// Each with how many make a whole.
const SHARE_WORDS: [(&str, i64); 5] = [("%", 100), ("percent", 100), ("pct", 100), ("パ-セント", 100), ("割", 10)];

pub(super) fn parse(text: &str, unit: Unit) -> Result<BigRational, Fault> {
    let text = normalise(text);
    // The app puts this sign before a value that it had to shorten, and an edit may leave it there.
    let text = text.trim().trim_start_matches('≈').trim_start();
    match unit {
        Unit::Chance | Unit::Percent => percentage(text, unit),
        Unit::Amount => amount::money(text),
        Unit::Count | Unit::Identifier => amount::count(text),
        Unit::Multiple => plain(text.trim_end_matches(odds::TIMES), LoneMark::PointIsDecimal),
        Unit::Odds(format) => odds::odds(text, format),
    }
}

/// Folds full-width forms, dashes and unusual spaces to lower-case ASCII.
pub fn normalise(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let fold = |letter: char| match letter {
        '！'..='～' => char::from_u32(letter as u32 - FULL_WIDTH_OFFSET).unwrap_or(letter),
        '−' | '–' | '‐' | 'ー' => '-',
        '。' => '.',
        '、' => ',',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    text.chars().map(|letter| fold(letter).to_ascii_lowercase()).collect()
}

fn percentage(text: &str, unit: Unit) -> Result<BigRational, Fault> {
    for (word, whole) in SHARE_WORDS {
        if let Some(digits) = text.strip_suffix(word) {
            return Ok(plain(digits, LoneMark::Decimal)? / integer(whole));
        }
    }
    if text.contains(" in ") {
        return plain(&text.replace(" in ", "/"), LoneMark::CommaGroups);
    }
    let mark = if text.contains('/') { LoneMark::CommaGroups } else { LoneMark::Decimal };
    let value = plain(text, mark)?;
    if text.contains('/') {
        return Ok(value);
    }
    // A stake of 0.5 is half a percent, but a win rate of 0.5 is as likely to be one half.
    if unit == Unit::Chance && value.is_positive() && value < BigRational::one() {
        let [as_percent, as_share] = [value.clone(), value * integer(100)].map(|value| spell(&value) + "%");
        return Err(Fault::Ambiguous(as_percent, as_share));
    }
    Ok(value / integer(100))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::number::parse_exact;

    const DECIMAL: Unit = Unit::Odds(OddsFormat::Decimal);

    #[track_caller]
    fn assert_reads(unit: Unit, cases: &[(&str, &str)]) {
        for (typed, meant) in cases {
            assert_eq!(parse(typed, unit), Ok(parse_exact(meant).unwrap()), "{typed}");
        }
    }

    #[test]
    fn percentages() {
        assert_reads(Unit::Chance, &[("52", "0.52"), (" 52 % ", "0.52"), ("５２．５％", "0.525"), ("52,5", "0.525")]);
        assert_reads(Unit::Chance, &[("52,125", "0.52125"), ("18 / 37", "18/37"), ("0.5%", "0.005"), ("1", "0.01")]);
        assert_reads(Unit::Chance, &[("1 in 37", "1/37"), ("1/1,000", "0.001"), ("6割", "0.6"), ("5 percent", "0.05")]);
        assert_reads(Unit::Percent, &[("0.5", "0.005"), ("−3", "-0.03")]);
    }

    #[test]
    fn amounts() {
        assert_reads(Unit::Amount, &[("6,000", "6000"), ("6 000", "6000"), ("6K", "6000"), ("1.5m", "1500000")]);
        assert_reads(Unit::Amount, &[("1万", "10000"), ("5百万円", "5e6"), ("1e6", "1e6"), ("$ 1,234.5", "1234.5")]);
        assert_reads(Unit::Amount, &[("€1.234,5", "1234.5"), ("0,001", "0.001"), ("2,5k", "2500"), ("1.25", "1.25")]);
        assert_reads(Unit::Amount, &[("20€", "20"), ("500 USD", "500"), ("US$ 5k", "5000"), ("$500 usd", "500")]);
        assert_reads(Unit::Amount, &[("97bb", "97"), ("2bn", "2e9"), ("3 million", "3e6"), ("₹12,34,567", "1234567")]);
        assert_reads(
            Unit::Amount,
            &[("1万5000円", "15000"), ("1万5千", "15000"), ("1億2,000万", "1.2e8"), ("三万円", "3e4")],
        );
        assert_reads(Unit::Amount, &[("千円", "1000"), ("1.5万", "15000"), ("20ユーロ", "20"), ("0.125", "0.125")]);
        assert_reads(Unit::Count, &[("10.000", "1e4"), ("1b", "1e9"), ("200回", "200"), ("1.500k", "1500")]);
        assert_reads(Unit::Amount, &[("1,000,000", "1e6"), ("1.000.000", "1e6"), ("6\u{202f}000", "6000")]);
    }

    #[test]
    fn odds_in_every_format() {
        assert_reads(DECIMAL, &[("-110", "10/11"), ("−110", "10/11"), ("+1,500", "15"), ("3:2", "1.5")]);
        assert_reads(DECIMAL, &[("10/11", "10/11"), ("1.91", "0.91"), ("1,91", "0.91")]);
        assert_reads(Unit::Odds(OddsFormat::American), &[("150", "1.5")]);
        assert_reads(Unit::Odds(OddsFormat::Fractional), &[("2", "2")]);
        assert_reads(DECIMAL, &[("0.91", "0.91"), ("1.909", "0.909"), ("1e-2", "0.01")]);
        for format in [OddsFormat::Decimal, OddsFormat::Fractional, OddsFormat::American] {
            let unit = Unit::Odds(format);
            assert_reads(unit, &[("Evens", "1"), ("1.91倍", "0.91"), ("2.5x", "1.5"), ("@3", "2"), ("1.2 HK", "1.2")]);
            assert_reads(unit, &[("4 to 1", "4"), ("5-2", "2.5"), ("7-to-2", "3.5"), ("３対２", "1.5")]);
        }
        assert_eq!(parse("-50", DECIMAL), Err(Fault::NotAmericanOdds));
    }

    #[test]
    fn two_meanings_are_both_named() {
        assert_eq!(parse("0.52", Unit::Chance), Err(Fault::Ambiguous("0.52%".into(), "52%".into())));
        assert_eq!(parse("1,500", DECIMAL), Err(Fault::Ambiguous("1.500".into(), "1500".into())));
    }

    #[test]
    fn each_meaning_of_an_amount_is_named_in_a_form_that_is_then_taken() {
        for (typed, meanings) in [
            ("€35.000", ["35", "35000"]),
            ("1.125", ["1.125", "1125"]),
            ("97b", ["97", "97e9"]),
            ("1万5", ["15000", "10005"]),
        ] {
            let Err(Fault::Ambiguous(one, other)) = parse(typed, Unit::Amount) else { panic!("{typed} was taken") };
            assert_reads(Unit::Amount, &[(&one, meanings[0]), (&other, meanings[1])]);
        }
    }

    #[test]
    fn stray_separators_are_not_dropped() {
        for text in [
            "",
            "5 2",
            "1,2,3",
            "12,345,67",
            "1.2.3",
            "6kk",
            "1/0",
            "1/2/3",
            "ten",
            "5%",
            "$",
            "bb",
            "1万2万",
            "5千20000",
            "-1万5000",
        ] {
            assert_eq!(parse(text, Unit::Amount), Err(Fault::NotANumber), "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(2000))]

        #[test]
        fn spaces_around_any_text_change_nothing(text in "[0-9,. /:%e+−$kbx万千円倍５-]{0,12}") {
            for unit in [Unit::Chance, Unit::Amount, Unit::Multiple, DECIMAL] {
                prop_assert_eq!(parse(&format!("\u{3000}{text} "), unit), parse(&text, unit));
            }
        }
    }
}
