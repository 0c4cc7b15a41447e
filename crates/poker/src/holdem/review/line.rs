//! The actions of a hand with their real sizes, and the cards that came between them.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault};

use crate::holdem::{Card, Cards, fields};

const MOST_STEPS: usize = 40;
const FORM: Fault = Fault::NotLike("check, bet 2, raise to 7, call, Td, all-in, fold");

/// What people type for each action. Where one word starts another, the longer comes first.
const WORDS: [(&[&str], &str); 7] = [
    (&["bb", "/", "|", ";"], " "),
    (&["all-in", "all in", "allin", "shoves", "shove", "jams", "jam", "オールイン"], " allin "),
    (&["checks", "check", "チェック"], " x "),
    (&["calls", "call", "コール"], " c "),
    (&["folds", "fold", "フォールド"], " f "),
    (&["raises to", "raise to", "raises", "raise", "レイズ"], " r "),
    (&["bets", "bet", "ベット"], " b "),
];

/// One action of either player, or a card. An amount is the player's total on that street, in chips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Spelled `f`.
    Fold,
    /// Spelled `x`.
    Check,
    /// Spelled `c`.
    Call,
    /// Spelled `b1.8`.
    Bet(Number),
    /// Spelled `r6`.
    Raise(Number),
    /// Spelled `allin`.
    AllIn,
    /// The turn or the river, spelled as any card is.
    Card(Card),
}

impl FromStr for Step {
    type Err = Fault;

    fn from_str(word: &str) -> Result<Self, Fault> {
        let amount = |digits| fields::POT.parse(digits).map_err(|_| FORM);
        match word.split_at_checked(1).ok_or(FORM)? {
            ("f", "") => Ok(Self::Fold),
            ("x", "") => Ok(Self::Check),
            ("c", "") => Ok(Self::Call),
            ("a", "llin") => Ok(Self::AllIn),
            ("b", digits) => amount(digits).map(Self::Bet),
            ("r", digits) => amount(digits).map(Self::Raise),
            _ => match word.parse::<Cards>().map_err(|_| FORM)?.0[..] {
                [card] => Ok(Self::Card(card)),
                _ => Err(FORM),
            },
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fold => out.write_str("f"),
            Self::Check => out.write_str("x"),
            Self::Call => out.write_str("c"),
            Self::Bet(amount) => write!(out, "b{amount}"),
            Self::Raise(amount) => write!(out, "r{amount}"),
            Self::AllIn => out.write_str("allin"),
            Self::Card(card) => card.fmt(out),
        }
    }
}

/// Both players' actions in turn, from the board's own street on: `x,b1.8,c,Td,x,x`. Every check is written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(pub Vec<Step>);

impl Line {
    /// As a person types it: `check, bet 1.8, call / Td check check`.
    pub fn typed(text: &str) -> Result<Self, Fault> {
        let mut text = link::normalise(text).to_lowercase();
        for (words, letter) in WORDS {
            for word in words {
                text = text.replace(&link::normalise(word), letter);
            }
        }
        let words: Vec<_> = text.split([',', '、', ' ']).filter(|word| !word.is_empty()).collect();
        if words.is_empty() {
            return Ok(Self::default());
        }
        format!(" {}", words.join(" ")).replace(" b ", " b").replace(" r ", " r").parse()
    }
}

impl FromStr for Line {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        link::parse_list(text, 1..=MOST_STEPS, |word| word.to_ascii_lowercase().parse()).map(Self)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&link::spell_list(&self.0))
    }
}
