//! Expectations over every joint outcome, in a time that is linear in the markets.
//!
//! For the bankroll W afterwards, 1/W = ∫ exp(−tW) dt, 1/W² = ∫ t exp(−tW) dt and ln W = ∫ (exp(−t) − exp(−tW)) dt/t.
//! W is a sum over independent events, so the expectation of exp(−tW) is a product over them.

use libm::{exp, log};

use super::book::{Book, Event, Payout};

/// The trapezoid rule in u, where t is exp(u − exp(−u)) over the largest W. It is then right to 13 digits for every W.
const STEP: f64 = 0.2;
const FIRST_U: f64 = -3.6;
/// Past this tW, nothing is left of exp(−tW).
const LAST_EXPONENT: f64 = 40.0;

#[derive(Clone, Copy)]
struct Node {
    t: f64,
    dt: f64,
}

/// A function of t, by its values at the nodes.
type Row = Vec<f64>;

pub struct Integral<'a> {
    book: &'a Book,
    nodes: Vec<Node>,
    /// The expectation of exp(−tW).
    whole: Row,
    /// For each event and each of its possible states, that state's share of `whole`.
    parts: Vec<Vec<Row>>,
    /// W, if it is the same whatever happens.
    certain: Option<f64>,
}

impl<'a> Integral<'a> {
    /// `None` if these shares can leave nothing.
    pub fn new(book: &'a Book, shares: &[f64]) -> Option<Self> {
        let payouts: Vec<_> = book.events.iter().map(|event| book.payouts(event, shares)).collect();
        let least: f64 = payouts.iter().map(|payouts| extreme(payouts, f64::min)).sum();
        let most: f64 = payouts.iter().map(|payouts| extreme(payouts, f64::max)).sum();
        if !(least.is_normal() && least > 0.0 && most.is_finite()) {
            return None;
        }
        let nodes = nodes(least.min(1.0), most.max(1.0));
        let mut whole: Row = nodes.iter().map(|node| exp(-node.t * least)).collect();
        let parts = payouts.iter().map(|payouts| multiply_in(payouts, &nodes, &mut whole)).collect();
        Some(Self { book, nodes, whole, parts, certain: (least == most).then_some(least) })
    }

    /// The expectation of ln W.
    pub fn growth(&self) -> f64 {
        let term = |(node, whole): (&Node, &f64)| (exp(-node.t) - whole) * node.dt / node.t;
        self.certain.map_or_else(|| self.nodes.iter().zip(&self.whole).map(term).sum(), log)
    }

    /// For each bet, the expectation of its return over W: the slope of the growth in its share.
    pub fn slopes(&self) -> Vec<f64> {
        let weights = self.weights(|node| node.dt);
        let mut slopes = vec![0.0; self.book.returns.len()];
        for (event, parts) in self.book.events.iter().zip(&self.parts) {
            for (state, part) in event.possible().zip(parts) {
                let worth = dot(part, &weights);
                for bet in event.bets.clone().filter(|bet| event.wins(*bet, state)) {
                    slopes[bet] += self.book.returns[bet] * worth;
                }
            }
        }
        slopes
    }

    /// For each two of these bets, which are in order, the expectation of their returns' product over W².
    pub fn curvature(&self, bets: &[usize]) -> Vec<Vec<f64>> {
        let weights = self.weights(|node| node.t * node.dt);
        let mut matrix = vec![vec![0.0; bets.len()]; bets.len()];
        let mut earlier_rows: Vec<Row> = Vec::new();
        for (event, parts) in self.book.events.iter().zip(&self.parts) {
            let first = earlier_rows.len();
            let own: Vec<_> = bets.iter().copied().filter(|bet| event.bets.contains(bet)).collect();
            let worths: Vec<_> = parts.iter().map(|part| dot(part, &weights)).collect();
            for (place, &bet) in (first..).zip(&own) {
                let row = self.row_of(bet, event, parts);
                let weighted: Row = row.iter().zip(&weights).map(|(value, weight)| value * weight).collect();
                for other in 0..=place {
                    let entry = match other.checked_sub(first) {
                        None => dot(&weighted, &earlier_rows[other]),
                        Some(index) => self.within_event([bet, own[index]], event, &worths),
                    };
                    matrix[place][other] = entry;
                    matrix[other][place] = entry;
                }
                earlier_rows.push(row);
            }
        }
        matrix
    }

    fn weights(&self, of_node: fn(&Node) -> f64) -> Row {
        self.nodes.iter().zip(&self.whole).map(|(node, whole)| of_node(node) * whole).collect()
    }

    /// A bet's return, times the share of `whole` in which it wins.
    fn row_of(&self, bet: usize, event: &Event, parts: &[Row]) -> Row {
        let mut row = vec![0.0; self.nodes.len()];
        for (_, part) in event.possible().zip(parts).filter(|(state, _)| event.wins(bet, *state)) {
            for (sum, share) in row.iter_mut().zip(part) {
                *sum += self.book.returns[bet] * share;
            }
        }
        row
    }

    fn within_event(&self, [one, other]: [usize; 2], event: &Event, worths: &[f64]) -> f64 {
        let mut both_win = 0.0;
        for (state, worth) in event.possible().zip(worths) {
            if event.wins(one, state) && event.wins(other, state) {
                both_win += worth;
            }
        }
        self.book.returns[one] * self.book.returns[other] * both_win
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

/// In four running sums, which the processor can keep at once.
pub fn dot(one: &[f64], other: &[f64]) -> f64 {
    let (fours, rest) = one.as_chunks::<4>();
    let (other_fours, other_rest) = other[..one.len()].as_chunks::<4>();
    let mut sums = [0.0; 4];
    for (four, other_four) in fours.iter().zip(other_fours) {
        for lane in 0..4 {
            sums[lane] += four[lane] * other_four[lane];
        }
    }
    sums.iter().sum::<f64>() + rest.iter().zip(other_rest).map(|(one, other)| one * other).sum::<f64>()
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
