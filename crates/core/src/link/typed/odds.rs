//! Odds in any format, read as the net win per unit staked.

use num_rational::BigRational;
use num_traits::{One, Signed};

use super::digits::{LoneMark, plain};
use crate::link::Fault;
use crate::number::integer;

pub const EVENS: [&str; 7] = ["evens", "even", "evs", "ev", "even money", "等倍", "イ-ブン"];
/// Between the win and the stake.
const AGAINST: [&str; 5] = ["-to-", "to", "対", ":", "-"];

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
    if EVENS.contains(&text) {
        return Ok(BigRational::one());
    }
    if text.starts_with(['+', '-']) && !text.contains(['/', ':']) {
        return american(text);
    }
    if let Some(digits) = text.strip_suffix(['x', '×', '倍']).or(text.strip_prefix(['@', 'x', '×'])) {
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

/// `4 to 1` and `5-2`, spelled with a slash.
pub fn as_fraction(text: &str) -> Option<String> {
    if text.contains('/') {
        return Some(text.to_owned());
    }
    // The dash of 1e-2 is no such word.
    let word = AGAINST.iter().find(|word| text.contains(*word) && !text.contains("e-"))?;
    Some(text.replace(word, "/"))
}

fn american(text: &str) -> Result<BigRational, Fault> {
    let line = plain(text, LoneMark::CommaGroups)?;
    let hundreds = line.abs() / integer(100);
    if hundreds < BigRational::one() {
        return Err(Fault::NotAmericanOdds);
    }
    Ok(if line.is_negative() { hundreds.recip() } else { hundreds })
}
