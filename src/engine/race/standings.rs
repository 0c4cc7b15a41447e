//! The plan that plays every trial and tallies where each strategy ends.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::dice::{Odds, TILE};
use super::game::{Game, Seat};
use super::kernel::Tile;
use super::{Report, Scenario};
use crate::job::{Cache, Work};
use crate::plan::{Chunks, Plan};
use crate::stats::{Distribution, Moments};

/// Up to this many trials, every final bankroll is kept as it is.
const MOST_EXACT_TRIALS: u32 = 100_000;
const MOST_CELLS: usize = 16_384;
/// A worst fall is tallied to the nearest of this many steps.
pub(super) const FALL_STEPS: f64 = 1000.0;

/// About 3 ms and 25 ms of work: the first answers a slider, and the rest keep a worker able to hear of a change.
const FIRST_CHUNK_BETS: u32 = 4_000_000;
const FULL_CHUNK_BETS: u32 = 32_000_000;
/// Tallying a trial costs about as much as this many bets.
const TALLY_COST: u32 = 60;

/// How many trials, in whole tiles, take about this many bets.
pub(super) fn trials_within(bets: u32, rounds: u32, strategies: usize) -> u32 {
    (bets / (rounds + TALLY_COST) / strategies as u32).max(1).next_multiple_of(TILE as u32)
}

/// Where one strategy's trials ended, in chips.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub(super) finals: Distribution,
    /// In steps.
    pub(super) falls: Distribution,
    pub(super) losses: u32,
    pub(super) profits: u32,
    pub(super) ruins: u32,
}

impl Tally {
    fn of(seats: &[Seat<f64>], start: f64) -> Self {
        let count = |holds: &dyn Fn(f64) -> bool| seats.iter().filter(|seat| holds(seat.bankroll)).count() as u32;
        Self {
            finals: Distribution::of(seats.iter().map(|seat| seat.bankroll)),
            falls: Distribution::of(seats.iter().map(|seat| (seat.worst_fall() * FALL_STEPS).round_ties_even())),
            losses: count(&|bankroll| bankroll < start),
            profits: count(&|bankroll| bankroll > start),
            ruins: count(&|bankroll| bankroll < 1.0),
        }
    }

    fn merge(&mut self, other: &Self, most_cells: usize) {
        self.finals.merge(&other.finals, most_cells);
        self.falls.merge(&other.falls, usize::MAX);
        self.losses += other.losses;
        self.profits += other.profits;
        self.ruins += other.ruins;
    }
}

/// Plays some consecutive trials.
#[derive(Serialize, Deserialize)]
pub struct ChunkTask {
    scenario: Scenario,
    trials: Range<u32>,
}

/// One strategy's share of a chunk. Rounding depends on the order of merging, so the moments stay tile by tile, and
/// the size of a chunk changes no digit.
#[derive(Serialize, Deserialize)]
pub struct ChunkPart {
    tally: Tally,
    tiles: Vec<Moments>,
}

impl Work for ChunkTask {
    type Part = Vec<ChunkPart>;

    fn run(&self, cache: &mut Cache) -> Self::Part {
        let (game, odds) = (Game::new(&self.scenario), Odds::new(&self.scenario));
        let mut ends = vec![Vec::with_capacity(self.trials.len()); game.rules.len()];
        for first in self.trials.clone().step_by(TILE) {
            let mut tile = Tile::new(&game, odds.dice(first, cache));
            tile.play(self.scenario.rounds);
            let wanted = TILE.min((self.trials.end - first) as usize);
            ends.iter_mut().zip(&tile.seats).for_each(|(ends, seats)| ends.extend_from_slice(&seats[..wanted]));
        }
        let part = |seats: &Vec<Seat<f64>>| {
            let finals: Vec<_> = seats.iter().map(|seat| seat.bankroll).collect();
            ChunkPart { tally: Tally::of(seats, game.start), tiles: finals.chunks(TILE).map(Moments::of).collect() }
        };
        ends.iter().map(part).collect()
    }
}

/// The plan for a race's [`Report`].
pub struct Standings {
    scenario: Scenario,
    chunks: Chunks,
    totals: Vec<(Tally, Moments)>,
}

impl Standings {
    fn finished_trials(&self) -> u32 {
        self.totals[0].1.count
    }
}

impl Plan for Standings {
    type Input = Scenario;
    type Task = ChunkTask;
    type Report = Report;

    fn new(scenario: Scenario) -> Self {
        let [first, full] = [FIRST_CHUNK_BETS, FULL_CHUNK_BETS]
            .map(|bets| trials_within(bets, scenario.rounds, scenario.strategies.len()));
        let chunks = Chunks { first, full, trials: scenario.trials };
        Self { totals: vec![Default::default(); scenario.strategies.len()], scenario, chunks }
    }

    fn task(&self, index: u64) -> Option<ChunkTask> {
        Some(ChunkTask { trials: self.chunks.get(index)?, scenario: self.scenario.clone() })
    }

    fn absorb(&mut self, parts: Vec<ChunkPart>) {
        let most_cells = if self.scenario.trials <= MOST_EXACT_TRIALS { usize::MAX } else { MOST_CELLS };
        for ((tally, moments), part) in self.totals.iter_mut().zip(parts) {
            tally.merge(&part.tally, most_cells);
            part.tiles.iter().for_each(|tile| moments.merge(tile));
        }
    }

    fn report(&self) -> Option<Report> {
        (self.finished_trials() > 0).then(|| Report::new(&self.scenario, &self.totals))
    }

    fn progress(&self) -> f64 {
        f64::from(self.finished_trials()) / f64::from(self.scenario.trials)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_size_of_a_chunk_changes_no_digit() {
        let report = |full| {
            let mut plan =
                Standings::new(Scenario::from_query("rounds=40&trials=150001&bankroll=1e9&s=fraction:0.0371"));
            plan.chunks.full = full;
            for task in (0..).map_while(|index| plan.task(index)).collect::<Vec<_>>() {
                plan.absorb(task.run(&mut Cache::default()));
            }
            plan.report().unwrap()
        };
        assert_eq!(report(32 * 50), report(32 * 1001));
    }
}
