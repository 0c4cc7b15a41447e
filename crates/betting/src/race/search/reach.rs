//! Which stake gives the best chance of reaching the target.

use edgewise_core::Number;
use edgewise_core::contest::{Lead, Score};

use crate::race::chip_race::ChipRace;
use crate::race::{Obstacle, Search, SizeResult};

/// Which size reaches the target most often.
#[derive(Clone, Debug, PartialEq)]
pub enum Reach {
    /// No size gets to bet.
    OverAtOnce(Obstacle),
    /// No trial got there, at any size.
    NeverSeen,
    /// This size is clear of all the others.
    Best(SizeResult),
    /// This size did best, and others from `smallest` to `largest` are within the error of it.
    Level {
        /// The size with the highest chance in the trials.
        best: SizeResult,
        /// The low end of the sizes that are level with it.
        smallest: Number,
        /// The high end.
        largest: Number,
    },
}

impl Reach {
    /// `results` are the search's own.
    pub fn new(search: &Search, results: &[SizeResult]) -> Self {
        let race = ChipRace::new(&search.scenario);
        if let Some(obstacle) = Obstacle::of(&race) {
            return Self::OverAtOnce(obstacle);
        }
        // The sizes rise, and those past the table's maximum cannot be staked.
        let allowed = race.players.partition_point(|player| race.first_wish(player) <= race.table.max);
        let results = &results[..allowed.max(1).min(results.len())];
        let scores: Vec<Score> = results.iter().map(|result| result.target().into()).collect();
        let Some(lead) = Lead::highest(&scores).filter(|lead| scores[lead.best].value > 0.0) else {
            return Self::NeverSeen;
        };
        let best = results[lead.best].clone();
        let mut smallest = best.size;
        let mut largest = best.size;
        for index in lead.all() {
            smallest = smallest.min(results[index].size);
            largest = largest.max(results[index].size);
        }
        if smallest == largest { Self::Best(best) } else { Self::Level { best, smallest, largest } }
    }
}
