//! The order in which a race's distributions are looked for.

use edgewise_core::plan::Plan;

use super::{DistributionTask, ExactDistribution, Room};
use crate::race::{Log, Scenario};

/// How far the exact engine has got with one strategy.
#[derive(Clone, Debug, PartialEq)]
pub enum Exactness {
    /// It has not finished yet.
    Pending,
    /// It gave up, for want of time or memory.
    PastBudget,
    /// It found this.
    Known(ExactDistribution),
}

/// The plan for every strategy's exact distribution. It takes [`Scenario::without_dice`].
pub struct Laws {
    scenario: Scenario,
    /// One for each strategy, with the usually quick ones first, and then another for each that needs the large room.
    attempts: Vec<Attempt>,
    absorbed: usize,
    found: Vec<Exactness>,
}

#[derive(Clone, Copy)]
struct Attempt {
    strategy: usize,
    room: Room,
}

impl Plan for Laws {
    type Input = Scenario;
    type Task = DistributionTask;
    type Report = Vec<Exactness>;

    const IS_BACKGROUND: bool = true;

    fn new(scenario: Scenario) -> Self {
        if Log::of(&scenario.bet).is_some_and(|log| !log.allows_exact_distributions()) {
            let found = vec![Exactness::PastBudget; scenario.strategies.len()];
            return Self { scenario, attempts: Vec::new(), absorbed: 0, found };
        }
        let mut order: Vec<_> = (0..scenario.strategies.len()).collect();
        order.sort_by_key(|index| scenario.strategies[*index].system().exact_effort());
        let attempts: Vec<_> = order.into_iter().map(|strategy| Attempt { strategy, room: Room::Small }).collect();
        let found = vec![Exactness::Pending; attempts.len()];
        Self { scenario, attempts, absorbed: 0, found }
    }

    fn task(&self, index: u64) -> Option<DistributionTask> {
        let Attempt { strategy, room } = *self.attempts.get(index as usize)?;
        let strategies = vec![self.scenario.strategies[strategy].clone()];
        Some(DistributionTask { scenario: Scenario { strategies, ..self.scenario.clone() }, room })
    }

    fn absorb(&mut self, distribution: Option<ExactDistribution>) {
        let Some(&Attempt { strategy, room }) = self.attempts.get(self.absorbed) else { return };
        self.absorbed += 1;
        match (distribution, room) {
            (Some(distribution), _) => self.found[strategy] = Exactness::Known(distribution),
            (None, Room::Small) => self.attempts.push(Attempt { strategy, room: Room::Large }),
            (None, Room::Large) => self.found[strategy] = Exactness::PastBudget,
        }
    }

    fn report(&self) -> Option<Vec<Exactness>> {
        Some(self.found.clone())
    }

    fn progress(&self) -> f64 {
        let settled = self.found.iter().filter(|found| **found != Exactness::Pending);
        settled.count() as f64 / self.found.len() as f64
    }

    fn preview_tasks(&self) -> u64 {
        0
    }
}
