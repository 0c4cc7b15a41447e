//! Four ways to take a bookmaker's margin out of a market's prices.

use edgewise_core::Number;
use edgewise_core::stats::Bracket;
use serde::{Deserialize, Serialize};

use super::Prices;
use super::market::ROUNDING;

/// A chance that fills in a market has five decimals.
const GRID: i64 = 100_000;
/// With it, forty of the shortest prices add up to less than 1.
const HIGHEST_POWER: f64 = 1e5;

/// How the margin is taken out of the chances 1 / odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Each is divided by their sum.
    Proportional,
    /// The same amount is taken off each.
    Additive,
    /// Each is raised to the one power at which they add up to 1.
    Power,
    /// Shin's model (1993), in which the bookmaker guards against a share of bettors who know the result.
    Shin,
}

impl Method {
    /// In the order of the page's columns.
    pub const ALL: [Self; 4] = [Self::Proportional, Self::Additive, Self::Power, Self::Shin];
}

/// A market's chances without its margin, by each [`Method`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fair {
    /// The odds that they are worked out from.
    pub prices: Prices,
    /// By how much the chances that the prices imply add up to more than 1.
    pub margin: f64,
    /// In the order of [`Method::ALL`].
    chances: [Vec<f64>; 4],
}

impl Fair {
    pub(super) fn of(prices: &Prices) -> Self {
        let raw: Vec<_> = prices.0.iter().map(|price| price.to_f64().recip()).collect();
        let total: f64 = raw.iter().sum();
        let margin = if (total - 1.0).abs() > ROUNDING { total - 1.0 } else { 0.0 };
        let chances = [
            raw.iter().map(|raw| raw / total).collect(),
            raw.iter().map(|chance| chance - margin / raw.len() as f64).collect(),
            adding_up(&raw, [0.0, HIGHEST_POWER], &libm::pow),
            adding_up(&raw, [-1.0, 1.0], &|raw, insiders| shin(raw * raw / total, insiders)),
        ];
        Self { prices: prices.clone(), margin, chances }
    }

    /// What the method's formula gives. An additive one can be negative, and is then no chance.
    pub fn by(&self, method: Method) -> &[f64] {
        &self.chances[method as usize]
    }

    /// Whether all that the method gives are chances.
    pub fn holds(&self, method: Method) -> bool {
        self.by(method).iter().all(|chance| *chance >= 0.0)
    }

    /// The sure gain on each unit that is spread over all the outcomes, if there is one.
    pub fn arbitrage(&self) -> Option<f64> {
        (self.margin < 0.0).then(|| -self.margin / (1.0 + self.margin))
    }

    /// Short chances that add up to exactly 1, unless the method fails for these prices.
    pub fn rounded(&self, method: Method) -> Option<Vec<Number>> {
        let mut rounded = Vec::new();
        let mut sum = 0.0;
        let mut given = 0;
        for &chance in self.by(method) {
            sum += chance;
            let reached = (sum * GRID as f64).round() as i64;
            rounded.push(Number::new(reached - given, GRID));
            given = reached;
        }
        self.holds(method).then_some(rounded)
    }
}

/// The root p of (1 − z) p² + z p = `square`, in whichever form does not cancel.
fn shin(square: f64, z: f64) -> f64 {
    let root = (z * z + 4.0 * (1.0 - z) * square).sqrt();
    if z > 0.0 { 2.0 * square / (root + z) } else { (root - z) / (2.0 * (1.0 - z)) }
}

/// The chances at the parameter that makes them add up to 1. Each falls as the parameter rises.
fn adding_up(raw: &[f64], [low, high]: [f64; 2], chance: &dyn Fn(f64, f64) -> f64) -> Vec<f64> {
    let is_over = |parameter: f64| raw.iter().map(|raw| chance(*raw, parameter)).sum::<f64>() > 1.0;
    let parameter = Bracket { inside: low, outside: high }.bisect(80, is_over).outside;
    raw.iter().map(|raw| chance(*raw, parameter)).collect()
}
