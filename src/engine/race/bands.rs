//! The plan for the spread of the bankroll over time. It keeps whole paths, so it takes the first trials only.

use serde::{Deserialize, Serialize};

use super::Scenario;
use super::dice::{Odds, TILE};
use super::game::Game;
use super::kernel::Tile;
use super::standings::trials_within;
use crate::job::{Cache, Work};
use crate::plan::Plan;
use crate::stats::Lattice;

/// The quantiles at each checkpoint: the median, and bands that hold 50% and 90% of the trials.
pub const BAND_SHARES: [f64; 5] = [0.05, 0.25, 0.5, 0.75, 0.95];

const MOST_CHECKPOINTS: u32 = 100;
const MOST_TRIALS: u32 = 4096;
/// Sorting at the checkpoints costs a trial about as much as this many bets.
const SORTING_COST: u32 = 2000;
const PREVIEW_BETS: u32 = 5_000_000;
const BETS_A_STRATEGY: u32 = 250_000_000;

/// Evenly spread rounds from 0 to `rounds`: all of them, if there are no more than `most`.
pub(super) fn checkpoints(rounds: u32, most: u32) -> Vec<u32> {
    let count = rounds.min(most);
    (0..=count).map(|index| (u64::from(index) * u64::from(rounds) / u64::from(count)) as u32).collect()
}

type Band = Vec<[f64; BAND_SHARES.len()]>;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BandsReport {
    /// How many of the first trials the quantiles come from.
    pub trials: u32,
    pub rounds: Vec<u32>,
    /// For each strategy and each of `rounds`, the bankroll at [`BAND_SHARES`].
    pub quantiles: Vec<Band>,
}

/// Finds the bands of a scenario's strategies, over all of its trials.
#[derive(Serialize, Deserialize)]
pub struct BandsTask(Scenario);

impl Work for BandsTask {
    type Part = Vec<Band>;

    fn run(self, cache: &mut Cache) -> Vec<Band> {
        let Self(scenario) = &self;
        let (game, odds) = (Game::new(scenario), Odds::new(scenario));
        let rounds = checkpoints(scenario.rounds, MOST_CHECKPOINTS);
        let mut samples = vec![vec![Vec::with_capacity(scenario.trials as usize); rounds.len()]; game.players.len()];
        for first in (0..scenario.trials).step_by(TILE) {
            let mut tile = Tile::new(&game, odds.dice(first, cache));
            let wanted = TILE.min((scenario.trials - first) as usize);
            for (index, round) in rounds.iter().enumerate() {
                tile.play(round - rounds[index.saturating_sub(1)]);
                for (samples, seats) in samples.iter_mut().zip(&tile.seats) {
                    samples[index].extend(seats[..wanted].iter().map(|seat| seat.bankroll));
                }
            }
        }

        // In a short race the steps are the picture, and a value between them would mislead.
        let is_smoothed = scenario.rounds > MOST_CHECKPOINTS / 2;
        let band = |(player, samples): (_, Vec<Vec<f64>>)| {
            let lattice = if is_smoothed { game.lattice(player) } else { Lattice::default() };
            let quantiles = |mut sample: Vec<f64>| {
                sample.sort_unstable_by_key(|chips| chips.to_bits());
                BAND_SHARES.map(|share| game.money(lattice.quantile(&sample, share)))
            };
            samples.into_iter().map(quantiles).collect()
        };
        game.players.iter().zip(samples).map(band).collect()
    }
}

/// A rough picture of every strategy first, then a fine one of each.
pub struct Bands {
    scenario: Scenario,
    preview_trials: u32,
    full_trials: u32,
    preview: Option<Vec<Band>>,
    full: Vec<Band>,
}

impl Plan for Bands {
    type Input = Scenario;
    type Task = BandsTask;
    type Report = BandsReport;

    fn new(scenario: Scenario) -> Self {
        let within = |bets, strategies| {
            trials_within(bets, scenario.rounds + SORTING_COST, strategies).min(MOST_TRIALS).min(scenario.trials)
        };
        let (preview_trials, full_trials) = (within(PREVIEW_BETS, scenario.effort()), within(BETS_A_STRATEGY, 1));
        Self { scenario, preview_trials, full_trials, preview: None, full: Vec::new() }
    }

    fn task(&self, index: u64) -> Option<BandsTask> {
        let Some(strategy) = index.checked_sub(1) else {
            return Some(BandsTask(Scenario { trials: self.preview_trials, ..self.scenario.clone() }));
        };
        let strategy =
            self.scenario.strategies.get(strategy as usize).filter(|_| self.full_trials > self.preview_trials)?;
        Some(BandsTask(Scenario {
            trials: self.full_trials,
            strategies: vec![strategy.clone()],
            ..self.scenario.clone()
        }))
    }

    fn absorb(&mut self, bands: Vec<Band>) {
        match self.preview {
            None => self.preview = Some(bands),
            Some(_) => self.full.extend(bands),
        }
    }

    fn report(&self) -> Option<BandsReport> {
        let (trials, quantiles) = match self.preview.as_ref()? {
            preview if self.full.len() < preview.len() => (self.preview_trials, preview.clone()),
            _ => (self.full_trials, self.full.clone()),
        };
        let rounds = checkpoints(self.scenario.rounds, MOST_CHECKPOINTS);
        Some(BandsReport { trials, rounds, quantiles })
    }

    fn progress(&self) -> f64 {
        self.full.len() as f64 / self.scenario.strategies.len() as f64
    }
}
