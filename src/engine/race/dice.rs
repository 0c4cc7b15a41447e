//! The wins and losses of 32 trials side by side.
//!
//! Trial t of seed s has its own xoshiro128++, seeded from s × 2^32 + t, and takes one 32-bit draw a round. So more
//! rounds or trials extend a result, and a higher win rate only turns losses into wins. Links depend on every detail
//! here.

use num_traits::ToPrimitive;
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::{Luck, NumpyStream, Scenario};
use crate::job::Cache;
use crate::number::integer;

/// Trials are played in tiles of this many.
pub(super) const TILE: usize = 32;

/// One round of a tile: +1 for a win and −1 for a loss.
pub(super) type Rolls = [f32; TILE];

const WIN: f32 = 1.0;
const LOSS: f32 = -1.0;

/// A xoshiro128++ for each trial, laid out so that the compiler makes vectors of them.
struct Generators([[u32; TILE]; 4]);

impl Generators {
    fn new(seed: u32, first_trial: u32) -> Self {
        let mut words = [[0; TILE]; 4];
        for lane in 0..TILE {
            let mut mixer = SplitMix64::seed_from_u64((u64::from(seed) << 32) + u64::from(first_trial) + lane as u64);
            for pair in words.chunks_exact_mut(2) {
                let bits = mixer.next_u64();
                (pair[0][lane], pair[1][lane]) = (bits as u32, (bits >> 32) as u32);
            }
        }
        Self(words)
    }

    #[inline(always)]
    fn draw(&mut self, lane: usize) -> u32 {
        let [a, b, c, d] = &mut self.0;
        let (a, b, c, d) = (&mut a[lane], &mut b[lane], &mut c[lane], &mut d[lane]);
        let (draw, shifted) = (a.wrapping_add(*d).rotate_left(7).wrapping_add(*a), *b << 9);
        *c ^= *a;
        *d ^= *b;
        *b ^= *c;
        *a ^= *d;
        *c ^= shifted;
        *d = d.rotate_left(11);
        draw
    }
}

/// What the rolls of a scenario depend on, worked out once for all of its tiles.
#[derive(Clone, Copy)]
pub(super) struct Odds {
    luck: Luck,
    seed: u32,
    rounds: u32,
    /// `floor(rounds × win)`.
    wins: u32,
    /// A draw below `floor(2^32 × win)` wins.
    threshold: u64,
}

impl Odds {
    pub fn new(scenario: &Scenario) -> Self {
        let Scenario { luck, seed, rounds, .. } = *scenario;
        let wins_in = |count: i64| (scenario.bet.win.big() * integer(count)).to_integer().to_u64().unwrap_or_default();
        Self { luck, seed, rounds, wins: wins_in(rounds.into()) as u32, threshold: wins_in(1 << 32) }
    }

    pub fn dice(self, first_trial: u32, cache: &mut Cache) -> Dice {
        let source = match self.luck {
            Luck::Independent => Source::Independent { threshold: self.threshold },
            Luck::FixedCount => Source::FixedCount { wins_left: [self.wins; TILE], rounds_left: self.rounds },
            Luck::Numpy => {
                let stream = NumpyStream::at(&mut cache.numpy, self.seed, self.rounds, first_trial);
                Source::Shuffled(stream.shuffle_tile(self.wins).into_iter())
            }
        };
        Dice { generators: Generators::new(self.seed, first_trial), source }
    }
}

enum Source {
    Independent {
        threshold: u64,
    },
    FixedCount {
        wins_left: [u32; TILE],
        rounds_left: u32,
    },
    /// For each round, one bit a trial.
    Shuffled(std::vec::IntoIter<u32>),
}

pub(super) struct Dice {
    generators: Generators,
    source: Source,
}

impl Dice {
    /// Fills in the next rounds.
    pub fn roll(&mut self, rounds: &mut [Rolls]) {
        let generators = &mut self.generators;
        match &mut self.source {
            Source::Independent { threshold } => match u32::try_from(*threshold) {
                Ok(threshold) => {
                    rounds.iter_mut().for_each(|rolls| fill(rolls, |lane| generators.draw(lane) < threshold));
                }
                Err(_) => rounds.fill([WIN; TILE]),
            },
            Source::FixedCount { wins_left, rounds_left } => {
                for rolls in rounds {
                    fill(rolls, |lane| {
                        let place = (u64::from(generators.draw(lane)) * u64::from(*rounds_left)) >> 32;
                        let is_win = (place as u32) < wins_left[lane];
                        wins_left[lane] -= u32::from(is_win);
                        is_win
                    });
                    *rounds_left -= 1;
                }
            }
            Source::Shuffled(bits) => {
                rounds.iter_mut().zip(bits).for_each(|(rolls, bits)| fill(rolls, |lane| bits >> lane & 1 == 1));
            }
        }
    }
}

#[inline(always)]
fn fill(rolls: &mut Rolls, mut is_win: impl FnMut(usize) -> bool) {
    for (lane, roll) in rolls.iter_mut().enumerate() {
        *roll = if is_win(lane) { WIN } else { LOSS };
    }
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;

    fn rolls(query: &str, first_trial: u32) -> Vec<Rolls> {
        let scenario = Scenario::from_query(query);
        let mut rounds = vec![[0.0; TILE]; scenario.rounds as usize];
        Odds::new(&scenario).dice(first_trial, &mut Cache::default()).roll(&mut rounds);
        rounds
    }

    #[test]
    fn every_lane_is_the_reference_generator() {
        let mut generators = Generators::new(7, 64);
        for lane in 0..TILE {
            let mut reference = Xoshiro128PlusPlus::seed_from_u64((7 << 32) + 64 + lane as u64);
            assert!((0..100).all(|_| generators.draw(lane) == reference.next_u32()));
        }
    }

    #[test]
    fn a_higher_win_rate_only_turns_losses_into_wins() {
        let (lower, higher) = (rolls("win=0.5", 0), rolls("win=0.51", 0));
        assert_ne!(lower, higher);
        assert!(lower.as_flattened().iter().zip(higher.as_flattened()).all(|(lower, higher)| lower <= higher));
    }

    #[test]
    fn a_fixed_count_deals_every_order_equally_often() {
        const TILES: u32 = 600;
        let mut seen = std::collections::BTreeMap::<Vec<bool>, f64>::new();
        for tile in 0..TILES {
            let rounds = rolls("win=0.5&rounds=5&model=fixed-count", tile * TILE as u32);
            (0..TILE).for_each(|lane| *seen.entry(rounds.iter().map(|r| r[lane] == WIN).collect()).or_default() += 1.0);
        }
        // Two wins in five rounds can fall in ten ways.
        let trials = f64::from(TILES) * TILE as f64;
        assert_eq!(seen.len(), 10);
        assert!(seen.values().all(|count| (count - trials * 0.1).abs() < 4.5 * (trials * 0.1 * 0.9).sqrt()));
    }
}
