//! Deals whole rounds, plays them by the computed strategy, and counts their results.

use std::array;
use std::ops::Range;

use edgewise_core::job::{Cache, Key, Placement, Work, WorkerKind};
use edgewise_core::plan::Plan;
use edgewise_core::stats::{Estimate, Share};
use serde::{Deserialize, Serialize};

use super::best_play::{BestPlay, MOST_UNITS};
use crate::simulate::{Automaton, CardByCard, Simulation};

const BLOCKS_A_CHUNK: u32 = 16;

type ResultCounts = [u32; BestPlay::RESULTS];

/// Deals some of the rounds.
#[derive(Serialize, Deserialize)]
pub struct RoundChunk {
    simulation: Simulation,
    rounds: Range<u32>,
}

impl RoundChunk {
    fn key(&self) -> Key {
        Key::of::<Automaton<BestPlay>>(&self.simulation.rules)
    }
}

impl Work for RoundChunk {
    type Part = ResultCounts;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, cache: &mut Cache) -> ResultCounts {
        let automaton =
            cache.take(&self.key()).unwrap_or_else(|| Automaton::new(BestPlay::new(&self.simulation.rules)));
        let counts = self.simulation.deal(self.rounds.clone(), &automaton);
        cache.keep(self.key(), automaton);
        array::from_fn(|result| counts[result])
    }

    fn placement(&self) -> Placement {
        Placement::Prefers(self.key())
    }
}

/// How the rounds so far came out, per unit first bet.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SimulatedRounds {
    /// How many have been dealt.
    pub trials: u32,
    /// Their mean result.
    pub ev: f64,
    /// The 95% error of `ev`.
    pub error: Option<f64>,
    /// The standard deviation of one round's result.
    pub sd: f64,
    /// The 95% error of `sd`, from the fourth moment.
    pub sd_error: Option<f64>,
    /// Each net result that occurred, lowest first, with how often.
    pub results: Vec<(f64, Share)>,
}

/// The plan for [`SimulatedRounds`].
pub struct RoundSimulation {
    simulation: Simulation,
    counts: ResultCounts,
}

impl Plan for RoundSimulation {
    type Input = Simulation;
    type Task = RoundChunk;
    type Report = SimulatedRounds;

    fn new(simulation: Simulation) -> Self {
        Self { simulation, counts: ResultCounts::default() }
    }

    fn task(&self, index: u64) -> Option<RoundChunk> {
        Some(RoundChunk { simulation: self.simulation, rounds: self.simulation.chunks(BLOCKS_A_CHUNK).get(index)? })
    }

    fn absorb(&mut self, counts: ResultCounts) {
        self.counts.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
    }

    fn report(&self) -> Option<SimulatedRounds> {
        let trials = Some(self.counts.iter().sum()).filter(|trials| *trials > 0)?;
        let nets = (-MOST_UNITS..=MOST_UNITS).map(f64::from).chain([-0.5, self.simulation.rules.natural.to_f64()]);
        let mut results: Vec<(f64, Share)> = Vec::new();
        for (net, hits) in nets.zip(self.counts).filter(|(_, hits)| *hits > 0) {
            match results.binary_search_by(|(listed, _)| listed.total_cmp(&net)) {
                // A natural that pays a whole number shares its result with other wins.
                Ok(place) => results[place].1.hits += hits,
                Err(place) => results.insert(place, (net, Share { hits, trials })),
            }
        }

        let ev: f64 = results.iter().map(|(net, share)| net * share.value()).sum();
        let moment = |power| results.iter().map(|(net, share)| libm::pow(net - ev, power) * share.value()).sum::<f64>();
        let (variance, fourth) = (moment(2.0), moment(4.0));
        let sd = (variance * f64::from(trials) / f64::from((trials - 1).max(1))).sqrt();
        // The variance is a mean of squares, and its root moves by half as much in proportion.
        let variance_error = Estimate::of_mean(variance, (fourth - variance * variance).max(0.0).sqrt(), trials).error;
        let sd_error = variance_error.map(|error| if sd > 0.0 { error / (2.0 * sd) } else { 0.0 });
        Some(SimulatedRounds { trials, ev, error: Estimate::of_mean(ev, sd, trials).error, sd, sd_error, results })
    }

    fn trials(&self) -> Option<u32> {
        Some(self.simulation.trials)
    }

    fn progress(&self) -> f64 {
        f64::from(self.counts.iter().sum::<u32>()) / f64::from(self.simulation.trials)
    }

    /// Even the first chunk solves the whole game, which is too slow to follow a slider.
    fn preview_tasks(&self) -> u64 {
        0
    }
}
