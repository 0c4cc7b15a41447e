//! The share of starts from which a fixed amount lasts, against its rate and the share in stocks.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::course::safe_rate;
use super::history::{History, Starts};
use super::{Scenario, Way};

pub const SHARES_IN_STOCKS: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
const MOST_STEPS: f64 = 60.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rates {
    /// From one that every start lasts on, to one that most of them fail on, whatever the mix.
    pub rates: Vec<f64>,
    /// For each of [`SHARES_IN_STOCKS`], and then each rate.
    pub lasted: Vec<Vec<f64>>,
    /// For each of those shares.
    pub safe_rates: Vec<f64>,
}

impl Rates {
    pub(super) fn new(scenario: &Scenario, history: &History, starts: Starts) -> Self {
        let by_mix = SHARES_IN_STOCKS.map(|stocks| {
            let mut rates = Vec::new();
            starts.each(&history.mixed(stocks, scenario), |growth| {
                rates.push(safe_rate(&growth[scenario.saving_months()..]))
            });
            rates.sort_unstable_by(f64::total_cmp);
            rates
        });
        let rates = round_steps(worth_showing(&by_mix, &scenario.ways));
        let lasted = |safe: &Vec<f64>| {
            let share = |rate: &f64| 1.0 - safe.partition_point(|safe| safe < rate) as f64 / safe.len() as f64;
            rates.iter().map(share).collect()
        };
        Self {
            lasted: by_mix.iter().map(lasted).collect(),
            safe_rates: by_mix.iter().map(|rates| rates[0]).collect(),
            rates,
        }
    }
}

/// `by_mix` has each mix's safe rates, lowest first.
fn worth_showing(by_mix: &[Vec<f64>], ways: &[Way]) -> RangeInclusive<f64> {
    let mut lowest = by_mix.iter().map(|rates| rates[0]).fold(f64::MAX, f64::min);
    let mostly_failing = by_mix.iter().map(|rates| rates[rates.len() * 2 / 3]).fold(0.0, f64::max);
    let mut highest = mostly_failing;
    // The plan's own rates are in view too, unless they would crush the rest.
    for way in ways {
        if let Way::Amount { rate } = way
            && rate.to_f64() <= 2.0 * mostly_failing
        {
            lowest = lowest.min(rate.to_f64());
            highest = highest.max(rate.to_f64());
        }
    }
    lowest..=highest
}

/// Round rates that cover a range, and one step more at each end.
fn round_steps(range: RangeInclusive<f64>) -> Vec<f64> {
    const THOUSANDTHS: [f64; 6] = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0];
    let width = 1000.0 * (range.end() - range.start());
    let step = THOUSANDTHS.into_iter().find(|step| width <= MOST_STEPS * step).unwrap_or(200.0);
    let first = (1000.0 * range.start() / step).floor() as u32;
    let last = (1000.0 * range.end() / step).ceil() as u32;
    (first.saturating_sub(1)..=last + 1).map(|steps| f64::from(steps) * step / 1000.0).collect()
}
