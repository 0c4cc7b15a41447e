//! The kernels of one decision. Its table has, for each four hands, a vector of weights for each action, and a hand's
//! mix is in proportion to its positive weights. That serves regrets and averages alike.

use std::array;

use wide::f32x4;

use super::rows::Family;

/// Every action passes on at least this share of the reach. So each decision is trained, and has values, against an
/// opponent who gets there by a rare slip.
const SLIP: f32 = 1e-7;
/// Keeps a run of slips clear of subnormal numbers, which are slow.
const LEAST_REACH: f32 = 1e-24;
/// Weights that add up to less say nothing, and could not be divided by.
const LEAST_TOTAL: f32 = 1e-35;

/// What is kept of each sum in one iteration.
#[derive(Clone, Copy)]
pub(crate) struct Discounts {
    pub gains: f32,
    pub losses: f32,
    pub average: f32,
}

/// Calls a kernel that is compiled for this number of actions, so that its loops over them unroll.
macro_rules! for_actions {
    ($family:ident, $kernel:ident($($argument:expr),*)) => {
        for_actions!($family, $kernel($($argument),*), 2 3 4 5 6 7 8 9 10)
    };
    ($family:ident, $kernel:ident $arguments:tt, $($count:literal)*) => {
        match $family.children.len() / $family.parent.len() {
            $($count => $kernel::<$count> $arguments,)*
            _ => {}
        }
    };
}

/// Shares the parent's reach among the children, by the mix of `table`.
pub(super) fn spread(reach: Family<'_>, table: &[f32x4]) {
    for_actions!(reach, spread_as(reach, table));
}

/// The same by the regrets, whose mix is added to the average.
pub(super) fn spread_and_average(reach: Family<'_>, regrets: &[f32x4], average: &mut [f32x4], kept: f32) {
    for_actions!(reach, spread_and_average_as(reach, regrets, average, kept));
}

/// Gives the parent the value of the mix of `table`.
pub(super) fn follow(values: Family<'_>, table: &[f32x4]) {
    for_actions!(values, follow_as(values, table));
}

/// The same by the regrets, which then learn how much better each action would have done.
pub(super) fn follow_and_learn(values: Family<'_>, regrets: &mut [f32x4], discounts: Discounts) {
    for_actions!(values, follow_and_learn_as(values, regrets, discounts));
}

/// Gives the parent its children's values, joined by `join`.
#[inline(always)]
pub(super) fn combine(Family { parent, children }: Family<'_>, join: impl Fn(f32x4, f32x4) -> f32x4) {
    let (first, rest) = children.split_at(parent.len());
    let (second, rest) = rest.split_at(parent.len());
    for ((value, first), second) in parent.iter_mut().zip(first).zip(second) {
        *value = join(*first, *second);
    }
    for row in rest.chunks_exact(parent.len()) {
        for (value, child) in parent.iter_mut().zip(row) {
            *value = join(*value, *child);
        }
    }
}

/// Turns the weights of four hands into their mixes.
#[inline(always)]
pub(super) fn normalise(weights: &mut [f32x4]) {
    let mut total = f32x4::ZERO;
    for weight in weights.iter_mut() {
        *weight = weight.fast_max(f32x4::ZERO);
        total += *weight;
    }
    let evenly = total.simd_lt(f32x4::splat(LEAST_TOTAL)) & f32x4::ONE;
    let scale = f32x4::ONE / (total + evenly * f32x4::splat(weights.len() as f32));
    for weight in weights {
        *weight = (*weight + evenly) * scale;
    }
}

#[inline(always)]
fn mix_of<const ACTIONS: usize>(mut weights: [f32x4; ACTIONS]) -> [f32x4; ACTIONS] {
    normalise(&mut weights);
    weights
}

#[inline(always)]
fn rows_of<const ACTIONS: usize>(children: &mut [f32x4], width: usize) -> [&mut [f32x4]; ACTIONS] {
    let mut rows = children.chunks_exact_mut(width);
    array::from_fn(|_| &mut rows.next().unwrap_or_default()[..width])
}

#[inline(always)]
fn passed_on(reach: f32x4, share: f32x4) -> f32x4 {
    (reach * share.fast_max(f32x4::splat(SLIP))).fast_max(f32x4::splat(LEAST_REACH))
}

fn spread_as<const ACTIONS: usize>(Family { parent, children }: Family<'_>, table: &[f32x4]) {
    let rows = rows_of::<ACTIONS>(children, parent.len());
    for (place, (reach, weights)) in parent.iter().zip(table.as_chunks::<ACTIONS>().0).enumerate() {
        let mix = mix_of(*weights);
        for action in 0..ACTIONS {
            rows[action][place] = passed_on(*reach, mix[action]);
        }
    }
}

fn spread_and_average_as<const ACTIONS: usize>(reach: Family<'_>, regrets: &[f32x4], average: &mut [f32x4], kept: f32) {
    let rows = rows_of::<ACTIONS>(reach.children, reach.parent.len());
    let tables = regrets.as_chunks::<ACTIONS>().0.iter().zip(average.as_chunks_mut::<ACTIONS>().0);
    let kept = f32x4::splat(kept);
    for (place, (reach, (regrets, average))) in reach.parent.iter().zip(tables).enumerate() {
        let mix = mix_of(*regrets);
        for action in 0..ACTIONS {
            average[action] = kept * average[action] + *reach * mix[action];
            rows[action][place] = passed_on(*reach, mix[action]);
        }
    }
}

#[inline(always)]
fn value_of<const ACTIONS: usize>(weights: [f32x4; ACTIONS], values: [f32x4; ACTIONS]) -> f32x4 {
    let mix = mix_of(weights);
    let mut value = mix[0] * values[0];
    for action in 1..ACTIONS {
        value += mix[action] * values[action];
    }
    value
}

fn follow_as<const ACTIONS: usize>(Family { parent, children }: Family<'_>, table: &[f32x4]) {
    let rows = rows_of::<ACTIONS>(children, parent.len());
    for (place, (value, weights)) in parent.iter_mut().zip(table.as_chunks::<ACTIONS>().0).enumerate() {
        *value = value_of(*weights, array::from_fn(|action| rows[action][place]));
    }
}

fn follow_and_learn_as<const ACTIONS: usize>(values: Family<'_>, regrets: &mut [f32x4], discounts: Discounts) {
    let rows = rows_of::<ACTIONS>(values.children, values.parent.len());
    let [gains, losses] = [discounts.gains, discounts.losses].map(f32x4::splat);
    for (place, (value, regrets)) in values.parent.iter_mut().zip(regrets.as_chunks_mut::<ACTIONS>().0).enumerate() {
        let actions = array::from_fn(|action| rows[action][place]);
        *value = value_of(*regrets, actions);
        for action in 0..ACTIONS {
            let gain = regrets[action].fast_max(f32x4::ZERO);
            regrets[action] = gains * gain + losses * (regrets[action] - gain) + (actions[action] - *value);
        }
    }
}
