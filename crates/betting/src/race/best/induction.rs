//! Going back through the rounds, from the last.

use std::mem;

use super::choice::{Chooser, LANES, Term};
use super::grid::{Context, Grid};
use crate::race::chip_race::ChipRace;
use crate::race::{Breach, Scenario};

/// Once a round changes no worth by more than this share, the rounds before it are played alike.
const SETTLED: f64 = 1e-15;

/// Each state's stake, by its index: for the last round, then for the one before, and so on.
pub(super) struct Choices {
    pub stakes: Vec<u16>,
    /// False if the budget ran out before the first round was reached.
    pub is_whole: bool,
}

pub(super) fn choices(scenario: &Scenario, race: &ChipRace, grid: &Grid) -> Choices {
    let planned = scenario.rounds.min(grid.affordable_rounds().max(1));
    let mut induction = Induction::new(scenario, race, grid);
    let mut stakes = vec![0; planned as usize * grid.states()];
    for (left, round) in (1..).zip(stakes.chunks_exact_mut(grid.states())) {
        induction.step_back(scenario.rounds - left, round);
        if induction.has_settled() {
            stakes.truncate(left as usize * grid.states());
            stakes.shrink_to_fit();
            return Choices { stakes, is_whole: true };
        }
    }
    Choices { stakes, is_whole: planned == scenario.rounds }
}

struct Induction<'a> {
    grid: &'a Grid,
    chooser: Chooser,
    /// How many stakes each level weighs, from the lowest level.
    stakes_at: Vec<usize>,
    /// Each state's worth before the earliest round that is planned so far, and after that round.
    worths: Vec<f64>,
    later: Vec<f64>,
    /// Each state's worth as the next day begins.
    dawn: Vec<f64>,
    /// In one context, the worth of landing on each level from the bottom to the top, with as much again on each side.
    row: Vec<f64>,
}

impl<'a> Induction<'a> {
    fn new(scenario: &Scenario, race: &ChipRace, grid: &'a Grid) -> Self {
        let mut worths = vec![0.0; grid.states()];
        for context in grid.contexts() {
            for level in grid.levels(context) {
                worths[grid.place(context, level)] = grid.worth(level);
            }
        }
        let span = grid.top - grid.bottom;
        let row = grid.bottom - span..=grid.top + span + LANES as i64;
        Self {
            grid,
            chooser: Chooser::new(terms(scenario, race, grid), grid.terms()),
            stakes_at: (grid.lowest..0).map(|level| grid.stakes_at(level) as usize).collect(),
            later: worths.clone(),
            dawn: worths.clone(),
            worths,
            row: row.map(|level| grid.worth(level)).collect(),
        }
    }

    /// Plans the round with this index.
    #[inline(never)]
    fn step_back(&mut self, round: u32, stakes: &mut [u16]) {
        let grid = self.grid;
        mem::swap(&mut self.worths, &mut self.later);
        let ends_the_day = (round + 1).is_multiple_of(grid.day_rounds());
        if ends_the_day {
            self.dawn.copy_from_slice(&self.later);
        }
        for context in grid.contexts() {
            for level in grid.lowest..0 {
                let place = level - grid.bottom + (grid.top - grid.bottom);
                self.row[place as usize] = self.landing(context, level, ends_the_day);
            }
            self.choose_in(context, stakes);
        }
    }

    /// The worth of a round that ends on this level, which is short of the goal and above the fixed stops.
    #[inline]
    fn landing(&self, Context { peak, opening }: Context, level: i64, ends_the_day: bool) -> f64 {
        let grid = self.grid;
        let is_breached = opening - level >= grid.day_loss;
        let has_failed = is_breached && grid.table.day.is_some_and(|day| day.breach == Breach::Fail);
        if peak - level >= grid.depth || has_failed {
            grid.worth(level)
        } else if is_breached || ends_the_day {
            self.dawn[grid.place(grid.context(peak.max(level), level), level)]
        } else {
            self.later[grid.place(grid.context(peak.max(level), opening), level)]
        }
    }

    fn choose_in(&mut self, context: Context, stakes: &mut [u16]) {
        let grid = self.grid;
        for first in grid.levels(context).step_by(LANES) {
            let row = &self.row[(first - grid.bottom) as usize..];
            let stakes_at = &self.stakes_at[(first - grid.lowest) as usize..];
            // What the poorest of these levels can stake, they all can.
            let shared = stakes_at[0];
            self.chooser.weigh(row, shared);
            for (lane, level) in (first..=context.peak).take(LANES).enumerate() {
                let chosen = self.chooser.choose(row, lane, shared..stakes_at[lane]);
                let place = grid.place(context, level);
                self.worths[place] = chosen.worth;
                stakes[place] = chosen.stake as u16;
            }
        }
    }

    fn has_settled(&self) -> bool {
        let is_same = |(now, later): (&f64, &f64)| (now - later).abs() <= SETTLED * now;
        self.grid.day_rounds() == 1 && self.worths.iter().zip(&self.later).all(is_same)
    }
}

/// Where each stake can lead. Sharing a result between the two levels around it keeps its mean.
fn terms(scenario: &Scenario, race: &ChipRace, grid: &Grid) -> Vec<Term> {
    let span = (grid.top - grid.bottom) as f64;
    let term = |levels: f64, chance| Term { offset: (span + levels.clamp(-span, span)) as usize, chance };
    let chances = scenario.bet.outcomes.iter().map(|outcome| outcome.chance.to_f64());
    let possible: Vec<_> = chances.zip(&race.payouts.rolls).filter(|(chance, _)| *chance > 0.0).collect();

    let mut terms = Vec::new();
    for stake in (0..grid.most_stakes() as usize).map(|index| grid.stake(index)) {
        for &(chance, &roll) in &possible {
            let levels = race.payouts.exact(stake, roll.into()) / grid.step;
            let below = levels.floor();
            if grid.splits_results {
                let above = chance * (levels - below);
                terms.extend([term(below, chance - above), term(below + 1.0, above)]);
            } else {
                terms.push(term(below, chance));
            }
        }
    }
    terms
}
