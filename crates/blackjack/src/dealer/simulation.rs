//! Deals the dealer's hand many times over, and counts how it ends.

use std::convert::Infallible;
use std::ops::Range;

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::plan::Plan;
use edgewise_core::stats::Share;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::tables::name_endings;
use super::{ENDINGS, NATURAL};
use crate::cards::{BEST_TOTAL, RANKS, Total};
use crate::simulate::automaton::{Automaton, Game, Step};
use crate::simulate::deck::Dealer;
use crate::{ByRank, Rank, Rules, Simulation};

const BLOCKS_A_CHUNK: u32 = 32;

/// How many hands ended in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SimulatedFinals([u32; ENDINGS]);

impl SimulatedFinals {
    pub fn bust(&self) -> Share {
        self.share(usize::from(BEST_TOTAL) + 1..NATURAL)
    }

    fn share(&self, endings: Range<usize>) -> Share {
        Share { hits: self.0[endings].iter().sum(), trials: self.0.iter().sum() }
    }

    fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, count)| *sum += count);
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SimulatedDealer {
    pub trials: u32,
    pub upcards: ByRank<SimulatedFinals>,
    pub overall: SimulatedFinals,
}

impl SimulatedDealer {
    /// As an export has it, with each final total under its own name.
    pub fn export(&self, simulation: &Simulation) -> Value {
        let named = |finals: SimulatedFinals| {
            let (bust, chance) = (finals.bust(), |ending: usize| finals.share(ending..ending + 1).value());
            (bust.trials > 0).then(|| {
                let totals = simulation.rules.stand..=BEST_TOTAL;
                let mut named = name_endings(totals, |total| chance(total.into()), chance(NATURAL), bust.value());
                named["bust_error"] = bust.error().into();
                named
            })
        };
        json!({ "trials": self.trials, "upcards": ByRank(self.upcards.0.map(named)), "overall": named(self.overall) })
    }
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

impl Game for DealerAlone {
    type Spot = Spot;
    type Detour = Infallible;

    const RESULTS: usize = RANKS * ENDINGS;

    fn after(&self, spot: Spot, card: Rank) -> Step<Spot, Infallible> {
        let step = |up: Rank, dealer| match dealer {
            Dealer::Draws(total) => Step::Next(Spot::Drawing { up, total }),
            Dealer::Ends(ending) => Step::Result(up.index() * ENDINGS + ending),
        };
        match spot {
            Spot::Start => Step::Next(Spot::Showing(card)),
            Spot::Showing(up) => step(up, Dealer::new(&self.0, up, card)),
            Spot::Drawing { up, total } => step(up, Dealer::holding(&self.0, total.with(card))),
        }
    }

    fn play_out(&self, detour: Infallible, _: impl FnMut() -> Rank) -> usize {
        match detour {}
    }
}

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
        std::array::from_fn(|up| SimulatedFinals(by_upcard[up]))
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
    use crate::simulate::deck::plain;

    #[test]
    fn the_table_counts_what_dealing_hand_by_hand_does() {
        for (simulation, hands) in plain::cases(24) {
            let rules = &simulation.rules;
            let mut expected = [SimulatedFinals::default(); RANKS];
            simulation.deal_plainly(hands.clone(), |draw| {
                let [up, hole] = [draw(), draw()];
                expected[up.index()].0[Dealer::new(rules, up, hole).finish(rules, draw)] += 1;
            });
            assert_eq!(DealerChunk { simulation, hands }.run(&mut Cache::default()), expected, "{rules:?}");
        }
    }
}
