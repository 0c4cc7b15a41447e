//! What theory knows of a strategy's mean, and so whether a sample can be trusted to have seen it. A sample cannot tell
//! by itself: the luck that it missed left no trace in it.

use std::f64::consts::SQRT_2;

use edgewise_core::contest::Summary;

use super::chip_race::{ChipRace, Player};
use super::staking::any_rule::AnyRule;
use super::{Bet, ExactDistribution, Log, Luck, Scenario};

/// A sample that misses by this many of its 95% errors, which is 4.5 standard errors, is not just unlucky.
const SURE_MISS: f64 = 2.3;
/// How far rounding may move a sample's mean, and an exact distribution's, as shares of them.
const ROUNDING: f64 = 1e-13;
const EXACT_ROUNDING: f64 = 1e-9;
/// The share of a mean that may lie out of a sample's sight.
const MOST_HIDDEN: f64 = 0.025;
/// An outcome that is expected fewer times than this, in all trials together, is badly sampled.
const FEWEST_SIGHTINGS: f64 = 5.0;
const CLEAR_OF_STALLING: f64 = 10.0;
/// A record's win rates are taken at this many points, within this many standard deviations of their mean.
const RATES: u32 = 400;
const RATE_REACH: f64 = 40.0;
/// A log's edges are taken at fewer, since each costs a pass over its results.
const EDGES: u32 = 120;

/// Whether the sample's mean is surely outside this range, in which the true one is known to lie.
fn misses(summary: &Summary, [low, high]: [f64; 2]) -> bool {
    let Some(error) = summary.errors.mean else { return false };
    let slack = SURE_MISS * error + ROUNDING * summary.mean;
    summary.mean + slack < low || summary.mean - slack > high
}

pub(super) fn misses_exact_mean(summary: &Summary, distribution: &ExactDistribution) -> bool {
    misses(summary, [distribution.mean * (1.0 - EXACT_ROUNDING), distribution.mean * (1.0 + EXACT_ROUNDING)])
}

/// Theory's word on one strategy's sample.
#[derive(Default)]
pub(super) struct MeanCheck {
    pub is_unseen: bool,
    /// The mean if nothing were rounded to a chip, in money, where that has a closed form.
    pub unrounded: Option<f64>,
}

impl MeanCheck {
    pub fn new(scenario: &Scenario, race: &ChipRace, player: &Player, summary: &Summary, trials: u32) -> Self {
        // A fixed count of wins has no rare luck, and its edge changes from round to round.
        if scenario.luck != Luck::Independent || race.first_stake(player) == 0.0 {
            return Self::default();
        }
        let bets = f64::from(scenario.rounds) * f64::from(trials);
        let is_unseen = misses(summary, range_by_edge(scenario, race)) || has_rare_outcome(&scenario.bet, bets);
        let mut check = Self { is_unseen, unrounded: None };

        let limits = &scenario.limits;
        if let AnyRule::Fraction(rule) = &player.rule
            && limits.max.is_none()
            && limits.goal().is_none()
            && !limits.has_moving_stop()
        {
            let affordable = race.table.affordable.map_or(1.0, |share| share.value);
            let growth = Compounding::new(scenario, rule.share.value.min(affordable));
            let mean = race.money(race.start) * libm::exp(growth.log_mean);
            let hidden = growth.hidden_share(trials) * mean.min(f64::MAX);
            check.is_unseen |= hidden > MOST_HIDDEN * mean.max(summary.mean).min(f64::MAX);
            // Near the bankroll at which stakes stall, it is rounding that decides the mean.
            let is_clear_of_rounding = mean > race.money(CLEAR_OF_STALLING * player.floors.stalled);
            if is_clear_of_rounding && !limits.has_any() && !scenario.bet.is_in_doubt() {
                check.unrounded = Some(mean);
            }
        }
        check
    }
}

/// The mean gain is the edge times the mean total staked, less what rounding takes, so it has the edge's sign.
fn range_by_edge(scenario: &Scenario, race: &ChipRace) -> [f64; 2] {
    let bet = &scenario.bet;
    let mut range = [0.0, f64::INFINITY];
    if bet.is_in_doubt() {
        return range;
    }
    let edge = bet.edge();
    if edge >= 0.0 {
        let is_rounded = bet.outcomes.iter().any(|outcome| !outcome.net.is_whole());
        let rounded_away = if is_rounded { f64::from(scenario.rounds) } else { 0.0 };
        range[0] = race.money(race.start - rounded_away);
    }
    if edge <= 0.0 {
        range[1] = race.money(race.start);
    }
    range
}

/// Whether an outcome that matters to the mean, such as a jackpot, hardly turns up in this many bets.
fn has_rare_outcome(bet: &Bet, bets: f64) -> bool {
    let mut rare = 0.0;
    let mut all = 0.0;
    for outcome in &bet.outcomes {
        let chance = outcome.chance.to_f64();
        let weight = chance * outcome.net.to_f64().abs();
        all += weight;
        if chance * bets < FEWEST_SIGHTINGS && chance < MOST_HIDDEN {
            rare += weight;
        }
    }
    rare > MOST_HIDDEN * all
}

/// A share of the bankroll, staked again and again with no rounding.
struct Compounding {
    /// The logarithm of the mean multiple of the start.
    log_mean: f64,
    /// One for each set of chances that may be the true one.
    components: Vec<Component>,
}

/// The logarithm of the final multiple, where each result counts by how much it adds to the mean.
struct Component {
    log_weight: f64,
    centre: f64,
    spread: f64,
}

impl Compounding {
    fn new(scenario: &Scenario, share: f64) -> Self {
        let rounds = f64::from(scenario.rounds);
        let outcomes = &scenario.bet.outcomes;
        let factors: Vec<_> = outcomes.iter().map(|outcome| (1.0 + share * outcome.net.to_f64()).max(0.0)).collect();
        let mut components = Vec::new();
        if let Some(record) = scenario.bet.record {
            for (win, log_chance) in win_rates(record.shapes()) {
                components.extend(Component::new(&[win, 1.0 - win], &factors, rounds, log_chance));
            }
        } else if let Some(log) = scenario.bet.log.as_ref().filter(|log| log.classes().len() > 1) {
            for (weights, log_chance) in weightings(log, scenario.bet.edge()) {
                components.extend(Component::new(&weights, &factors, rounds, log_chance));
            }
        } else {
            let chances: Vec<_> = outcomes.iter().map(|outcome| outcome.chance.to_f64()).collect();
            components.extend(Component::new(&chances, &factors, rounds, 0.0));
        }
        let log_weights: Vec<_> = components.iter().map(|component| component.log_weight).collect();
        Self { log_mean: log_of_sum(&log_weights), components }
    }

    /// The share of the mean that comes from results so large that one of them would double a sample's total.
    fn hidden_share(&self, trials: u32) -> f64 {
        let horizon = self.log_mean + libm::log(f64::from(trials));
        let mut hidden = 0.0;
        for component in self.components.iter().filter(|component| component.spread > 0.0) {
            let beyond = 0.5 * libm::erfc((horizon - component.centre) / (component.spread * SQRT_2));
            hidden += libm::exp(component.log_weight - self.log_mean) * beyond;
        }
        hidden
    }
}

impl Component {
    /// `None` if all is sure to be lost.
    fn new(chances: &[f64], factors: &[f64], rounds: f64, log_chance: f64) -> Option<Self> {
        let mut growth = 0.0;
        let mut sum = 0.0;
        let mut sum_of_squares = 0.0;
        for (chance, factor) in chances.iter().zip(factors).filter(|(_, factor)| **factor > 0.0) {
            let log = libm::log(*factor);
            growth += chance * factor;
            sum += chance * factor * log;
            sum_of_squares += chance * factor * log * log;
        }
        if growth == 0.0 {
            return None;
        }
        let step = sum / growth;
        let variance = (sum_of_squares / growth - step * step).max(0.0);
        Some(Self {
            log_weight: log_chance + rounds * libm::log(growth),
            centre: rounds * step,
            spread: (rounds * variance).sqrt(),
        })
    }
}

/// A beta distribution on a grid: each rate, with the logarithm of its chance.
fn win_rates([wins, losses]: [f64; 2]) -> Vec<(f64, f64)> {
    let mean = wins / (wins + losses);
    let reach = RATE_REACH * (mean * (1.0 - mean) / (wins + losses + 1.0)).sqrt();
    let low = (mean - reach).max(0.0);
    let step = ((mean + reach).min(1.0) - low) / f64::from(RATES);
    let rates: Vec<_> = (0..RATES).map(|index| low + (f64::from(index) + 0.5) * step).collect();
    let log_density = |rate: &f64| (wins - 1.0) * libm::log(*rate) + (losses - 1.0) * libm::log(1.0 - rate);
    let logs: Vec<_> = rates.iter().map(log_density).collect();
    let total = log_of_sum(&logs);
    rates.into_iter().zip(logs).map(|(rate, log)| (rate, log - total)).collect()
}

/// A log's true edge on a grid: the likeliest weights that give each edge, with the logarithm of its chance.
///
/// Those weights are in proportion to count / (1 − tilt × gap), where a gap is a net less the mean. The edge's density
/// is taken as their likelihood over their variance, which for two results is the beta distribution itself.
fn weightings(log: &Log, edge: f64) -> Vec<(Vec<f64>, f64)> {
    let counts = log.shapes();
    let gaps: Vec<_> = log.classes().iter().map(|class| class.net.to_f64() - edge).collect();
    let sum_over = |weights: &[f64], figure: &dyn Fn(f64) -> f64| -> f64 {
        weights.iter().zip(&gaps).map(|(weight, gap)| weight * figure(*gap)).sum()
    };
    let reach = RATE_REACH / sum_over(&counts, &|gap| gap * gap).sqrt();
    let low = -reach.min(1.0 / gaps[gaps.len() - 1].abs());
    let step = (reach.min(1.0 / gaps[0].abs()) - low) / f64::from(EDGES);

    let mut all = Vec::new();
    let mut logs = Vec::new();
    for index in 0..EDGES {
        let tilt = low + (f64::from(index) + 0.5) * step;
        let total = sum_over(&counts, &|gap| 1.0 / (1.0 - tilt * gap));
        let weights: Vec<_> = counts.iter().zip(&gaps).map(|(count, gap)| count / (1.0 - tilt * gap) / total).collect();
        let shift = sum_over(&weights, &|gap| gap);
        let variance = sum_over(&weights, &|gap| (gap - shift) * (gap - shift));
        let shift_by_tilt = sum_over(&weights, &|gap| (gap - shift) * gap / (1.0 - tilt * gap));
        let likelihood: f64 = counts.iter().zip(&weights).map(|(count, weight)| count * libm::log(*weight)).sum();
        logs.push(likelihood + libm::log(shift_by_tilt / variance));
        all.push(weights);
    }
    let total = log_of_sum(&logs);
    all.into_iter().zip(logs).map(|(weights, log)| (weights, log - total)).collect()
}

/// The logarithm of a sum, from those of its terms, which may be far beyond a float.
fn log_of_sum(logs: &[f64]) -> f64 {
    let largest = logs.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    largest + libm::log(logs.iter().map(|log| libm::exp(log - largest)).sum())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In a Pólya urn, r × the r-th coefficient of Π (1 − factor × z)^−count follows from those before it.
    fn urn_mean(log: &Log, share: f64, rounds: usize) -> f64 {
        let power_sum = |power: usize| -> f64 {
            let factor = |net: f64| (1.0 + share * net).powi(power as i32);
            log.classes().iter().map(|class| f64::from(class.count) * factor(class.net.to_f64())).sum()
        };
        let mut coefficients = vec![1.0];
        let mut orders = 1.0;
        for round in 1..=rounds {
            let sum: f64 = (1..=round).map(|power| power_sum(power) * coefficients[round - power]).sum();
            coefficients.push(sum / round as f64);
            orders *= (f64::from(log.count()) + round as f64 - 1.0) / round as f64;
        }
        coefficients[rounds] / orders
    }

    #[test]
    fn a_logs_grid_of_edges_gives_nearly_the_urns_mean_growth() {
        for log in ["55:1,45:-1", "5:6,20:2,15:0.5,8:0,70:-1,2:-2"] {
            let scenario = Scenario::from_query(&format!("log={log}&rounds=200"));
            let exact = urn_mean(Log::of(&scenario.bet).unwrap(), 0.1, 200).ln();
            let error = (Compounding::new(&scenario, 0.1).log_mean - exact).abs();
            let without_doubt = Compounding::new(&scenario.without_doubt().unwrap(), 0.1).log_mean;
            assert!(error < 0.1 * (exact - without_doubt), "{log}: {error} in {exact}, against {without_doubt}");
        }
    }
}
