//! The dealer's final totals, for many shoes at once. Nearly all of an analysis is spent here.
//!
//! Every order in which the dealer can draw one multiset of cards is equally likely: the chance is a product of falling
//! factorials, one for each rank, over a falling factorial of the shoe's size. So the orders are counted once, the
//! multisets are sorted to share the fronts of their products, and a batch of shoes goes through them side by side.

use std::array;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Rules;
use super::cards::{BEST_TOTAL, Cards, RANKS, Rank};
use super::shoe::Shoe;

/// The totals 0 to 30, then the natural.
pub(super) const ENDINGS: usize = 32;
pub(super) const NATURAL: usize = ENDINGS - 1;
const LANES: usize = 8;

type Lanes = [f64; LANES];

/// The chance of each way in which the dealer's hand can end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finals(pub(super) [f64; ENDINGS]);

impl Finals {
    /// A natural is not counted under 21.
    pub fn total(&self, total: u8) -> f64 {
        self.0[..NATURAL].get(usize::from(total)).copied().unwrap_or_default()
    }

    pub fn natural(&self) -> f64 {
        self.0[NATURAL]
    }

    pub fn bust(&self) -> f64 {
        self.0[usize::from(BEST_TOTAL) + 1..NATURAL].iter().sum()
    }

    /// The player's wins less losses on standing, leaving out the dealer's naturals.
    pub(super) fn margin(&self, total: u8) -> f64 {
        let sum = |totals: std::ops::Range<u8>| totals.map(|total| self.total(total)).sum::<f64>();
        self.bust() + sum(0..total) - sum(total + 1..BEST_TOTAL + 1)
    }
}

/// Multiplies the product at `depth` by one rank's falling factorial, to give the product at the next depth.
struct Step {
    depth: u8,
    factor: u8,
    /// Set if that completes a multiset.
    group: Option<Group>,
}

struct Group {
    ending: u8,
    cards: u8,
    orders: f64,
}

/// Every way for the dealer to finish from one hand.
pub(super) struct Draws {
    steps: Vec<Step>,
    /// The most cards of each rank, and in all, that a finish takes.
    most: [u8; RANKS],
    longest: u8,
    /// The ending of a hand that is already finished.
    settled: Option<usize>,
}

impl Draws {
    pub fn new(rules: &Rules, held: Cards) -> Self {
        let ending_of = |drawn: &Cards| {
            let hand = Cards(array::from_fn(|index| held.0[index] + drawn.0[index]));
            let (total, len) = (hand.total(), hand.len());
            if len == 2 && total.best() == BEST_TOTAL {
                return Some(NATURAL);
            }
            (len >= 2 && !rules.dealer_draws(total)).then_some(total.best().into())
        };

        // Keyed from the tens down, since high cards are the ones that many finishes share.
        let mut finishes = BTreeMap::new();
        let mut drawing = BTreeMap::from([(Cards::default(), 1.0)]);
        while !drawing.is_empty() {
            for (drawn, orders) in std::mem::take(&mut drawing) {
                match ending_of(&drawn) {
                    Some(ending) => {
                        _ = finishes.insert(runs(&drawn), Group { ending: ending as u8, cards: drawn.len(), orders });
                    }
                    None => {
                        Rank::ALL.iter().for_each(|rank| *drawing.entry(drawn.with(*rank, 1)).or_insert(0.0) += orders);
                    }
                }
            }
        }

        let mut draws = Self { steps: Vec::new(), most: [0; RANKS], longest: 0, settled: ending_of(&Cards::default()) };
        for ((index, count), group) in
            finishes.iter().flat_map(|(runs, group)| runs.iter().map(move |run| (*run, group)))
        {
            draws.most[index] = draws.most[index].max(count);
            draws.longest = draws.longest.max(group.cards);
        }
        let mut before = Vec::new();
        for (runs, group) in finishes {
            let shared = runs.iter().zip(&before).take_while(|(run, earlier)| run == earlier).count();
            let mut group = Some(group);
            for (depth, &(index, count)) in runs.iter().enumerate().skip(shared) {
                let factor = draws.most[..index].iter().sum::<u8>() + count - 1;
                draws.steps.push(Step {
                    depth: depth as u8,
                    factor,
                    group: group.take_if(|_| depth + 1 == runs.len()),
                });
            }
            before = runs;
        }
        draws
    }

    pub fn finals(&self, shoe: &Shoe) -> Finals {
        self.batch(&[*shoe; LANES])[0]
    }

    /// Calls `take` with each item and the finals for its shoe.
    pub fn for_each<T>(&self, items: &[(T, Shoe)], mut take: impl FnMut(&T, &Finals)) {
        if let Some((_, shoe)) = items.first().filter(|(_, shoe)| shoe.is_infinite) {
            let finals = self.finals(shoe);
            return items.iter().for_each(|(item, _)| take(item, &finals));
        }
        for items in items.chunks(LANES) {
            let finals = self.batch(&array::from_fn(|lane| items[lane.min(items.len() - 1)].1));
            items.iter().zip(&finals).for_each(|((item, _), finals)| take(item, finals));
        }
    }

    fn batch(&self, shoes: &[Shoe; LANES]) -> [Finals; LANES] {
        let depletion = shoes[0].depletion();
        let mut factors: Vec<Lanes> = Vec::with_capacity(self.most.iter().map(|most| usize::from(*most)).sum());
        for (index, most) in self.most.into_iter().enumerate() {
            factors.extend(falling(shoes.map(|shoe| shoe.counts[index].into()), depletion, 0.0).take(most.into()));
        }
        // Past the shoe's last card every product above the line is 0, and this keeps 0 / 0 away.
        let sizes = falling(shoes.map(|shoe| shoe.size().into()), depletion, 1.0).take(self.longest.into());
        let inverses: Vec<Lanes> = sizes.map(|lanes| lanes.map(f64::recip)).collect();

        let mut sums = [[0.0; LANES]; ENDINGS];
        self.settled.inspect(|ending| sums[*ending] = [1.0; LANES]);
        let mut products = [[1.0; LANES]; RANKS + 1];
        for Step { depth, factor, group } in &self.steps {
            let product = times(&products[usize::from(*depth)], &factors[usize::from(*factor)]);
            products[usize::from(*depth) + 1] = product;
            if let Some(Group { ending, cards, orders }) = group {
                let (chance, sum) =
                    (times(&product, &inverses[usize::from(*cards) - 1]), &mut sums[usize::from(*ending)]);
                *sum = array::from_fn(|lane| sum[lane] + orders * chance[lane]);
            }
        }
        array::from_fn(|lane| Finals(array::from_fn(|ending| sums[ending][lane])))
    }
}

/// Each rank that is there, as its index and its count, from the tens down.
fn runs(cards: &Cards) -> Vec<(usize, u8)> {
    cards.0.into_iter().enumerate().rev().filter(|(_, count)| *count > 0).collect()
}

#[inline(always)]
fn times(one: &Lanes, other: &Lanes) -> Lanes {
    array::from_fn(|lane| one[lane] * other[lane])
}

/// n, n(n − step), n(n − step)(n − 2 step), …, with no term under `floor`.
fn falling(start: Lanes, step: f64, floor: f64) -> impl Iterator<Item = Lanes> {
    (0..).scan([1.0; LANES], move |product, gone| {
        let terms =
            start.map(|count| count - step * f64::from(gone)).map(|term| if term < floor { floor } else { term });
        *product = times(product, &terms);
        Some(*product)
    })
}
