//! The share of starts from which a fixed amount lasts, against its rate and the share in stocks.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::past::A_YEAR;
use super::past::{History, Starts};
use super::starts::Costs;
use super::{Scenario, Way};

/// The mixes that [`Rates`] compares.
pub const SHARES_IN_STOCKS: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
const MOST_STEPS: f64 = 60.0;

/// How often a fixed amount lasts, by its yearly rate and the share in stocks.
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
        let months = scenario.spending_months();
        let costs_at = |stocks: f64| {
            let mut costs = Vec::new();
            let note = |growth: &[f64]| costs.push(Costs::of(&growth[scenario.saving_months()..]));
            starts.each_seen(&history.mixed(stocks, scenario), scenario.saving_months(), note);
            costs
        };
        let by_mix = SHARES_IN_STOCKS.map(costs_at);
        let safe_rates = by_mix.each_ref().map(|costs| costs.iter().map(Costs::safe_rate).collect::<Vec<_>>());
        let least = safe_rates.each_ref().map(|rates| rates.iter().copied().fold(f64::MAX, f64::min));
        let mostly_failing = safe_rates
            .map(|mut rates| *rates[..starts.count].select_nth_unstable_by(starts.count * 2 / 3, f64::total_cmp).1);
        let rates = round_steps(worth_showing(least, mostly_failing, &scenario.ways));
        let lasted = |costs: &Vec<Costs>| {
            rates.iter().map(|rate| Costs::lasted(costs, months, |_| A_YEAR as f64 / rate)).collect()
        };
        Self { lasted: by_mix.iter().map(lasted).collect(), safe_rates: least.into(), rates }
    }
}

/// From each mix's safe rate, and a rate at which two thirds of its starts fail.
fn worth_showing(safe: [f64; 5], mostly_failing: [f64; 5], ways: &[Way]) -> RangeInclusive<f64> {
    let mut lowest = safe.into_iter().fold(f64::MAX, f64::min);
    let mostly_failing = mostly_failing.into_iter().fold(0.0, f64::max);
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
