//! Figures in the visitor's language and the panel's currency.

use edgewise_headless::figure::{Figure, Locale, Money, Style};

use super::{language, units};

/// Shows any figure. A view that does so then follows the language and the currency.
pub trait Shown: Into<Figure> + Copy {
    /// For a table, a caption or an axis.
    fn in_digits(self) -> String {
        self.into().written(locale(), Style::Digits)
    }

    /// For a sentence.
    fn in_words(self) -> String {
        self.into().written(locale(), Style::Words)
    }

    /// Its error, or "exact", to be set beside it.
    fn margin(self) -> Option<String> {
        self.into().written_margin(language())
    }

    /// For a sentence that sets both in one style, and on one line.
    fn in_words_with_margin(self) -> String {
        match self.margin() {
            Some(margin) => format!("{}\u{a0}{margin}", self.in_words()),
            None => self.in_words(),
        }
    }
}

impl<T: Into<Figure> + Copy> Shown for T {}

fn locale() -> Locale {
    Locale { language: language(), currency: units::currency() }
}

/// A tick of an axis: 20k in English, 2万 in Japanese.
pub fn compact(value: f64) -> String {
    Figure::compact(value).in_digits()
}

/// The same with the currency.
pub fn compact_money(amount: f64) -> String {
    Money::compact(amount).in_digits()
}
