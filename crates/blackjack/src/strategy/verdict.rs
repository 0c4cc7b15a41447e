//! What the panel claims, as values. The page only words them.

use crate::action::TIE;
use crate::{Action, HandReport, HandTask, Rules};

/// Whom a game favours, and for which rounds that is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// With best play.
    pub edge: Edge,
    /// The rounds that have that edge.
    pub scope: Scope,
}

/// Each share is of the first bet, and is positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    /// The player loses this much on average.
    House(f64),
    /// The player wins this much on average.
    Player(f64),
    /// Neither gains, but for rounding.
    Even,
}

/// The rounds for which an analysis is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// An infinite deck never changes.
    EveryRound,
    /// Later rounds from the same shoe differ, which is what a counter bets on.
    FreshShoe,
    /// It was given card by card, or has had cards dealt from it.
    ThisShoe,
}

impl Verdict {
    /// `ev` is the value of a round under these rules.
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
    /// It is paid, and has no play to make.
    Natural,
    /// It has won by its number of cards.
    Charlie,
    /// The two best actions are worth the same.
    Either([Action; 2]),
    /// One action beats all others.
    Best {
        /// What to do.
        action: Action,
        /// The second-best action.
        runner_up: Action,
        /// What that loses.
        cost: f64,
    },
}

impl Advice {
    /// `report` is the answer to `task`.
    pub fn of(task: &HandTask, report: &HandReport) -> Self {
        match report.runner_up {
            None if task.rules.is_charlie(task.cards.cards().len()) => Self::Charlie,
            None => Self::Natural,
            Some((other, cost)) if cost <= TIE => Self::Either([report.best, other]),
            Some((runner_up, cost)) => Self::Best { action: report.best, runner_up, cost },
        }
    }
}
