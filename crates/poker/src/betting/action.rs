//! Actions, and the paths that they make through the tree.

use std::fmt;
use std::str::FromStr;

use edgewise_core::link::{self, Fault};
use serde::{Deserialize, Serialize};

const START: &str = "start";
const LONGEST_PATH: usize = 420;

/// An action, without its amount. A path spells them `f`, `x`, `c`, and `b1` to `b8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    /// Gives up the pot to a bet.
    Fold,
    /// Passes, with no bet to face.
    Check,
    /// Matches the bet, which ends the street.
    Call,
    /// A bet or a raise, counting from the smallest that is allowed there.
    Bet(u8),
}

impl fmt::Display for Act {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fold => out.write_str("f"),
            Self::Check => out.write_str("x"),
            Self::Call => out.write_str("c"),
            Self::Bet(index) => write!(out, "b{}", u16::from(*index) + 1),
        }
    }
}

/// One action that is open at a decision.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// Its name in a [`Path`].
    pub act: Act,
    /// Whether the player faces a bet, which makes an [`Act::Bet`] a raise.
    pub is_raise: bool,
    /// Whether it leaves the player no chips.
    pub is_all_in: bool,
    /// The chips that the player has put in on this street once it is made.
    pub amount: f64,
    /// How often the whole range makes it.
    pub frequency: f64,
}

/// The choices made so far, such as `x-b1-c`. Forced checks are left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Path(pub Vec<Act>);

impl FromStr for Path {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let act = |word: &str| match word.as_bytes() {
            b"x" => Ok(Act::Check),
            b"c" => Ok(Act::Call),
            b"f" => Ok(Act::Fold),
            [b'b', digit @ b'1'..=b'8'] => Ok(Act::Bet(digit - b'1')),
            _ => Err(Fault::NotLike("x-b1-c")),
        };
        if text == START {
            Ok(Self::default())
        } else {
            link::parse_list(&text.replace('-', ","), 1..=LONGEST_PATH, act).map(Self)
        }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return out.write_str(START);
        }
        let words: Vec<_> = self.0.iter().map(Act::to_string).collect();
        out.write_str(&words.join("-"))
    }
}
