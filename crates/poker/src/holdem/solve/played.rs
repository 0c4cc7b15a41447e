//! An action that a graded hand took, and that every hand is made to take now and then.
//!
//! An equilibrium may never take it, and the replies to it would then be left as early iterations had them. With this
//! share forced, the player adds the hands that balance it, and the opponent has a real range to answer.

use super::rows::{Family, Vector};

const FORCED: f32 = 0.01;

/// Moves the forced share of the parent's reach to this action, once the rest has been spread.
pub(super) fn spread(Family { parent, children }: Family<'_>, action: usize) {
    for (index, row) in children.chunks_exact_mut(parent.len()).enumerate() {
        let forced = Vector::splat(if index == action { FORCED } else { 0.0 });
        for (reach, whole) in row.iter_mut().zip(&*parent) {
            *reach = Vector::splat(1.0 - FORCED) * *reach + forced * *whole;
        }
    }
}

/// Gives this action's value the forced share of the parent's.
pub(super) fn follow(Family { parent, children }: Family<'_>, action: usize) {
    let row = &children[action * parent.len()..];
    for (value, taken) in parent.iter_mut().zip(row) {
        *value = Vector::splat(1.0 - FORCED) * *value + Vector::splat(FORCED) * *taken;
    }
}
