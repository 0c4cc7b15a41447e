//! Cutting trials into tasks of a size that keeps the page responsive.

use std::ops::Range;

/// Cuts trials into chunks: a small first one for a quick picture, then full ones.
#[derive(Clone, Copy, Debug)]
pub struct Chunks {
    /// The trials in the first chunk.
    pub first: u32,
    /// The trials in each later one.
    pub full: u32,
    /// The trials in all.
    pub trials: u32,
}

impl Chunks {
    /// The trials of the chunk with this number, or `None` past the last.
    pub fn get(self, index: u64) -> Option<Range<u32>> {
        let chunk = self.start_of(index)..self.start_of(index + 1);
        if chunk.is_empty() { None } else { Some(chunk) }
    }

    fn start_of(self, index: u64) -> u32 {
        if index == 0 {
            return 0;
        }
        let start = u64::from(self.first) + (index - 1) * u64::from(self.full);
        start.min(self.trials.into()) as u32
    }
}
