//! Which part of a race its link puts on show.

use thiserror::Error;

use super::fields;
use crate::link::Reader;

/// How an axis of money is spaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Equal ratios take equal room.
    Log,
    /// Equal differences take equal room.
    Linear,
}

/// The lead picture, unless one trial is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The first trials of one strategy, one line each.
    Players,
    /// Every strategy's median, with bands.
    Medians,
}

/// The sign on amounts. It changes no number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Currency {
    /// Bare numbers.
    #[default]
    None,
    /// $
    Dollar,
    /// €
    Euro,
    /// £
    Pound,
    /// ¥
    Yen,
    /// Poker's big blinds.
    BigBlind,
}

/// What the page calls a round. It changes no number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RoundName {
    /// For any game.
    #[default]
    Bet,
    /// For roulette.
    Spin,
    /// For cards.
    Hand,
    /// For markets.
    Trade,
    /// For a day's slip of bets.
    Day,
}

/// A link asks to show a trial past the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("there is no trial {trial} among {trials}")]
pub struct NoSuchTrial {
    /// The one asked for, counting from 1.
    pub trial: u32,
    /// How many there are.
    pub trials: u32,
}

/// What a link chooses to show of a race.
pub struct Shown {
    /// The axis of money.
    pub scale: Scale,
    /// The index of the one trial on show, if any.
    pub trial: Option<u32>,
    /// The index of the strategy in focus.
    pub focus: usize,
}

impl Shown {
    /// For a race with so many trials and strategies. A focus past the last strategy is taken as the last.
    pub fn read(reader: &mut Reader<'_>, trials: u32, strategies: usize) -> Result<Self, NoSuchTrial> {
        let scale = reader.choice(&fields::SCALE);
        Self::read_beside(scale, reader, trials, strategies)
    }

    /// For a race that is drawn on a linear scale unless its link says otherwise.
    pub fn read_linear(reader: &mut Reader<'_>, trials: u32, strategies: usize) -> Result<Self, NoSuchTrial> {
        let spell = |text: &str| Ok(fields::SCALE.word(fields::SCALE.parse(text)?));
        let word = reader.value(fields::SCALE.key, spell, fields::SCALE.word(Scale::Linear));
        Self::read_beside(fields::SCALE.parse(word).unwrap_or(Scale::Linear), reader, trials, strategies)
    }

    fn read_beside(scale: Scale, reader: &mut Reader<'_>, trials: u32, strategies: usize) -> Result<Self, NoSuchTrial> {
        let trial = reader.whole(&fields::TRIAL);
        let focus = reader.whole(&fields::FOCUS) as usize;
        // Only the page has a use for these.
        reader.choice(&fields::VIEW);
        reader.number(&fields::FOLLOW);
        reader.optional_number(&fields::AT);
        reader.choice(&fields::CURRENCY);
        if trial > trials {
            reader.forget(&[fields::TRIAL.key]);
            return Err(NoSuchTrial { trial, trials });
        }
        Ok(Self { scale, trial: trial.checked_sub(1), focus: focus.min(strategies) - 1 })
    }
}
