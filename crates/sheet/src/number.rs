//! Amounts: `(12.50)`, `-1.200,00`, `1,000円`, `▲500`, `2.5R`.

use edgewise_core::link::typed::{Currency, marks_decimal_odds, typed_amount, ungroup};
use serde::{Deserialize, Serialize};

use super::{Cell, fold};

const LONGEST: usize = 60;

/// The decimal mark. The other of the two groups thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// `1,234.5`.
    Point,
    /// `1.234,5`.
    Comma,
}

/// What a number is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Nothing is said.
    Bare,
    /// With its sign, if it is one of the four that are told apart.
    Money(Option<char>),
    /// Betting units, points, big blinds, pips or ticks.
    Units,
    /// Multiples of the amount at risk.
    Risks,
    /// The value is as written: 5 for `5%`.
    Percent,
    /// As odds are marked: `2.5x`, `@2.5`.
    Times,
}

/// One cell's number, as it is with either decimal mark. It has a value with at least one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrittenNumber {
    with_point: Option<f64>,
    with_comma: Option<f64>,
    /// By the sign or the word beside it.
    pub measure: Measure,
    /// Whether it is written with a `+`, as American odds are.
    pub has_plus: bool,
}

impl Measure {
    /// What a sign or a word beside a number says, if anything. The name has been through [`fold`].
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "" | "cr" | "dr" => Self::Bare,
            "r" => Self::Risks,
            "u" | "unit" | "units" | "pt" | "pts" | "points" | "bb" | "bbs" | "pips" | "ticks" => Self::Units,
            "%" => Self::Percent,
            _ if marks_decimal_odds(name) => Self::Times,
            _ => Self::Money(Currency::named(name)?.sign),
        })
    }
}

impl WrittenNumber {
    /// `None` unless the cell is one number. Brackets, `▲`, `DR` or a minus at either end make it negative.
    pub fn of(cell: Cell<'_>) -> Option<Self> {
        if cell.is_exact {
            return Self::of_exact(cell.text);
        }
        if let Some(plain) = Self::of_plain(cell.text) {
            return Some(plain);
        }
        if cell.text.len() > LONGEST || !cell.text.contains(char::is_numeric) {
            return None;
        }
        if cell.text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.,".contains(&byte)) {
            return Self::of_normalised(cell.text);
        }
        Self::of_normalised(&fold(cell.text))
    }

    /// Most cells are as simple as `-12` or `1.75`, where no mark can group thousands.
    fn of_plain(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('-').unwrap_or(text).as_bytes();
        let whole = digits.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let is_plain = match &digits[whole..] {
            [] => true,
            [b'.', decimals @ ..] => !matches!(decimals.len(), 0 | 3) && decimals.iter().all(u8::is_ascii_digit),
            _ => false,
        };
        if !is_plain || whole == 0 || text.len() > LONGEST {
            return None;
        }
        // Adding 0 takes the sign off `-0`.
        let value = text.parse::<f64>().ok()? + 0.0;
        Some(Self { with_comma: (whole == digits.len()).then_some(value), ..Self::sure(value) })
    }

    /// As a workbook's reader spells it: `1.75`, `7/4`, `5%` or `1.75 $`.
    fn of_exact(text: &str) -> Option<Self> {
        let (digits, unit) = text.split_at(text.find([' ', '%']).unwrap_or(text.len()));
        let (above, below) = digits.split_once('/').unwrap_or((digits, "1"));
        let value = above.parse::<f64>().ok()? / below.parse::<f64>().ok()?;
        value.is_finite().then_some(Self { measure: Measure::named(unit.trim())?, ..Self::sure(value) })
    }

    fn sure(value: f64) -> Self {
        Self { with_point: Some(value), with_comma: Some(value), measure: Measure::Bare, has_plus: false }
    }

    fn of_normalised(text: &str) -> Option<Self> {
        let first = text.find(|letter: char| letter.is_ascii_digit())?;
        let last = text.rfind(|letter: char| letter.is_ascii_digit())?;
        // The mark of `.5` is part of the number, and that of `kr.5` is not.
        let bare_mark = text[..first].strip_suffix(['.', ',']).filter(|rest| !rest.ends_with(char::is_alphabetic));
        let before = bare_mark.unwrap_or(&text[..first]);
        let digits = &text[before.len()..=last];
        let after = text[last + 1..].trim_start_matches(",-").trim_start_matches(".-");

        let is_sign = |letter| matches!(letter, '+' | '-' | '±' | '(' | ')' | '▲' | '△' | '.' | ' ');
        let is_bracketed = before.contains('(') && after.contains(')');
        let is_negative =
            is_bracketed || before.contains(['-', '▲', '△']) || after.ends_with('-') || after.ends_with("dr");
        let leading = Measure::named(before.trim_matches(is_sign))?;
        let unit = after.trim_matches(is_sign);
        let mut number = if unit == "k" || text.contains(['千', '万', '億']) {
            Self::sure(typed_amount(&format!("{digits}{unit}"))?)
        } else {
            let with_point = value(digits, '.');
            let with_comma = value(digits, ',');
            with_point.or(with_comma)?;
            Self { with_point, with_comma, measure: Measure::named(unit)?, has_plus: before.contains('+') }
        };
        match leading {
            Measure::Bare => {}
            Measure::Money(_) | Measure::Times | Measure::Percent => number.measure = leading,
            // `R3` is a race or a round, and `U21` a team.
            Measure::Risks | Measure::Units => return None,
        }
        if is_negative {
            number.with_point = number.with_point.map(|value| 0.0 - value);
            number.with_comma = number.with_comma.map(|value| 0.0 - value);
        }
        Some(number)
    }

    /// The mark matters only if the number can be read with both.
    #[inline]
    pub fn value(self, mark: Mark) -> f64 {
        let value = match mark {
            Mark::Point => self.with_point.or(self.with_comma),
            Mark::Comma => self.with_comma.or(self.with_point),
        };
        value.unwrap_or_default()
    }

    /// The sign of its currency, if that is one of the four that are told apart.
    #[inline]
    pub fn currency(self) -> Option<char> {
        if let Measure::Money(sign) = self.measure { sign } else { None }
    }

    /// The only decimal mark that it can be read with.
    #[inline]
    pub fn mark(self) -> Option<Mark> {
        match (self.with_point, self.with_comma) {
            (Some(_), None) => Some(Mark::Point),
            (None, Some(_)) => Some(Mark::Comma),
            _ => None,
        }
    }

    /// For a number such as `1.200`, the decimal mark with which it is over a thousand.
    pub(super) fn mark_if_grouped(self) -> Option<Mark> {
        let with_point = self.with_point?.abs();
        let with_comma = self.with_comma?.abs();
        (with_point != with_comma).then_some(if with_point > with_comma { Mark::Point } else { Mark::Comma })
    }
}

fn value(digits: &str, mark: char) -> Option<f64> {
    let (digits, exponent) = digits.split_at(digits.find(['e']).unwrap_or(digits.len()));
    let (whole, decimals) = digits.split_once(mark).unwrap_or((digits, ""));
    let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    // Most numbers are tried with the wrong mark too, and this spares them the search for groups.
    let last_group = whole.bytes().rev().take_while(u8::is_ascii_digit).count();
    if !is_plain(decimals) || (last_group != whole.len() && last_group != 3) {
        return None;
    }
    let value: f64 = if is_plain(whole) && exponent.is_empty() && (mark == '.' || decimals.is_empty()) {
        digits.parse().ok()?
    } else {
        [&ungroup(whole).filter(|whole| is_plain(whole))?, ".", decimals, exponent].concat().parse().ok()?
    };
    value.is_finite().then_some(value)
}

/// A column, with `None` for each cell that is no number.
#[derive(Clone, Debug, Default)]
pub struct Numbers(pub Vec<Option<WrittenNumber>>);

impl Numbers {
    /// Reads each cell with both decimal marks.
    pub fn of<'a>(cells: impl Iterator<Item = Cell<'a>>) -> Self {
        Self(cells.map(WrittenNumber::of).collect())
    }

    /// Those that are numbers, in order.
    pub fn each(&self) -> impl Iterator<Item = WrittenNumber> {
        self.0.iter().flatten().copied()
    }

    /// The decimal mark that most of its cells need.
    pub fn mark(&self) -> Option<Mark> {
        Mark::by_vote(self.each().filter_map(WrittenNumber::mark))
    }

    /// The decimal mark that its thousands point to, where nothing needs one. Yen have no decimals, dollars and pounds
    /// have two, and nobody who writes `500` writes 1.2 as `1.200`.
    pub fn mark_by_habit(&self) -> Option<Mark> {
        let is_plain = |number: WrittenNumber| number.mark_if_grouped().is_none() && number.value(Mark::Point) != 0.0;
        let has_plain = self.each().any(is_plain);
        Mark::by_vote(self.each().filter_map(|number| {
            let mark = number.mark_if_grouped()?;
            let is_whole_money =
                matches!(number.measure, Measure::Money(Some(sign)) if sign != '€' && mark == Mark::Point);
            (is_whole_money || (has_plain && number.value(mark) % 10.0 == 0.0)).then_some(mark)
        }))
    }

    /// The index of the first cell that depends on a decimal mark which the column does not show.
    pub fn first_in_doubt(&self) -> Option<usize> {
        let first = self.0.iter().position(|number| number.is_some_and(|number| number.mark_if_grouped().is_some()));
        first.filter(|_| self.mark().is_none())
    }

    /// The column's own decimal mark comes before the one that is given.
    pub fn values(&self, otherwise: Mark) -> Vec<Option<f64>> {
        let mark = self.mark().unwrap_or(otherwise);
        self.0.iter().map(|number| number.map(|number| number.value(mark))).collect()
    }
}

impl Mark {
    /// In the order in which they are offered.
    pub const ALL: [Self; 2] = [Self::Point, Self::Comma];

    /// As it is stored with a file.
    pub fn word(self) -> &'static str {
        match self {
            Self::Point => "point",
            Self::Comma => "comma",
        }
    }

    /// The one that most of the votes are for, or `None` for a tie.
    pub fn by_vote(votes: impl Iterator<Item = Self>) -> Option<Self> {
        let lead: isize = votes.map(|mark| if mark == Self::Point { 1 } else { -1 }).sum();
        (lead != 0).then_some(if lead > 0 { Self::Point } else { Self::Comma })
    }

    /// A comma for a point, and the reverse.
    pub fn other(self) -> Self {
        if self == Self::Point { Self::Comma } else { Self::Point }
    }
}
