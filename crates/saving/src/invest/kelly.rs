//! The weight at which a rebalanced portfolio grows fastest, with the fee counted and no borrowing.
//!
//! Each period multiplies such a portfolio by an independent factor, so the expected logarithm of final wealth is a sum
//! of integrals over one normal. The fee is highest at middling weights, and can leave a peak at each end.

use std::f64::consts::TAU;

use edgewise_core::contest::ROUNDING;

use super::Scenario;
use super::theory::{Period, Tolls};

/// The normal distribution is followed this many deviations out.
const REACH: f64 = 8.0;
/// Simpson's intervals on each side of the price at which nothing is traded, where the fee has its corner.
const INTERVALS: u32 = 96;
/// The search tries this many steps, then as many again around the best of them, and so on.
const STEPS: u32 = 20;
const PASSES: u32 = 5;

/// A factor on the price, and the chance that it stands for.
struct Node {
    factor: f64,
    chance: f64,
}

struct Growth<'a> {
    scenario: &'a Scenario,
    cash: f64,
    nodes: Vec<Node>,
}

impl<'a> Growth<'a> {
    fn new(scenario: &'a Scenario) -> Self {
        let Period { asset, cash, spread } = Period::of(scenario);
        if spread == 0.0 {
            return Self { scenario, cash, nodes: vec![Node { factor: asset, chance: 1.0 }] };
        }
        let trend = libm::log(asset) - spread * spread / 2.0;
        let corner = ((libm::log(cash) - trend) / spread).clamp(-REACH, REACH);
        let mut nodes = Vec::new();
        for [from, to] in [[-REACH, corner], [corner, REACH]] {
            let width = (to - from) / f64::from(INTERVALS);
            for index in 0..=INTERVALS {
                let normal = from + width * f64::from(index);
                let simpson = match index {
                    0 | INTERVALS => 1.0,
                    _ if index % 2 == 1 => 4.0,
                    _ => 2.0,
                };
                let density = libm::exp(-normal * normal / 2.0) / TAU.sqrt();
                let factor = libm::exp(trend + spread * normal);
                nodes.push(Node { factor, chance: simpson * width / 3.0 * density });
            }
        }
        Self { scenario, cash, nodes }
    }

    /// The expected logarithm of final wealth over the budget.
    fn at(&self, weight: f64) -> f64 {
        let Scenario { fee, periods, .. } = *self.scenario;
        let tolls = Tolls::new(weight, fee);
        let mut total = -libm::log1p(weight * fee);
        for &Node { factor, chance } in &self.nodes {
            let grown = weight * factor + (1.0 - weight) * self.cash;
            let toll = if factor > self.cash { tolls.selling } else { tolls.buying };
            let traded = grown - toll * (factor - self.cash).abs();
            // No trade follows the last period.
            total += chance * (f64::from(periods - 1) * libm::log(traded) + libm::log(grown));
        }
        total
    }
}

/// From 0 to 1. `None` if every weight does as well as any other.
pub fn best_weight(scenario: &Scenario) -> Option<f64> {
    let growth = Growth::new(scenario);
    let all_cash = growth.at(0.0);
    if [0.5, 1.0].into_iter().all(|weight| (growth.at(weight) - all_cash).abs() < ROUNDING) {
        return None;
    }

    let mut best = 0.0;
    let mut highest = all_cash;
    let mut range = [0.0, 1.0];
    for _ in 0..PASSES {
        let [low, high] = range;
        let step = (high - low) / f64::from(STEPS);
        for index in 0..=STEPS {
            let weight = if index == STEPS { high } else { low + step * f64::from(index) };
            let reached = growth.at(weight);
            if reached > highest {
                best = weight;
                highest = reached;
            }
        }
        range = [(best - step).max(0.0), (best + step).min(1.0)];
    }
    Some(best)
}

/// The textbook's weight: with no fee, trading at every instant, and borrowing or selling short where that helps.
pub fn textbook_weight(scenario: &Scenario) -> Option<f64> {
    let Scenario { drift, interest, volatility, .. } = *scenario;
    (volatility > 0.0).then(|| (drift - interest) / (volatility * volatility))
}
