//! The kernels of one decision. They go through it eight hands at a time, with a vector for each action.

use std::array;

use super::cells::{Cell, Parts};
use super::rows::{Family, Vector, split};

/// Every action has at least this share. So each decision is trained, and has values, against an opponent who gets
/// there by a rare slip.
const SLIP: f32 = 1e-7;
/// Keeps a run of slips clear of subnormal numbers, which are slow.
const LEAST_REACH: f32 = 1e-24;
/// A smaller weight counts as this one, so a hand with no positive weight mixes evenly.
const LEAST_WEIGHT: f32 = 1e-30;

/// How one iteration changes the tables.
#[derive(Clone, Copy)]
pub(crate) struct Discounts {
    /// What is kept of a positive regret, and the lesser share that is kept of a negative one.
    pub gains: f32,
    pub losses: f32,
    /// What is kept of the earlier mixes, in an average that is a sum.
    pub earlier_mixes: f32,
    /// The weight of this mix, in an average that is a running mean.
    pub this_mix: f32,
    /// Added to that mean before it is rounded. It varies, so that a change of under half a part is not always lost.
    pub dither: f32,
    /// How far the value that is passed up moves from that of the old mix to that of the new one.
    pub foresight: f32,
}

/// Each action's share, in proportion to the positive weights. That serves regrets and averages alike.
#[inline(always)]
pub(super) fn mix_of<const ACTIONS: usize>(weights: [impl Cell; ACTIONS]) -> [Vector; ACTIONS] {
    let weights: [Vector; ACTIONS] =
        array::from_fn(|action| weights[action].get().fast_max(Vector::splat(LEAST_WEIGHT)));
    let mut total = weights[0];
    for weight in &weights[1..] {
        total += *weight;
    }
    let scale = Vector::ONE / total;
    array::from_fn(|action| (weights[action] * scale).fast_max(Vector::splat(SLIP)))
}

/// The mix whose last action has the parts that the others leave.
#[inline(always)]
pub(super) fn mix_of_parts<const ACTIONS: usize>(parts: &[Parts]) -> [Vector; ACTIONS] {
    let mut weights = [Vector::splat(Parts::WHOLE); ACTIONS];
    for action in 0..ACTIONS - 1 {
        weights[action] = parts[action].get();
        weights[ACTIONS - 1] -= weights[action];
    }
    mix_of(weights)
}

/// Shares the parent's reach among the children, by each place's mix.
#[inline(always)]
pub(super) fn spread<const ACTIONS: usize>(reach: Family<'_>, mixes: impl Iterator<Item = [Vector; ACTIONS]>) {
    let rows = split::<_, ACTIONS>(reach.children, reach.parent.len());
    for (place, (reach, mix)) in reach.parent.iter().zip(mixes).enumerate() {
        for action in 0..ACTIONS {
            rows[action][place] = passed_on(*reach, mix[action]);
        }
    }
}

/// The same by the regrets, whose mix is added to the sums, weighted by the reach.
#[inline(never)]
pub(super) fn spread_and_sum<const ACTIONS: usize>(
    reach: Family<'_>,
    regrets: &[Vector],
    sums: &mut [Vector],
    discounts: Discounts,
) {
    let rows = split::<_, ACTIONS>(reach.children, reach.parent.len());
    let tables = regrets.as_chunks::<ACTIONS>().0.iter().zip(sums.as_chunks_mut::<ACTIONS>().0);
    let kept = Vector::splat(discounts.earlier_mixes);
    for (place, (reach, (regrets, sums))) in reach.parent.iter().zip(tables).enumerate() {
        let mix = mix_of(*regrets);
        for action in 0..ACTIONS {
            let passed = passed_on(*reach, mix[action]);
            sums[action] = kept * sums[action] + passed;
            rows[action][place] = passed;
        }
    }
}

/// The same, where the mix joins a running mean of all actions but the last.
#[inline(never)]
pub(super) fn spread_and_mean<const ACTIONS: usize>(
    reach: Family<'_>,
    regrets: &[impl Cell],
    means: &mut [Parts],
    discounts: Discounts,
) {
    let kept = Vector::splat(1.0 - discounts.this_mix);
    let added = Vector::splat(discounts.this_mix * Parts::WHOLE);
    let dither = Vector::splat(discounts.dither);
    let tables = regrets.as_chunks::<ACTIONS>().0.iter().zip(means.chunks_exact_mut(ACTIONS - 1));
    let mixes = tables.map(|(regrets, means)| {
        let mix = mix_of(*regrets);
        for action in 0..ACTIONS - 1 {
            means[action] = Parts::of(kept * means[action].get() + added * mix[action] + dither);
        }
        mix
    });
    spread(reach, mixes);
}

/// Gives the parent the value of each place's mix.
#[inline(always)]
pub(super) fn follow<const ACTIONS: usize>(values: Family<'_>, mixes: impl Iterator<Item = [Vector; ACTIONS]>) {
    let rows = split::<_, ACTIONS>(values.children, values.parent.len());
    for (place, (value, mix)) in values.parent.iter_mut().zip(mixes).enumerate() {
        *value = value_of(mix, array::from_fn(|action| rows[action][place]));
    }
}

/// The same by the regrets, which then learn how much better each action would have done.
#[inline(never)]
pub(super) fn follow_and_learn<const ACTIONS: usize, Regrets: Cell>(
    values: Family<'_>,
    regrets: &mut [Regrets],
    discounts: Discounts,
) {
    let width = values.parent.len();
    let rows = split::<_, ACTIONS>(values.children, width);
    let regrets = &mut regrets.as_chunks_mut::<ACTIONS>().0[..width];
    let [gains, losses, foresight] = [discounts.gains, discounts.losses, discounts.foresight].map(Vector::splat);
    // The decisions come last first, so this makes the whole table one stream, which the processor reads ahead.
    for place in (0..width).rev() {
        let actions = array::from_fn(|action| rows[action][place]);
        let mut learned: [Vector; ACTIONS] = array::from_fn(|action| regrets[place][action].get());
        let value = value_of(mix_of(learned), actions);
        for action in 0..ACTIONS {
            let discounted = (gains * learned[action]).fast_max(losses * learned[action]);
            learned[action] = discounted + (actions[action] - value);
            regrets[place][action] = Regrets::of(learned[action]);
        }
        values.parent[place] = value + foresight * (value_of(mix_of(learned), actions) - value);
    }
}

/// Gives the parent its children's values, joined by `join`.
#[inline(always)]
pub(super) fn combine(Family { parent, children }: Family<'_>, join: impl Fn(Vector, Vector) -> Vector) {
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

#[inline(always)]
fn passed_on(reach: Vector, share: Vector) -> Vector {
    (reach * share).fast_max(Vector::splat(LEAST_REACH))
}

#[inline(always)]
fn value_of<const ACTIONS: usize>(mix: [Vector; ACTIONS], values: [Vector; ACTIONS]) -> Vector {
    let mut value = mix[0] * values[0];
    for action in 1..ACTIONS {
        value += mix[action] * values[action];
    }
    value
}
