//! Multiplying whole chips by an exact fraction and rounding down: 29% of 100 is 29, though `floor(100 * 0.29)` is 28.
//!
//! For a rate n/d, x·n/d is a multiple of 1/d. Adding half of that step before rounding down therefore absorbs the
//! float's error, as long as x·n is about eight times smaller than the largest whole number that the float holds.

use edgewise_core::number::approximate;
use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

/// Up to here, an `f64` holds every whole number.
const LAST_WHOLE: f64 = (1u64 << 53) as f64;
pub(super) const F32_PRODUCT_LIMIT: f64 = (1u64 << 21) as f64;
pub(super) const F64_PRODUCT_LIMIT: f64 = (1u64 << 50) as f64;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rate {
    numerator: u128,
    denominator: u128,
    pub value: f64,
    /// Half of the step between possible products.
    pub nudge: f64,
    /// The numerator as a float: the factor by which this rate lowers a float's reach.
    pub weight: f64,
}

impl Rate {
    /// For a rate from 0 to 2^64.
    pub fn new(exact: &BigRational) -> Self {
        let exact = closest_below(exact, &BigInt::from(i64::MAX));
        let [numerator, denominator] = [exact.numer(), exact.denom()].map(|part| part.to_u128().unwrap_or(u128::MAX));
        Self {
            numerator,
            denominator,
            value: approximate(&exact),
            nudge: 0.5 / denominator as f64,
            weight: numerator as f64,
        }
    }

    pub fn is_one(&self) -> bool {
        self.numerator == self.denominator
    }

    /// `floor(chips × rate)`: exact wherever the result is a whole number that a float holds.
    pub fn of(&self, chips: f64) -> f64 {
        if chips * self.weight <= F64_PRODUCT_LIMIT {
            return (chips * self.value + self.nudge).floor();
        }
        self.product(chips).map_or_else(|| (chips * self.value).floor(), |product| (product / self.denominator) as f64)
    }

    /// `ceil(chips × rate)`, likewise.
    pub fn up_of(&self, chips: f64) -> f64 {
        if chips * self.weight <= F64_PRODUCT_LIMIT {
            return 0.0 - (self.nudge - chips * self.value).floor();
        }
        self.product(chips)
            .map_or_else(|| (chips * self.value).ceil(), |product| product.div_ceil(self.denominator) as f64)
    }

    #[cold]
    fn product(&self, chips: f64) -> Option<u128> {
        u128::from((chips <= LAST_WHOLE).then_some(chips as u64)?).checked_mul(self.numerator)
    }
}

/// The largest fraction up to `value` with a denominator up to `limit`. Both give the same floor for every whole
/// multiplier up to `limit`, since a floor that differed would be a fraction in between.
fn closest_below(value: &BigRational, limit: &BigInt) -> BigRational {
    if value.denom() <= limit {
        return value.clone();
    }
    // The continued fraction's convergents fall on alternate sides of the value.
    let (mut older, mut newer) = ([BigInt::zero(), BigInt::one()], [BigInt::one(), BigInt::zero()]);
    let (mut above, mut below) = (value.numer().clone(), value.denom().clone());
    loop {
        let (term, rest) = above.div_rem(&below);
        let step = |times: &BigInt| [0, 1].map(|part| &older[part] + times * &newer[part]);
        let next = step(&term);
        if next[1] > *limit {
            let [one, other] = [step(&((limit - &older[1]) / &newer[1])), newer].map(|[n, d]| BigRational::new(n, d));
            return one.min(other);
        }
        (older, newer, above, below) = (newer, next, below, rest);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use wide::f32x4;

    use super::*;
    use crate::race::chips::Chips;

    fn ratio(numerator: u128, denominator: u128) -> BigRational {
        BigRational::new(numerator.into(), denominator.into())
    }

    fn by_big_integers(chips: u64, rate: &BigRational) -> f64 {
        approximate(&(rate * BigInt::from(chips)).floor())
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(3000))]

        #[test]
        fn is_exact_for_any_fraction(chips in 0..1u64 << 53, shift in 0..53u32, numerator: u128, denominator in 1u128.., size in 0..120u32) {
            let denominator = u128::max(denominator >> size, 1);
            let (chips, rate) = (chips >> shift, ratio(numerator % denominator, denominator));
            prop_assert_eq!(Rate::new(&rate).of(chips as f64), by_big_integers(chips, &rate));
        }

        #[test]
        fn f32_is_exact_around_whole_products_at_its_limit(numerator in 1..60u64, denominator in 1..2000u64, back in 0..3u64) {
            let exact = ratio(numerator.into(), denominator.into());
            let rate = Rate::new(&exact);
            let top = (F32_PRODUCT_LIMIT / rate.weight) as u64;
            for chips in [top - back, top / denominator * denominator - back] {
                let product = f32x4::from(chips as f32).times(&rate).lane(0);
                prop_assert_eq!(product, by_big_integers(chips, &exact));
                let rounded_up = f32x4::from(chips as f32).times_up(&rate).lane(0);
                prop_assert_eq!([rounded_up, rate.up_of(chips as f64)], [(chips * numerator).div_ceil(denominator) as f64; 2]);
            }
        }

        #[test]
        fn closest_below_matches_a_search(numerator in 0..5000u128, denominator in 1..2000u128, limit in 1..40u128) {
            let best = (1..=limit).map(|d| ratio(numerator * d / denominator, d)).max().unwrap();
            prop_assert_eq!(closest_below(&ratio(numerator, denominator), &limit.into()), best);
        }
    }
}
