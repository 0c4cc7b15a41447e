//! What every builder shares: its error, and its setters.

use thiserror::Error;

use super::Number;
use super::link::{Fault, Field};

/// Why a scenario could not be built. `P` is the scenario's own problem.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Invalid<P> {
    /// One value is wrong in itself.
    #[error("{key}: {fault}")]
    Value {
        /// Its name in a link.
        key: &'static str,
        /// Why it was refused.
        fault: Fault,
    },
    /// The values do not fit together.
    #[error(transparent)]
    Whole(#[from] P),
}

impl<P> Invalid<P> {
    /// Refuses what a link's reader would refuse for this field.
    pub fn unless_in_range(field: &Field, value: impl Into<Checked>) -> Result<(), Self> {
        let Checked(value) = value.into();
        let admitted = match value {
            Some(value) => field.admit_range(&value),
            None => Err(Fault::NotANumber),
        };
        admitted.map_err(|fault| Self::Value { key: field.key, fault })
    }

    /// Refuses a list of `found` entries, unless that is from `min` to `max`.
    pub fn unless_length(key: &'static str, found: usize, [min, max]: [usize; 2]) -> Result<(), Self> {
        if (min..=max).contains(&found) {
            return Ok(());
        }
        Err(Self::Value { key, fault: Fault::WrongLength { found, min, max } })
    }
}

/// Any kind of number, as a range check sees it. NaN and the infinities are `None`.
pub struct Checked(Option<num_rational::BigRational>);

impl From<Number> for Checked {
    fn from(value: Number) -> Self {
        Self(Some(value.big()))
    }
}

impl From<u32> for Checked {
    fn from(value: u32) -> Self {
        Number::whole(value.into()).into()
    }
}

/// A float stands for its shortest decimal, so that 0.01 is within a range that starts at 1/100.
impl From<f64> for Checked {
    fn from(value: f64) -> Self {
        Self(super::number::parse_exact(&format!("{value:e}")))
    }
}

/// Gives a builder a method for each of these fields of `self.$draft`.
#[macro_export]
macro_rules! setters {
    ($($draft:ident).+: $(#[$doc:meta])* $name:ident: $kind:ty, $($rest:tt)*) => {
        $(#[$doc])*
        #[must_use]
        pub fn $name(mut self, $name: $kind) -> Self {
            self.$($draft).+.$name = $name;
            self
        }

        $crate::setters! { $($draft).+: $($rest)* }
    };
    ($($draft:ident).+:) => {};
}
