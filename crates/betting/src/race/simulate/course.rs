//! The race as a [`Course`], for its bands.

use edgewise_core::contest::{Course, Extent, Paths};
use edgewise_core::job::Cache;
use edgewise_core::stats::Lattice;

use super::kernel::Tile;
use super::roller::{RollModel, TILE};
use crate::race::Scenario;
use crate::race::chip_race::ChipRace;

impl Course for Scenario {
    fn extent(&self) -> Extent {
        Extent { steps: self.rounds, trials: self.trials, strategies: self.strategies.len(), effort: self.effort() }
    }

    fn narrowed(&self, trials: u32, only: Option<usize>) -> Self {
        let strategies = only.map_or(&self.strategies[..], |index| &self.strategies[index..=index]).to_vec();
        Self { trials, strategies, ..self.clone() }
    }

    fn paths(&self, checkpoints: &[u32], cache: &mut Cache) -> Vec<Paths> {
        let race = ChipRace::planned(self, cache);
        let roll_model = RollModel::new(self);
        let in_money = |lattice: Lattice| Lattice { fixed: race.money(lattice.fixed), ..lattice };
        let blank = |player| Paths {
            samples: checkpoints.iter().map(|_| Vec::with_capacity(self.trials as usize)).collect(),
            lattice: in_money(race.lattice(player)),
        };
        let mut all: Vec<_> = race.players.iter().map(blank).collect();
        for first in (0..self.trials).step_by(TILE) {
            let mut tile = Tile::new(&race, roll_model.roller(first, cache));
            let wanted = TILE.min((self.trials - first) as usize);
            for (index, round) in checkpoints.iter().enumerate() {
                tile.play(round - checkpoints[index.saturating_sub(1)]);
                for (paths, seats) in all.iter_mut().zip(&tile.seats) {
                    paths.samples[index].extend(seats[..wanted].iter().map(|seat| race.money(seat.bankroll)));
                }
            }
        }
        all
    }
}
