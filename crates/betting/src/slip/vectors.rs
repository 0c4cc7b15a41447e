//! Sums over lists of numbers, in which a large slip spends its time.

/// In four running sums, which the processor can keep at once.
pub(super) fn dot(one: &[f64], other: &[f64]) -> f64 {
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

pub(super) fn add_multiple(sums: &mut [f64], factor: f64, added: &[f64]) {
    for (sum, added) in sums.iter_mut().zip(added) {
        *sum += factor * added;
    }
}

pub(super) fn difference(one: &[f64], other: &[f64]) -> Vec<f64> {
    one.iter().zip(other).map(|(one, other)| one - other).collect()
}
