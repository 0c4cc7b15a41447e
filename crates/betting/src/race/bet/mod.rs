//! The bet that every round repeats.
//!
//! The Kelly stake is the share f of the bankroll that maximises Σ chance × ln(1 + f × net). With one way to win u, at
//! chance p, and one way to lose l, at chance q, that is the fraction (p·u − q·l) / ((p + q)·u·l).

pub(super) mod casino;
pub(super) mod log;
pub(super) mod outcomes;
pub(super) mod payouts;
pub(super) mod poker;

use edgewise_core::builder::Invalid;
use edgewise_core::number::{Number, approximate, integer};
use edgewise_core::stats::Bracket;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};
use serde::{Deserialize, Serialize};

use super::{Log, Outcome, Poker, Problem, Record, fields};

/// A Kelly stake that has no closed form is staked to nine decimals.
const KELLY_GRID: i64 = 1_000_000_000;

/// The outcomes of a unit staked, with their chances. They may be known, or only estimated from past results.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bet {
    /// Their chances sum to 1. There is a win and a loss among them, if only with no chance.
    pub(super) outcomes: Vec<Outcome>,
    /// Set if the first outcome's chance is only this record's mean.
    pub(super) record: Option<Record>,
    /// Set if the outcomes are a model of this game.
    pub(super) poker: Option<Poker>,
    /// Set if the chances are only this log's mean weights.
    pub(super) log: Option<Log>,
}

impl Bet {
    /// A bet that wins `pays` for each unit staked with the chance `win`, and otherwise loses the stake.
    pub fn win_or_lose(win: Number, pays: Number) -> Result<Self, Invalid<Problem>> {
        Invalid::unless_in_range(&fields::WIN, win)?;
        Invalid::unless_in_range(&fields::PAYS, pays)?;
        Ok(Self::two_way(win, pays))
    }

    /// The same, where the win rate is only known from past results.
    pub fn from_record(wins: u32, losses: u32, pays: Number) -> Result<Self, Invalid<Problem>> {
        Invalid::unless_in_range(&fields::GAMES, wins)?;
        Invalid::unless_in_range(&fields::GAMES, losses)?;
        Invalid::unless_in_range(&fields::PAYS, pays)?;
        Ok(Self::in_doubt(Record { wins, losses }, pays))
    }

    /// A bet with any outcomes, whose chances add up to exactly 1.
    pub fn from_outcomes(outcomes: Vec<Outcome>) -> Result<Self, Invalid<Problem>> {
        Invalid::unless_length(fields::OUTCOMES, outcomes.len(), [1, fields::MOST_OUTCOMES])?;
        for outcome in &outcomes {
            Invalid::unless_in_range(&fields::CHANCE, outcome.chance)?;
            Invalid::unless_in_range(&fields::NET, outcome.net)?;
        }
        Ok(Self::adding_up(outcomes)?)
    }

    pub(super) fn in_doubt(record: Record, pays: Number) -> Self {
        Self { record: Some(record), ..Self::two_way(record.mean(), pays) }
    }

    pub(super) fn from_log(log: Log) -> Result<Self, Problem> {
        let sure = Self::adding_up(log.outcomes())?;
        Ok(Self { log: Some(log), ..sure })
    }

    pub(super) fn adding_up(mut outcomes: Vec<Outcome>) -> Result<Self, Problem> {
        let total: BigRational = outcomes.iter().map(|outcome| outcome.chance.big()).sum();
        if !total.is_one() {
            return Err(Problem::ChancesDoNotAddUp { total: approximate(&total) });
        }
        for sign in [1, -1] {
            if outcomes.iter().all(|outcome| outcome.net.numerator().signum() != sign) {
                outcomes.push(Outcome { chance: Number::ZERO, net: Number::whole(sign) });
            }
        }
        Ok(Self { outcomes, record: None, poker: None, log: None })
    }

    pub(super) fn two_way(win: Number, pays: Number) -> Self {
        let lose = Number::new(win.denominator() - win.numerator(), win.denominator());
        Self {
            outcomes: vec![Outcome { chance: win, net: pays }, Outcome { chance: lose, net: Number::whole(-1) }],
            record: None,
            poker: None,
            log: None,
        }
    }

    /// Their chances sum to 1. For a record or a log, they are the mean chances.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// Whether each trial has chances of its own, of which the outcomes hold only the means.
    pub(super) fn is_in_doubt(&self) -> bool {
        self.record.is_some() || self.log.is_some()
    }

    /// The beta distribution of the first outcome's chance, where the doubt lies between the first two alone.
    pub(super) fn beta_shapes(&self) -> Option<[f64; 2]> {
        match &self.log {
            Some(log) => log.shapes().try_into().ok(),
            None => self.record.map(Record::shapes),
        }
    }

    /// What it costs to draw a trial's own chances, in simple bets. The trials behind a link's streaks depend on it.
    pub(super) fn loading_effort(&self) -> u32 {
        const BETS_A_WEIGHT: u32 = 64;
        self.log.as_ref().map_or(0, |log| BETS_A_WEIGHT * log.classes().len() as u32)
    }

    /// The win, if the only other outcome loses the stake.
    pub(super) fn lone_win(&self) -> Option<Outcome> {
        match self.outcomes[..] {
            [win, loss] if loss.net == Number::whole(-1) => Some(win),
            _ => None,
        }
    }

    /// The index of the likeliest win (`sign` 1) or loss (−1); the first, among equals.
    pub(super) fn likeliest(&self, sign: i64) -> usize {
        let candidates =
            (0..self.outcomes.len()).filter(|index| self.outcomes[*index].net.numerator().signum() == sign);
        candidates.rev().max_by_key(|index| self.outcomes[*index].chance).unwrap_or_default()
    }

    /// The net of the likeliest win, which the systems that aim at an amount count on.
    pub fn usual_win(&self) -> Number {
        self.outcomes[self.likeliest(1)].net
    }

    /// The most that a unit staked can lose, or 1 if that is more.
    pub(super) fn exposure(&self) -> BigRational {
        self.outcomes.iter().map(|outcome| -outcome.net.big()).fold(BigRational::one(), Ord::max)
    }

    /// The mean result per unit staked.
    pub fn edge(&self) -> f64 {
        approximate(&self.exact_edge())
    }

    /// The win rate at which the edge is zero, for a bet that is simply won or lost.
    pub fn break_even(&self) -> Option<f64> {
        Some(approximate(&(self.lone_win()?.net.big() + BigRational::one()).recip()))
    }

    /// Given a record or a log, the chance that the true chances give no edge.
    pub fn chance_of_no_edge(&self) -> Option<f64> {
        if let Some(log) = &self.log {
            return Some(log.chance_of_no_edge());
        }
        Some(self.record?.chance_at_most(self.break_even()?))
    }

    /// The Kelly stake as a share of the bankroll: 0 without an edge, and 1 with no way to lose.
    pub fn kelly(&self) -> f64 {
        self.closed_kelly().map_or_else(|| self.searched_kelly(), |share| approximate(&share))
    }

    pub(super) fn exact_kelly(&self) -> BigRational {
        self.closed_kelly().unwrap_or_else(|| {
            BigRational::from_float((self.searched_kelly() * KELLY_GRID as f64).round()).unwrap_or_default()
                / integer(KELLY_GRID)
        })
    }

    pub(super) fn exact_edge(&self) -> BigRational {
        self.outcomes.iter().map(|outcome| outcome.chance.big() * outcome.net.big()).sum()
    }

    fn possible(&self) -> impl Iterator<Item = &Outcome> {
        self.outcomes.iter().filter(|outcome| outcome.chance != Number::ZERO && outcome.net != Number::ZERO)
    }

    fn closed_kelly(&self) -> Option<BigRational> {
        let edge = self.exact_edge();
        if !edge.is_positive() {
            return Some(BigRational::zero());
        }
        let win = self.possible().map(|outcome| outcome.net).max()?;
        let loss = self.possible().map(|outcome| outcome.net).min()?;
        if loss > Number::ZERO {
            return Some(BigRational::one());
        }
        let decided: BigRational = self.possible().map(|outcome| outcome.chance.big()).sum();
        self.possible()
            .all(|outcome| outcome.net == win || outcome.net == loss)
            .then(|| -edge / (decided * win.big() * loss.big()))
    }

    /// The growth rate's slope falls from the edge, at no stake, to −∞ where the worst loss would take everything.
    fn searched_kelly(&self) -> f64 {
        let outcomes: Vec<_> = self.possible().map(|outcome| [outcome.chance.to_f64(), outcome.net.to_f64()]).collect();
        let is_rising =
            |share: f64| outcomes.iter().map(|[chance, net]| chance * net / (1.0 + share * net)).sum::<f64>() > 0.0;
        let worst = outcomes.iter().map(|[_, net]| -net).fold(0.0, f64::max);
        Bracket { inside: 0.0, outside: 1.0 / worst }.bisect(52, is_rising).inside
    }
}
