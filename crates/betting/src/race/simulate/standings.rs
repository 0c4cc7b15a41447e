//! The race as a [`Contest`]: it plays trials, and says where each strategy ends.

use std::ops::Range;

use edgewise_core::contest::{self, Contest, Counts, End, Played, Tallies, Yardstick};
use edgewise_core::job::Cache;
use edgewise_core::stats::Moments;
use serde::{Deserialize, Serialize};

use super::kernel::Tile;
use super::roller::{RollModel, TILE};
use crate::race::chip_race::{ChipRace, Player};
use crate::race::endings::Endings;
use crate::race::{Report, Scenario};

/// The plan for a race's [`Report`].
pub type Standings = contest::Standings<Scenario>;

/// What the workers tell of one strategy, beside its final bankrolls.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Counted {
    pub(crate) endings: Endings<u32>,
    /// In chips. Only a worker knows the best player's.
    pub(crate) first_stake: f64,
}

impl Counts for Counted {
    fn add(&mut self, more: Self) {
        *self = Self { endings: self.endings.zip(more.endings, |sum, count| sum + count), ..more };
    }
}

impl Contest for Scenario {
    type Counts = Counted;
    type Report = Report;

    fn step_effort(&self) -> usize {
        self.effort()
    }

    /// Amounts are in chips. The measure is the rounds played, where the table counts them.
    fn play(&self, trials: Range<u32>, cache: &mut Cache) -> Vec<Played<Counted>> {
        let race = ChipRace::planned(self, cache);
        let roll_model = RollModel::new(self);
        let mut all = vec![Played::<Counted>::default(); race.players.len()];
        for first in trials.clone().step_by(TILE) {
            let mut tile = Tile::new(&race, roll_model.roller(first, cache));
            tile.play(self.rounds);
            let wanted = TILE.min((trials.end - first) as usize);
            for ((played, seats), player) in all.iter_mut().zip(&tile.seats).zip(&race.players) {
                let seats = &seats[..wanted];
                let first_stake = race.first_stake(player);
                for seat in seats {
                    let ended_early = !race.is_open && seat.rounds < self.rounds.into();
                    let exit = if ended_early { player.early_exit(seat) } else { player.last_exit(seat) };
                    played.ends.push(End { value: seat.bankroll, worst_fall: seat.worst_fall() });
                    let endings = race.endings(player, seat.bankroll, exit).map(u32::from);
                    played.counts.add(Counted { endings, first_stake });
                }
                if !race.is_open {
                    let lengths: Vec<_> = seats.iter().map(|seat| seat.rounds).collect();
                    played.measure.push(Moments::of(&lengths));
                }
            }
        }
        all
    }

    fn yardsticks(&self) -> Vec<Yardstick> {
        let race = ChipRace::new(self);
        let yardstick = |player: &Player| Yardstick {
            ahead: race.money(race.start),
            ruined: race.money(race.table.solvent),
            lost: race.money(player.floors.lost),
        };
        race.players.iter().map(yardstick).collect()
    }

    fn report(&self, tallies: Tallies<'_, Counted>) -> Report {
        Report::new(self, tallies)
    }
}

#[cfg(test)]
mod tests {
    use edgewise_core::job::Work;
    use edgewise_core::plan::Plan;

    use super::*;

    #[test]
    fn the_size_of_a_chunk_changes_no_digit() {
        let report = |chunk| {
            let scenario = Scenario::from_query("rounds=40&trials=150001&bankroll=1e9&stop=8e8&s=fraction:0.0371");
            let mut plan = Standings::new(scenario).in_chunks_of(chunk);
            for task in (0..).map_while(|index| plan.task(index)).collect::<Vec<_>>() {
                plan.absorb(task.run(&mut Cache::default()));
            }
            plan.report().unwrap()
        };
        assert_eq!(report(32 * 20), report(32 * 1001));
    }
}
