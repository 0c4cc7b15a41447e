//! Ranges as people paste them. `docs/reference/holdem.md` lists the forms.

use edgewise_core::Number;
use edgewise_core::link::{self, Unit};

use super::range::{EMPTY, Range};
use super::{ACE, Class, Combo, as_letters, card_of, rank_of};
use crate::holdem::fields;

/// Every hand on its own, inside a pair of brackets of its own, comes to less.
pub(crate) const LONGEST: usize = 100_000;
const SEPARATORS: [char; 3] = [',', ';', ' '];

/// A place where tools disagree, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// As in `T9s+`, which goes up by both cards.
    Connectors {
        /// As it was typed.
        term: String,
        /// The classes that it was taken for.
        read_as: String,
    },
    /// The term gives a hand another weight than an earlier one did, and wins.
    Overlap {
        /// The later term, as it was typed.
        term: String,
    },
}

/// The terms of a text, whatever its spacing.
fn terms(text: &str) -> Vec<String> {
    // A message quotes a term, so its letters keep their case.
    let plain = |letter: char| if letter.is_ascii() { letter.into() } else { link::normalise(&letter.to_string()) };
    let spaced = text.chars().map(plain).collect::<String>().replace('[', " [").replace(']', "] ");
    let mut text = spaced.split_whitespace().collect::<Vec<_>>().join(" ");
    for (loose, tight) in [(" :", ":"), (": ", ":"), (" -", "-"), ("- ", "-"), (" +", "+"), (" %", "%")] {
        text = text.replace(loose, tight);
    }
    text.replace("[ ", "[")
        .replace(" ]", "]")
        .split(SEPARATORS)
        .filter(|term| !term.is_empty())
        .map(Into::into)
        .collect()
}

/// What was typed in a box, as a link takes it. It has no space, which a link would take for a `+`.
pub fn as_typed(text: &str) -> String {
    terms(text).join(",")
}

/// A `+` in a link arrives as a space. Where a term ends with one, that is what it was.
pub(crate) fn with_pluses(text: &str) -> String {
    let mut restored = String::new();
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let follows_a_hand = restored.ends_with(|last: char| last.is_ascii_alphanumeric());
        let ends_it = letters.peek().is_none_or(|next| [',', ':', '@', ' ', '['].contains(next));
        restored.push(if letter == ' ' && follows_a_hand && ends_it { '+' } else { letter });
    }
    restored
}

/// Fails with the first term that means nothing.
pub(crate) fn read(text: &str) -> Result<(Range, Vec<Remark>), String> {
    if text.len() > LONGEST {
        return Err(link::excerpt(text));
    }
    let mut parser = Parser { range: Range::default(), bracket: Number::ONE, remarks: Vec::new() };
    for term in terms(text) {
        parser.take(&term).ok_or_else(|| link::excerpt(&term))?;
    }
    Ok((parser.range, parser.remarks))
}

impl Range {
    /// From the usual notation, such as `QQ+,AKs,A5s:0.5`, as a link spells it. `None` if a term means nothing.
    pub fn read(text: &str) -> Option<Self> {
        read(&with_pluses(text)).ok().map(|(range, _)| range)
    }
}

/// The first remark of each kind on a text.
pub fn remarks(text: &str) -> Vec<Remark> {
    read(text).map(|(_, remarks)| remarks).unwrap_or_default()
}

struct Parser {
    range: Range,
    /// The weight of a term that gives none.
    bracket: Number,
    remarks: Vec<Remark>,
}

impl Parser {
    fn take(&mut self, term: &str) -> Option<()> {
        if let Some(inside) = term.strip_prefix('[') {
            let inside = inside.trim_end_matches(']');
            self.bracket = if inside.starts_with('/') { Number::ONE } else { percentage(inside)? };
            return Some(());
        }
        let (name, weight) = match term.split_once(':') {
            Some((name, weight)) if weight.ends_with('%') => (name, percentage(weight)?),
            Some((name, weight)) => (name, fields::WEIGHT.parse(weight).ok()?),
            None => match term.split_once('@') {
                Some((name, weight)) => (name, percentage(weight)?),
                None => (term, self.bracket),
            },
        };
        for hand in self.hands(name)? {
            if self.range.has(hand) && self.range.weight(hand) != weight {
                self.remark(Remark::Overlap { term: term.into() });
            }
            self.range.set(hand, weight);
        }
        Some(())
    }

    fn remark(&mut self, remark: Remark) {
        let kind = std::mem::discriminant(&remark);
        if !self.remarks.iter().any(|earlier| std::mem::discriminant(earlier) == kind) {
            self.remarks.push(remark);
        }
    }

    fn hands(&mut self, name: &str) -> Option<Vec<Combo>> {
        match name.to_ascii_lowercase().as_str() {
            EMPTY => return Some(Vec::new()),
            "any" | "all" | "random" => return Some(Combo::all().collect()),
            _ => {}
        }
        if let [rank, suit, other_rank, other_suit] = as_letters(name)[..]
            && let (Some(one), Some(other)) = (card_of(rank, suit), card_of(other_rank, other_suit))
        {
            return Some(vec![Combo::new(one, other)?]);
        }
        let shapes = if let Some(worst) = name.strip_suffix('+') {
            self.and_better(name, Shape::read(worst)?)?
        } else if let Some((one, other)) = name.split_once('-') {
            Shape::read(one)?.span(Shape::read(other)?)?
        } else {
            vec![Shape::read(name)?]
        };
        Some(shapes.iter().flat_map(Shape::classes).flat_map(Class::combos).collect())
    }

    fn and_better(&mut self, name: &str, worst: Shape) -> Option<Vec<Shape>> {
        let gap = worst.high - worst.low;
        if gap > 1 {
            return worst.span(Shape { low: worst.high - 1, ..worst });
        }
        let shapes = worst.span(Shape { high: ACE, low: ACE - gap, ..worst })?;
        if gap == 1 && shapes.len() > 1 {
            let classes: Vec<_> = shapes.iter().flat_map(Shape::classes).collect();
            self.remark(Remark::Connectors { term: name.into(), read_as: link::spell_list(&classes) });
        }
        Some(shapes)
    }
}

fn percentage(text: &str) -> Option<Number> {
    fields::WEIGHT.with_unit(Unit::Percent).parse_typed(&format!("{}%", text.trim_end_matches('%'))).ok()
}

/// Two ranks, such as `AK`, which may be only suited or only offsuit.
#[derive(Clone, Copy)]
struct Shape {
    high: u8,
    low: u8,
    is_suited: Option<bool>,
}

impl Shape {
    fn read(text: &str) -> Option<Self> {
        let (one, other, is_suited) = match as_letters(text)[..] {
            [one, other] => (one, other, None),
            [one, other, 's'] if one != other => (one, other, Some(true)),
            [one, other, 'o'] if one != other => (one, other, Some(false)),
            _ => return None,
        };
        let [one, other] = [rank_of(one)?, rank_of(other)?];
        Some(Self { high: one.max(other), low: one.min(other), is_suited })
    }

    /// From one to the other, either by the kicker or by both cards. `None` if neither way leads there.
    fn span(self, other: Self) -> Option<Vec<Self>> {
        let lows = self.low.min(other.low)..=self.low.max(other.low);
        let gap = self.high - self.low;
        let has_pair = gap == 0 || other.high == other.low;
        // In `QJ-98s`, the one suffix serves both ends.
        if self.is_suited.is_none() && other.is_suited.is_some() && !has_pair {
            Self { is_suited: other.is_suited, ..self }.span(other)
        } else if self.is_suited != other.is_suited {
            None
        } else if gap == other.high - other.low {
            Some(lows.map(|low| Self { high: low + gap, low, ..self }).collect())
        } else if self.high == other.high && !has_pair {
            Some(lows.map(|low| Self { low, ..self }).collect())
        } else {
            None
        }
    }

    fn classes(&self) -> Vec<Class> {
        let class = |is_suited| Class::new(self.high, self.low, is_suited);
        match self.is_suited {
            None if self.high != self.low => vec![class(true), class(false)],
            is_suited => vec![class(is_suited.unwrap_or(false))],
        }
    }
}
