//! What the two panels claim, as values. The page only words them.

use edgewise_core::stats::Estimate;

use super::{Action, DealerReport, HandReport, HandTask, Outcome, Rank, Rules};

/// Exact figures this close are equal but for rounding.
const TIE: f64 = 1e-12;

/// Whom a game favours, and for which rounds that is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Game {
    pub edge: Edge,
    pub scope: Scope,
}

/// Each share is of the first bet, and is positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    House(f64),
    Player(f64),
    Even,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// An infinite deck never changes.
    EveryRound,
    /// Later rounds from the same shoe differ, which is what a counter bets on.
    FreshShoe,
    /// It was given card by card, or has had cards dealt from it.
    ThisShoe,
}

impl Game {
    pub fn of(rules: &Rules, ev: f64) -> Self {
        let edge = if ev.abs() <= TIE {
            Edge::Even
        } else if ev < 0.0 {
            Edge::House(-ev)
        } else {
            Edge::Player(ev)
        };
        let scope = match rules.decks {
            _ if rules.shoe.is_infinite => Scope::EveryRound,
            Some(_) => Scope::FreshShoe,
            None => Scope::ThisShoe,
        };
        Self { edge, scope }
    }
}

/// What to do with one hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    Natural,
    /// It has won by its number of cards.
    Charlie,
    Either([Action; 2]),
    Best {
        action: Action,
        runner_up: Action,
        cost: f64,
    },
}

impl Advice {
    pub fn of(task: &HandTask, report: &HandReport) -> Self {
        match report.runner_up {
            None if task.rules.is_charlie(task.cards.cards().len()) => Self::Charlie,
            None => Self::Natural,
            Some((other, cost)) if cost <= TIE => Self::Either([report.best, other]),
            Some((runner_up, cost)) => Self::Best { action: report.best, runner_up, cost },
        }
    }
}

/// How often the dealer busts.
#[derive(Clone, Debug, PartialEq)]
pub enum Busts {
    Never,
    /// The up-card makes no difference.
    Alike(f64),
    Varies {
        overall: f64,
        most: Extreme<Rank>,
        least: Extreme<Rank>,
    },
}

/// A highest or lowest value, with all that share it.
#[derive(Clone, Debug, PartialEq)]
pub struct Extreme<T> {
    pub value: f64,
    pub at: Vec<T>,
}

impl<T: Copy> Extreme<T> {
    fn of(values: &[(T, f64)], pick: fn(f64, f64) -> f64) -> Option<Self> {
        let value = values.iter().map(|(_, value)| *value).reduce(pick)?;
        let sharing = values.iter().filter(|(_, other)| (other - value).abs() <= TIE);
        Some(Self { value, at: sharing.map(|(label, _)| *label).collect() })
    }
}

impl Busts {
    pub fn of(report: &DealerReport) -> Self {
        let overall = report.overall.bust();
        if overall == 0.0 {
            return Self::Never;
        }
        let mut chances = Vec::new();
        for up in Rank::ace_high() {
            if let Some(finals) = report.upcards[up.index()] {
                chances.push((up, finals.bust()));
            }
        }
        if let Some(most) = Extreme::of(&chances, f64::max)
            && let Some(least) = Extreme::of(&chances, f64::min)
            && most.value - least.value > 2.0 * TIE
        {
            return Self::Varies { overall, most, least };
        }
        Self::Alike(overall)
    }
}

/// The totals to stand on that leave the best player the least.
#[derive(Clone, Debug, PartialEq)]
pub struct BestThreshold {
    pub lowest_return: Extreme<u8>,
    /// Whether the house would do worse both by standing sooner and by standing later.
    pub is_a_balance: bool,
}

impl BestThreshold {
    /// `sweep` goes from the lowest threshold up.
    pub fn of(sweep: &[(u8, Outcome)]) -> Option<Self> {
        let returns: Vec<_> = sweep.iter().map(|(stand, outcome)| (*stand, outcome.player_return)).collect();
        let lowest_return = Extreme::of(&returns, f64::min)?;
        let ends = [sweep.first()?.0, sweep.last()?.0];
        let is_a_balance = !ends.iter().any(|end| lowest_return.at.contains(end));
        Some(Self { lowest_return, is_a_balance })
    }
}

/// Whether a simulated figure's 95% error takes in the exact one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Agreement {
    /// The trials are too few, or too alike, to show their error.
    Unknown,
    Covers,
    /// The gap is this many errors, which is more than one.
    Misses(f64),
}

impl Agreement {
    pub fn of(simulated: Estimate, exact: f64) -> Self {
        let gap = (simulated.value - exact).abs();
        match simulated.error {
            Some(error) if gap <= error + TIE => Self::Covers,
            Some(error) if error > 0.0 => Self::Misses(gap / error),
            _ => Self::Unknown,
        }
    }
}
