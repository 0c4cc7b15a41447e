//! Months of growth, and the starts that they give a plan.

use std::sync::LazyLock;

use edgewise_core::stats::place_among;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use super::month::A_YEAR;
use super::{Month, Prices, Scenario};

/// How many histories are drawn, and how long a block is. Links depend on both.
const DRAWS: usize = 2000;
const BLOCK: usize = A_YEAR;

/// What each month multiplies a sum by.
#[derive(Clone)]
pub(super) struct History {
    pub first: Month,
    stocks: Vec<f64>,
    bonds: Vec<f64>,
}

fn growth(levels: &[f64]) -> Vec<f64> {
    levels.windows(2).map(|pair| pair[1] / pair[0]).collect()
}

static UNITED_STATES: LazyLock<History> = LazyLock::new(|| {
    let lines = || include_str!("us-history.csv").lines().filter(|line| !line.starts_with('#'));
    let column = |place| lines().filter_map(|line| line.split(',').nth(place)?.parse().ok()).collect::<Vec<f64>>();
    History { first: Month::new(1871, 1), stocks: growth(&column(1)), bonds: growth(&column(2)) }
});

impl History {
    /// A price file has no bonds, so what is not in the fund is cash that earns nothing.
    pub fn of(prices: Option<&Prices>) -> Self {
        let Some(prices) = prices else { return UNITED_STATES.clone() };
        let stocks = growth(&prices.levels);
        Self { first: prices.first, bonds: vec![1.0; stocks.len()], stocks }
    }

    pub fn months(&self) -> usize {
        self.stocks.len()
    }

    /// The growth of this mix, rebalanced every month, after the plan's fee.
    pub fn mixed(&self, stocks: f64, scenario: &Scenario) -> Vec<f64> {
        let kept = libm::pow(1.0 - scenario.fee.to_f64(), 1.0 / A_YEAR as f64);
        let months = self.stocks.iter().zip(&self.bonds);
        months.map(|(of_stocks, of_bonds)| (stocks * of_stocks + (1.0 - stocks) * of_bonds) * kept).collect()
    }
}

/// The stretches of a history that something of some length is tried on.
#[derive(Clone, Copy)]
pub(super) struct Starts {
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

    /// The later starts, which the history cuts short, as far as they have more than so many months.
    pub fn cut_short(self, growth: &[f64], more_than: usize) -> impl Iterator<Item = &[f64]> {
        let first = if self.are_drawn() { growth.len() } else { self.count };
        (first..growth.len().saturating_sub(more_than)).map(|start| &growth[start..])
    }

    /// Gives each whole start's months of growth in turn, and then those of the starts that are cut short while
    /// spending.
    pub fn each_seen(self, growth: &[f64], saving_months: usize, mut visit: impl FnMut(&[f64])) {
        self.each(growth, &mut visit);
        self.cut_short(growth, saving_months).for_each(visit);
    }

    /// Gives each whole start's months of growth in turn.
    pub fn each(self, growth: &[f64], mut visit: impl FnMut(&[f64])) {
        let Some(seed) = self.seed else { return growth.windows(self.months).for_each(visit) };
        // A block that passes the end goes on from the beginning, so that every month is as likely as any other.
        let twice = [growth, &growth[..BLOCK.min(growth.len())]].concat();
        let mut drawn = Vec::new();
        for draw in 0..self.count as u64 {
            let mut generator = Xoshiro128PlusPlus::seed_from_u64((u64::from(seed) << 32) + draw);
            drawn.clear();
            while drawn.len() < self.months {
                let first = place_among(generator.next_u32(), growth.len());
                drawn.extend_from_slice(&twice[first..first + BLOCK]);
            }
            visit(&drawn[..self.months]);
        }
    }
}
