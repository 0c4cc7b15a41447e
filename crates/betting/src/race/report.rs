//! A race's results as plain data, in money. The JSON export is this, field for field.

use edgewise_core::contest::{Score, Summary, Tallies, Tally};
use edgewise_core::export::as_text;
use edgewise_core::stats::{EDGE_DIGITS, Estimate, Histogram, Lattice, Pictures, Share};
use serde::{Serialize, Serializer};

use super::chip_race::ChipRace;
use super::chips::OFF_THE_SCALE;
use super::endings::Endings;
use super::simulate::standings::Counted;
use super::true_mean::{self, MeanCheck};
use super::{Entry, ExactDistribution, Exactness, Luck, Scenario, Strategy};

/// A chance from here up is worth a word.
pub(super) const NOTABLE: f64 = 0.01;
/// Rounding that moves the edge by a tenth of a point is worth a word.
const VISIBLE_EDGE_SHIFT: f64 = 0.001;
/// With this variance in the number of wins, no one number holds more than an eighth of the trials.
const FINE_LATTICE_VARIANCE: f64 = 12.0;
const FEWEST_TRIALS_TO_SMOOTH: u32 = 100;

/// The report of [`Standings`](super::Standings). Amounts are in money.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// The mean result for each unit staked.
    pub edge: f64,
    /// The win rate with no edge, for a bet that is simply won or lost.
    pub break_even: Option<f64>,
    /// The Kelly stake as a share of the bankroll.
    pub kelly: f64,
    /// Given a record or a log, the chance that the true chances give no edge.
    pub no_edge: Option<f64>,
    /// The trials finished so far.
    pub trials: u32,
    /// In the scenario's order.
    pub strategies: Vec<StrategyReport>,
    /// How often the row's strategy ended above the column's.
    pub head_to_head: Vec<Vec<Share>>,
    /// The final bankrolls, in bins that all strategies share.
    pub histogram: Histogram,
    /// The same, shaped for drawing.
    #[serde(skip)]
    pub pictures: Pictures,
}

/// How one strategy did.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StrategyReport {
    /// Exported as a link spells it.
    #[serde(serialize_with = "as_text")]
    pub strategy: Strategy,
    /// What it places in the first round, within the limits.
    pub first_stake: f64,
    /// The edge on the first stake once its results are rounded down to a chip, where that visibly differs.
    pub rounded_edge: Option<f64>,
    /// What the trials show.
    pub simulated: Simulated,
    /// Set by [`Report::add_laws`], where the exact engine found it.
    #[serde(serialize_with = "flattened")]
    pub exact: Option<ExactDistribution>,
    /// Whether the exact engine gave up, as it does at once on a log of more than two different results.
    pub past_budget: bool,
    /// The stakes on the typed results.
    pub stakes: Option<Vec<f64>>,
    /// For a share of the bankroll with no limits, the mean if nothing were rounded to a chip.
    #[serde(skip)]
    pub unrounded_mean: Option<f64>,
}

/// One strategy's trials.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Simulated {
    /// Of the final bankrolls.
    #[serde(flatten)]
    pub summary: Summary,
    /// The share of the trials that ended in each way.
    #[serde(flatten)]
    pub endings: Endings<Share>,
    /// The 95% error of each of those shares.
    pub ending_errors: Endings<f64>,
    /// The mean number of rounds played, at a table with limits or a bet with many outcomes.
    pub rounds: Option<Estimate>,
}

/// An export names an exact figure as it names the simulated one.
fn flattened<S: Serializer>(distribution: &Option<ExactDistribution>, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Flat {
        mean: f64,
        sd: f64,
        q25: f64,
        median: f64,
        q75: f64,
        #[serde(flatten)]
        endings: Endings<f64>,
        rounds: f64,
        dropped: f64,
    }
    let flat = |&ExactDistribution { mean, sd, quartiles: [q25, median, q75], endings, rounds, dropped }| Flat {
        mean,
        sd,
        q25,
        median,
        q75,
        endings,
        rounds,
        dropped,
    };
    distribution.as_ref().map(flat).serialize(serializer)
}

impl StrategyReport {
    /// The best known chance of each ending.
    pub(super) fn chances(&self) -> Endings<Score> {
        match &self.exact {
            Some(distribution) => distribution.endings.map(|chance| Score::within(chance, distribution.dropped)),
            None => self.simulated.endings.map(Score::from),
        }
    }

    /// The best known median.
    pub(super) fn median(&self) -> Score {
        match &self.exact {
            Some(distribution) => Score::exact(distribution.quartiles[1]),
            None => self.simulated.summary.median_estimate().into(),
        }
    }
}

impl Report {
    pub(super) fn new(scenario: &Scenario, tallies: Tallies<'_, Counted>) -> Self {
        let race = ChipRace::new(scenario);
        let money = |chips| race.money(chips);
        let mut strategies = Vec::new();
        let mut samples = Vec::new();
        let mut drawn = Vec::new();
        let is_smooth = has_fine_lattice(scenario) && tallies.trials >= FEWEST_TRIALS_TO_SMOOTH;
        for (index, tally) in tallies.strategies.iter().enumerate() {
            let player = &race.players[index];
            let mut simulated = simulated(&race, tally);
            let mean = MeanCheck::new(scenario, &race, player, &simulated.summary, tallies.trials);
            simulated.summary.heavy_tailed |= mean.is_unseen;
            strategies.push(StrategyReport {
                strategy: scenario.strategies[index].clone(),
                first_stake: money(tally.counts.first_stake),
                rounded_edge: rounded_edge(scenario, &race, tally.counts.first_stake),
                simulated,
                exact: None,
                past_budget: false,
                stakes: None,
                unrounded_mean: mean.unrounded,
            });
            samples.push((&tally.sample.finals, race.lattice(player)));
            drawn.push((&tally.sample.finals, if is_smooth { race.lattice(player) } else { Lattice::default() }));
        }
        let bet = &scenario.bet;
        let histogram = Histogram::new(&samples, race.table.solvent, race.start, &money);
        let mut pictured = histogram.clone();
        close_in(&mut pictured.linear.edges, scenario.bankroll.to_f64(), &strategies);
        Self {
            edge: bet.edge(),
            break_even: bet.break_even(),
            kelly: bet.kelly(),
            no_edge: bet.chance_of_no_edge(),
            trials: tallies.trials,
            strategies,
            head_to_head: tallies.head_to_head,
            pictures: Pictures::new(&pictured, &drawn, race.table.solvent, money(1.0)),
            histogram,
        }
    }

    /// Takes in what the exact engine has found for the same scenario.
    pub fn add_laws(&mut self, laws: &[Exactness]) {
        for (entry, exactness) in self.strategies.iter_mut().zip(laws) {
            entry.past_budget = *exactness == Exactness::PastBudget;
            if let Exactness::Known(distribution) = exactness {
                let summary = &mut entry.simulated.summary;
                summary.heavy_tailed |= true_mean::misses_exact_mean(summary, distribution);
                entry.exact = Some(distribution.clone());
            }
        }
    }

    /// The indices of the strategies for which this holds.
    pub(super) fn those(&self, holds: impl Fn(usize, &StrategyReport) -> bool) -> Vec<usize> {
        (0..self.strategies.len()).filter(|index| holds(*index, &self.strategies[*index])).collect()
    }

    /// Takes in the ledgers of the typed results.
    pub(super) fn add_stakes(&mut self, ledgers: &[Vec<Entry>]) {
        for (entry, ledger) in self.strategies.iter_mut().zip(ledgers) {
            entry.stakes = Some(ledger.iter().map(|bet| bet.stake).collect());
        }
    }
}

/// Whether an amount of money is the top of the scale, where a bankroll is held, as nearly as a binned sample tells.
pub fn is_off_the_scale(scenario: &Scenario, money: f64) -> bool {
    money / scenario.chip.to_f64() >= 0.5 * OFF_THE_SCALE
}

/// Where no trial ends with less than half of the best, as between a stop and a target, bins from 0 would mostly be empty.
fn close_in(edges: &mut [f64], start: f64, strategies: &[StrategyReport]) {
    let ends = strategies.iter().map(|entry| &entry.simulated.summary);
    let [low, high] = ends.fold([start; 2], |[low, high], ends| [ends.min.min(low), ends.max.max(high)]);
    if low < high / 2.0 {
        return;
    }
    // The first bin and the last are open, and stay empty. Every edge keeps its value when it is shortened.
    let bins = (edges.len() - 1) as f64;
    let last_digit = libm::pow(10.0, libm::log10(1.1 * high).floor() + 1.0 - f64::from(EDGE_DIGITS));
    let step = last_digit * ((high - low) / (bins - 4.0) / last_digit).ceil().max(1.0);
    let first = (low.midpoint(high) / step - bins / 2.0).round();
    for (place, edge) in (0..).zip(edges) {
        *edge = step * (first + f64::from(place));
    }
}

/// Whether results spread over so many numbers of wins that a picture should show their shape, and not each of them.
fn has_fine_lattice(scenario: &Scenario) -> bool {
    let win = scenario.bet.outcomes[0].chance.to_f64();
    let variance = f64::from(scenario.rounds) * win * (1.0 - win);
    let limits = &scenario.limits;
    let can_end_early = limits.goal().is_some() || limits.stop.is_some() || limits.has_moving_stop();
    scenario.luck == Luck::Independent && !can_end_early && variance >= FINE_LATTICE_VARIANCE
}

fn simulated(race: &ChipRace, tally: &Tally<Counted>) -> Simulated {
    let trials = tally.sample.count();
    let endings = tally.counts.endings.map(|hits| Share { hits, trials });
    Simulated {
        summary: tally.sample.summary(OFF_THE_SCALE, &|chips| race.money(chips)),
        endings,
        ending_errors: endings.map(Share::error),
        rounds: (!race.is_open).then(|| tally.measure.mean_estimate()),
    }
}

pub(super) fn rounded_edge(scenario: &Scenario, race: &ChipRace, stake: f64) -> Option<f64> {
    let stake = Some(stake).filter(|stake| *stake > 0.0)?;
    let outcomes = scenario.bet.outcomes.iter().zip(&race.payouts.rolls);
    let edge = outcomes
        .map(|(outcome, roll)| outcome.chance.to_f64() * race.payouts.exact(stake, (*roll).into()) / stake)
        .sum();
    Some(edge).filter(|edge| scenario.bet.edge() - edge >= VISIBLE_EDGE_SHIFT)
}
