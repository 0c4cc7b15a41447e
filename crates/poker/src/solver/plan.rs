//! The plan that solves a game, in slices that each end with a complete answer.

use std::sync::Arc;

use edgewise_core::job::{Cache, Key, Placement, Work, WorkerKind};
use edgewise_core::plan::Plan;
use serde::{Deserialize, Serialize};

use super::extent::Extent;
use super::methods::solving::{Progress, Solver};
use super::{Game, Solution};

/// One slice of work, from where the last one stopped.
#[derive(Serialize, Deserialize)]
pub struct SolveTask {
    game: Game,
    progress: Option<Progress>,
    memory: usize,
}

/// A solution so far, and what to go on from, unless it is the last.
#[derive(Serialize, Deserialize)]
pub struct Slice {
    solution: Solution,
    progress: Option<Progress>,
}

impl SolveTask {
    /// The slices of a game are the same whatever its target, so a worker keeps where it stopped, and a tighter target
    /// goes on from there to the very solution that starting again would give.
    fn key(&self) -> Key {
        Key::of::<Progress>(&Game { digits: 0, ..self.game.clone() })
    }
}

impl Work for SolveTask {
    type Part = Slice;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, cache: &mut Cache) -> Slice {
        let key = self.key();
        let kept = || cache.take::<Progress>(&key).filter(|kept| kept.is_on_the_way_to(self.game.target()));
        let mut solver = Solver::new(&self.game, self.progress.or_else(kept));
        let is_last = solver.advance();
        let (solution, mut progress) = solver.finish(is_last);
        // A small game has only one target.
        if let Some(stopped) = progress.take_if(|_| is_last)
            && !self.game.is_small()
        {
            cache.keep(key, stopped);
        }
        Slice { solution, progress }
    }

    fn placement(&self) -> Placement {
        if self.game.is_small() { Placement::Anywhere } else { Placement::Prefers(self.key()) }
    }

    fn memory(&self) -> usize {
        self.memory
    }
}

/// The plan for a game's [`Solution`].
pub struct Solve {
    game: Game,
    memory: usize,
    slices: u64,
    solution: Option<Arc<Solution>>,
    progress: Option<Progress>,
}

impl Plan for Solve {
    type Input = Game;
    type Task = SolveTask;
    type Report = Arc<Solution>;

    fn new(game: Game) -> Self {
        let memory = Extent::of(&game).memory_to_solve();
        Self { game, memory, slices: 0, solution: None, progress: None }
    }

    fn has_task(&self, index: u64) -> bool {
        index == self.slices && (index == 0 || self.progress.is_some())
    }

    fn task(&self, index: u64) -> Option<SolveTask> {
        let task = || SolveTask { game: self.game.clone(), progress: self.progress.clone(), memory: self.memory };
        self.has_task(index).then(task)
    }

    fn absorb(&mut self, slice: Slice) {
        self.slices += 1;
        self.solution = Some(Arc::new(slice.solution));
        self.progress = slice.progress;
    }

    fn report(&self) -> Option<Arc<Solution>> {
        self.solution.clone()
    }

    /// The error falls about as fast as the work grows.
    fn progress(&self) -> f64 {
        let Some(solution) = &self.solution else { return 0.0 };
        (libm::exp10(-f64::from(self.game.digits)) / solution.exploitability).min(1.0)
    }
}
