//! Plans that solve several variations of one game, and report each as it is finished.

use edgewise_core::plan::Plan;
use serde::Serialize;

use super::plan::{Column, ColumnTask};
use crate::cards::RANKS;
use crate::{Rank, Rules};

/// A family of games.
pub trait Variations {
    /// What tells one game from the others.
    type Label: Clone;

    /// The games to solve, in the order in which they are reported.
    fn of(rules: &Rules) -> Vec<(Self::Label, Rules)>;
}

/// One game's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Outcome {
    /// The dealer's chance of going bust.
    pub bust: f64,
    /// What best play gets back for each unit first bet.
    pub player_return: f64,
    /// How much more that is than under the rules that the sweep started from.
    pub change: f64,
}

/// The finished variations. Those whose shoe could run out in mid-round are left out.
pub type SweepReport<V> = Vec<(<V as Variations>::Label, Outcome)>;

/// What a sweep keeps of one up-card's column.
struct ColumnSums {
    ev: f64,
    bust: f64,
}

/// The plan for a [`SweepReport`]: it solves the rules that it is given, and then each of their variations.
pub struct Sweep<V: Variations> {
    base: Rules,
    games: Vec<(V::Label, Rules)>,
    /// The base's columns, then each game's.
    columns: Vec<ColumnSums>,
}

impl<V: Variations> Plan for Sweep<V> {
    type Input = Rules;
    type Task = ColumnTask;
    type Report = SweepReport<V>;

    fn new(base: Rules) -> Self {
        let games = V::of(&base).into_iter().filter(|(_, rules)| rules.checked().is_ok()).collect();
        Self { base, games, columns: Vec::new() }
    }

    fn task(&self, index: u64) -> Option<ColumnTask> {
        let mut games = [self.base].into_iter().chain(self.games.iter().map(|(_, rules)| *rules));
        Some(ColumnTask { rules: games.nth(index as usize / RANKS)?, up: Rank::ALL[index as usize % RANKS] })
    }

    fn absorb(&mut self, column: Column) {
        self.columns.push(ColumnSums { ev: column.ev, bust: column.bust });
    }

    fn report(&self) -> Option<SweepReport<V>> {
        let ev_of = |game: &[ColumnSums]| game.iter().map(|column| column.ev).sum::<f64>();
        let mut finished = self.columns.chunks_exact(RANKS);
        let base_ev = ev_of(finished.next()?);
        let mut report = Vec::new();
        for ((label, _), game) in self.games.iter().zip(finished) {
            let ev = ev_of(game);
            let bust = game.iter().map(|column| column.bust).sum();
            report.push((label.clone(), Outcome { bust, player_return: 1.0 + ev, change: ev - base_ev }));
        }
        Some(report)
    }

    fn progress(&self) -> f64 {
        self.columns.len() as f64 / (RANKS * (1 + self.games.len())) as f64
    }

    /// A sweep is too slow to follow a slider.
    fn preview_tasks(&self) -> u64 {
        0
    }
}
