//! Seeing early that a distribution is out of reach, from how fast its rounds grow.
//!
//! The cost of a round grows about as a power of its number. That power is measured on the latest rounds, and the work
//! is given up when the projection is far past a limit. A wrong guess loses a distribution, and never changes one.

use super::{EXACT_BUDGET, Room};
use crate::race::chip_race::ChipRace;
use crate::race::staking::any_rule::AnyRule;
use crate::race::{Luck, Scenario};

/// Growth is measured each time the rounds have grown by this factor.
const STRIDE: f64 = 1.15;
/// Until this much is spent there is little to save.
const FIRST_GUESS: Load = Load { steps: EXACT_BUDGET / 200, bytes: 2_000_000 };
/// Growth is at its steepest before this round, while few states have had time to meet.
const SETTLED: f64 = 100.0;
/// Growth that may slow is projected at this share of its power, to this many times the rounds so far, and must come
/// to this many times a limit.
const SLOWED_POWER: f64 = 0.7;
const SLOWED_HORIZON: f64 = 3.0;
const SLOWED_MARGIN: f64 = 3.0;

/// What one round takes.
#[derive(Clone, Copy)]
pub(super) struct Load {
    pub steps: u64,
    pub bytes: usize,
}

/// How far growth can be trusted to go on.
#[derive(Clone, Copy, PartialEq)]
enum Growth {
    /// A target bounds the states, and they may die out.
    Bounded,
    /// Ruin or the end of a fixed count may slow it.
    Slowing,
    /// A share of the bankroll up to Kelly's, with no stops, only ever spreads further.
    Spreading,
}

pub(super) struct Outlook {
    growth: Growth,
    rounds: f64,
    played: f64,
    spent: u64,
    /// The round at which growth was last measured, and its steps.
    measured_at: f64,
    measured_steps: f64,
}

impl Outlook {
    pub fn new(scenario: &Scenario, race: &ChipRace) -> Self {
        let is_modest_share =
            matches!(&race.players[0].rule, AnyRule::Fraction(rule) if rule.share.value <= scenario.bet.kelly());
        let growth = if scenario.limits.goal().is_some() {
            Growth::Bounded
        } else if is_modest_share && race.is_open && scenario.luck == Luck::Independent {
            Growth::Spreading
        } else {
            Growth::Slowing
        };
        Self { growth, rounds: scenario.rounds.into(), played: 0.0, spent: 0, measured_at: 1.0, measured_steps: 1.0 }
    }

    /// Counts the next round, and says whether to play it.
    pub fn can_afford(&mut self, load: Load) -> bool {
        self.played += 1.0;
        self.spent += load.steps;
        if self.spent > EXACT_BUDGET {
            return false;
        }
        if self.played < STRIDE * self.measured_at {
            return true;
        }
        let power = libm::log(load.steps as f64 / self.measured_steps) / libm::log(self.played / self.measured_at);
        self.measured_at = self.played;
        self.measured_steps = load.steps as f64;
        let is_cheap = self.spent < FIRST_GUESS.steps && load.bytes < FIRST_GUESS.bytes;
        is_cheap || !self.is_hopeless(load, power.max(0.0))
    }

    fn is_hopeless(&self, load: Load, power: f64) -> bool {
        match self.growth {
            Growth::Bounded => false,
            Growth::Spreading if self.played >= SETTLED => self.strain(load, power, self.rounds) > 1.0,
            Growth::Spreading | Growth::Slowing => {
                let horizon = self.rounds.min(SLOWED_HORIZON * self.played);
                self.strain(load, SLOWED_POWER * power, horizon) > SLOWED_MARGIN
            }
        }
    }

    /// How many times the tighter limit the rounds up to `horizon` would need.
    fn strain(&self, load: Load, power: f64, horizon: f64) -> f64 {
        let stretch = horizon / self.played;
        let widening = libm::pow(stretch, power);
        let steps = load.steps as f64 * self.played * (widening * stretch - 1.0) / (power + 1.0);
        let bytes = load.bytes as f64 * widening;
        (steps / EXACT_BUDGET as f64).max(bytes / Room::Large.bytes() as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The work done on a race of 1,000 rounds with these costs, and whether it was finished.
    fn attempt(query: &str, steps: impl Fn(u64) -> u64) -> (u64, bool) {
        let scenario = Scenario::from_query(query);
        let mut outlook = Outlook::new(&scenario, &ChipRace::new(&scenario));
        let is_finished = (1..=1000).all(|round| outlook.can_afford(Load { steps: steps(round), bytes: 0 }));
        (outlook.spent, is_finished)
    }

    #[test]
    fn work_far_past_the_budget_is_given_up_early() {
        for query in ["s=kelly:1", "s=dalembert:1"] {
            let (spent, is_finished) = attempt(query, |round| round.pow(3));
            assert!(!is_finished && spent < EXACT_BUDGET / 5, "{query}: {spent}");
        }
    }

    #[test]
    fn work_just_within_the_budget_is_finished() {
        for query in ["s=kelly:1", "s=dalembert:1"] {
            assert!(attempt(query, |round| round * round / 6 + 1).1);
        }
        assert!(attempt("s=dalembert:1&target=20000", |round| round.pow(3).min(59_000)).1);
    }
}
