//! Exact numbers: what a link says is what the engine computes with.

use std::cmp::Ordering;
use std::fmt;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};
use serde::{Deserialize, Serialize};

/// Longer texts are refused before any arithmetic is spent on them.
const LONGEST_TEXT: usize = 64;
const LONGEST_EXPONENT: usize = 3;
const MOST_DECIMALS: u32 = 18;

/// A fraction in lowest terms whose parts fit 64 bits.
///
/// It displays as a link spells it: a decimal where one ends, a fraction otherwise.
///
/// ```
/// use edgewise_core::Number;
///
/// assert_eq!(Number::new(52, 100).to_string(), "0.52");
/// assert_eq!(Number::new(36, 74).to_string(), "18/37");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Number {
    numerator: i64,
    denominator: i64,
}

impl Number {
    /// 0/1.
    pub const ZERO: Self = Self::whole(0);
    /// 1/1.
    pub const ONE: Self = Self::whole(1);

    /// For constants. Input goes through a [`crate::link::Field`].
    ///
    /// # Panics
    /// If `denominator` is not positive.
    pub const fn new(numerator: i64, denominator: i64) -> Self {
        assert!(denominator > 0);
        let (mut divisor, mut rest) = (denominator, (numerator % denominator).abs());
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self { numerator: numerator / divisor, denominator: denominator / divisor }
    }

    /// The fraction `value`/1.
    pub const fn whole(value: i64) -> Self {
        Self { numerator: value, denominator: 1 }
    }

    /// A computed figure, to five significant digits, for a box that also takes exact ones.
    pub fn near(value: f64) -> Self {
        parse_exact(&format!("{value:.4e}")).as_ref().and_then(Self::narrow).unwrap_or(Self::ZERO)
    }

    /// It carries the sign.
    pub const fn numerator(self) -> i64 {
        self.numerator
    }

    /// Always positive.
    pub const fn denominator(self) -> i64 {
        self.denominator
    }

    /// Whether the denominator is 1.
    pub const fn is_whole(self) -> bool {
        self.denominator == 1
    }

    /// The quotient of the two parts as floats, which is the nearest float while both are under 2^53.
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// The product, unless it needs more than 64 bits.
    pub fn checked_mul(self, other: Self) -> Option<Self> {
        Self::narrow(&(self.big() * other.big()))
    }

    /// The sum, unless it needs more than 64 bits.
    pub fn checked_add(self, other: Self) -> Option<Self> {
        Self::narrow(&(self.big() + other.big()))
    }

    /// The quotient, unless `other` is zero or it needs more than 64 bits.
    pub fn checked_div(self, other: Self) -> Option<Self> {
        (other != Self::ZERO).then(|| Self::narrow(&(self.big() / other.big())))?
    }

    /// The decimal spelling, if it ends.
    pub fn decimal(self) -> Option<String> {
        let denominator = u128::from(self.denominator.unsigned_abs());
        let places = (0..=MOST_DECIMALS).find(|&places| 10u128.pow(places).is_multiple_of(denominator))?;
        let scale = 10u128.pow(places);
        let digits = u128::from(self.numerator.unsigned_abs()) * (scale / denominator);
        let sign = if self.numerator < 0 { "-" } else { "" };
        Some(match places as usize {
            0 => format!("{sign}{digits}"),
            places => format!("{sign}{}.{:0places$}", digits / scale, digits % scale),
        })
    }

    /// The same value, for arithmetic that cannot overflow.
    pub fn big(self) -> BigRational {
        BigRational::new_raw(self.numerator.into(), self.denominator.into())
    }

    /// The same value, unless a part needs more than 64 bits.
    pub fn narrow(value: &BigRational) -> Option<Self> {
        Some(Self { numerator: value.numer().to_i64()?, denominator: value.denom().to_i64()? })
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross = |a: &Self, b: &Self| i128::from(a.numerator) * i128::from(b.denominator);
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.decimal() {
            Some(decimal) => out.write_str(&decimal),
            None => write!(out, "{}/{}", self.numerator, self.denominator),
        }
    }
}

/// Reads a decimal (`-0.52`, `1e6`) or a fraction of two decimals (`18/37`).
pub fn parse_exact(text: &str) -> Option<BigRational> {
    if text.len() > LONGEST_TEXT {
        return None;
    }
    let Some((above, below)) = text.split_once('/') else { return parse_decimal(text) };
    Some(parse_decimal(above)? / parse_decimal(below).filter(|below| !below.is_zero())?)
}

fn parse_decimal(text: &str) -> Option<BigRational> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let unsigned = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
    let (whole, decimals) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let digits = [whole, decimals].concat();
    if !digits.bytes().all(|byte| byte.is_ascii_digit())
        || exponent.trim_start_matches(['-', '+']).len() > LONGEST_EXPONENT
    {
        return None;
    }
    let power = exponent.parse::<i32>().ok()? - decimals.len() as i32;
    let size = BigRational::from(digits.parse::<BigInt>().ok()?) * integer(10).pow(power);
    Some(if mantissa.starts_with('-') { -size } else { size })
}

/// Round multiples of `grain`, from one grain up to `to`, evenly spread on a log scale. Exports depend on them.
pub fn round_multiples(grain: Number, to: Number) -> Vec<Number> {
    const LEADING_DIGITS: [i64; 22] =
        [10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 25, 28, 30, 35, 40, 45, 50, 60, 70, 75, 80, 90];
    let mut counts: Vec<i64> = (1..10).collect();
    for power in 0..17 {
        counts.extend(LEADING_DIGITS.map(|digits| digits * 10i64.pow(power)));
    }
    let mut multiples = Vec::new();
    for count in counts {
        match grain.checked_mul(Number::whole(count)) {
            Some(multiple) if multiple <= to => multiples.push(multiple),
            _ => break,
        }
    }
    multiples
}

/// A whole number, for arithmetic that cannot overflow.
pub fn integer(value: i64) -> BigRational {
    Number::whole(value).big()
}

/// The nearest float. Every fraction that the engine forms is far inside the floats' range.
pub fn approximate(value: &BigRational) -> f64 {
    value.to_f64().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(text: &str) -> Option<Number> {
        Number::narrow(&parse_exact(text)?)
    }

    #[test]
    fn reads_decimals_fractions_and_exponents_exactly() {
        assert_eq!(read("0.29"), Some(Number::new(29, 100)));
        assert_eq!(read("-.5"), Some(Number::new(-1, 2)));
        assert_eq!(read("1.5/4.5"), Some(Number::new(1, 3)));
        assert_eq!(read("25E-2"), Some(Number::new(1, 4)));
    }

    #[test]
    fn refuses_what_is_no_number() {
        for text in ["", ".", "-", "NaN", "inf", "1/0", "1/2/3", "1e", "1e9999", "--1", "1_0", "0x10", "1.2.3"] {
            assert_eq!(parse_exact(text), None, "{text}");
        }
    }

    #[test]
    fn round_multiples_rise_from_the_grain() {
        let grain = Number::new(1, 4);
        let stops = round_multiples(grain, Number::whole(25));
        assert_eq!((stops[0], stops[stops.len() - 1]), (grain, Number::whole(25)));
        assert!(stops.is_sorted_by(|a, b| a < b));
        assert!(stops.iter().all(|stop| stop.checked_div(grain).unwrap().is_whole()));
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(500))]

        #[test]
        fn survives_its_own_spelling(numerator: i64, twos in 0..30u32, fives in 0..12u32, odd in 1..4i64) {
            let number = Number::new(numerator, 2i64.pow(twos) * 5i64.pow(fives) * odd);
            prop_assert_eq!(read(&number.to_string()), Some(number));
        }
    }
}
