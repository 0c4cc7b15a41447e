//! The states that the best player plans for, and the stakes that it weighs in each.
//!
//! A bankroll is a level: so many steps from the goal, which is level 0. A step is one chip if the budget allows. A
//! state is a level in a context, which is what the stops depend on: the peak, and the level at which the day began.
//! With no trailing stop there is one peak, just under the goal. With no daily limit there is one opening to a peak.

use std::ops::{Range, RangeInclusive};

use edgewise_core::Number;

use super::Aim;
use super::choice::LANES;
use crate::race::chip_race::ChipRace;
use crate::race::round::TableLimits;
use crate::race::{Breach, Scenario};

// These decide the step, and so the results of a link that is past them.

/// The products that a plan may take: about a quarter of a second.
const BUDGET: f64 = 1.2e9;
/// What it costs to find a state's stake again among its nearest rivals, in stakes weighed.
const CHOOSING_COST: f64 = 24.0;
/// What it costs to look up the worth of a level, in products.
const LANDING_COST: f64 = 12.0;
/// The states of all rounds together. Each takes two bytes.
const MOST_CHOICES: f64 = 12e6;
/// The longest of the arrays that one round works on.
const MOST_IN_A_ROUND: f64 = 5e5;
/// A longer race is not made coarser still. Its earlier rounds are played as if only this many were left.
const LONG_ENOUGH: u32 = 5000;

/// Levels up to this are whole in a float, and far inside an `i64`.
const MOST_LEVELS: f64 = (1u64 << 53) as f64;

/// What the stops depend on, in levels.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub peak: i64,
    pub opening: i64,
}

pub(super) struct Grid {
    pub table: TableLimits,
    aim: Aim,
    /// The chips from one level to the next.
    pub step: f64,
    /// The lowest level at which play goes on.
    pub lowest: i64,
    /// Beyond these levels, a result is worth no less and no more.
    pub bottom: i64,
    pub top: i64,
    first_peak: i64,
    /// Play ends this many levels below the peak.
    pub depth: i64,
    /// The day's limit is this many levels below its opening. It is at most `depth`.
    pub day_loss: i64,
    /// The smallest net of a win, where a stake that is larger than the goal needs is known to be no better.
    least_win: Option<f64>,
    /// Whether a result can fall between two levels, and is then shared between them.
    pub splits_results: bool,
    outcomes: usize,
}

impl Grid {
    /// The finest that the budget allows.
    pub fn new(scenario: &Scenario, race: &ChipRace, aim: Aim) -> Self {
        let highest = race.table.ceiling.filter(|_| aim == Aim::Mean).unwrap_or(race.table.target);
        let mut power = 1.0;
        loop {
            for step in [1.0, 2.0, 2.5, 5.0].map(|digits| digits * power) {
                if step % 1.0 != 0.0 || highest / step > MOST_LEVELS {
                    continue;
                }
                let grid = Self::with_step(scenario, race, aim, step);
                if grid.affordable_rounds() >= scenario.rounds.min(LONG_ENOUGH) || step >= highest {
                    return grid;
                }
            }
            power *= 10.0;
        }
    }

    fn with_step(scenario: &Scenario, race: &ChipRace, aim: Aim, step: f64) -> Self {
        let table = race.table;
        let level = |chips: f64| ((chips - table.target) / step).floor() as i64;
        let levels_in = |chips: f64| (chips / step).ceil() as i64;

        let trailing_floor = table.trail.map_or(0.0, |trail| race.start - trail);
        let lowest = level(table.stop.max(table.solvent - 1.0).max(trailing_floor)).min(-2) + 1;
        let depth = table.trail.map_or(-lowest, |trail| levels_in(trail).min(-lowest));
        let (bottom, top) = match (aim, table.ceiling) {
            (Aim::Mean, Some(ceiling)) => (level(0.0).min(lowest - 1), levels_in(ceiling - table.target)),
            _ => (lowest - 1, 0),
        };

        let possible = scenario.bet.outcomes.iter().filter(|outcome| outcome.chance > Number::ZERO);
        let nets: Vec<_> = possible.map(|outcome| outcome.net).collect();
        let least_win = nets.iter().filter(|net| **net > Number::ZERO).min().map(|net| net.to_f64());
        let is_on_a_level = |chips: f64| chips.is_infinite() || chips % step == 0.0;
        let stays_on_levels =
            nets.iter().all(|net| net.is_whole()) && is_on_a_level(table.min) && is_on_a_level(table.max);
        Self {
            table,
            aim,
            step,
            lowest,
            bottom,
            top,
            first_peak: if depth < -lowest { level(race.start).clamp(lowest, -1) } else { -1 },
            depth,
            day_loss: table.day.map_or(depth, |day| levels_in(day.loss).min(depth)),
            least_win: least_win.filter(|_| more_is_never_worse(&table, aim)),
            splits_results: step > 1.0 && !stays_on_levels,
            outcomes: nets.len(),
        }
    }

    /// How many rounds can be planned within the budgets.
    pub fn affordable_rounds(&self) -> u32 {
        const SAMPLES: i64 = 16;
        let contexts = -self.first_peak as f64 * self.openings() as f64;
        let states = contexts * self.depth as f64;
        let span = (self.top - self.bottom) as f64;
        let terms = self.terms() as f64;
        let stakes = self.most_stakes();
        if states.max(span).max(stakes * terms) > MOST_IN_A_ROUND || stakes > f64::from(u16::MAX) {
            return 0;
        }
        let sampled = (0..SAMPLES).map(|index| self.stakes_at(-1 + self.lowest * (2 * index + 1) / (2 * SAMPLES)));
        let usual_stakes = sampled.sum::<f64>() / SAMPLES as f64;
        let lanes = (self.depth as usize).next_multiple_of(LANES) as f64;
        let products = contexts * (lanes * (usual_stakes + CHOOSING_COST) * terms + LANDING_COST * span);
        (BUDGET / products).min(MOST_CHOICES / states) as u32
    }

    pub fn bankroll(&self, level: i64) -> f64 {
        self.table.target + level as f64 * self.step
    }

    /// The level at or below this bankroll, among those at which play goes on.
    pub fn level(&self, bankroll: f64) -> i64 {
        (((bankroll - self.table.target) / self.step).floor() as i64).clamp(self.lowest, -1)
    }

    /// What it is worth to end at this level.
    pub fn worth(&self, level: i64) -> f64 {
        match self.aim {
            Aim::Target => f64::from(level >= 0),
            Aim::Mean => self.table.paid_out(self.bankroll(level)).max(0.0),
        }
    }

    /// The rounds in a day. Where no daily limit can bind, each round is a day of its own.
    pub fn day_rounds(&self) -> u32 {
        self.table.day.filter(|_| self.day_loss < self.depth).map_or(1, |day| day.rounds as u32)
    }

    pub fn peaks(&self) -> Range<i64> {
        self.first_peak..0
    }

    /// A day that began lower than all of these meets another stop first, like the lowest of them.
    fn openings(&self) -> i64 {
        self.depth - self.day_loss + 1
    }

    pub fn contexts(&self) -> impl Iterator<Item = Context> {
        self.peaks().flat_map(|peak| (0..self.openings()).map(move |below| Context { peak, opening: peak - below }))
    }

    /// The context that stands for this peak and this opening.
    pub fn context(&self, peak: i64, opening: i64) -> Context {
        let peak = peak.max(self.first_peak);
        Context { peak, opening: opening.clamp(peak - self.openings() + 1, peak) }
    }

    /// The levels at which a bet is made.
    pub fn levels(&self, Context { peak, opening }: Context) -> RangeInclusive<i64> {
        (opening - self.day_loss + 1).max(self.lowest)..=peak
    }

    pub fn states(&self) -> usize {
        (-self.first_peak * self.openings() * self.depth) as usize
    }

    /// A state's place among those of its round. The levels of a context are neighbours, lowest first.
    pub fn place(&self, Context { peak, opening }: Context, level: i64) -> usize {
        let context = (peak - self.first_peak) * self.openings() + (peak - opening);
        ((context + 1) * self.depth - 1 - (peak - level)) as usize
    }

    /// How many products make the worth of one stake.
    pub fn terms(&self) -> usize {
        self.outcomes * if self.splits_results { 2 } else { 1 }
    }

    /// In chips. The stakes are the table's minimum, each multiple of the step above it, and the table's maximum.
    pub fn stake(&self, index: usize) -> f64 {
        let multiple = (self.table.min / self.step).floor() + index as f64;
        (multiple * self.step).min(self.table.max).max(self.table.min)
    }

    /// How many of the stakes are weighed at this level.
    pub fn stakes_at(&self, level: i64) -> f64 {
        self.stakes_up_to(self.covered(self.bankroll(level)).min(self.enough_from(level)))
    }

    /// No level weighs more stakes than this.
    pub fn most_stakes(&self) -> f64 {
        self.stakes_up_to(self.covered(self.bankroll(-1)).min(self.enough_from(self.lowest)))
    }

    /// The largest stake that this bankroll covers.
    pub fn covered(&self, bankroll: f64) -> f64 {
        self.table.affordable.map_or(bankroll, |share| share.of(bankroll.max(0.0)))
    }

    /// A stake with which every win reaches the goal.
    fn enough_from(&self, level: i64) -> f64 {
        self.least_win.map_or(f64::INFINITY, |net| (-level as f64 * self.step / net).ceil() + self.step)
    }

    fn stakes_up_to(&self, chips: f64) -> f64 {
        let TableLimits { min, max, .. } = self.table;
        let last = if chips >= max { (max / self.step).ceil() } else { (chips / self.step).floor() };
        (last - (min / self.step).floor()).max(0.0) + 1.0
    }
}

/// Whether a richer player can always copy a poorer one. A minimum can force bets on the richer that the poorer is
/// spared, and a target below the ceiling can end the richer one's play too soon.
fn more_is_never_worse(table: &TableLimits, aim: Aim) -> bool {
    match aim {
        Aim::Target => table.min == 0.0 || table.day.is_none_or(|day| day.breach == Breach::Fail),
        Aim::Mean => table.min == 0.0 && table.ceiling == Some(table.target),
    }
}
