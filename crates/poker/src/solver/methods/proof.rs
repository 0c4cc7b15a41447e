//! Proving a value: the strategies are rounded to fractions, and exact best responses show that neither player can
//! gain.

use edgewise_core::Number;
use num_traits::One;

use crate::betting::scalar::{Fraction, Scalar};
use crate::solver::tree::Tree;
use crate::solver::{Game, Hand, Solution};

const LARGEST_DENOMINATOR: i64 = 1_000_000;

/// The in-position player's share of the pot in lowest terms, if it can be proved.
pub(super) fn proved_value(game: &Game, strategy: &[f64]) -> Option<String> {
    let tree = Tree::<Fraction>::new(game);
    let mut exact: Vec<_> = strategy.iter().map(|frequency| Fraction::of(simplest(*frequency))).collect();
    // Two sizes that floats took for one would make the trees differ.
    if exact.len() != tree.entries {
        return None;
    }
    tree.normalise(&mut exact);
    let [oop, ip] = tree.best_responses(&tree.reach(&exact), &mut tree.blank());
    (oop + ip.clone()).is_one().then(|| ip.0.to_string())
}

/// A hand's frequencies as the fractions that the proof used, if there is one.
pub fn proved_mix(solution: &Solution, hand: &Hand) -> Option<Vec<Number>> {
    let mix: Vec<_> = hand.frequencies.iter().copied().map(simplest).collect();
    let sum = mix.iter().copied().try_fold(Number::ZERO, Number::checked_add)?;
    (solution.has_proved_mixes && sum == Number::ONE).then_some(mix)
}

/// The last convergent of a frequency's continued fraction whose denominator is small enough.
fn simplest(frequency: f64) -> Number {
    let (mut older, mut newer, mut rest) = ([0, 1], [1, 0], frequency.clamp(0.0, 1.0));
    while rest < LARGEST_DENOMINATOR as f64 {
        let next = [0, 1].map(|part| older[part] + rest as i64 * newer[part]);
        if next[1] > LARGEST_DENOMINATOR {
            break;
        }
        (older, newer, rest) = (newer, next, rest.fract().recip());
    }
    Number::new(newer[0], newer[1].max(1))
}
