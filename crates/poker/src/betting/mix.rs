//! The weights that a lock puts on the actions of a decision, and the frequencies that they come to.

use edgewise_core::Number;
use edgewise_core::builder::Invalid;
use edgewise_core::link::{self, Fault};

use super::fields;
use super::scalar::shares;

/// How a link says that a lock is for every hand.
pub(crate) const EVERY_HAND: &str = "all";
/// What one frequency leaves is shared out in this many parts, which halves, thirds, fifths and so on all divide.
const PARTS: i64 = 3600;

/// Weights that are all 0 are `malformed`.
pub(crate) fn parse_weights(text: &str, malformed: Fault) -> Result<Vec<Number>, Fault> {
    let weights = link::parse_list(text, 2..=fields::MOST_SIZES + 2, |weight| fields::WEIGHT.parse(weight))?;
    if weights.iter().all(|weight| *weight == Number::ZERO) { Err(malformed) } else { Ok(weights) }
}

/// The same check, for weights that come from no link.
pub(crate) fn check_weights<P>(weights: &[Number], malformed: Fault) -> Result<(), Invalid<P>> {
    for weight in weights {
        Invalid::unless_in_range(&fields::WEIGHT.with_key(fields::LOCK), *weight)?;
    }
    if weights.iter().all(|weight| *weight == Number::ZERO) {
        return Err(Invalid::Value { key: fields::LOCK, fault: malformed });
    }
    Ok(())
}

/// A lock's weights as frequencies, exactly where they fit.
pub fn mix_of(weights: &[Number]) -> Vec<Number> {
    let exact = || {
        let sum = weights.iter().copied().try_fold(Number::ZERO, Number::checked_add)?;
        weights.iter().map(|weight| weight.checked_div(sum)).collect::<Option<_>>()
    };
    exact().unwrap_or_else(|| shares::<f64>(weights).into_iter().map(Number::near).collect())
}

/// One action gets exactly the chosen frequency, and the others share all the rest much as they did before.
pub fn mix_with(mix: &[Number], action: usize, chosen: Number) -> Vec<Number> {
    let others: Vec<_> = (0..mix.len()).filter(|other| *other != action).collect();
    let sum: f64 = others.iter().map(|other| mix[*other].to_f64()).sum();
    let rest = Number::new(chosen.denominator() - chosen.numerator(), chosen.denominator());

    let mut changed = vec![chosen; mix.len()];
    let mut share_so_far = 0.0;
    let mut parts_so_far = 0;
    for other in &others {
        share_so_far += if sum > 0.0 { mix[*other].to_f64() / sum } else { 1.0 / others.len() as f64 };
        // Rounding the running total leaves no part over.
        let parts = (share_so_far * PARTS as f64).round() as i64 - parts_so_far;
        parts_so_far += parts;
        let share = Number::new(parts, PARTS);
        changed[*other] = rest.checked_mul(share).unwrap_or_else(|| Number::near(rest.to_f64() * share.to_f64()));
    }
    changed
}
