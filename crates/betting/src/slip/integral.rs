//! Expectations over every joint outcome, in a time that is linear in the markets.
//!
//! For the bankroll W afterwards, 1/W = ∫ exp(−tW) dt, 1/W² = ∫ t exp(−tW) dt and ln W = ∫ (exp(−t) − exp(−tW)) dt/t.
//! W is a sum over independent events, so the expectation of exp(−tW) is a product over them.

use libm::{exp, log};

use super::vectors::dot;

/// The trapezoid rule in u, where t is exp(u − exp(−u)) over the largest W. It is then right to 13 digits for every W.
const STEP: f64 = 0.2;
const FIRST_U: f64 = -3.6;
/// Past this tW, nothing is left of exp(−tW).
const LAST_EXPONENT: f64 = 40.0;
/// The curvature only aims a step, so one node in this many will do for it. It is then right to five digits.
const STRIDE: usize = 3;

/// One way that an event can end, for given stakes.
#[derive(Clone, Copy)]
pub(super) struct Payout {
    pub chance: f64,
    /// With the stakes of the bets that won, and after commission.
    pub amount: f64,
}

#[derive(Clone, Copy)]
struct Node {
    t: f64,
    dt: f64,
}

/// A function of t, by its values at the nodes.
type Row = Vec<f64>;

pub(super) struct Integral {
    nodes: Vec<Node>,
    /// The expectation of exp(−tW).
    whole: Row,
    /// For each event and each of its possible states, that state's share of `whole`.
    parts: Vec<Vec<Row>>,
    /// W, if it is the same whatever happens.
    certain: Option<f64>,
}

impl Integral {
    /// From the payouts of each event. `None` if they can leave nothing.
    pub fn new(payouts: &[Vec<Payout>]) -> Option<Self> {
        let least: f64 = payouts.iter().map(|payouts| extreme(payouts, f64::min)).sum();
        let most: f64 = payouts.iter().map(|payouts| extreme(payouts, f64::max)).sum();
        if !(least.is_normal() && least > 0.0 && most.is_finite()) {
            return None;
        }
        let nodes = nodes(least.min(1.0), most.max(1.0));
        let mut whole: Row = nodes.iter().map(|node| exp(-node.t * least)).collect();
        let parts = payouts.iter().map(|payouts| multiply_in(payouts, &nodes, &mut whole)).collect();
        Some(Self { nodes, whole, parts, certain: (least == most).then_some(least) })
    }

    /// The expectation of ln W.
    pub fn growth(&self) -> f64 {
        let term = |(node, whole): (&Node, &f64)| (exp(-node.t) - whole) * node.dt / node.t;
        self.certain.map_or_else(|| self.nodes.iter().zip(&self.whole).map(term).sum(), log)
    }

    /// For each event and each of its states, the expectation of 1/W over that state: what a unit paid in it is worth.
    pub fn worths(&self) -> Vec<Vec<f64>> {
        let weights: Row = self.nodes.iter().zip(&self.whole).map(|(node, whole)| node.dt * whole).collect();
        self.parts.iter().map(|parts| parts.iter().map(|part| dot(part, &weights)).collect()).collect()
    }

    /// A row for the whole, and one for each of an event's states. The product of two states' rows, from different
    /// events, is the expectation of 1/W² over both. That of a state's row and the whole's is the same over that state.
    pub fn bends(&self, event: usize) -> (Row, Vec<Row>) {
        let weight = |(node, whole): (&Node, &f64)| (STRIDE as f64 * node.t * node.dt * whole).sqrt();
        let whole: Row = self.nodes.iter().zip(&self.whole).step_by(STRIDE).map(weight).collect();
        let row = |part: &Row| part.iter().step_by(STRIDE).zip(&whole).map(|(share, whole)| share * whole).collect();
        let rows = self.parts[event].iter().map(row).collect();
        (whole, rows)
    }
}

fn extreme(payouts: &[Payout], pick: fn(f64, f64) -> f64) -> f64 {
    payouts.iter().map(|payout| payout.amount).reduce(pick).unwrap_or_default()
}

/// Multiplies an event's factor into `whole`, and returns each state's share of it. The event's least payout is in
/// `whole` already, so the factor never underflows.
fn multiply_in(payouts: &[Payout], nodes: &[Node], whole: &mut Row) -> Vec<Row> {
    let least = extreme(payouts, f64::min);
    let term =
        |payout: &Payout| nodes.iter().map(|node| payout.chance * exp(node.t * (least - payout.amount))).collect();
    let mut parts: Vec<Row> = payouts.iter().map(term).collect();
    for (index, whole) in whole.iter_mut().enumerate() {
        let factor: f64 = parts.iter().map(|part| part[index]).sum();
        *whole *= factor;
        for part in &mut parts {
            part[index] /= factor;
        }
    }
    parts
}

fn nodes(least: f64, most: f64) -> Vec<Node> {
    let node = |index: i32| {
        let u = FIRST_U + STEP * f64::from(index);
        let t = exp(u - exp(-u)) / most;
        Node { t, dt: t * (1.0 + exp(-u)) * STEP }
    };
    (0..).map(node).take_while(|node| node.t * least < LAST_EXPONENT).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rule_is_right_to_thirteen_digits_across_its_range() {
        let [least, most] = [1e-12, 1e6];
        let nodes = nodes(least, most);
        for step in 0..=1000 {
            let w = least * libm::pow(most / least, f64::from(step) / 1000.0);
            let inverse: f64 = nodes.iter().map(|node| exp(-node.t * w) * node.dt).sum();
            let logarithm: f64 = nodes.iter().map(|node| (exp(-node.t) - exp(-node.t * w)) * node.dt / node.t).sum();
            assert!((inverse * w - 1.0).abs() < 1e-13, "1/{w} is {inverse}");
            assert!((logarithm - log(w)).abs() < 1e-13, "ln {w} is {logarithm}");
        }
    }
}
