//! Rounds, summed by the count before each deal. The bet changes no card, so one tally values every ramp.
//!
//! The rounds of a shoe are not independent, so whole shoes go to batches in turn, and every error comes from those.

use std::collections::BTreeMap;
use std::ops::Range;

use edgewise_core::packed;
use edgewise_core::stats::{Estimate, Moments};
use serde::{Deserialize, Serialize};

use super::{COUNTS, Seating};

pub(super) const BATCHES: usize = 64;

/// Over some rounds, per unit bet.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Sums {
    pub rounds: f64,
    pub won: f64,
    pub squares: f64,
}

impl Sums {
    #[inline(always)]
    pub fn add(&mut self, more: Self) {
        self.rounds += more.rounds;
        self.won += more.won;
        self.squares += more.squares;
    }
}

pub(super) type Batches = [Sums; BATCHES];

/// One count's sums in each batch, three numbers at a time.
#[derive(Serialize, Deserialize)]
struct CountSums {
    count: i32,
    #[serde(with = "packed")]
    sums: Vec<f64>,
}

/// What a worker adds to a [`Tally`].
#[derive(Serialize, Deserialize)]
pub struct TallyPart {
    counts: Vec<CountSums>,
    walks: u32,
}

impl TallyPart {
    /// From the batches of every count, the lowest first.
    pub(super) fn new(by_count: &[Batches], walks: u32) -> Self {
        let mut counts = Vec::new();
        for (count, batches) in COUNTS.zip(by_count) {
            if batches.iter().any(|sums| sums.rounds > 0.0) {
                let sums = batches.iter().flat_map(|sums| [sums.rounds, sums.won, sums.squares]).collect();
                counts.push(CountSums { count, sums });
            }
        }
        Self { counts, walks }
    }

    pub(super) fn rounds(&self) -> u32 {
        self.counts.iter().flat_map(|count| count.sums.iter().step_by(3)).sum::<f64>() as u32
    }
}

/// The rounds so far, by count.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    by_count: BTreeMap<i32, Batches>,
    walks: u32,
    seating: Seating,
}

/// What happens at some counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AtCount {
    /// How many began at these counts.
    pub rounds: u32,
    /// Of all rounds.
    pub share: Estimate,
    /// Per unit bet, whether on one hand or on two.
    pub ev: Estimate,
}

impl Tally {
    pub(super) fn new(seating: Seating) -> Self {
        Self { by_count: BTreeMap::new(), walks: 0, seating }
    }

    pub(super) fn absorb(&mut self, part: &TallyPart) {
        self.walks += part.walks;
        for CountSums { count, sums } in &part.counts {
            let batches = self.by_count.entry(*count).or_insert([Sums::default(); BATCHES]);
            for (total, &[rounds, won, squares]) in batches.iter_mut().zip(sums.as_chunks().0) {
                total.add(Sums { rounds, won, squares });
            }
        }
    }

    /// How often the player went to a fresh shoe before the cut card.
    pub fn walks(&self) -> u32 {
        self.walks
    }

    /// How many hands a round has that begins at this count.
    pub(super) fn hands_at(&self, count: i32) -> f64 {
        self.seating.hands_at(count).into()
    }

    /// How many have been dealt.
    pub fn rounds(&self) -> u32 {
        self.totals().map(|(_, sums)| sums.rounds).sum::<f64>() as u32
    }

    /// Each count that came, lowest first, over all batches.
    pub(super) fn totals(&self) -> impl Iterator<Item = (i32, Sums)> {
        self.by_count.iter().map(|(count, batches)| {
            let mut total = Sums::default();
            for sums in batches {
                total.add(*sums);
            }
            (*count, total)
        })
    }

    /// Each count at which a round began, lowest first.
    pub fn counts(&self) -> impl Iterator<Item = i32> {
        self.by_count.keys().copied()
    }

    /// The lowest count by which this share of the rounds is reached.
    pub fn count_at_share(&self, share: f64) -> i32 {
        let mut to_go = share * f64::from(self.rounds());
        let mut reached = 0;
        for (count, sums) in self.totals() {
            reached = count;
            to_go -= sums.rounds;
            if to_go <= 0.0 {
                break;
            }
        }
        reached
    }

    /// `None` if none of these counts came.
    pub fn at(&self, counts: Range<i32>) -> Option<AtCount> {
        let within = |count: i32| f64::from(counts.contains(&count));
        let rounds = self.by_batch(&|count, sums| within(count) * sums.rounds);
        let total: f64 = rounds.iter().sum();
        let hands = self.by_batch(&|count, sums| within(count) * self.hands_at(count) * sums.rounds);
        (total > 0.0).then(|| AtCount {
            rounds: total as u32,
            share: ratio(&rounds, &self.by_batch(&|_, sums| sums.rounds)),
            ev: ratio(&self.by_batch(&|count, sums| within(count) * sums.won), &hands),
        })
    }

    /// The mean win a round, with these bets.
    pub(super) fn win(&self, bet: &dyn Fn(i32) -> f64) -> Estimate {
        let bets: BTreeMap<_, _> = self.counts().map(|count| (count, bet(count))).collect();
        ratio(&self.by_batch(&|count, sums| bets[&count] * sums.won), &self.by_batch(&|_, sums| sums.rounds))
    }

    fn by_batch(&self, figure: &dyn Fn(i32, &Sums) -> f64) -> [f64; BATCHES] {
        let mut totals = [0.0; BATCHES];
        for (count, batches) in &self.by_count {
            for (total, sums) in totals.iter_mut().zip(batches) {
                *total += figure(*count, sums);
            }
        }
        totals
    }
}

/// One sum over another, with the error that the batches show. Too few of them show nothing.
fn ratio(above: &[f64], below: &[f64]) -> Estimate {
    const FEWEST_BATCHES: usize = 16;
    let whole: f64 = below.iter().sum();
    let value = above.iter().sum::<f64>() / whole;
    let mean_below = whole / BATCHES as f64;
    let surprises: Vec<_> =
        above.iter().zip(below).map(|(above, below)| (above - value * below) / mean_below).collect();
    let is_enough = below.iter().filter(|below| **below > 0.0).count() >= FEWEST_BATCHES;
    Estimate { value, error: Moments::of(&surprises).mean_estimate().error.filter(|_| is_enough) }
}
