//! Indices: the counts at which a play departs from the grid.

use std::fmt;
use std::str::FromStr;

use edgewise_core::link::{self, Choice, Fault};
use serde::{Deserialize, Serialize};

use crate::strategy::grid;
use crate::table::fields::{self, COUNT};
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
    pub row: Row,
    pub up: Rank,
    pub action: Action,
}

/// The counts at which the answer is yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    From(i32),
    Below(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Index {
    pub question: Question,
    pub when: When,
}

impl When {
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
        let count = COUNT.parse(digits.trim_matches('+'))?.numerator() as i32;
        match &text[..text.len() - digits.len()] {
            "" | ">=" | "=>" => Ok(Self::From(count)),
            ">" => Ok(Self::From(count + 1)),
            "<" => Ok(Self::Below(count)),
            "<=" | "=<" => Ok(Self::Below(count + 1)),
            _ => Err(Fault::NotLike("2, >1, <2")),
        }
    }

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

    pub fn is_open_under(self, rules: &Rules) -> bool {
        match self.action {
            Action::Surrender => rules.surrender_against(self.up) != Surrender::Never,
            Action::Split => rules.most_hands > 1,
            Action::Double => rules.may_double(self.row.total(), 2),
            Action::Stand | Action::Hit => true,
        }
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
        let (cell, action, count, when): (_, _, _, fn(i32) -> When) = match parts[..] {
            [cell, action, count] => (cell, action, count, When::From),
            [cell, action, count, "below"] => (cell, action, count, When::Below),
            _ => return Err(FORM),
        };
        let (row, up) = grid::parse_cell(cell).ok_or(FORM)?;
        let question = Question { row, up, action: QUESTIONS.parse(action)? };
        if !question.is_ever_asked() {
            return Err(Fault::NotLike(fields::PAIR_AND_TOTAL_EXAMPLES));
        }
        Ok(Self { question, when: when(COUNT.parse(count)?.numerator() as i32) })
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
            count => Ok(Self(Some(COUNT.parse(count)?.numerator() as i32))),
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
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(usize::MAX);
}

impl FromStr for HowMany {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        match link::normalise(text).trim() {
            "none" | "なし" => Ok(Self::NONE),
            "all" | "すべて" => Ok(Self::ALL),
            count => count.parse::<u16>().map(|count| Self(count.into())).map_err(|_| Fault::NotLike("none, all, 18")),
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
