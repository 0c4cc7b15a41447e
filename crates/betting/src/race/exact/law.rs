//! What is reported of an exact law.

use serde::{Deserialize, Serialize};

use crate::race::game::{Endings, Exit, Game};

/// A cumulative chance this close to a quantile's has reached it but for rounding.
const ROUNDING: f64 = 1e-12;

/// One strategy's final bankroll, in money.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Law {
    pub mean: f64,
    pub sd: f64,
    /// The smallest bankrolls whose cumulative chances reach 25%, 50% and 75%.
    pub quartiles: [f64; 3],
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

impl Law {
    /// For the game's first player, from finals with the lowest first.
    pub(super) fn of(game: &Game, finals: &[Final], rounds: f64, dropped: f64) -> Self {
        let mut total = 0.0;
        let mut gain = 0.0;
        let mut endings = Endings::default();
        for end in finals {
            total += end.mass;
            gain += end.mass * (end.chips - game.start);
            let ending = game.endings(&game.players[0], end.chips, end.exit);
            endings = endings.zip(ending, |sum: f64, holds| if holds { sum + end.mass } else { sum });
        }
        let mean = game.start + gain / total;
        let squares: f64 = finals.iter().map(|end| end.mass * (end.chips - mean) * (end.chips - mean)).sum();
        Self {
            mean: game.money(mean.max(0.0)),
            sd: game.money((squares / total).sqrt()),
            quartiles: [0.25, 0.5, 0.75].map(|share| game.money(quantile(finals, total, share))),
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
