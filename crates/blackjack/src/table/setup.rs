//! A counter's conditions.

use edgewise_core::Number;
use edgewise_core::stats::Estimate;

use super::chips::whole_chips;
use super::{Chips, Game, Indices, LongRunInput, Prospects, Ramp, Seating, Skills, Table};
use crate::Report;

/// All that decides a game's long run, and what it is worth to this player.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// The rules, the cut card and the tags.
    pub table: Table,
    /// The indices that are played.
    pub skills: Skills,
    /// When a second hand is played, and when a shoe is left.
    pub seating: Seating,
    /// As it was given. [`Self::bets`] has what can be placed.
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
    /// The table's minimum and its smallest chip, both of which the unit suits.
    pub chips: Chips,
    /// The pace, which the number of other players sets.
    pub rounds_an_hour: u32,
    /// How long it takes to go to a fresh shoe.
    pub walk_minutes: u32,
}

impl Setup {
    /// `grid` and `indices` are those of its table. `None` if it plays generated indices, and they are not there yet.
    pub fn game(&self, grid: &Report, indices: Option<&Indices>) -> Option<Game> {
        let generated = if self.skills.need_indices() { &indices?.list[..] } else { &[] };
        Some(Game { seating: self.seating, ..Game::new(self.table, &self.skills, grid, generated) })
    }

    /// The input of the [`LongRun`](super::LongRun) of its game.
    pub fn run(&self, game: Game) -> LongRunInput {
        LongRunInput { game, rounds: self.trials, seed: self.seed }
    }

    /// The ramp as it can be placed: within the table's maximum, and rounded down to whole chips.
    pub fn bets(&self) -> Ramp {
        let Some(chip) = self.chips.size else {
            let most = self.max.map(|max| Number::near(max / self.unit));
            return self.ramp.with_bets(&|units| most.map_or(units, |most| units.min(most)));
        };
        let placed = |units: Number| {
            let money = (units.to_f64() * self.unit).min(self.max.unwrap_or(f64::INFINITY));
            Number::new(whole_chips(money, chip) as i64, whole_chips(self.unit, chip) as i64)
        };
        self.ramp.with_bets(&placed)
    }

    /// The rounds in an hour, of which the walks to fresh shoes take their part.
    pub fn pace(&self, Prospects { walks, .. }: &Prospects) -> f64 {
        let seated = f64::from(self.rounds_an_hour);
        seated / (1.0 + seated * walks * f64::from(self.walk_minutes) / 60.0)
    }

    /// The mean result of an hour, in money.
    pub fn hourly_win(&self, prospects: &Prospects) -> Estimate {
        prospects.win.map(|win| win * self.unit * self.pace(prospects))
    }

    /// Whether the count changes any bet or play.
    pub fn is_counting(&self) -> bool {
        let Skills { own, insuring, .. } = &self.skills;
        !self.bets().is_flat()
            || self.skills.need_indices()
            || self.seating != Seating::default()
            || !own.is_empty()
            || insuring.is_some_and(|from| from.0.is_some())
    }
}
