//! One hand of a range at a point of a solution, and groups of them.

use serde::{Deserialize, Serialize};

use super::{Combo, Kind};

/// One hand of a range, at one point of a solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Holding {
    /// Its two cards.
    pub hand: Combo,
    /// On the board as it is here.
    pub kind: Kind,
    /// Its weight in the range, times how often it is played this way.
    pub reach: f64,
    /// Its share of the deals that get here. Where none does, of those that would by a slip.
    pub share: f64,
    /// Its share of the pot if the board were run out. `None` if its cards block nearly all that the opponent can hold.
    pub equity: Option<f64>,
    /// The shares of the opponent's stronger and weaker hands that its cards rule out. Those are the hands with over
    /// half of the pot, and the rest.
    pub blocks: [f64; 2],
    /// How often it takes each choice. Empty unless its player is to act.
    pub frequencies: Vec<f64>,
    /// Each choice's value in chips, against giving up now. `None` unless its player is to act and it has an equity.
    pub values: Option<Vec<f64>>,
}

/// Some hands of one range, taken together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    /// How many hands, whatever their weights.
    pub combos: usize,
    /// The sum of their [`Holding::reach`].
    pub reach: f64,
    /// The sum of their [`Holding::share`].
    pub share: f64,
    /// Their mean, weighted by share.
    pub equity: f64,
    /// Their mean for each choice, weighted by share.
    pub frequencies: Vec<f64>,
}

impl Group {
    /// A hand with no equity counts as having a half.
    pub fn of<'a>(holdings: impl IntoIterator<Item = &'a Holding>) -> Self {
        let mut group = Self::default();
        for holding in holdings {
            group.combos += 1;
            group.reach += holding.reach;
            group.share += holding.share;
            group.equity += holding.share * holding.equity.unwrap_or(0.5);
            group.frequencies.resize(holding.frequencies.len(), 0.0);
            for (sum, frequency) in group.frequencies.iter_mut().zip(&holding.frequencies) {
                *sum += holding.share * frequency;
            }
        }
        for mean in group.frequencies.iter_mut().chain([&mut group.equity]) {
            *mean /= group.share.max(f64::MIN_POSITIVE);
        }
        group
    }
}
