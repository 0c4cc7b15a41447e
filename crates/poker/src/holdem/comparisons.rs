//! The plan that values a game without its locks, and without each of its sizes, one game after another.

use edgewise_core::Number;
use edgewise_core::plan::Plan;

use super::solve::shard::{Reply, SolveTask};
use super::{Game, Size, Solve};
use crate::betting::comparisons::Variants;
use crate::betting::{Compared, Comparing, Valuation};

/// A size is often worth less than the usual error, and a river is quick enough to be solved more closely.
const RIVER_ACCURACY: Number = Number::new(1, 5000);

/// The plan that values the games of a [`Comparing`] in turn, since each may need every worker.
///
/// A game has a value for each player, since with rake the two do not make up the pot.
pub struct Comparisons {
    variants: Variants<Game, Size, [Valuation; 2]>,
    workers: usize,
    solving: Option<Solve>,
    /// The number of that game's first task, and how many of its parts are in.
    first_task: u64,
    absorbed: u64,
}

impl Comparisons {
    fn start_next(&mut self) {
        self.solving = self.variants.game(self.variants.found().len()).map(|game| {
            let mut solving = Solve::new(game.clone());
            solving.wants_branches = false;
            solving.share_among(self.workers);
            solving
        });
    }
}

impl Plan for Comparisons {
    type Input = Comparing<Game>;
    type Task = SolveTask;
    type Report = Vec<Compared<Size, [Valuation; 2]>>;

    fn new(mut comparing: Comparing<Game>) -> Self {
        let game = &mut comparing.game;
        if game.betting.streets == 1 {
            game.accuracy = game.accuracy.min(RIVER_ACCURACY);
        }
        let variants = Variants::new(comparing, |game| &mut game.betting);
        let mut plan = Self { variants, workers: 1, solving: None, first_task: 0, absorbed: 0 };
        plan.start_next();
        plan
    }

    fn share_among(&mut self, workers: usize) {
        self.workers = workers;
        self.start_next();
    }

    fn has_task(&self, index: u64) -> bool {
        let Some(solving) = &self.solving else { return false };
        index.checked_sub(self.first_task).is_some_and(|index| solving.has_task(index))
    }

    fn task(&self, index: u64) -> Option<SolveTask> {
        self.solving.as_ref()?.task(index.checked_sub(self.first_task)?)
    }

    fn absorb(&mut self, reply: Option<Reply>) {
        let Some(solving) = &mut self.solving else { return };
        solving.absorb(reply);
        self.absorbed += 1;
        if !solving.has_task(self.absorbed)
            && let Some(solution) = solving.report()
        {
            self.variants.record(solution.valuations());
            self.first_task += std::mem::take(&mut self.absorbed);
            self.start_next();
        }
    }

    fn report(&self) -> Option<Self::Report> {
        Some(self.variants.found().to_vec())
    }

    fn progress(&self) -> f64 {
        self.variants.progress(self.solving.as_ref().map_or(0.0, Solve::progress))
    }

    fn preview_tasks(&self) -> u64 {
        0
    }
}
