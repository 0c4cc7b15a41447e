//! A race's results as plain data, in money. The JSON export is this, field for field.

use serde::Serialize;

use super::chips::OFF_THE_SCALE;
use super::game::Game;
use super::rules::AnyRule;
use super::standings::{FALL_STEPS, Tally};
use super::{Scenario, Strategy};
use crate::stats::{Estimate, Histogram, Moments, Share};

/// A change in the edge that would show in its second decimal place as a percentage, ten times over.
const VISIBLE_EDGE_SHIFT: f64 = 0.001;
/// When one trial makes up this much of the total, the mean hangs on luck that the sample has barely seen.
const DOMINANT_SHARE: f64 = 0.05;
/// Below this many trials, one of them is a large share of any total.
const FEWEST_TRIALS_TO_DOMINATE: u32 = 200;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    pub edge: f64,
    pub break_even: f64,
    /// The Kelly stake as a share of the bankroll.
    pub kelly: f64,
    /// The trials finished so far.
    pub trials: u32,
    pub strategies: Vec<StrategyReport>,
    pub histogram: Histogram,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StrategyReport {
    #[serde(serialize_with = "as_in_a_link")]
    pub strategy: Strategy,
    pub first_stake: f64,
    /// The edge on the first stake once its win is rounded down to a chip, where that visibly differs.
    pub rounded_edge: Option<f64>,
    pub simulated: Simulated,
}

/// The final bankrolls of one strategy's trials.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Simulated {
    pub mean: f64,
    pub sd: f64,
    pub min: f64,
    pub q25: f64,
    pub median: f64,
    pub q75: f64,
    pub max: f64,
    pub ruin: Share,
    /// Ending below the start.
    pub loss: Share,
    /// Ending above the start.
    pub profit: Share,
    /// The median of each trial's largest drop from a running peak, as a share of that peak.
    pub worst_fall: f64,
    pub errors: Errors,
    /// The most by which the quartiles may be too low, as a share of themselves. It is 0 up to 100,000 trials.
    pub quantile_resolution: f64,
    /// Whether a trial reached 1e150 chips and was held there.
    pub off_the_scale: bool,
    /// Whether the mean rests on so few huge results that its error is itself unreliable.
    pub heavy_tailed: bool,
}

/// 95% errors. `None` means too few trials to tell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Errors {
    pub mean: Option<f64>,
    pub median: Option<f64>,
    pub worst_fall: Option<f64>,
    pub ruin: f64,
    pub loss: f64,
    pub profit: f64,
}

fn as_in_a_link<S: serde::Serializer>(strategy: &Strategy, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(strategy)
}

impl Report {
    pub(super) fn new(scenario: &Scenario, totals: &[(Tally, Moments)]) -> Self {
        let (game, bet) = (Game::new(scenario), &scenario.bet);
        let entries = || game.rules.iter().zip(totals);
        let strategies =
            entries().zip(&scenario.strategies).map(|((rule, (tally, moments)), strategy)| StrategyReport {
                strategy: strategy.clone(),
                first_stake: game.money(game.first_stake(rule)),
                rounded_edge: rounded_edge(scenario, &game, rule),
                simulated: Simulated::new(&game, tally, moments),
            });
        let samples: Vec<_> = entries().map(|(rule, (tally, _))| (&tally.finals, game.lattice(rule))).collect();
        Self {
            edge: bet.edge(),
            break_even: bet.break_even(),
            kelly: bet.kelly(),
            trials: totals[0].1.count,
            strategies: strategies.collect(),
            histogram: Histogram::new(&samples, game.start, |chips| game.money(chips)),
        }
    }

    /// The strategies' indices, highest median first.
    pub fn ranking(&self) -> Vec<usize> {
        let median = |index: &usize| self.strategies[*index].simulated.median;
        let mut order: Vec<_> = (0..self.strategies.len()).collect();
        order.sort_by(|a, b| median(b).total_cmp(&median(a)));
        order
    }

    /// The index of the strategy that was ruined most often, if any was.
    pub fn riskiest(&self) -> Option<usize> {
        let ruins = |index: &usize| self.strategies[*index].simulated.ruin.hits;
        (0..self.strategies.len()).rev().max_by_key(ruins).filter(|index| ruins(index) > 0)
    }
}

fn rounded_edge(scenario: &Scenario, game: &Game, rule: &AnyRule) -> Option<f64> {
    let stake = Some(game.first_stake(rule)).filter(|stake| *stake > 0.0)?;
    let shift = scenario.bet.win.to_f64() * (game.pays.value - game.pays.of(stake) / stake);
    (shift >= VISIBLE_EDGE_SHIFT).then(|| scenario.bet.edge() - shift)
}

impl Simulated {
    fn new(game: &Game, tally: &Tally, moments: &Moments) -> Self {
        let money = |chips| game.money(chips);
        let (mean, median) = (moments.mean_estimate().map(money), tally.finals.median_estimate().map(money));
        let fall = tally.falls.median_estimate();
        let [ruin, loss, profit] =
            [tally.ruins, tally.losses, tally.profits].map(|hits| Share { hits, trials: moments.count });
        Self {
            mean: mean.value,
            sd: money(moments.sd()),
            min: money(moments.min),
            q25: money(tally.finals.quantile(0.25)),
            median: median.value,
            q75: money(tally.finals.quantile(0.75)),
            max: money(moments.max),
            ruin,
            loss,
            profit,
            worst_fall: fall.value / FALL_STEPS,
            errors: Errors {
                mean: mean.error,
                median: median.error,
                worst_fall: fall.error.map(|steps| (steps + 0.5) / FALL_STEPS),
                ruin: ruin.error(),
                loss: loss.error(),
                profit: profit.error(),
            },
            quantile_resolution: tally.finals.resolution(),
            off_the_scale: moments.max >= OFF_THE_SCALE,
            heavy_tailed: moments.count >= FEWEST_TRIALS_TO_DOMINATE
                && moments.max > DOMINANT_SHARE * moments.mean * f64::from(moments.count),
        }
    }

    pub fn mean_estimate(&self) -> Estimate {
        Estimate { value: self.mean, error: self.errors.mean }
    }

    pub fn median_estimate(&self) -> Estimate {
        Estimate { value: self.median, error: self.errors.median }
    }

    pub fn worst_fall_estimate(&self) -> Estimate {
        Estimate { value: self.worst_fall, error: self.errors.worst_fall }
    }
}
