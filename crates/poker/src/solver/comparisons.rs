//! The plan that values a game without its locks, and without each of its sizes.

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::plan::Plan;
use serde::{Deserialize, Serialize};

use super::extent::Extent;
use super::methods::solving::Solver;
use super::{ByStreet, Game, Player, Size, Sizes};

/// A comparison stops after the work of this many usual slices, solved or not, and reports the error that is left.
const MOST_SLICES: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Every other change is on top of this one.
    NoLocks,
    Without {
        player: Player,
        is_raise: bool,
        size: Size,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Valuation {
    /// The in-position player's share of the pot.
    pub value: f64,
    /// The true value is at most this far away.
    pub error: f64,
}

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
        Valuation { value: solver.value(), error: 2.0 * solver.exploitability }
    }

    fn memory(&self) -> usize {
        self.memory
    }
}

pub struct Comparisons {
    games: Vec<(Change, Game)>,
    found: Vec<Valuation>,
    /// For the whole game, which no other is larger than.
    memory: usize,
}

fn lists(game: &mut Game, player: Player, is_raise: bool) -> &mut ByStreet<Sizes> {
    &mut (if is_raise { &mut game.betting.raise_sizes } else { &mut game.betting.bets })[player as usize]
}

fn distinct(lists: &ByStreet<Sizes>) -> Vec<Size> {
    let mut found = Vec::new();
    for size in lists.0.iter().flat_map(|sizes| &sizes.0) {
        if !found.contains(size) {
            found.push(*size);
        }
    }
    found
}

impl Plan for Comparisons {
    type Input = (Game, bool);
    type Task = ValueTask;
    type Report = Vec<(Change, Valuation)>;

    const IS_BACKGROUND: bool = true;

    fn new((mut game, wants_sizes): (Game, bool)) -> Self {
        let mut games = vec![(Change::NoLocks, game.clone())];
        if wants_sizes {
            for player in Player::BOTH {
                for is_raise in [false, true] {
                    for size in distinct(lists(&mut game, player, is_raise)) {
                        let mut smaller = game.clone();
                        for Sizes(sizes) in &mut lists(&mut smaller, player, is_raise).0 {
                            sizes.retain(|other| *other != size);
                        }
                        games.push((Change::Without { player, is_raise, size }, smaller));
                    }
                }
            }
        }
        Self { games, found: Vec::new(), memory: Extent::of(&game).memory_to_value() }
    }

    fn task(&self, index: u64) -> Option<ValueTask> {
        self.games.get(index as usize).map(|(_, game)| ValueTask { game: game.clone(), memory: self.memory })
    }

    fn absorb(&mut self, valuation: Valuation) {
        self.found.push(valuation);
    }

    fn report(&self) -> Option<Self::Report> {
        Some(self.games.iter().map(|(change, _)| *change).zip(self.found.iter().copied()).collect())
    }

    fn progress(&self) -> f64 {
        self.found.len() as f64 / self.games.len() as f64
    }

    fn preview_tasks(&self) -> u64 {
        0
    }
}
