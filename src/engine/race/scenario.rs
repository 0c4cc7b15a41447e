//! A race that can be run, and the link that spells it.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Bet, Strategy, fields};
use crate::Number;
use crate::link::{self, OddsFormat, Reader, Subject};

/// Where the wins and losses come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Luck {
    /// Each round is a fresh draw.
    Independent,
    /// Every trial has the same number of wins, in random order.
    FixedCount,
    /// A fixed count, shuffled as `numpy.random.shuffle` would.
    Numpy,
}

/// Everything that decides a race's numbers. It comes from reading a [`Page`], so it is always valid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scenario {
    pub(super) bet: Bet,
    pub(super) bankroll: Number,
    pub(super) chip: Number,
    pub(super) rounds: u32,
    pub(super) trials: u32,
    pub(super) seed: u32,
    pub(super) luck: Luck,
    pub(super) strategies: Vec<Strategy>,
}

/// Values that are each in range, and do not fit together.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    #[error("{amount} is not a whole number of chips of {chip}")]
    OffChip { amount: Number, chip: Number },
    #[error("a bankroll of {bankroll} is more than {} chips of {chip}", fields::MOST_CHIPS)]
    TooManyChips { bankroll: Number, chip: Number },
    #[error("rng=numpy needs model=fixed-count")]
    NumpyNeedsFixedCount,
    #[error("there is no trial {trial} among {trials}")]
    NoSuchTrial { trial: u32, trials: u32 },
}

impl Scenario {
    pub fn bet(&self) -> &Bet {
        &self.bet
    }

    pub fn bankroll(&self) -> Number {
        self.bankroll
    }

    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    pub fn trials(&self) -> u32 {
        self.trials
    }

    pub fn luck(&self) -> Luck {
        self.luck
    }

    pub fn strategies(&self) -> &[Strategy] {
        &self.strategies
    }

    fn check_amounts(&self) -> Result<(), Problem> {
        let Self { bankroll, chip, .. } = *self;
        if bankroll.big() / chip.big() > fields::MOST_CHIPS.big() {
            return Err(Problem::TooManyChips { bankroll, chip });
        }
        let mut amounts = [bankroll].into_iter().chain(self.strategies.iter().filter_map(Strategy::base_stake));
        match amounts.find(|amount| !(amount.big() / chip.big()).is_integer()) {
            Some(amount) => Err(Problem::OffChip { amount, chip }),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Log,
    Linear,
}

/// All of `#/race`: a scenario, and how it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    pub scenario: Scenario,
    pub odds: OddsFormat,
    pub scale: Scale,
    /// The index of the one trial on show, if any.
    pub trial: Option<u32>,
    /// The index of the strategy whose bands are on show.
    pub focus: usize,
    pub sections: Vec<&'static str>,
}

impl Subject for Page {
    const PANEL: &'static str = "race";

    fn read(reader: &mut Reader<'_>) -> Result<Self, link::Problem> {
        let bet = Bet { win: reader.number(&fields::WIN), pays: reader.number(&fields::PAYS) };
        let [bankroll, chip] = [fields::BANKROLL, fields::CHIP].map(|field| reader.number(&field));
        let [rounds, trials, seed] = [fields::ROUNDS, fields::TRIALS, fields::SEED].map(|field| reader.whole(&field));
        let [is_fixed_count, is_numpy] = [fields::MODEL, fields::RNG].map(|field| reader.choice(&field));
        let strategies =
            reader.list(fields::STRATEGIES, fields::MOST_STRATEGIES, str::parse, &fields::DEFAULT_STRATEGIES);
        let (odds, scale) = (reader.choice(&fields::ODDS), reader.choice(&fields::SCALE));
        let [trial, focus] = [fields::TRIAL, fields::FOCUS].map(|field| reader.whole(&field));
        let sections = reader.sections(fields::SECTIONS);

        let luck = match (is_fixed_count, is_numpy) {
            (false, false) => Luck::Independent,
            (true, false) => Luck::FixedCount,
            (true, true) => Luck::Numpy,
            (false, true) => return Err(Problem::NumpyNeedsFixedCount.into()),
        };
        if trial > trials {
            return Err(Problem::NoSuchTrial { trial, trials }.into());
        }
        let focus = (focus as usize).min(strategies.len()) - 1;
        let scenario = Scenario { bet, bankroll, chip, rounds, trials, seed, luck, strategies };
        scenario.check_amounts()?;
        Ok(Self { scenario, odds, scale, trial: trial.checked_sub(1), focus, sections })
    }
}

#[cfg(test)]
impl Scenario {
    pub(super) fn from_query(query: &str) -> Self {
        let reading = Page::from_link(&link::Link::parse(&format!("#/race?{query}")));
        assert_eq!(reading.notices, []);
        reading.subject.unwrap().scenario
    }
}
