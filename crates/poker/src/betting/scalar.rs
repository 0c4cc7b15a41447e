//! The two kinds of number that the betting is worked out in: floats for solving, and fractions for proving.

use std::ops::{Add, Div, Mul, Sub};
use std::rc::Rc;

use edgewise_core::Number;
use num_rational::BigRational;
use num_traits::{One, Zero};

pub(crate) trait Scalar: Zero + One + Sub<Output = Self> + Div<Output = Self> + Clone + PartialOrd {
    fn of(number: Number) -> Self;
    /// Whether it is below `other` by more than rounding.
    fn is_short_of(&self, other: &Self) -> bool;
}

pub(crate) fn total<T: Scalar>(values: &[T]) -> T {
    values.iter().cloned().fold(T::zero(), T::add)
}

pub(crate) fn weighted<T: Scalar>(weights: &[T], values: &[T]) -> T {
    weights.iter().zip(values).fold(T::zero(), |sum, (weight, value)| sum + weight.clone() * value.clone())
}

pub(crate) fn shares<T: Scalar>(weights: &[Number]) -> Vec<T> {
    let weights: Vec<_> = weights.iter().copied().map(T::of).collect();
    let sum = total(&weights);
    weights.into_iter().map(|weight| weight / sum.clone()).collect()
}

impl Scalar for f64 {
    fn of(number: Number) -> Self {
        number.to_f64()
    }

    fn is_short_of(&self, other: &Self) -> bool {
        *self < other * (1.0 - 1e-13)
    }
}

/// Shared, because code that is also for floats clones its numbers freely.
#[derive(Clone, PartialEq, PartialOrd)]
pub(crate) struct Fraction(pub Rc<BigRational>);

impl Scalar for Fraction {
    #[inline(never)]
    fn of(number: Number) -> Self {
        Self(number.big().into())
    }

    fn is_short_of(&self, other: &Self) -> bool {
        self < other
    }
}

macro_rules! operations {
    ($($operation:ident::$method:ident),*) => {$(
        impl $operation for Fraction {
            type Output = Self;

            // Inlining big arithmetic only adds to the download.
            #[inline(never)]
            fn $method(self, other: Self) -> Self {
                Self((&*self.0).$method(&*other.0).into())
            }
        }
    )*};
}

operations!(Add::add, Sub::sub, Mul::mul, Div::div);

impl Zero for Fraction {
    fn zero() -> Self {
        Self::of(Number::ZERO)
    }

    fn is_zero(&self) -> bool {
        self.0.is_zero()
    }
}

impl One for Fraction {
    fn one() -> Self {
        Self::of(Number::ONE)
    }
}
