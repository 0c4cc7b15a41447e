//! The plan that values a game without its locks, and without each of its sizes, one game after another.

use edgewise_core::Number;
use edgewise_core::plan::Plan;

use super::sizes::Sizes;
use super::solve::shard::{Reply, SolveTask};
use super::{Game, Size, Solve};
use crate::solver::{ByStreet, Player, Valuation};

/// A size is often worth less than the usual error, and a river is quick enough to be solved more closely.
const RIVER_ACCURACY: Number = Number::new(1, 5000);

#[derive(Clone, Debug, PartialEq)]
pub struct Comparing {
    /// Without its locks.
    pub(super) game: Game,
    pub(super) wants_sizes: bool,
}

/// A size that one player does without.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Omission {
    pub player: Player,
    pub is_raise: bool,
    pub size: Size,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Compared {
    /// `None` for the whole game, which comes first.
    pub without: Option<Omission>,
    pub values: [Valuation; 2],
}

pub struct Comparisons {
    games: Vec<(Option<Omission>, Game)>,
    found: Vec<Compared>,
    workers: usize,
    solving: Option<Solve>,
    /// The number of that game's first task, and how many of its parts are in.
    first_task: u64,
    absorbed: u64,
}

fn lists(game: &mut Game, player: Player, is_raise: bool) -> &mut ByStreet<Sizes> {
    let lists = if is_raise { &mut game.betting.raise_sizes } else { &mut game.betting.bets };
    &mut lists[player as usize]
}

fn without_each_size(game: &Game) -> Vec<(Option<Omission>, Game)> {
    let mut games: Vec<(Option<Omission>, Game)> = Vec::new();
    for (player, is_raise) in Player::BOTH.into_iter().flat_map(|player| [(player, false), (player, true)]) {
        let sizes = lists(&mut game.clone(), player, is_raise).clone();
        for size in sizes.0.into_iter().flat_map(|sizes| sizes.0) {
            let omission = Some(Omission { player, is_raise, size });
            let mut smaller = game.clone();
            for sizes in &mut lists(&mut smaller, player, is_raise).0 {
                sizes.0.retain(|other| *other != size);
            }
            if games.iter().all(|(earlier, _)| *earlier != omission) {
                games.push((omission, smaller));
            }
        }
    }
    games
}

impl Comparisons {
    fn start_next(&mut self) {
        self.solving = self.games.get(self.found.len()).map(|(_, game)| {
            let mut solving = Solve::new(game.clone());
            solving.wants_branches = false;
            solving.share_among(self.workers);
            solving
        });
    }
}

impl Plan for Comparisons {
    type Input = Comparing;
    type Task = SolveTask;
    type Report = Vec<Compared>;

    fn new(Comparing { mut game, wants_sizes }: Comparing) -> Self {
        if game.betting.streets == 1 {
            game.accuracy = game.accuracy.min(RIVER_ACCURACY);
        }
        let mut games = vec![(None, game.clone())];
        if wants_sizes {
            games.extend(without_each_size(&game));
        }
        let mut plan = Self { games, found: Vec::new(), workers: 1, solving: None, first_task: 0, absorbed: 0 };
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
            self.found.push(Compared { without: self.games[self.found.len()].0, values: solution.valuations() });
            self.first_task += std::mem::take(&mut self.absorbed);
            self.start_next();
        }
    }

    fn report(&self) -> Option<Vec<Compared>> {
        Some(self.found.clone())
    }

    fn progress(&self) -> f64 {
        (self.found.len() as f64 + self.solving.as_ref().map_or(0.0, Solve::progress)) / self.games.len() as f64
    }

    fn preview_tasks(&self) -> u64 {
        0
    }
}
