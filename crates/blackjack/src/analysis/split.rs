//! The exact value of splitting and resplitting a pair.
//!
//! With the way of playing fixed, a hand's value does not depend on what other hands drew, unless something is known
//! about those cards. All that resplitting reveals is which second cards were pair cards and which were not. Write
//! J(a, n) for a hand's value times the chance that a further cards are pair cards and n are not. An unseen card is one
//! or the other, so J(a, n + 1) = J(a, n) − J(a + 1, n). A split's value is therefore a sum, with whole coefficients,
//! over single hands from shoes that lack a few more pair cards.
//!
//! Those pair cards are as likely to come after the hand as before it. So the hand is played out once, and each way in
//! which it ends is then valued with none, one and more of them gone.

use std::array;

use super::hands::{self, HANDS};
use super::showdown::Stand;
use super::solution::Solution;
use crate::action::Action;
use crate::cards::Rank;
use crate::shoe::Shoe;

/// Splitting to four hands involves shoes that lack up to four more pair cards.
const TERMS: usize = 5;

/// For each number of further pair cards gone, how many single hands count towards the split.
#[derive(Debug, Default, PartialEq)]
struct Coefficients {
    /// Hands whose second card is not a pair card.
    unpaired: [f64; TERMS],
    /// Hands whose second card is one, and which cannot be split again.
    paired: [f64; TERMS],
}

impl Coefficients {
    fn new(most_hands: u8) -> Self {
        let mut coefficients = Self::default();
        coefficients.deal(most_hands.into(), 0, 0);
        coefficients
    }

    /// How much a hand of this weight counts in each term.
    fn of(&self, weight: Weight) -> [f64; TERMS] {
        array::from_fn(|term| self.unpaired[term] * weight.unpaired + self.paired[term] * weight.paired)
    }

    /// Follows every sequence of second cards, of which `pairs` were resplit and `others` completed a hand.
    fn deal(&mut self, most_hands: usize, pairs: usize, others: usize) {
        let hands = 2 + pairs;
        if hands < most_hands && others < hands {
            self.deal(most_hands, pairs + 1, others);
            return self.deal(most_hands, pairs, others + 1);
        }
        if others > 0 {
            eliminate(&mut self.unpaired, others as f64, pairs, others - 1);
        }
        if others < hands {
            for terms in [&mut self.unpaired, &mut self.paired] {
                eliminate(terms, (hands - others) as f64, pairs, others);
            }
        }
    }
}

/// Adds `weight` × J(`pairs`, `others`).
fn eliminate(terms: &mut [f64; TERMS], weight: f64, pairs: usize, others: usize) {
    match others.checked_sub(1) {
        None => terms[pairs] += weight,
        Some(fewer) => {
            eliminate(terms, weight, pairs, fewer);
            eliminate(terms, -weight, pairs + 1, fewer);
        }
    }
}

/// The chance of holding a hand, times its stake, by what its second card was.
#[derive(Clone, Copy, Default, PartialEq)]
struct Weight {
    unpaired: f64,
    paired: f64,
}

impl Weight {
    fn add(&mut self, other: Self, times: f64) {
        self.unpaired += times * other.unpaired;
        self.paired += times * other.paired;
    }
}

/// The sum over the terms of weight × the chance of so many further pair cards × the value in the shoe that they leave.
fn over_terms(weights: [f64; TERMS], pair: Rank, mut shoe: Shoe, value: impl Fn(&Shoe) -> f64) -> f64 {
    if shoe.is_infinite {
        let chance = shoe.chance(pair);
        return value(&shoe) * weights.iter().rfold(0.0, |later, weight| weight + chance * later);
    }
    let mut chance = 1.0;
    let mut sum = 0.0;
    for weight in weights {
        if weight != 0.0 {
            sum += weight * chance * value(&shoe);
        }
        chance *= shoe.chance(pair);
        let Some(rest) = shoe.without_one(pair) else { break };
        shoe = rest;
    }
    sum
}

/// `shoe` lacks the up-card and both cards of the pair.
pub(super) fn value(solution: &Solution, pair: Rank, shoe: Shoe) -> f64 {
    // For each hand, the weight that arrives with a choice to make, and that which arrives by a double.
    let mut arriving = vec![Weight::default(); HANDS.len()];
    let mut doubled = arriving.clone();
    for (rank, chance) in shoe.draws() {
        if let Some(hand) = hands::find(&[pair, rank]) {
            if rank == pair {
                arriving[hand].paired = chance;
            } else {
                arriving[hand].unpaired = chance;
            }
        }
    }

    let coefficients = Coefficients::new(solution.rules.most_hands_of(pair));
    let mut value = 0.0;
    let mut stands = Vec::new();
    for (index, hand) in HANDS.iter().enumerate() {
        let weight = arriving[index];
        let mut standing = doubled[index];
        if weight == Weight::default() && standing == Weight::default() {
            continue;
        }
        let gone = hand.cards.with(pair, 1);
        let Ok(shoe) = solution.shoe.without(&gone) else { continue };
        match solution.play_after_split(pair, index) {
            Action::Stand => standing.add(weight, 1.0),
            action => {
                let (stake, next) = if action == Action::Double { (2.0, &mut doubled) } else { (1.0, &mut arriving) };
                for (longer, chance) in hand.draws(&shoe) {
                    next[longer].add(weight, stake * chance);
                }
                value += stake * over_terms(coefficients.of(weight), pair, shoe, |shoe| solution.busting(hand, shoe));
            }
        }
        let weights = coefficients.of(standing);
        if solution.rules.is_charlie(hand.len) {
            value += over_terms(weights, pair, shoe, |shoe| solution.charlie(shoe));
        } else if standing != Weight::default() {
            stands.push(Stand { total: hand.total.best(), gone, weights });
        }
    }
    value + solution.showdown.values(pair, &stands).iter().sum::<f64>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_coefficients_count_the_expected_number_of_hands() {
        let q: f64 = 0.3;
        let (third, fourth) = (1.0 - (1.0 - q).powi(2), q * (2.0 - q) - q * (1.0 - q).powi(3) - q * (1.0 - q).powi(3));
        for (most_hands, expected) in [(2, 2.0), (3, 2.0 + third), (4, 2.0 + third + fourth)] {
            let Coefficients { unpaired, paired } = Coefficients::new(most_hands);
            let hands: f64 =
                (0..TERMS).map(|gone| q.powi(gone as i32) * (unpaired[gone] * (1.0 - q) + paired[gone] * q)).sum();
            assert!((hands - expected).abs() < 1e-12, "{most_hands}: {hands}");
        }
    }
}
