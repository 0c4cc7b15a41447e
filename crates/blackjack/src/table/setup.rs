//! A counter's conditions.

use edgewise_core::Number;
use edgewise_core::stats::Estimate;

use super::{Game, Indices, LongRunInput, Prospects, Ramp, Skills, Table};
use crate::Report;

/// All that decides a game's long run, and what it is worth to this player.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// The rules, the cut card and the tags.
    pub table: Table,
    /// The indices that are played.
    pub skills: Skills,
    /// As it was given. [`Self::bets`] keeps it within the maximum.
    pub ramp: Ramp,
    /// How many rounds the long run deals.
    pub trials: u32,
    /// The same seed deals the same shoes.
    pub seed: u32,
    /// What one unit of the ramp is, in money.
    pub unit: f64,
    /// In money, and at least one unit.
    pub bankroll: f64,
    /// The table's maximum bet, in money.
    pub max: Option<f64>,
    /// The pace, which the number of other players sets.
    pub rounds_an_hour: u32,
}

impl Setup {
    /// `grid` and `indices` are those of its table. `None` if it plays generated indices, and they are not there yet.
    pub fn game(&self, grid: &Report, indices: Option<&Indices>) -> Option<Game> {
        let generated = if self.skills.need_indices() { &indices?.list[..] } else { &[] };
        Some(Game::new(self.table, &self.skills, grid, generated))
    }

    /// The input of the [`LongRun`](super::LongRun) of its game.
    pub fn run(&self, game: Game) -> LongRunInput {
        LongRunInput { game, rounds: self.trials, seed: self.seed }
    }

    /// The ramp, within the table's maximum.
    pub fn bets(&self) -> Ramp {
        self.max.map_or_else(|| self.ramp.clone(), |max| self.ramp.capped(Number::near(max / self.unit)))
    }

    /// The mean result of an hour, in money.
    pub fn hourly_win(&self, Prospects { win, .. }: &Prospects) -> Estimate {
        let staked = self.unit * f64::from(self.rounds_an_hour);
        Estimate { value: win.value * staked, error: win.error.map(|error| error * staked) }
    }

    /// Whether the count changes any bet or play.
    pub fn is_counting(&self) -> bool {
        let Skills { own, insuring, .. } = &self.skills;
        !self.bets().is_flat()
            || self.skills.need_indices()
            || !own.is_empty()
            || insuring.is_some_and(|from| from.0.is_some())
    }
}
