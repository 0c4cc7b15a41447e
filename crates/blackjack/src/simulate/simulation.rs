//! Real cards, for the simulations that check the analysis.
//!
//! Rounds go in blocks of 65,536. Block b of seed s has its own xoshiro128++, seeded from s × 2^32 + b, and starts from
//! a sorted shoe. Each card takes one 32-bit draw. Links depend on every detail here.

use std::ops::Range;

use edgewise_core::builder::Invalid;
use edgewise_core::generators::Generators;
use edgewise_core::link::{Field, Reader};
use edgewise_core::plan::Chunks;
use serde::{Deserialize, Serialize};

use super::automaton::{Automaton, CardByCard};
use super::blocks::{Blocks, LANES};
use crate::cards::RANKS;
use crate::{Problem, Rules, fields};

pub(super) const BLOCK: u32 = 1 << 16;

/// So many rounds under some rules, each from a full shoe.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Simulation {
    pub(crate) rules: Rules,
    pub(crate) trials: u32,
    pub(crate) seed: u32,
}

impl Simulation {
    /// Refuses trials outside 1 to a billion.
    pub fn new(rules: Rules, trials: u32, seed: u32) -> Result<Self, Invalid<Problem>> {
        // A link's 0 asks for no simulation at all.
        let field = Field::count(fields::TRIALS.key, [1, fields::TRIALS.max.numerator()], 1);
        Invalid::unless_in_range(&field, trials)?;
        Ok(Self { rules, trials, seed })
    }

    /// `None` if the link asks for no trials, or its rules were refused.
    pub(crate) fn read(reader: &mut Reader<'_>, rules: Option<&Rules>) -> Option<Self> {
        let trials = reader.whole(&fields::TRIALS);
        let seed = reader.whole(&fields::SEED);
        (trials > 0).then_some(Self { rules: *rules?, trials, seed })
    }

    /// The game that is dealt.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn chunks(&self, blocks_each: u32) -> Chunks {
        Chunks { first: BLOCK, full: blocks_each * BLOCK, trials: self.trials }
    }

    /// How many of these rounds come to each result. They start at the start of a block.
    pub(crate) fn deal<G: CardByCard>(&self, rounds: Range<u32>, automaton: &Automaton<G>) -> Vec<u32> {
        let mut visits = vec![0; automaton.table().len() / RANKS];
        for first in rounds.clone().step_by(LANES * BLOCK as usize) {
            let starts = (first..rounds.end).step_by(BLOCK as usize).take(LANES);
            let lengths: Vec<_> = starts.map(|start| BLOCK.min(rounds.end - start)).collect();
            let generators = Generators::new(self.seed, first / BLOCK);
            let shoe = self.rules.shoe.sorted();
            if self.rules.shoe.is_infinite {
                Blocks::<G, true>::new(automaton, generators, &shoe, &lengths).deal(&mut visits);
            } else {
                Blocks::<G, false>::new(automaton, generators, &shoe, &lengths).deal(&mut visits);
            }
        }
        visits.truncate(G::RESULTS);
        visits
    }
}
