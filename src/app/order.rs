//! Putting a few things in order.

/// Lowest key first, and equals as they came. Each use of `sort_by` would add its own copy of the sort to the download.
pub fn sorted<T: Clone>(items: &[T], key: impl Fn(&T) -> f64) -> Vec<T> {
    places(items.iter().map(key).collect()).into_iter().map(|place| items[place].clone()).collect()
}

/// The indices of the keys, in that same order.
pub fn places(keys: Vec<f64>) -> Vec<usize> {
    let mut places: Vec<_> = (0..keys.len()).collect();
    places.sort_by(|one, other| keys[*one].total_cmp(&keys[*other]));
    places
}
