//! The plan that plays every trial and tallies where each strategy ends.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::dice::{Odds, TILE};
use super::game::{Endings, Game};
use super::kernel::Tile;
use super::{Report, Scenario};
use crate::job::{Cache, Work};
use crate::plan::{Chunks, Plan};
use crate::stats::{Duels, End, Moments, Piece, Sample};

/// Plays some consecutive trials.
#[derive(Serialize, Deserialize)]
pub struct ChunkTask {
    scenario: Scenario,
    trials: Range<u32>,
}

/// One strategy's share of a chunk.
#[derive(Serialize, Deserialize)]
pub struct ChunkPart {
    piece: Piece,
    endings: Endings<u32>,
    /// The rounds played, tile by tile, where the table counts them.
    lengths: Vec<Moments>,
}

impl Work for ChunkTask {
    type Part = (Vec<ChunkPart>, Duels);

    fn run(self, cache: &mut Cache) -> Self::Part {
        let (game, odds) = (Game::new(&self.scenario), Odds::new(&self.scenario));
        let mut all =
            vec![(Vec::with_capacity(self.trials.len()), Endings::<u32>::default(), Vec::new()); game.players.len()];
        for first in self.trials.clone().step_by(TILE) {
            let mut tile = Tile::new(&game, odds.dice(first, cache));
            tile.play(self.scenario.rounds);
            for ((ends, endings, lengths), seats) in all.iter_mut().zip(&tile.seats) {
                let seats = &seats[..TILE.min((self.trials.end - first) as usize)];
                ends.extend(seats.iter().map(|seat| End { value: seat.bankroll, worst_fall: seat.worst_fall() }));
                for seat in seats {
                    let ended_early = !game.is_open && seat.rounds < self.scenario.rounds.into();
                    *endings =
                        endings.zip(game.verdicts(seat.bankroll, ended_early), |count, holds| count + u32::from(holds));
                }
                lengths.extend(
                    (!game.is_open).then(|| Moments::of(&seats.iter().map(|seat| seat.rounds).collect::<Vec<_>>())),
                );
            }
        }
        let finals: Vec<Vec<_>> = all.iter().map(|(ends, ..)| ends.iter().map(|end| end.value).collect()).collect();
        let parts = all.into_iter().map(|(ends, endings, lengths)| ChunkPart {
            piece: Piece::of(self.trials.start, &ends),
            endings,
            lengths,
        });
        (parts.collect(), Duels::of(&finals))
    }
}

/// Where one strategy's trials ended, in chips.
#[derive(Clone)]
pub(super) struct Tally {
    pub sample: Sample,
    pub endings: Endings<u32>,
    pub length: Moments,
}

/// The plan for a race's [`Report`].
pub struct Standings {
    scenario: Scenario,
    chunks: Chunks,
    tallies: Vec<Tally>,
    duels: Duels,
}

impl Standings {
    fn finished_trials(&self) -> u32 {
        self.tallies[0].sample.count()
    }
}

impl Plan for Standings {
    type Input = Scenario;
    type Task = ChunkTask;
    type Report = Report;

    fn new(scenario: Scenario) -> Self {
        let tally =
            Tally { sample: Sample::new(scenario.trials), endings: Endings::default(), length: Moments::default() };
        let chunks = Chunks::of_race(scenario.trials, scenario.rounds, scenario.effort());
        Self { tallies: vec![tally; scenario.strategies.len()], scenario, chunks, duels: Duels::default() }
    }

    fn task(&self, index: u64) -> Option<ChunkTask> {
        Some(ChunkTask { trials: self.chunks.get(index)?, scenario: self.scenario.clone() })
    }

    fn absorb(&mut self, (parts, duels): (Vec<ChunkPart>, Duels)) {
        for (tally, part) in self.tallies.iter_mut().zip(parts) {
            tally.sample.merge(part.piece);
            tally.endings = tally.endings.zip(part.endings, |sum, count| sum + count);
            part.lengths.iter().for_each(|tile| tally.length.merge(tile));
        }
        self.duels.merge(&duels);
    }

    fn report(&self) -> Option<Report> {
        (self.finished_trials() > 0).then(|| Report::new(&self.scenario, &self.tallies, &self.duels))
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
                Standings::new(Scenario::from_query("rounds=40&trials=150001&bankroll=1e9&stop=8e8&s=fraction:0.0371"));
            (plan.chunks.first, plan.chunks.full) = (full, full);
            for task in (0..).map_while(|index| plan.task(index)).collect::<Vec<_>>() {
                plan.absorb(task.run(&mut Cache::default()));
            }
            plan.report().unwrap()
        };
        assert_eq!(report(32 * 20), report(32 * 1001));
    }
}
