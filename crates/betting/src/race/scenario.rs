//! A race that can be run.

use edgewise_core::contest::TALLY_COST;
use edgewise_core::number::{Number, approximate};
use serde::{Deserialize, Serialize};

use super::{Aim, Bet, Limits, Problem, Strategy, System, fields};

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

/// Everything that decides a race's numbers. It comes from [`Scenario::builder`] or from a link, so it is always valid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Scenario {
    /// What every round repeats.
    pub fn bet(&self) -> &Bet {
        &self.bet
    }

    /// The money that each strategy starts with.
    pub fn bankroll(&self) -> Number {
        self.bankroll
    }

    /// The most bets in a trial.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// How many times the race is run.
    pub fn trials(&self) -> u32 {
        self.trials
    }

    /// How the wins and losses are drawn.
    pub fn luck(&self) -> Luck {
        self.luck
    }

    /// At least one. Reports and verdicts name them by their index here.
    pub fn strategies(&self) -> &[Strategy] {
        &self.strategies
    }

    /// The table's limits and the player's stops.
    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The same race with nothing that only a simulation depends on, so that new dice leave its exact distributions alone.
    #[must_use]
    pub fn without_dice(&self) -> Self {
        let luck = if self.luck == Luck::Numpy { Luck::FixedCount } else { self.luck };
        Self { trials: 1, seed: 0, luck, ..self.clone() }
    }

    /// Given a record or a log, the same race with its mean chances taken as sure.
    pub fn without_doubt(&self) -> Option<Self> {
        let sure = || Bet { record: None, log: None, ..self.bet.clone() };
        self.bet.is_in_doubt().then(|| Self { bet: sure(), ..self.clone() })
    }

    /// Whether rounding to whole chips would visibly change its stakes or its winnings.
    pub fn is_coarse(&self) -> bool {
        const FEW_FOR_STAKES: f64 = 1e3;
        const FEW_FOR_WINNINGS: f64 = 1e6;
        let pays_parts = self.bet.outcomes().iter().any(|outcome| outcome.net.denominator() != 1);
        self.chips(self.bankroll) < if pays_parts { FEW_FOR_WINNINGS } else { FEW_FOR_STAKES }
    }

    pub(super) fn chips(&self, money: Number) -> f64 {
        approximate(&(money.big() / self.chip.big()))
    }

    /// What a round of all strategies costs, in simple bets. It sizes tasks, and changes no result.
    pub(super) fn effort(&self) -> usize {
        let each = if self.limits.has_any() || self.bet.lone_win().is_none() { 2 } else { 1 };
        let of_strategy = |strategy: &Strategy| match strategy.system() {
            System::Labouchere | System::MonteCarlo => 6,
            System::Best => 24,
            _ => each,
        };
        let loading = self.bet.loading_effort().div_ceil(self.rounds + TALLY_COST) as usize;
        loading + self.strategies.iter().map(of_strategy).sum::<usize>()
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        self.limits.check()?;
        if self.luck != Luck::Independent && (self.bet.is_in_doubt() || self.bet.lone_win().is_none()) {
            return Err(Problem::FixedCountNeedsWinRate);
        }
        if self.limits.goal().is_none() && self.strategies.iter().any(|strategy| strategy.system() == System::Bold) {
            return Err(Problem::BoldNeedsTarget);
        }
        let races_best = |aim| self.strategies.contains(&Strategy::Best { aim });
        if self.limits.goal().is_none() && races_best(Aim::Target) {
            return Err(Problem::BestNeedsTarget);
        }
        if self.limits.ceiling.is_none() && races_best(Aim::Mean) {
            return Err(Problem::BestNeedsCeiling);
        }
        let Self { bankroll, chip, .. } = *self;
        if bankroll.big() / chip.big() > fields::MOST_CHIPS.big() {
            return Err(Problem::TooManyChips { bankroll, chip });
        }
        let mut amounts = vec![bankroll];
        amounts.extend(self.limits.amounts());
        amounts.extend(self.strategies.iter().filter_map(Strategy::base_stake));
        for amount in amounts {
            if !(amount.big() / chip.big()).is_integer() {
                return Err(Problem::OffChip { amount, chip });
            }
        }
        Ok(())
    }
}
