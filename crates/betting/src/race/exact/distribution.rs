//! What is reported of an exact distribution.

use serde::{Deserialize, Serialize};

use crate::race::chip_race::ChipRace;
use crate::race::endings::{Endings, Exit};

/// A cumulative chance this close to a quantile's has reached it but for rounding.
const ROUNDING: f64 = 1e-12;

/// The true distribution of one strategy's final bankroll, in money.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExactDistribution {
    /// Over all states but the dropped ones.
    pub mean: f64,
    /// The standard deviation.
    pub sd: f64,
    /// The smallest bankrolls whose cumulative chances reach 25%, 50% and 75%.
    pub quartiles: [f64; 3],
    /// The chance of each.
    pub endings: Endings<f64>,
    /// The mean number of rounds played.
    pub rounds: f64,
    /// The chance of all the states that were dropped.
    pub dropped: f64,
}

/// One way in which trials end.
pub(super) struct Final {
    pub chips: f64,
    pub exit: Exit,
    pub mass: f64,
}

impl ExactDistribution {
    /// For the race's first player, from finals with the lowest first.
    pub(super) fn of(race: &ChipRace, finals: &[Final], rounds: f64, dropped: f64) -> Self {
        let mut total = 0.0;
        let mut gain = 0.0;
        let mut endings = Endings::default();
        for end in finals {
            total += end.mass;
            gain += end.mass * (end.chips - race.start);
            let ending = race.endings(&race.players[0], end.chips, end.exit);
            endings = endings.zip(ending, |sum: f64, holds| if holds { sum + end.mass } else { sum });
        }
        let mean = race.start + gain / total;
        let squares: f64 = finals.iter().map(|end| end.mass * (end.chips - mean) * (end.chips - mean)).sum();
        Self {
            mean: race.money(mean.max(0.0)),
            sd: race.money((squares / total).sqrt()),
            quartiles: [0.25, 0.5, 0.75].map(|share| race.money(quantile(finals, total, share))),
            endings: endings.map(|mass| mass / total),
            rounds,
            dropped,
        }
    }
}

fn quantile(finals: &[Final], total: f64, share: f64) -> f64 {
    let mut cumulative = 0.0;
    for end in finals {
        cumulative += end.mass / total;
        if cumulative >= share - ROUNDING {
            return end.chips;
        }
    }
    0.0
}
