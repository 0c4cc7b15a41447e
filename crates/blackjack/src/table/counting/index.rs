//! Indices: the counts at which a play departs from the grid.

use std::fmt;
use std::str::FromStr;

use edgewise_core::link::{self, Choice, Fault};
use serde::{Deserialize, Serialize};

use crate::row::parse_cell;
use crate::table::fields::parse_count;
use crate::{Action, Rank, Row, Rules, Surrender};

const FORM: Fault = Fault::NotLike("16v10:stand:0, A,8v5:double:2, 10,10v6:split:4, 17vA:surrender:2:below");

/// What a hand asks, in this order. If every answer is no, it hits.
pub const QUESTIONS: Choice<Action> = Choice {
    key: "",
    options: &[
        ("surrender", Action::Surrender),
        ("split", Action::Split),
        ("double", Action::Double),
        ("stand", Action::Stand),
    ],
};

/// One question of one cell: `16v10:stand`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// What the player holds.
    pub row: Row,
    /// What the dealer shows.
    pub up: Rank,
    /// One of [`QUESTIONS`].
    pub action: Action,
}

/// The counts at which the answer is yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    /// This count and all higher ones.
    From(i32),
    /// All counts lower than this.
    Below(i32),
}

/// A play that depends on the count: `16v10:stand:0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Index {
    /// The play.
    pub question: Question,
    /// The counts at which it is made.
    pub when: When,
}

impl When {
    /// Whether the answer is yes at this count.
    pub fn holds(self, count: i32) -> bool {
        match self {
            Self::From(index) => count >= index,
            Self::Below(index) => count < index,
        }
    }

    /// As a counter writes it: `2`, `≥2`, `>1`, `<2` or `<=1`.
    pub fn typed(text: &str) -> Result<Self, Fault> {
        let text = link::normalise(text).replace(['≥', '≧'], ">=").replace(['≤', '≦'], "<=").replace(' ', "");
        let digits = text.trim_start_matches(['<', '>', '=']);
        let count = parse_count(digits.trim_matches('+'))?;
        match &text[..text.len() - digits.len()] {
            "" | ">=" | "=>" => Ok(Self::From(count)),
            ">" => Ok(Self::From(count + 1)),
            "<" => Ok(Self::Below(count)),
            "<=" | "=<" => Ok(Self::Below(count + 1)),
            _ => Err(Fault::NotLike("2, >1, <2")),
        }
    }

    /// The index itself: the lowest count on its upper side.
    pub fn count(self) -> i32 {
        let (Self::From(index) | Self::Below(index)) = self;
        index
    }

    pub(crate) fn at(self, count: i32) -> Self {
        match self {
            Self::From(_) => Self::From(count),
            Self::Below(_) => Self::Below(count),
        }
    }
}

impl Question {
    /// A pair is asked only about surrender and splitting, and leaves the rest to its total.
    pub fn is_ever_asked(self) -> bool {
        let is_pair = matches!(self.row, Row::Pair(_));
        self.action == Action::Surrender || is_pair == (self.action == Action::Split)
    }

    /// Whether the rules allow the action with the first two cards of this row.
    pub fn is_open_under(self, rules: &Rules) -> bool {
        match self.action {
            Action::Surrender => rules.surrender_against(self.up) != Surrender::Never,
            Action::Split => rules.most_hands > 1,
            Action::Double => rules.may_double(self.row.total(), 2),
            Action::Stand | Action::Hit => true,
        }
    }

    /// Refuses one that no link could spell.
    pub(crate) fn check(self) -> Result<(), Fault> {
        if !self.row.is_of_two_cards() || self.action == Action::Hit {
            return Err(FORM);
        }
        if self.is_ever_asked() { Ok(()) } else { Err(Fault::NeverAsked) }
    }

    /// The actions that are left if the answer is no.
    pub(crate) fn later_actions(self) -> Vec<Action> {
        let mut later = vec![Action::Hit];
        for &(_, action) in QUESTIONS.options.iter().rev() {
            if action == self.action {
                break;
            }
            later.push(action);
        }
        later
    }
}

impl FromStr for Index {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let text = link::normalise(text).replace(' ', "");
        let parts: Vec<_> = text.split(':').collect();
        let ([cell, action, count] | [cell, action, count, "below"]) = parts[..] else { return Err(FORM) };
        let is_below = parts.len() > 3;
        let (row, up) = parse_cell(cell).ok_or(FORM)?;
        let question = Question { row, up, action: QUESTIONS.parse(action)? };
        question.check()?;
        let count = parse_count(count)?;
        Ok(Self { question, when: if is_below { When::Below(count) } else { When::From(count) } })
    }
}

impl fmt::Display for Question {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}v{}:{}", self.row, self.up, QUESTIONS.word(self.action))
    }
}

impl fmt::Display for Index {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.when {
            When::From(count) => write!(out, "{}:{count}", self.question),
            When::Below(count) => write!(out, "{}:{count}:below", self.question),
        }
    }
}

/// When insurance is taken: from a count up, or `never`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Insuring(pub Option<i32>);

impl FromStr for Insuring {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        match link::normalise(text).trim() {
            "never" | "none" | "なし" => Ok(Self(None)),
            count => Ok(Self(Some(parse_count(count)?))),
        }
    }
}

impl fmt::Display for Insuring {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(count) => write!(out, "{count}"),
            None => out.write_str("never"),
        }
    }
}

/// How many of the generated indices are played, the most valuable first: `none`, `all` or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HowMany(pub usize);

impl HowMany {
    /// The grid alone.
    pub const NONE: Self = Self(0);
    /// Every one that gains.
    pub const ALL: Self = Self(usize::MAX);

    const FORM: Fault = Fault::NotLike("none, all, 18");

    /// Refuses a number that no link could spell.
    pub(crate) fn check(self) -> Result<(), Fault> {
        if self == Self::ALL || u16::try_from(self.0).is_ok() { Ok(()) } else { Err(Self::FORM) }
    }
}

impl FromStr for HowMany {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        match link::normalise(text).trim() {
            "none" | "なし" => Ok(Self::NONE),
            "all" | "すべて" => Ok(Self::ALL),
            count => count.parse::<u16>().map(|count| Self(count.into())).map_err(|_| Self::FORM),
        }
    }
}

impl fmt::Display for HowMany {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NONE => out.write_str("none"),
            Self::ALL => out.write_str("all"),
            Self(count) => write!(out, "{count}"),
        }
    }
}
