//! What each iteration keeps of the earlier ones, when the error is measured, and when solving ends.

use super::mixes::Discounts;

const FIRST_CHECKPOINT: u32 = 3;
/// Single precision gets no closer after this many.
const MOST_ITERATIONS: u32 = 10_000;
/// The average starts afresh at these iterations, since early play would stay in it wherever later play never goes.
const FRESH_AVERAGES: [u32; 3] = [0, 4, 16];
/// The error falls about as the iterations to this power.
const ORDER: f64 = 2.3;

/// About how many iterations a turn or a flop takes to reach this error, as a share of the pot.
pub(super) fn typical_iterations(target: f64) -> f64 {
    65.0 * growth_to_cut(0.005 / target)
}

/// By how much the iterations must grow to divide the error by `excess`.
fn growth_to_cut(excess: f64) -> f64 {
    libm::pow(excess, 1.0 / ORDER)
}

/// Discounted regret minimisation (Brown and Sandholm, 2019). Gains fade as t^1.25 / (t^1.25 + 1), and the average weighs
/// an iteration by t^3. Of the constants near these, they took the fewest iterations on rivers, turns and flops.
pub(super) fn discounts(iteration: u32) -> Discounts {
    let age = f64::from(iteration) * f64::from(iteration).sqrt().sqrt();
    let gains = (age / (age + 1.0)) as f32;
    let fresh = FRESH_AVERAGES.into_iter().rfind(|start| *start <= iteration).unwrap_or(0);
    let mixes = (iteration - fresh + 1) as f32;
    let kept = (mixes - 1.0) / mixes;
    Discounts {
        gains,
        losses: gains.min(0.7),
        earlier_mixes: kept * kept * kept,
        // The sum of the first n cubes is (n (n + 1) / 2)^2.
        this_mix: 4.0 * mixes / ((mixes + 1.0) * (mixes + 1.0)),
        // Thirteen steps at a time visit 21 levels evenly, within half a part of 0.
        dither: (iteration * 13 % 21) as f32 / 21.0 - 10.0 / 21.0,
        foresight: 0.5,
    }
}

pub(super) struct Schedule {
    pub iterations: u32,
    target: f64,
    next_checkpoint: u32,
    /// The iterations that the target is expected to take.
    forecast: f64,
}

impl Schedule {
    pub fn new(target: f64) -> Self {
        Self { iterations: 0, target, next_checkpoint: FIRST_CHECKPOINT, forecast: typical_iterations(target) }
    }

    pub fn is_at_a_checkpoint(&self) -> bool {
        self.iterations == self.next_checkpoint
    }

    /// The first average may hold a blunder where play never goes, so it is never the last.
    pub fn is_done_with(&self, exploitability: f64) -> bool {
        let is_close = exploitability <= self.target && self.iterations > FRESH_AVERAGES[1];
        is_close || self.iterations >= MOST_ITERATIONS
    }

    /// A checkpoint costs more than an iteration, so the next is put where the error should just have met the target.
    pub fn plan_from(&mut self, exploitability: f64) {
        let done = f64::from(self.iterations);
        let needed = 1.02 * done * growth_to_cut(exploitability / self.target);
        let most = if self.iterations < 50 { 3.0 } else { 1.5 };
        let next = needed.clamp(1.06 * done, most * done).ceil() as u32;
        self.next_checkpoint = next.min(MOST_ITERATIONS).max(self.iterations + 3);
        // An earlier error says little about the end.
        if self.iterations > FRESH_AVERAGES[2] {
            self.forecast = needed;
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        f64::from(self.iterations) / (1.0 + self.forecast.max(self.next_checkpoint.into()))
    }
}
