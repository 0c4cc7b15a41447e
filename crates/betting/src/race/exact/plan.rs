//! The order in which a race's laws are looked for.

use edgewise_core::plan::Plan;

use super::{Law, LawTask, Room};
use crate::race::{Log, Scenario, System};

/// How far the exact engine has got with one strategy.
#[derive(Clone, Debug, PartialEq)]
pub enum Exactness {
    Pending,
    PastBudget,
    Known(Law),
}

/// The plan for every strategy's exact law. It takes [`Scenario::without_dice`].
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
    type Task = LawTask;
    type Report = Vec<Exactness>;

    const IS_BACKGROUND: bool = true;

    fn new(scenario: Scenario) -> Self {
        if Log::of(&scenario.bet).is_some_and(|log| !log.allows_exact_laws()) {
            let found = vec![Exactness::PastBudget; scenario.strategies.len()];
            return Self { scenario, attempts: Vec::new(), absorbed: 0, found };
        }
        let effort = |index: &usize| match scenario.strategies[*index].system {
            System::Flat | System::Bold => 0,
            System::Martingale | System::Recover | System::Paroli | System::Steps => 1,
            System::Fraction => 2,
            _ => 3,
        };
        let mut attempts = Vec::new();
        for level in 0..4 {
            let strategies = (0..scenario.strategies.len()).filter(|index| effort(index) == level);
            attempts.extend(strategies.map(|strategy| Attempt { strategy, room: Room::Small }));
        }
        let found = vec![Exactness::Pending; attempts.len()];
        Self { scenario, attempts, absorbed: 0, found }
    }

    fn task(&self, index: u64) -> Option<LawTask> {
        let Attempt { strategy, room } = *self.attempts.get(index as usize)?;
        let strategies = vec![self.scenario.strategies[strategy].clone()];
        Some(LawTask { scenario: Scenario { strategies, ..self.scenario.clone() }, room })
    }

    fn absorb(&mut self, law: Option<Law>) {
        let Some(&Attempt { strategy, room }) = self.attempts.get(self.absorbed) else { return };
        self.absorbed += 1;
        match (law, room) {
            (Some(law), _) => self.found[strategy] = Exactness::Known(law),
            (None, Room::Small) => self.attempts.push(Attempt { strategy, room: Room::Large }),
            (None, Room::Large) => self.found[strategy] = Exactness::PastBudget,
        }
    }

    fn report(&self) -> Option<Vec<Exactness>> {
        Some(self.found.clone())
    }

    fn progress(&self) -> f64 {
        let settled = self.found.iter().filter(|law| **law != Exactness::Pending);
        settled.count() as f64 / self.found.len() as f64
    }

    fn preview_tasks(&self) -> u64 {
        0
    }
}
