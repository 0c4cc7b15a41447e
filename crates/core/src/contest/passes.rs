//! Following a race over time in two passes: a rough picture of every strategy first, then a fine one of each. Whole
//! paths are kept, so both take the first trials only.

use super::{Course, Extent, trials_within};

const MOST_TRIALS: u32 = 4096;
/// Sorting at the checkpoints costs a trial about as much as this many bets.
const SORTING_COST: u32 = 2000;
const PREVIEW_BETS: u32 = 5_000_000;
const BETS_A_STRATEGY: u32 = 250_000_000;

/// Evenly spread steps from 0 to `steps`: all of them, if there are no more than `most`.
pub fn checkpoints(steps: u32, most: u32) -> Vec<u32> {
    let count = steps.min(most);
    (0..=count).map(|index| (u64::from(index) * u64::from(steps) / u64::from(count)) as u32).collect()
}

/// `T` is what is kept of one strategy.
pub(super) struct Passes<C, T> {
    pub course: C,
    preview_trials: u32,
    full_trials: u32,
    preview: Option<Vec<T>>,
    full: Vec<T>,
}

impl<C: Course, T> Passes<C, T> {
    /// The preview has at least `fewest` trials, if the race has.
    pub fn new(course: C, fewest: u32) -> Self {
        let Extent { steps, trials, effort, .. } = course.extent();
        let within =
            |bets, effort| trials_within(bets, steps + SORTING_COST, effort).clamp(fewest, MOST_TRIALS).min(trials);
        let preview_trials = within(PREVIEW_BETS, effort);
        let full_trials = within(BETS_A_STRATEGY, 1);
        Self { course, preview_trials, full_trials, preview: None, full: Vec::new() }
    }

    /// The race that the task with this number plays.
    pub fn course_of(&self, index: u64) -> Option<C> {
        let Some(strategy) = (index as usize).checked_sub(1) else {
            return Some(self.course.narrowed(self.preview_trials, None));
        };
        let is_needed = strategy < self.course.extent().strategies && self.full_trials > self.preview_trials;
        is_needed.then(|| self.course.narrowed(self.full_trials, Some(strategy)))
    }

    pub fn absorb(&mut self, strategies: Vec<T>) {
        match self.preview {
            None => self.preview = Some(strategies),
            Some(_) => self.full.extend(strategies),
        }
    }

    /// The finest pass that is complete, with its trials.
    pub fn best(&self) -> Option<(u32, &[T])> {
        let preview = self.preview.as_ref()?;
        if self.full.len() < preview.len() {
            return Some((self.preview_trials, preview));
        }
        Some((self.full_trials, &self.full))
    }

    pub fn progress(&self) -> f64 {
        self.full.len() as f64 / self.course.extent().strategies as f64
    }
}
