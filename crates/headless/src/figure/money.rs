//! Sums of money, and the precisions that they are shown to.

use edgewise_core::Number;
use edgewise_core::stats::Estimate;

use super::{Figure, Precision, Unit, Value, known_digits};
use crate::digits::decimals_for;

/// A figure that takes the visitor's currency. In one that has cents, or in none, it never ends in tenths: $5.60, and not $5.6.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Money(Figure);

impl Money {
    /// For a precision that has no name here.
    pub fn of(figure: Figure) -> Self {
        Self(Figure { unit: Unit::Money { always_in_cents: false }, ..figure })
    }

    /// A setting, such as a table's limit.
    pub fn exact(amount: Number) -> Self {
        Self::of(Figure::exact(amount))
    }

    /// A setting, with the digits that its box shows.
    pub fn as_typed(amount: Number) -> Self {
        Self::of(Figure::new(Value::Typed(amount)))
    }

    /// A sum that is known to the chip.
    pub fn in_full(amount: f64) -> Self {
        Self::of(Figure::in_full(amount))
    }

    /// To the cent, with no cents if it is whole. Under 1, it has three digits, as a coin's amounts need.
    pub fn to_the_cent(amount: f64) -> Self {
        /// Less than this is what adding floats leaves of nothing.
        const NOTHING: f64 = 1e-9;
        Self::of(match amount.abs() {
            ..NOTHING => Figure::count(0),
            ..1.0 => Figure::significant(amount, 3),
            _ => Figure::rounded(amount, Precision::Hundredths),
        })
    }

    /// Five digits, or all those before the point. From 1,000 up, it has no cents.
    pub fn readable(amount: f64) -> Self {
        Self::of(Figure::readable(amount))
    }

    /// To at most this many digits. From 10 up, one that would end in tenths is rounded further: 52, and not 51.9.
    pub fn rounded(amount: f64, digits: i32) -> Self {
        let ends_in_tenths = amount.abs() >= 10.0 && decimals_for(amount, digits) == 1;
        Self::of(Figure::significant(amount, digits - i32::from(ends_in_tenths))).always_in_cents()
    }

    /// Up to three digits or to the cent, so that it is never less than is needed.
    pub fn rounded_up(amount: f64) -> Self {
        let step = 10f64.powf(amount.max(f64::MIN_POSITIVE).log10().floor() - 2.0).max(0.01);
        let steps = (amount / step - 1e-9).ceil().max(0.0);
        Self::of(Figure::significant(steps * step, 3)).always_in_cents()
    }

    /// To two digits.
    pub fn rough(amount: f64) -> Self {
        Self::of(Figure::significant(amount, 2))
    }

    /// With its 95% error, and cut to match that.
    pub fn estimate(amount: Estimate) -> Self {
        Self::of(Figure::estimate(amount))
    }

    /// With the digits that are known, where its error would not fit.
    pub fn as_known(amount: Estimate) -> Self {
        Self::of(Figure::brief(amount.value, known_digits(amount)))
    }

    /// For an axis: $20k, or 2万円.
    pub fn compact(amount: f64) -> Self {
        Self::of(Figure::compact(amount))
    }

    /// With a plus sign where it shows as a gain.
    pub fn signed(self) -> Self {
        Self(self.0.signed())
    }

    /// With "exact" where an estimate has its error.
    pub fn marked_exact(self) -> Self {
        Self(self.0.marked_exact())
    }

    /// 5.60, and not 5.6, whatever the currency.
    pub fn always_in_cents(self) -> Self {
        Self(Figure { unit: Unit::Money { always_in_cents: true }, ..self.0 })
    }
}

impl From<Money> for Figure {
    fn from(money: Money) -> Self {
        money.0
    }
}
