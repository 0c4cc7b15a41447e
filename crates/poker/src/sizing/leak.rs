//! What leaving the equilibrium costs on the last street with a bet, where each choice is between two plain options.

use serde::Serialize;

use super::{Scenario, Street};
use crate::betting::formulas::leverage;

const CURVE_STEPS: u32 = 50;

/// What each player loses by a frequency other than the equilibrium's.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Leaks {
    /// The last street with a bet, counting from 1.
    pub street: usize,
    /// The share of the Qs that get this far which bet. The opponent's options are calling and folding.
    pub bluffing: Leak,
    /// How often K calls. Q's options are bluffing and giving up.
    pub calling: Leak,
}

/// One player's frequency, and its cost. Amounts are chips, given that the hand gets to this street.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Leak {
    /// The frequency that cannot be exploited.
    pub equilibrium: f64,
    /// The scenario's own frequency, or else the equilibrium's.
    pub chosen: f64,
    /// What the opponent gains by putting chips in, over not doing so.
    pub advantage: f64,
    /// What the chosen frequency loses to the best response.
    pub cost: f64,
    /// `[frequency, advantage]` from 0 to 1.
    pub curve: Vec<[f64; 2]>,
}

impl Leak {
    fn new(equilibrium: f64, chosen: Option<f64>, advantage: &dyn Fn(f64) -> f64, cost: &dyn Fn(f64) -> f64) -> Self {
        let chosen = chosen.unwrap_or(equilibrium);
        let curve =
            (0..=CURVE_STEPS).map(|step| f64::from(step) / f64::from(CURVE_STEPS)).map(|at| [at, advantage(at)]);
        Self { equilibrium, chosen, advantage: advantage(chosen), cost: cost(chosen).max(0.0), curve: curve.collect() }
    }
}

impl Leaks {
    pub(super) fn new(scenario: &Scenario, streets: &[Street]) -> Option<Self> {
        let index = streets.iter().rposition(|street| street.size > 0.0)?;
        let Street { pot, size, betting, call, .. } = streets[index];
        let arriving = streets[..index].iter().rfind(|street| street.size > 0.0).map_or(1.0, |street| street.betting);
        let aces = Some(scenario.game.nuts / arriving).filter(|aces| *aces > 0.0 && *aces < 1.0)?;
        let queens = 1.0 - aces;

        let bluff_gain = |call: f64| 1.0 - call * (1.0 + size);
        let value = |bluff: f64, call: f64| pot * (aces * (1.0 + call * size) + queens * bluff * bluff_gain(call));
        let fair = pot * (aces * leverage(size)).min(1.0);
        let [bluff_chosen, call_chosen] = scenario.frequencies;
        Some(Self {
            street: index + 1,
            bluffing: Leak::new(
                ((betting / arriving - aces) / queens).min(1.0),
                bluff_chosen,
                &|bluff| pot * (queens * bluff * (1.0 + size) - aces * size) / (aces + queens * bluff),
                &|bluff| fair - value(bluff, 0.0).min(value(bluff, 1.0)),
            ),
            calling: Leak::new(call, call_chosen, &|call| pot * bluff_gain(call), &|call| {
                value(0.0, call).max(value(1.0, call)) - fair
            }),
        })
    }
}
