//! The one place where a figure becomes text.

use edgewise_core::contest::Currency;

use super::{Figure, Margin, Precision, Relation, Unit, Value, decimals_of_error};
use crate::digits::{Digits, SCIENTIFIC_FROM};
use crate::language::Language;

/// Whom a figure is written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale {
    /// It words bounds, and names large numbers.
    pub language: Language,
    /// What money is in. Nothing is converted.
    pub currency: Currency,
}

/// Where a figure stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// In a table or a caption, or on an axis: `< 0.3%`, and `22,247` in any language.
    Digits,
    /// In a sentence: `under 0.3%`, and `2万2,247` in Japanese.
    Words,
}

impl Figure {
    /// The figure as text, without its [margin](Self::written_margin).
    pub fn written(self, locale: Locale, style: Style) -> String {
        let digits = self.digits(locale);
        let sign = digits.sign(if self.is_signed { "+" } else { "" });
        let size = match (style, locale.language, self.unit) {
            (Style::Words, Language::Japanese, Unit::None | Unit::Money { .. }) => digits.in_myriads(),
            _ => digits.grouped(),
        };
        let [before, after] = match self.unit {
            Unit::Percent => ["", "%"],
            Unit::Money { .. } if digits.is_finite() => around_money(locale),
            Unit::Money { .. } | Unit::None => ["", ""],
        };
        let [opening, closing] = self.relation.map_or(["", ""], |relation| relation.around(locale.language, style));
        [opening, sign, before, &size, after, closing].concat()
    }

    /// What stands beside it in smaller type, if anything: `±400`, `±?` or `exact`.
    pub fn written_margin(self, language: Language) -> Option<String> {
        Some(match self.margin? {
            Margin::Exact => language.choose("exact", "厳密値").to_owned(),
            Margin::Error(error) => {
                let digits = Digits::fixed(error, decimals_of_error(error));
                format!("±{}", if self.is_money() { digits.without_a_lone_decimal() } else { digits })
            }
            Margin::Unknown => "±?".to_owned(),
        })
    }

    /// For a figure that is the same in every locale.
    pub(crate) fn plain(self) -> String {
        self.written(Locale::default(), Style::Digits)
    }

    fn is_money(self) -> bool {
        matches!(self.unit, Unit::Money { .. })
    }

    fn digits(self, Locale { language, currency }: Locale) -> Digits {
        /// From here up, five digits leave no room for both of the cents.
        const WHOLE_FROM: f64 = 1e3;
        let has_cents = self.is_money() && !matches!(currency, Currency::Yen | Currency::BigBlind);
        let digits = match self.value {
            Value::Rounded(value, Precision::Readable) if has_cents && value.abs() >= WHOLE_FROM => {
                Precision::Readable.round(value.round_ties_even(), language)
            }
            Value::Rounded(value, precision) => precision.round(value, language),
            Value::Exact(number) => Digits::exact(number),
            Value::Typed(number) => Digits::as_typed(number),
            Value::Tally(share) => Digits::fraction(share.hits.into(), share.trials.into()),
        };
        let is_in_cents = has_cents || self.unit == Unit::Money { always_in_cents: true };
        if is_in_cents { digits.without_a_lone_decimal() } else { digits }
    }
}

impl Precision {
    fn round(self, value: f64, language: Language) -> Digits {
        match self {
            Self::Decimals(decimals) => Digits::fixed(value, decimals),
            Self::MostDecimals(decimals) => Digits::fixed(value, decimals).trimmed(),
            Self::Hundredths => Digits::fixed(value, 2).bare_if_whole(),
            Self::Scientific(decimals) => Digits::scientific(value, decimals),
            Self::Readable if (1e4..SCIENTIFIC_FROM).contains(&value.abs()) => Digits::fixed(value, 0),
            Self::Readable => Digits::significant(value, 5),
            Self::Compact => Digits::compact(value, language),
        }
    }
}

impl Relation {
    /// What goes before the figure, and what after.
    fn around(self, language: Language, style: Style) -> [&'static str; 2] {
        match (self, style) {
            (Self::Under, Style::Digits) => ["< ", ""],
            (Self::Over, Style::Digits) => ["> ", ""],
            (Self::Under, Style::Words) => language.choose(["under ", ""], ["", " 未満"]),
            (Self::Over, Style::Words) => language.choose(["over ", ""], ["", " 超"]),
            (Self::AtLeast, _) => language.choose(["at least ", ""], ["", " 以上"]),
            (Self::About, _) => language.choose(["about ", ""], ["約 ", ""]),
            (Self::Near, _) => ["≈", ""],
        }
    }
}

/// What goes between the sign and the digits, and what after them.
fn around_money(Locale { language, currency }: Locale) -> [&'static str; 2] {
    match currency {
        Currency::None => ["", ""],
        Currency::Dollar => ["$", ""],
        Currency::Euro => ["€", ""],
        Currency::Pound => ["£", ""],
        Currency::Yen => language.choose(["¥", ""], ["", "円"]),
        Currency::BigBlind => language.choose(["", " bb"], ["", " BB"]),
    }
}
