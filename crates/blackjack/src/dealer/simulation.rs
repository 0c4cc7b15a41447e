//! Deals the dealer's hand many times over, and counts how it ends.

use std::array;
use std::convert::Infallible;
use std::ops::Range;

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::plan::Plan;
use edgewise_core::stats::Share;
use serde::{Deserialize, Serialize};

use crate::cards::{BEST_TOTAL, RANKS, Total};
use crate::settlement::{DealerHand, ENDINGS, NATURAL};
use crate::simulate::{Automaton, CardByCard, Simulation, Transition};
use crate::{ByRank, Rank, Rules};

const BLOCKS_A_CHUNK: u32 = 32;

/// How many hands ended in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SimulatedFinals([u32; ENDINGS]);

impl SimulatedFinals {
    /// The hands that went over 21, out of all of these.
    pub fn bust(&self) -> Share {
        self.share(usize::from(BEST_TOTAL) + 1..NATURAL)
    }

    /// The share of the hands that ended on this total, or as [`NATURAL`].
    pub(super) fn ending(&self, ending: usize) -> f64 {
        self.share(ending..ending + 1).value()
    }

    fn share(&self, endings: Range<usize>) -> Share {
        Share { hits: self.0[endings].iter().sum(), trials: self.0.iter().sum() }
    }

    fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, count)| *sum += count);
    }
}

/// How the dealer's hands so far have ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SimulatedDealer {
    /// How many have been dealt.
    pub trials: u32,
    /// The hands that began with each card.
    pub upcards: ByRank<SimulatedFinals>,
    /// All of them together.
    pub overall: SimulatedFinals,
}

/// The dealer's hand with no player. A result is an up-card and an ending.
struct DealerAlone(Rules);

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Spot {
    #[default]
    Start,
    Showing(Rank),
    Drawing {
        up: Rank,
        total: Total,
    },
}

impl CardByCard for DealerAlone {
    type Spot = Spot;
    type Detour = Infallible;

    const RESULTS: usize = RANKS * ENDINGS;

    fn after(&self, spot: Spot, card: Rank) -> Transition<Spot, Infallible> {
        let step = |up: Rank, dealer| match dealer {
            DealerHand::Draws(total) => Transition::Next(Spot::Drawing { up, total }),
            DealerHand::Ends(ending) => Transition::Result(up.index() * ENDINGS + ending),
        };
        match spot {
            Spot::Start => Transition::Next(Spot::Showing(card)),
            Spot::Showing(up) => step(up, DealerHand::new(&self.0, up, card)),
            Spot::Drawing { up, total } => step(up, DealerHand::holding(&self.0, total.with(card))),
        }
    }

    fn play_out(&self, detour: Infallible, _: impl FnMut() -> Rank) -> usize {
        match detour {}
    }
}

/// Deals some of the hands.
#[derive(Serialize, Deserialize)]
pub struct DealerChunk {
    simulation: Simulation,
    hands: Range<u32>,
}

impl Work for DealerChunk {
    type Part = [SimulatedFinals; RANKS];

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> Self::Part {
        let counts = self.simulation.deal(self.hands, &Automaton::new(DealerAlone(self.simulation.rules)));
        let (by_upcard, _) = counts.as_chunks();
        array::from_fn(|up| SimulatedFinals(by_upcard[up]))
    }
}

/// The plan for a [`SimulatedDealer`].
pub struct DealerSimulation {
    simulation: Simulation,
    so_far: SimulatedDealer,
}

impl Plan for DealerSimulation {
    type Input = Simulation;
    type Task = DealerChunk;
    type Report = SimulatedDealer;

    fn new(simulation: Simulation) -> Self {
        Self { simulation, so_far: SimulatedDealer::default() }
    }

    fn task(&self, index: u64) -> Option<DealerChunk> {
        Some(DealerChunk { simulation: self.simulation, hands: self.simulation.chunks(BLOCKS_A_CHUNK).get(index)? })
    }

    fn absorb(&mut self, counts: [SimulatedFinals; RANKS]) {
        for (sum, counts) in self.so_far.upcards.0.iter_mut().zip(&counts) {
            sum.add(counts);
            self.so_far.overall.add(counts);
        }
        self.so_far.trials = self.so_far.overall.bust().trials;
    }

    fn report(&self) -> Option<SimulatedDealer> {
        (self.so_far.trials > 0).then(|| self.so_far.clone())
    }

    fn trials(&self) -> Option<u32> {
        Some(self.simulation.trials)
    }

    fn progress(&self) -> f64 {
        f64::from(self.so_far.trials) / f64::from(self.simulation.trials)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simulate::plain;

    #[test]
    fn the_table_counts_what_dealing_hand_by_hand_does() {
        for (simulation, hands) in plain::cases(24) {
            let rules = &simulation.rules;
            let mut expected = [SimulatedFinals::default(); RANKS];
            simulation.deal_plainly(hands.clone(), |draw| {
                let [up, hole] = [draw(), draw()];
                expected[up.index()].0[DealerHand::new(rules, up, hole).finish(rules, draw)] += 1;
            });
            assert_eq!(DealerChunk { simulation, hands }.run(&mut Cache::default()), expected, "{rules:?}");
        }
    }
}
