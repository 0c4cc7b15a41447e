//! What a number's format says that its value does not: 2.5 shown as `5/2` is odds of 3.5.

use std::fmt::{self, Write};

use edgewise_core::link::typed::Currency;

const LARGEST_DENOMINATOR: u32 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum NumberFormat {
    #[default]
    Plain,
    Percent,
    Fraction,
    Currency(char),
}

impl NumberFormat {
    /// From a format's code, such as `# ?/?` or `[$€-407]0.00`.
    pub fn of_code(code: &str) -> Self {
        // `[$` opens a currency or a locale, and is no dollar. `_€` only leaves room for the sign.
        let shown = code.replace("[$", "[").replace("_€", "");
        // A sign in quotes or after a backslash is shown, and scales nothing.
        let unquoted: String = shown.split('"').step_by(2).collect();
        match Self::of_shown(&unquoted.replace("\\%", "").replace("\\/", "")) {
            scaled @ (Self::Percent | Self::Fraction) => scaled,
            Self::Plain | Self::Currency(_) => Self::currency_in(&shown),
        }
    }

    /// From a number as it is shown.
    pub fn of_shown(text: &str) -> Self {
        if text.contains('%') {
            Self::Percent
        } else if text.contains('/') {
            Self::Fraction
        } else {
            Self::currency_in(text)
        }
    }

    fn currency_in(text: &str) -> Self {
        Currency::sign_in(text).map_or(Self::Plain, Self::Currency)
    }

    pub fn spell(self, value: f64, out: &mut String) -> fmt::Result {
        match self {
            Self::Plain => write!(out, "{value}"),
            Self::Percent => write!(out, "{}%", (value * 1e14).round() / 1e12),
            Self::Currency(sign) => write!(out, "{value} {sign}"),
            Self::Fraction => {
                let is_whole = |below: &f64| (value * below - (value * below).round()).abs() < 1e-9;
                match (1..=LARGEST_DENOMINATOR).map(f64::from).find(is_whole) {
                    Some(below) => write!(out, "{}/{below}", (value * below).round()),
                    None => write!(out, "{value}/1"),
                }
            }
        }
    }
}
