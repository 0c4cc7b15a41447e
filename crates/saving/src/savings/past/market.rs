//! A history as one plan meets it, laid out to take every start through a month together.
//!
//! A start's months depend on each other, and different starts' do not. So a month of all the starts keeps a processor
//! busy, where the months of one would keep it waiting.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::history::{BLOCK, looped};
use super::{History, Month, Prices, Starts};
use crate::savings::Scenario;

/// Growth beyond these says that the prices are not real ones. Within them, any plan's wealth fits single precision.
const GROWTH: RangeInclusive<f64> = 1e-20..=1e20;

/// Some start multiplies its money by more than 10²⁰, or by less than 10⁻²⁰. No real prices do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[error("on these prices, the sums grow or shrink beyond what can be counted")]
pub struct Overflow;

/// What one month multiplies by, in today's money.
#[derive(Clone, Copy)]
pub(in crate::savings) struct Change {
    /// For the savings.
    pub growth: f64,
    /// For what was paid for them.
    pub erosion: f64,
}

pub(in crate::savings) struct Market {
    pub history: History,
    pub starts: Starts,
    /// Of the plan's mix, in each month of the history.
    pub growth: Vec<f64>,
    changes: Vec<Change>,
    /// Where the starts are drawn: block by block, the month at which each draw's begins.
    blocks: Vec<Vec<usize>>,
}

impl Market {
    pub fn new(scenario: &Scenario, prices: Option<&Prices>) -> Result<Self, Overflow> {
        let history = History::of(prices, scenario);
        let starts = Starts::new(&history, scenario.months(), scenario);
        let growth = history.mixed(scenario.stocks.to_f64(), scenario);
        if prices.is_some() && !stays_in_range(&growth, starts) {
            return Err(Overflow);
        }
        let mut changes: Vec<_> =
            growth.iter().zip(&history.erosion).map(|(&growth, &erosion)| Change { growth, erosion }).collect();
        let mut blocks = Vec::new();
        if starts.are_drawn() {
            changes = looped(&changes);
            blocks.resize(scenario.months().div_ceil(BLOCK), Vec::new());
            for draw in starts.draws(growth.len()) {
                blocks.iter_mut().zip(draw).for_each(|(firsts, first)| firsts.push(first));
            }
        }
        Ok(Self { history, starts, growth, changes, blocks })
    }

    /// How many starts there are, with those that the history cuts short. The whole ones come first.
    pub fn seen(&self) -> usize {
        if self.starts.are_drawn() { self.starts.count } else { self.history.months() }
    }

    /// `None` where the starts are drawn.
    pub fn month_of(&self, start: usize) -> Option<Month> {
        (!self.starts.are_drawn()).then(|| self.history.first.plus(start))
    }

    /// This month of the plan, for each start that is seen in it. Drawn ones are gathered in `room`.
    pub fn changes_in<'a>(&'a self, month: usize, room: &'a mut Vec<Change>) -> &'a [Change] {
        let Some(firsts) = self.blocks.get(month / BLOCK) else { return &self.changes[month..] };
        room.clear();
        room.extend(firsts.iter().map(|first| self.changes[first + month % BLOCK]));
        room
    }
}

fn stays_in_range(growth: &[f64], starts: Starts) -> bool {
    let mut stays = true;
    starts.each(growth, |growth| {
        let mut grown = 1.0;
        for growth in growth {
            grown *= growth;
            stays &= GROWTH.contains(&grown);
        }
    });
    stays
}
