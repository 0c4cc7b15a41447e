//! What tells one Martingale from another, as a link spells it after the base stake: `1.5`, or `2:textbook`.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{Choice, Fault};
use serde::{Deserialize, Serialize};

use crate::race::{Strategy, fields};

/// What a Martingale stakes after a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AfterWin {
    /// The base stake, plus whatever the bankroll could not cover of the stake that won.
    Carry,
    /// The base stake, as in the textbook.
    Base,
}

impl AfterWin {
    /// Its words in a strategy. The key only names its control.
    pub const NAMES: Choice<Self> =
        Choice { key: "after_win", options: &[("carry", Self::Carry), ("textbook", Self::Base)] };
}

/// What a Martingale stakes after a loss, and after a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progression {
    /// What a lost stake is multiplied by.
    pub factor: Number,
    /// Whether a shortfall is carried over.
    pub after_win: AfterWin,
}

impl Progression {
    /// That of a link which gives none.
    pub const USUAL: Self = Self { factor: fields::FACTOR.default, after_win: AfterWin::Carry };

    /// `None` for any other system.
    pub fn of(strategy: &Strategy) -> Option<Self> {
        match strategy {
            Strategy::Martingale { progression, .. } => Some(*progression),
            _ => None,
        }
    }
}

impl Default for Progression {
    fn default() -> Self {
        Self::USUAL
    }
}

impl FromStr for Progression {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let Some((factor, word)) = text.split_once(':') else {
            return Ok(Self { factor: fields::FACTOR.parse(text)?, ..Self::USUAL });
        };
        Ok(Self { factor: fields::FACTOR.parse(factor)?, after_win: AfterWin::NAMES.parse(word)? })
    }
}

impl fmt::Display for Progression {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.factor)?;
        if self.after_win != Self::USUAL.after_win {
            write!(out, ":{}", AfterWin::NAMES.word(self.after_win))?;
        }
        Ok(())
    }
}
