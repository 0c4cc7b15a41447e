//! A sum whose terms have one factor for each rank, taken a rank at a time from the tens down.
//!
//! Each stage merges the terms that differ only in its rank, so it leaves fewer, and what it leaves depends only on the
//! ranks summed so far. For a shoe that differs from the one before only in its aces and twos, only the last and
//! smallest stages are done again.

use std::{array, mem};

use wide::f64x2;

use super::finals::Factors;
use crate::cards::{Cards, RANKS, Rank};

/// So many sums are taken side by side. A dealer who stands on 17 tells no more of the player's totals apart.
pub(super) const LANES: usize = 6;
/// One rank is left to the caller.
const STAGES: usize = RANKS - 1;

type Lanes = [f64x2; LANES / 2];

/// Values to be multiplied by the ways to draw some cards.
pub(super) struct Term {
    pub drawn: Cards,
    pub values: [f64; LANES],
}

/// What tells apart the terms that the stages leave.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rest {
    /// How many cards of the rank that was left are drawn.
    pub count: u8,
    /// How many cards are drawn in all.
    pub len: u8,
}

pub(super) struct StagedSum {
    terms: Vec<Lanes>,
    stages: [Stage; STAGES],
    /// One for each sum of the last stage.
    rests: Vec<Rest>,
    /// The cards that the stages' sums are for.
    gone: Option<Cards>,
}

/// Multiplies each term by one rank's factor, and adds up runs of them to make the terms of the next stage.
struct Stage {
    rank: Rank,
    addends: Vec<Addend>,
    sums: Vec<Lanes>,
}

/// What a stage does with one term.
struct Addend {
    /// How many cards of the stage's rank are drawn.
    count: u8,
    ends_a_run: bool,
}

/// A term's cards as one number, with a digit for each stage from the lowest digit up, and then for its [`Rest`]. So
/// sorted, the terms that a stage merges are neighbours.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Digits(u64);

impl Digits {
    const BITS: u32 = 5;

    fn new(drawn: &Cards, ranks: &[Rank; STAGES], left: Rank) -> Self {
        let counts = ranks.iter().chain([&left]).map(|rank| drawn.0[rank.index()]);
        Self(counts.rfold(drawn.len().into(), |higher, count| higher << Self::BITS | u64::from(count)))
    }

    fn lowest(self) -> u8 {
        (self.0 % (1 << Self::BITS)) as u8
    }

    fn higher(self) -> Self {
        Self(self.0 >> Self::BITS)
    }
}

impl StagedSum {
    /// Sums over every rank but `left`.
    pub fn new(terms: &[Term], left: Rank) -> Self {
        let mut others = Rank::ALL.into_iter().rev().filter(|rank| *rank != left);
        let ranks = array::from_fn(|_| others.next().unwrap_or(left));
        let mut sorted: Vec<_> = terms.iter().map(|term| (Digits::new(&term.drawn, &ranks, left), term)).collect();
        sorted.sort_unstable_by_key(|(digits, _)| *digits);

        let terms = sorted.iter().map(|(_, term)| bytemuck::cast(term.values)).collect();
        let mut digits = sorted.iter().map(|(digits, _)| *digits).collect();
        let stages = ranks.map(|rank| Stage::new(rank, &mut digits));
        let rests = digits.iter().map(|rest| Rest { count: rest.lowest(), len: rest.higher().lowest() }).collect();
        Self { terms, stages, rests, gone: None }
    }

    /// The terms that are left once `gone` is out of the shoe. `ways` is by rank, then by how many of it are gone.
    pub fn after(
        &mut self,
        gone: &Cards,
        ways: &[Vec<Factors>; RANKS],
    ) -> impl Iterator<Item = (&Rest, &[f64; LANES])> {
        let before = self.gone.replace(*gone);
        let mut is_stale = false;
        let mut terms = &self.terms;
        for stage in &mut self.stages {
            let rank = stage.rank.index();
            is_stale |= before.is_none_or(|before| before.0[rank] != gone.0[rank]);
            if is_stale {
                stage.add_up(terms, &ways[rank][usize::from(gone.0[rank])]);
            }
            terms = &stage.sums;
        }
        self.rests.iter().zip(bytemuck::cast_slice(terms))
    }
}

impl Stage {
    /// Takes the lowest digit off each term, and leaves those of the next stage's terms.
    fn new(rank: Rank, terms: &mut Vec<Digits>) -> Self {
        let addend = |(index, term): (usize, &Digits)| Addend {
            count: term.lowest(),
            ends_a_run: terms.get(index + 1).is_none_or(|next| next.higher() != term.higher()),
        };
        let addends = terms.iter().enumerate().map(addend).collect();
        for term in terms.iter_mut() {
            *term = term.higher();
        }
        terms.dedup();
        Self { rank, addends, sums: vec![Lanes::default(); terms.len()] }
    }

    fn add_up(&mut self, terms: &[Lanes], factors: &Factors) {
        let mut sums = self.sums.iter_mut();
        let mut total = Lanes::default();
        for (term, addend) in terms.iter().zip(&self.addends) {
            let factor = f64x2::splat(factors[usize::from(addend.count) % factors.len()]);
            total = array::from_fn(|pair| total[pair] + term[pair] * factor);
            if addend.ends_a_run
                && let Some(sum) = sums.next()
            {
                *sum = mem::take(&mut total);
            }
        }
    }
}
