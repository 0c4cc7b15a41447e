//! The plan that values a game without its locks, and without each of its sizes.

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::plan::Plan;
use serde::{Deserialize, Serialize};

use super::Game;
use super::extent::Extent;
use super::methods::solving::Solver;
use crate::betting::comparisons::Variants;
use crate::betting::{Compared, Comparing, Size, Valuation};

/// A comparison stops after the work of this many usual slices, solved or not, and reports the error that is left.
const MOST_SLICES: f64 = 100.0;

/// Finds a game's value, without the strategies.
#[derive(Serialize, Deserialize)]
pub struct ValueTask {
    game: Game,
    memory: usize,
}

impl Work for ValueTask {
    type Part = Valuation;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> Valuation {
        let mut solver = Solver::new(&self.game, None);
        let slices = (MOST_SLICES / solver.slice_length()).ceil() as u32;
        for _ in 0..slices {
            if solver.advance() {
                break;
            }
        }
        Valuation::new(solver.value(), solver.exploitability)
    }

    fn memory(&self) -> usize {
        self.memory
    }
}

/// The plan that values the games of a [`Comparing`] side by side, with one task for each.
pub struct Comparisons {
    variants: Variants<Game, Size, Valuation>,
    /// For the whole game, which no other is larger than.
    memory: usize,
}

impl Plan for Comparisons {
    type Input = Comparing<Game>;
    type Task = ValueTask;
    type Report = Vec<Compared<Size, Valuation>>;

    const IS_BACKGROUND: bool = true;

    fn new(comparing: Comparing<Game>) -> Self {
        let memory = Extent::of(&comparing.game).memory_to_value();
        Self { variants: Variants::new(comparing, |game| &mut game.betting), memory }
    }

    fn task(&self, index: u64) -> Option<ValueTask> {
        let game = self.variants.game(index as usize)?;
        Some(ValueTask { game: game.clone(), memory: self.memory })
    }

    fn absorb(&mut self, valuation: Valuation) {
        self.variants.record(valuation);
    }

    fn report(&self) -> Option<Self::Report> {
        Some(self.variants.found().to_vec())
    }

    fn progress(&self) -> f64 {
        self.variants.progress(0.0)
    }

    fn preview_tasks(&self) -> u64 {
        0
    }
}
