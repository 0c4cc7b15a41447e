//! A flat stake as a random walk on whole units. Each table gives, at k, the chance of ever being more than k units
//! down.

use std::mem;

use edgewise_core::number::integer;
use edgewise_core::stats::Bracket;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, Zero};

use crate::race::Bet;
use crate::race::chip_race::ChipRace;

/// The multiplications after which a table is given up, and its greatest length.
const BUDGET: f64 = 4e8;
const LONGEST_TABLE: usize = 400_000;
/// A table within some rounds ends where its chances are below this.
const NEGLIGIBLE: f64 = 1e-18;
/// A table for ever ends here, far below any risk that can be chosen.
const FAR_TAIL: f64 = 1e-7;
const SETTLED: f64 = 1e-13;
const MOST_PASSES: u32 = 1000;
/// Beyond this, a change in chips is not surely whole.
const LARGEST_CHANGE: f64 = 1e15;

#[derive(Clone, Copy)]
struct Increment {
    units: i64,
    chance: f64,
}

pub(super) struct Walk {
    steps: Vec<Increment>,
    /// In chips.
    pub unit: f64,
    /// Whether it gains on average, once its results are rounded to chips.
    pub has_edge: bool,
}

impl Walk {
    pub fn new(bet: &Bet, race: &ChipRace, stake: f64) -> Option<Self> {
        let mut steps = Vec::new();
        let mut unit = 0;
        let mut mean = BigRational::zero();
        for (outcome, roll) in bet.outcomes.iter().zip(&race.payouts.rolls) {
            let change = race.payouts.exact(stake, (*roll).into());
            if change.abs() > LARGEST_CHANGE {
                return None;
            }
            if outcome.chance.numerator() > 0 {
                steps.push(Increment { units: change as i64, chance: outcome.chance.to_f64() });
                unit = (change as i64).gcd(&unit);
                mean += outcome.chance.big() * integer(change as i64);
            }
        }
        let unit = unit.max(1);
        for step in &mut steps {
            step.units /= unit;
        }
        Some(Self { steps, unit: unit as f64, has_edge: mean.is_positive() })
    }

    /// In units, and 0 if it cannot lose.
    pub fn worst_loss(&self) -> i64 {
        self.steps.iter().map(|step| -step.units).fold(0, i64::max)
    }

    /// Each round more puts one step in front of the table so far. `None` past the budget.
    pub fn within(&self, rounds: u32) -> Option<Vec<f64>> {
        let worst = usize::try_from(self.worst_loss()).ok().filter(|worst| *worst <= LONGEST_TABLE)?;
        let mut table = Vec::new();
        let mut next = Vec::new();
        let mut work = 0.0;
        for round in 0..rounds {
            let length = table.len() + worst;
            let cost = (length * self.steps.len()) as f64;
            // The table never gets shorter.
            if length > LONGEST_TABLE || work + cost * f64::from(rounds - round) > BUDGET {
                return None;
            }
            work += cost;
            next.clear();
            next.resize(length, 0.0);
            for step in &self.steps {
                step.add_to(&mut next, &table);
            }
            while next.last().is_some_and(|chance| *chance < NEGLIGIBLE) {
                next.pop();
            }
            mem::swap(&mut table, &mut next);
        }
        Some(table)
    }

    /// Lundberg's exponent: the r above 0 at which the mean of exp(−r × step) is 1. It takes an edge and a way to lose.
    pub fn decay(&self) -> f64 {
        let is_past = |rate: f64| {
            self.steps.iter().map(|step| step.chance * libm::expm1(-rate * step.units as f64)).sum::<f64>() > 0.0
        };
        // No chance that a link can spell is below exp(−64).
        Bracket { inside: 64.0, outside: 0.0 }.bisect(200, is_past).inside
    }

    /// The deepest point is a sum of the drops from each new low to the next. `None` past the budget.
    pub fn for_ever(&self, decay: f64) -> Option<Vec<f64>> {
        let worst = self.worst_loss() as f64;
        let length = (-libm::log(FAR_TAIL) / decay).ceil();
        if length > LONGEST_TABLE as f64 || length * worst > BUDGET {
            return None;
        }
        let drops = self.drops(decay)?;
        let mut table: Vec<f64> = Vec::new();
        for depth in 0..length as usize {
            let at_once: f64 = drops.iter().skip(depth).sum();
            let later: f64 = drops.iter().zip(table.iter().rev()).map(|(drop, rest)| drop * rest).sum();
            table.push(at_once + later);
        }
        Some(table)
    }

    /// At j, the chance that the walk ever goes below its start, and first does so by j + 1 units.
    fn drops(&self, decay: f64) -> Option<Vec<f64>> {
        let worst = self.worst_loss() as f64;
        let best = self.steps.iter().map(|step| step.units).fold(0, i64::max) as f64;
        let cost = worst * (best + worst * self.steps.len() as f64);
        if best > LONGEST_TABLE as f64 || cost > BUDGET {
            return None;
        }
        let mut drops = vec![0.0; worst as usize];
        for _ in 0..MOST_PASSES.min((BUDGET / cost) as u32) {
            let mut next = self.drops_after_a_step(&drops, best as usize);
            // Weighted by exp(decay × size), the true drops sum to 1. Holding each pass to that makes it settle fast.
            let total: f64 = (1..).zip(&next).map(|(size, drop)| drop * libm::exp(decay * f64::from(size))).sum();
            let mut change = 0.0;
            for (new, old) in next.iter_mut().zip(&drops) {
                *new /= total;
                change += (*new - old).abs();
            }
            drops = next;
            if change < SETTLED {
                return Some(drops);
            }
        }
        None
    }

    /// A loss is a drop at once. From a gain, the walk comes back down by drops, the last of which passes the start.
    fn drops_after_a_step(&self, drops: &[f64], best: usize) -> Vec<f64> {
        // At n, the chance that some new low lies exactly n units down.
        let mut lows = vec![1.0];
        for _ in 0..best {
            let low: f64 = drops.iter().zip(lows.iter().rev()).map(|(drop, low)| drop * low).sum();
            lows.push(low);
        }
        let mut next = vec![0.0; drops.len()];
        for step in &self.steps {
            if step.units < 0 {
                next[(-step.units - 1) as usize] += step.chance;
                continue;
            }
            let by_height = lows[..=step.units as usize].iter().rev();
            for (height, low) in by_height.take(drops.len()).enumerate() {
                for (sum, drop) in next.iter_mut().zip(&drops[height..]) {
                    *sum += step.chance * low * drop;
                }
            }
        }
        next
    }
}

impl Increment {
    /// Adds the chance of taking this step, and then going too far down at once or as `table` says.
    // A browser optimises a hot function only from its next call, so this must not become part of one long call.
    #[inline(never)]
    fn add_to(self, next: &mut [f64], table: &[f64]) {
        let lost = (-self.units).clamp(0, next.len() as i64) as usize;
        let gained = self.units.clamp(0, table.len() as i64) as usize;
        let (at_once, later) = next.split_at_mut(lost);
        for sum in at_once {
            *sum += self.chance;
        }
        for (sum, rest) in later.iter_mut().zip(&table[gained..]) {
            *sum += self.chance * rest;
        }
    }
}
