//! Odds in any format, read as the net win per unit staked. A file's odds are read with the same words and formula.

use num_rational::BigRational;
use num_traits::{FromPrimitive, One, Signed};

use super::digits::{LoneMark, plain};
use crate::link::Fault;

const EVENS: [&str; 7] = ["evens", "even", "evs", "ev", "even money", "等倍", "イ-ブン"];
/// Between the win and the stake.
const AGAINST: [&str; 5] = ["-to-", "to", "対", ":", "-"];

/// They mark a multiple, or decimal odds.
pub(super) const TIMES: [char; 3] = ['x', '×', '倍'];
/// It marks decimal odds, before the number.
const AT: char = '@';

/// How odds are shown, and what a bare number means when typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OddsFormat {
    /// The stake and the win together: 1.91.
    Decimal,
    /// The win over the stake: 10/11.
    Fractional,
    /// The win on 100 (+150), or the stake that wins 100 (−110).
    American,
}

pub(super) fn odds(text: &str, format: OddsFormat) -> Result<BigRational, Fault> {
    if is_evens(text) {
        return Ok(BigRational::one());
    }
    if text.starts_with(['+', '-']) && !text.contains(['/', ':']) {
        return american(text);
    }
    if let Some(digits) = text.strip_suffix(TIMES).or(text.strip_prefix([AT, 'x', '×'])) {
        return Ok(plain(digits, LoneMark::PointIsDecimal)? - BigRational::one());
    }
    if let Some(hong_kong) = text.strip_suffix("hk").or(text.strip_prefix("hk")) {
        return plain(hong_kong, LoneMark::PointIsDecimal);
    }
    if let Some(fraction) = as_fraction(text) {
        return plain(&fraction, LoneMark::PointIsDecimal);
    }
    match format {
        OddsFormat::American => american(text),
        OddsFormat::Fractional => plain(text, LoneMark::PointIsDecimal),
        OddsFormat::Decimal => {
            let value = plain(text, LoneMark::PointIsDecimal)?;
            // No decimal odds are under 1, so those are Hong Kong's, which leave the stake out.
            Ok(if value < BigRational::one() { value } else { value - BigRational::one() })
        }
    }
}

/// Whether a normalised text is a word for odds of 1 to 1.
pub fn is_evens(text: &str) -> bool {
    EVENS.contains(&text)
}

/// Whether a normalised text is a sign that marks decimal odds, as in `2.5x` and `@2.5`.
pub fn marks_decimal_odds(text: &str) -> bool {
    text.parse().is_ok_and(|sign| sign == AT || TIMES.contains(&sign))
}

/// `4 to 1` and `5-2`, spelled with a slash.
pub fn as_fraction(text: &str) -> Option<String> {
    if text.contains('/') {
        return Some(text.to_owned());
    }
    // The dash of 1e-2 is no such word.
    let word = AGAINST.iter().find(|word| text.contains(*word) && !text.contains("e-"))?;
    Some(text.replace(word, "/"))
}

/// The net win per unit staked at an American line, exact or in floats. There is no line between −100 and +100.
pub fn american_net<T: Signed + PartialOrd + FromPrimitive>(line: T) -> Option<T> {
    let hundred = T::from_u8(100)?;
    let size = line.abs();
    (size >= hundred).then(|| if line.is_negative() { hundred / size } else { size / hundred })
}

fn american(text: &str) -> Result<BigRational, Fault> {
    american_net(plain(text, LoneMark::CommaGroups)?).ok_or(Fault::NotAmericanOdds)
}
