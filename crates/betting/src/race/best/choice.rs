//! The inner loop: the best stake at each of some neighbouring levels.
//!
//! A stake moves every level by the same amounts, so neighbours share its terms and read neighbouring worths. The loop
//! keeps only the best worth of each batch of stakes. The stake itself is then found again, in the one batch that has it.

use std::array;
use std::ops::Range;

use wide::f64x2;

/// The levels that are weighed together: as many as leave their sums and their bests in registers.
pub(super) const LANES: usize = 8;
const VECTORS: usize = LANES / 2;
const BATCH: usize = 32;
/// Worths within this share of each other differ by rounding alone.
const TIE: f64 = 1e-13;

/// One result of one stake.
#[derive(Clone, Copy)]
pub(super) struct Term {
    /// Where it lands in a row of worths, counted from the place that stands for the level.
    pub offset: usize,
    pub chance: f64,
}

/// The stake to make at one level, by its index, and what the level is then worth.
pub(super) struct Chosen {
    pub stake: usize,
    pub worth: f64,
}

pub(super) struct Chooser {
    /// Those of each stake in turn, smallest stake first.
    terms: Vec<Term>,
    terms_a_stake: usize,
    /// For each batch of the stakes last weighed, the best worth in each lane.
    batches: Vec<[f64; LANES]>,
}

impl Chooser {
    pub fn new(terms: Vec<Term>, terms_a_stake: usize) -> Self {
        Self { terms, terms_a_stake, batches: Vec::new() }
    }

    /// Weighs the first so many stakes at the levels that the first places of `row` stand for.
    // A browser optimises a hot function only from its next call, so this must not become part of one long call.
    #[inline(never)]
    pub fn weigh(&mut self, row: &[f64], stakes: usize) {
        self.batches.clear();
        for batch in self.terms[..stakes * self.terms_a_stake].chunks(BATCH * self.terms_a_stake) {
            // A constant lets the commonest bet's sum be unrolled.
            let bests = match self.terms_a_stake {
                2 => best_in_lanes(row, batch, 2),
                terms => best_in_lanes(row, batch, terms),
            };
            self.batches.push(bests);
        }
    }

    /// The smallest of the best stakes in one lane: among those just weighed, and the `further` ones that follow them.
    #[inline(never)]
    pub fn choose(&self, row: &[f64], lane: usize, further: Range<usize>) -> Chosen {
        let row = &row[lane..];
        let weighed = self.batches.iter().map(|bests| bests[lane]);
        let all = weighed.clone().chain(further.clone().map(|stake| self.worth_of(row, stake)));
        let worth = all.fold(0.0, |best, worth| if worth > best { worth } else { best });

        let good_enough = worth * (1.0 - TIE);
        let passed_over = BATCH * weighed.take_while(|best| *best < good_enough).count();
        let mut rivals = passed_over.min(further.start)..further.end.max(further.start);
        let stake = rivals.find(|stake| self.worth_of(row, *stake) >= good_enough);
        Chosen { stake: stake.unwrap_or_default(), worth }
    }

    #[inline(always)]
    fn worth_of(&self, row: &[f64], stake: usize) -> f64 {
        let terms = &self.terms[stake * self.terms_a_stake..][..self.terms_a_stake];
        terms.iter().map(|term| term.chance * row[term.offset]).sum()
    }
}

#[inline(always)]
fn best_in_lanes(row: &[f64], batch: &[Term], terms_a_stake: usize) -> [f64; LANES] {
    let mut bests = [f64x2::ZERO; VECTORS];
    for terms in batch.chunks_exact(terms_a_stake) {
        let mut sums = products(row, terms[0]);
        for term in &terms[1..] {
            for (sum, product) in sums.iter_mut().zip(products(row, *term)) {
                *sum += product;
            }
        }
        for (best, sum) in bests.iter_mut().zip(sums) {
            *best = best.fast_max(sum);
        }
    }
    bytemuck::cast(bests)
}

#[inline(always)]
fn products(row: &[f64], Term { offset, chance }: Term) -> [f64x2; VECTORS] {
    let worths = &row[offset..offset + LANES];
    let chance = f64x2::splat(chance);
    array::from_fn(|vector| chance * f64x2::from_array([worths[2 * vector], worths[2 * vector + 1]]))
}
