//! Months of growth, and the starts that they give a plan.

use std::sync::LazyLock;

use edgewise_core::stats::place_among;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use crate::savings::past::A_YEAR;
use crate::savings::{Month, Prices, Scenario};

/// How many histories are drawn, and how long a block is. Links depend on both.
const DRAWS: usize = 2000;
pub(super) const BLOCK: usize = A_YEAR;

/// What each month multiplies a sum by.
#[derive(Clone)]
pub(in crate::savings) struct History {
    pub first: Month,
    stocks: Vec<f64>,
    bonds: Vec<f64>,
    /// That of a sum of money that earns nothing, in today's money.
    pub erosion: Vec<f64>,
}

fn growth(levels: &[f64]) -> Vec<f64> {
    levels.windows(2).map(|pair| pair[1] / pair[0]).collect()
}

static UNITED_STATES: LazyLock<History> = LazyLock::new(|| {
    let lines = || include_str!("us-history.csv").lines().filter(|line| !line.starts_with('#'));
    let column = |place| lines().filter_map(|line| line.split(',').nth(place)?.parse().ok()).collect::<Vec<f64>>();
    let erosion = column(3).windows(2).map(|prices| prices[0] / prices[1]).collect();
    History { first: Month::new(1871, 1), stocks: growth(&column(1)), bonds: growth(&column(2)), erosion }
});

impl History {
    /// A price file has no bonds, so what is not in the fund is cash that earns nothing.
    pub fn of(prices: Option<&Prices>, scenario: &Scenario) -> Self {
        let Some(prices) = prices else { return UNITED_STATES.clone() };
        let erosion = libm::pow(1.0 + scenario.inflation.to_f64(), -1.0 / A_YEAR as f64);
        let stocks: Vec<_> = growth(&prices.levels).iter().map(|growth| growth * erosion).collect();
        let cash = vec![erosion; stocks.len()];
        Self { first: prices.first, stocks, bonds: cash.clone(), erosion: cash }
    }

    pub fn months(&self) -> usize {
        self.stocks.len()
    }

    /// The growth of this mix, rebalanced every month, after the plan's fee and haircut.
    pub fn mixed(&self, stocks: f64, scenario: &Scenario) -> Vec<f64> {
        let kept = libm::pow((1.0 - scenario.fee.to_f64()) * (1.0 - scenario.haircut.to_f64()), 1.0 / A_YEAR as f64);
        let months = self.stocks.iter().zip(&self.bonds);
        months.map(|(of_stocks, of_bonds)| (stocks * of_stocks + (1.0 - stocks) * of_bonds) * kept).collect()
    }
}

/// The stretches of a history that something of some length is tried on.
#[derive(Clone, Copy)]
pub(in crate::savings) struct Starts {
    months: usize,
    pub count: usize,
    /// `None` where they are the history's own.
    seed: Option<u32>,
}

impl Starts {
    pub fn new(history: &History, months: usize, scenario: &Scenario) -> Self {
        match history.months().checked_sub(months) {
            Some(spare) if !scenario.wants_blocks => Self { months, count: spare + 1, seed: None },
            _ => Self { months, count: DRAWS, seed: Some(scenario.seed) },
        }
    }

    pub fn are_drawn(self) -> bool {
        self.seed.is_some()
    }

    /// Gives each whole start's months of growth in turn, and then those of the starts that the history cuts short while
    /// spending.
    pub fn each_seen(self, growth: &[f64], saving_months: usize, mut visit: impl FnMut(&[f64])) {
        self.each(growth, &mut visit);
        if !self.are_drawn() {
            (self.count..growth.len().saturating_sub(saving_months)).for_each(|start| visit(&growth[start..]));
        }
    }

    /// Gives each whole start's months of growth in turn.
    pub fn each(self, growth: &[f64], mut visit: impl FnMut(&[f64])) {
        if !self.are_drawn() {
            return growth.windows(self.months).for_each(visit);
        }
        let looped = looped(growth);
        let mut drawn = Vec::new();
        for blocks in self.draws(growth.len()) {
            drawn.clear();
            for first in blocks {
                drawn.extend_from_slice(&looped[first..first + BLOCK]);
            }
            visit(&drawn[..self.months]);
        }
    }

    /// For each draw from a history of so many months, the first month of each of its blocks.
    pub(super) fn draws(self, history: usize) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        let draw = move |seed: u32, draw: u64| {
            let mut generator = Xoshiro128PlusPlus::seed_from_u64((u64::from(seed) << 32) + draw);
            (0..self.months.div_ceil(BLOCK)).map(move |_| place_among(generator.next_u32(), history))
        };
        (0..self.count as u64).filter_map(move |number| Some(draw(self.seed?, number)))
    }
}

/// A block that passes the end goes on from the beginning, so that every month is as likely as any other.
pub(super) fn looped<T: Copy>(months: &[T]) -> Vec<T> {
    [months, &months[..BLOCK.min(months.len())]].concat()
}
