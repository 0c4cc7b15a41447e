//! A race that can be run, and the link that spells it.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Bet, Limits, Results, Strategy, System, fields};
use crate::link::{self, OddsFormat, Reader, Subject};
use crate::number::{Number, approximate};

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
    pub(super) limits: Limits,
    pub(super) strategies: Vec<Strategy>,
}

/// Values that are each in range, and do not fit together.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum Problem {
    #[error("{amount} is not a whole number of chips of {chip}")]
    OffChip { amount: Number, chip: Number },
    #[error("a bankroll of {bankroll} is more than {} chips of {chip}", fields::MOST_CHIPS)]
    TooManyChips { bankroll: Number, chip: Number },
    #[error("rng=numpy needs model=fixed-count")]
    NumpyNeedsFixedCount,
    #[error("model=fixed-count needs a known win rate, and no other outcome than a win or a loss")]
    FixedCountNeedsWinRate,
    #[error("the chances add up to {total}, not 1")]
    ChancesDoNotAddUp { total: f64 },
    #[error("bold play needs a target")]
    BoldNeedsTarget,
    #[error("the minimum of {min} is above the maximum of {max}")]
    MinAboveMax { min: Number, max: Number },
    #[error("the stop-loss of {stop} is not below the target of {target}")]
    StopNotBelowTarget { stop: Number, target: Number },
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

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The same race with nothing that only a simulation depends on, so that new dice leave its exact laws alone.
    #[must_use]
    pub fn without_dice(&self) -> Self {
        let luck = if self.luck == Luck::Numpy { Luck::FixedCount } else { self.luck };
        Self { trials: 1, seed: 0, luck, ..self.clone() }
    }

    /// Given a record, the same race with the record's mean as a sure win rate.
    pub fn without_doubt(&self) -> Option<Self> {
        self.bet.record.map(|_| Self { bet: Bet { record: None, ..self.bet.clone() }, ..self.clone() })
    }

    pub(super) fn chips(&self, money: Number) -> f64 {
        approximate(&(money.big() / self.chip.big()))
    }

    /// What a round of all strategies costs, in simple bets. It sizes tasks, and changes no result.
    pub(super) fn effort(&self) -> usize {
        let each = if self.limits.has_any() || self.bet.lone_win().is_none() { 2 } else { 1 };
        self.strategies.iter().map(|strategy| if strategy.system == System::Labouchere { 16 } else { each }).sum()
    }

    fn check(&self) -> Result<(), Problem> {
        if self.luck != Luck::Independent && (self.bet.record.is_some() || self.bet.lone_win().is_none()) {
            return Err(Problem::FixedCountNeedsWinRate);
        }
        if self.limits.target.is_none() && self.strategies.iter().any(|strategy| strategy.system == System::Bold) {
            return Err(Problem::BoldNeedsTarget);
        }
        let Self { bankroll, chip, .. } = *self;
        if bankroll.big() / chip.big() > fields::MOST_CHIPS.big() {
            return Err(Problem::TooManyChips { bankroll, chip });
        }
        let mut amounts = [bankroll]
            .into_iter()
            .chain(self.limits.amounts())
            .chain(self.strategies.iter().filter_map(Strategy::base_stake));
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
    pub wants_exact: bool,
    pub results: Option<Results>,
    /// The index of the ledger's first round.
    pub ledger_from: u32,
    /// The kind of stake to find a size for, the loss that counts as a deep fall, and the chance of one to accept.
    pub sized: System,
    pub fall: Number,
    pub risk: Number,
    pub sections: Vec<&'static str>,
}

impl Subject for Page {
    const PANEL: &'static str = "race";

    fn read(reader: &mut Reader<'_>) -> Result<Self, link::Problem> {
        let bet = Bet::read(reader);
        let [bankroll, chip] = [fields::BANKROLL, fields::CHIP].map(|field| reader.number(&field));
        let [rounds, trials, seed] = [fields::ROUNDS, fields::TRIALS, fields::SEED].map(|field| reader.whole(&field));
        let [is_fixed_count, is_numpy] = [fields::MODEL, fields::RNG].map(|field| reader.choice(&field));
        let limits = Limits::read(reader);
        let strategies =
            reader.list(fields::STRATEGIES, fields::MOST_STRATEGIES, str::parse, &fields::DEFAULT_STRATEGIES);
        let (odds, scale) = (reader.choice(&fields::ODDS), reader.choice(&fields::SCALE));
        let shown = read_trial_and_focus(reader, trials, strategies.len());
        let (wants_exact, results) = (reader.choice(&fields::EXACT), reader.optional(fields::RESULTS, str::parse));
        let (ledger_from, sized) = (reader.whole(&fields::FROM) - 1, reader.choice(&fields::STAKE));
        let [fall, risk] = [fields::FALL, fields::RISK].map(|field| reader.number(&field));
        let sections = reader.sections(fields::SECTIONS);

        let luck = match (is_fixed_count, is_numpy) {
            (false, false) => Luck::Independent,
            (true, false) => Luck::FixedCount,
            (true, true) => Luck::Numpy,
            (false, true) => return Err(Problem::NumpyNeedsFixedCount.into()),
        };
        let (trial, focus) = shown?;
        let scenario = Scenario { bet: bet?, bankroll, chip, rounds, trials, seed, luck, limits: limits?, strategies };
        scenario.check()?;
        Ok(Self { scenario, odds, scale, trial, focus, wants_exact, results, ledger_from, sized, fall, risk, sections })
    }
}

/// The indices of the one trial on show, if any, and of the strategy in focus.
pub(crate) fn read_trial_and_focus(
    reader: &mut Reader<'_>,
    trials: u32,
    strategies: usize,
) -> Result<(Option<u32>, usize), Problem> {
    let [trial, focus] = [fields::TRIAL, fields::FOCUS].map(|field| reader.whole(&field));
    if trial > trials {
        reader.forget(&[fields::TRIAL.key]);
        return Err(Problem::NoSuchTrial { trial, trials });
    }
    Ok((trial.checked_sub(1), (focus as usize).min(strategies) - 1))
}

#[cfg(test)]
impl Scenario {
    pub(super) fn from_query(query: &str) -> Self {
        let reading = Page::from_link(&link::Link::parse(&format!("#/race?{query}")));
        assert_eq!(reading.notices, []);
        reading.subject.unwrap().scenario
    }
}
