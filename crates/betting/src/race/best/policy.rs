//! The best player's stake in every state.

use std::sync::Arc;

use edgewise_core::job::{Cache, Key};

use super::Aim;
use super::grid::Grid;
use super::induction::{self, Choices};
use crate::race::Scenario;
use crate::race::chip_race::{ChipRace, ExactSeat};

pub(crate) struct Policy {
    grid: Grid,
    choices: Choices,
    rounds: u32,
    /// How many of the last rounds have choices of their own.
    planned: u32,
}

impl Policy {
    /// A worker plans once, for all the tasks of a race. The scenario has a goal.
    pub fn of(scenario: &Scenario, race: &ChipRace, aim: Aim, cache: &mut Cache) -> Arc<Self> {
        let Scenario { bet, bankroll, chip, rounds, limits, .. } = scenario;
        let key = Key::of::<Self>(&(&bet.outcomes, bankroll, chip, rounds, limits, aim));
        let policy = cache.take(&key).unwrap_or_else(|| Arc::new(Self::new(scenario, race, aim)));
        cache.keep(key, Arc::clone(&policy));
        policy
    }

    fn new(scenario: &Scenario, race: &ChipRace, aim: Aim) -> Self {
        let grid = Grid::new(scenario, race, aim);
        let choices = induction::choices(scenario, race, &grid);
        let planned = (choices.stakes.len() / grid.states()) as u32;
        Self { grid, choices, rounds: scenario.rounds, planned }
    }

    /// The chips between the stakes that it weighed.
    pub fn step(&self) -> f64 {
        self.grid.step
    }

    /// Whether it weighed every stake in every round.
    pub fn is_complete(&self) -> bool {
        self.grid.step == 1.0 && self.choices.is_whole
    }

    /// The lowest and the highest bankroll that it has a stake for.
    pub fn bankrolls(&self) -> [f64; 2] {
        [self.grid.lowest, -1].map(|level| self.grid.bankroll(level).max(self.grid.table.solvent))
    }

    pub fn stake(&self, seat: &ExactSeat) -> f64 {
        self.stake_with(self.rounds_left(seat), seat)
    }

    /// The stake that it makes next, however many rounds it first lets pass. It waits only while that costs nothing, so
    /// this stake is as good now. Under a daily limit the round matters, and a wait stays a wait.
    pub fn next_bet(&self, seat: &ExactSeat) -> f64 {
        let left = self.rounds_left(seat);
        let last = if self.grid.day_rounds() == 1 { 1 } else { left };
        (last..=left).rev().map(|left| self.stake_with(left, seat)).find(|stake| *stake > 0.0).unwrap_or_default()
    }

    /// A round before the planned ones stands for the first of them that is at the same time of day.
    fn rounds_left(&self, seat: &ExactSeat) -> u32 {
        let left = self.rounds.saturating_sub(seat.rounds as u32).max(1);
        if left <= self.planned {
            return left;
        }
        let skipped = (left - self.planned).next_multiple_of(self.grid.day_rounds());
        if skipped < left { left - skipped } else { self.planned }
    }

    fn stake_with(&self, left: u32, seat: &ExactSeat) -> f64 {
        let grid = &self.grid;
        let context = grid.context(grid.level(seat.peak), grid.level(seat.today.opening));
        let level = grid.level(seat.bankroll).max(*grid.levels(context).start());
        let choice = self.choices.stakes[(left as usize - 1) * grid.states() + grid.place(context, level)];
        grid.stake(choice.into()).min(grid.covered(seat.bankroll))
    }
}
