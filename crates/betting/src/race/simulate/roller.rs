//! The wins and losses of 32 trials side by side.
//!
//! Trial t of seed s has its own xoshiro128++, seeded from s × 2^32 + t, and takes one 32-bit draw a round. So more
//! rounds or trials extend a result, and a higher win rate only turns losses into wins. Links depend on every detail
//! here.

use std::rc::Rc;
use std::{array, vec};

use bytemuck::cast;
use edgewise_core::contest::BLOCK;
use edgewise_core::generators::VectorGenerator;
use edgewise_core::job::{Cache, Key};
use edgewise_core::number::integer;
use edgewise_core::stats;
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro128PlusPlus;
use wide::{f32x4, u32x4};

use super::faces::{Face, Faces};
use super::loaded::{LoadedDie, Loading};
use super::numpy::NumpyStream;
use crate::race::bet::payouts::Payouts;
use crate::race::{Bet, Luck, Record, Scenario};

/// Trials are played in tiles of this many.
pub(crate) const TILE: usize = BLOCK;

/// One round of a tile. `payouts` says what a roll means.
pub(crate) type Rolls = [f32; TILE];

/// How many different draws there are.
const DRAWS: i64 = 1 << 32;
const WIN: f32 = 1.0;
const LOSS: f32 = -1.0;

/// The trials in a vector.
const LANES: usize = 4;
const VECTORS: usize = TILE / LANES;

/// What the rolls of a scenario depend on, worked out once for all of its tiles.
pub(crate) struct RollModel {
    luck: Luck,
    seed: u32,
    rounds: u32,
    record: Option<Record>,
    log: Option<Rc<LoadedDie>>,
    beta_shapes: Option<[f64; 2]>,
    /// `floor(rounds × win)`.
    wins: u32,
    faces: Rc<Faces>,
}

impl RollModel {
    pub fn new(scenario: &Scenario) -> Self {
        let Scenario { luck, seed, rounds, ref bet, .. } = *scenario;
        let wins = share_of(&bet.outcomes[0].chance.big(), rounds.into()) as u32;
        let log = bet.log.as_ref().map(|log| Rc::new(LoadedDie::new(log.shapes(), &Payouts::new(bet).rolls)));
        let faces = Rc::new(faces_of(bet));
        Self { luck, seed, rounds, record: bet.record, log, beta_shapes: bet.beta_shapes(), wins, faces }
    }

    /// The chance of a win after some rounds, where it depends on how many of them were won.
    pub fn chance_after(&self, rounds: u32, wins: impl Fn() -> u32) -> Option<f64> {
        if self.luck != Luck::Independent {
            return Some(f64::from(self.wins - wins()) / f64::from(self.rounds - rounds));
        }
        // Drawing a win rate once gives the same distribution as learning it round by round.
        let [for_wins, for_losses] = self.beta_shapes?;
        Some((for_wins + f64::from(wins())) / (for_wins + for_losses + f64::from(rounds)))
    }

    pub fn roller(&self, first_trial: u32, cache: &mut Cache) -> Roller {
        let generator = |vector| VectorGenerator::new(self.seed, first_trial + (vector * LANES) as u32);
        Roller { generators: array::from_fn(generator), sampler: self.sampler(first_trial, cache) }
    }

    fn sampler(&self, first_trial: u32, cache: &mut Cache) -> Sampler {
        // A trial's own chances have a generator of their own, which leaves its draws as they are.
        let for_chances = |lane| Xoshiro128PlusPlus::seed_from_u64(!trial_seed(self.seed, first_trial, lane));
        if let Some(die) = &self.log {
            let loadings = (0..TILE).map(|lane| die.load(&mut for_chances(lane))).collect();
            return Sampler::Loaded { die: Rc::clone(die), loadings };
        }
        match (self.luck, self.record, self.faces.all()) {
            (Luck::FixedCount, ..) => {
                Sampler::FixedCount { wins_left: [u32x4::splat(self.wins); VECTORS], rounds_left: self.rounds }
            }
            (Luck::Numpy, ..) => {
                let key = Key::of::<NumpyStream>(&(self.seed, self.rounds));
                let mut stream = NumpyStream::at(cache.take(&key), self.seed, self.rounds, first_trial);
                let wins = stream.shuffle_tile(self.wins);
                cache.keep(key, stream);
                Sampler::Shuffled(wins.into_iter())
            }
            (_, Some(record), _) => Sampler::WonBelow(array::from_fn(|lane| {
                (stats::beta(&mut for_chances(lane), record.shapes()) * DRAWS as f64) as u32
            })),
            (_, None, &[Face { roll: WIN, highest }, Face { roll: LOSS, .. }]) => {
                Sampler::WonBelow([highest + 1; TILE])
            }
            (_, None, _) => Sampler::Faces(Rc::clone(&self.faces)),
        }
    }
}

/// `floor(chance × count)`.
fn share_of(chance: &BigRational, count: i64) -> u64 {
    (chance * integer(count)).to_integer().to_u64().unwrap_or_default()
}

/// An outcome's draws start at `floor(2^32 × the chances before it)`. One that gets no draw has no face.
fn faces_of(bet: &Bet) -> Faces {
    let mut faces = Vec::new();
    let mut chances = BigRational::zero();
    let mut taken = 0;
    for (outcome, roll) in bet.outcomes.iter().zip(Payouts::new(bet).rolls) {
        chances += outcome.chance.big();
        let end = share_of(&chances, DRAWS).min(DRAWS as u64);
        if end > taken {
            faces.push(Face { highest: (end - 1) as u32, roll });
            taken = end;
        }
    }
    Faces::new(faces)
}

/// How a draw becomes a roll.
enum Sampler {
    WonBelow([u32; TILE]),
    Faces(Rc<Faces>),
    Loaded {
        die: Rc<LoadedDie>,
        /// One for each trial.
        loadings: Vec<Loading>,
    },
    FixedCount {
        wins_left: [u32x4; VECTORS],
        rounds_left: u32,
    },
    /// For each round, one bit a trial.
    Shuffled(vec::IntoIter<u32>),
}

/// Rolls one tile's rounds, in order.
pub(crate) struct Roller {
    generators: [VectorGenerator; VECTORS],
    sampler: Sampler,
}

impl Roller {
    /// The next rounds of the tile's first trial alone.
    pub fn first_trials_rolls(&mut self, rounds: u32) -> Vec<f32> {
        let mut round = [[0.0; TILE]];
        let mut rolls = Vec::with_capacity(rounds as usize);
        for _ in 0..rounds {
            self.roll(&mut round);
            rolls.push(round[0][0]);
        }
        rolls
    }

    /// Fills in the next rounds.
    pub fn roll(&mut self, rounds: &mut [Rolls]) {
        let generators = self.generators.iter_mut().enumerate();
        match &mut self.sampler {
            Sampler::WonBelow(limits) => {
                for (vector, generator) in generators {
                    let limits = u32x4::from_array(limits.as_chunks().0[vector]);
                    fill(generator, rounds, vector, |draws| won_if(draws.simd_lt(limits)));
                }
            }
            Sampler::Faces(faces) => {
                for (vector, generator) in generators {
                    fill(generator, rounds, vector, |draws| {
                        let [a, b, c, d] = draws.to_array();
                        f32x4::from_array([faces.roll_of(a), faces.roll_of(b), faces.roll_of(c), faces.roll_of(d)])
                    });
                }
            }
            Sampler::Loaded { die, loadings } => {
                for ((vector, generator), loadings) in generators.zip(loadings.as_chunks().0) {
                    fill(generator, rounds, vector, |draws| {
                        f32x4::from_array(die.rolls_of(loadings, draws.to_array()))
                    });
                }
            }
            Sampler::FixedCount { wins_left, rounds_left } => {
                for (vector, generator) in generators {
                    let mut wins = wins_left[vector];
                    let mut places = u32x4::splat(*rounds_left);
                    fill(generator, rounds, vector, |draws| {
                        let is_win = draws.mul_keep_high(places).simd_lt(wins);
                        wins -= is_win & u32x4::splat(1);
                        places -= u32x4::splat(1);
                        won_if(is_win)
                    });
                    wins_left[vector] = wins;
                }
                *rounds_left -= rounds.len() as u32;
            }
            Sampler::Shuffled(wins) => {
                for (rolls, bits) in rounds.iter_mut().zip(wins) {
                    *rolls = array::from_fn(|lane| if bits >> lane & 1 == 1 { WIN } else { LOSS });
                }
            }
        }
    }
}

/// Fills in one vector of each round, with what `roll_of` makes of its draws.
#[inline(always)]
fn fill(generator: &mut VectorGenerator, rounds: &mut [Rolls], vector: usize, mut roll_of: impl FnMut(u32x4) -> f32x4) {
    // A copy stays in registers.
    let mut copy = *generator;
    for rolls in rounds {
        rolls.as_chunks_mut().0[vector] = roll_of(copy.draw()).to_array();
    }
    *generator = copy;
}

fn trial_seed(seed: u32, first_trial: u32, lane: usize) -> u64 {
    (u64::from(seed) << 32) + u64::from(first_trial) + lane as u64
}

#[inline(always)]
fn won_if(mask: u32x4) -> f32x4 {
    cast::<_, f32x4>(mask).select(f32x4::splat(WIN), f32x4::splat(LOSS))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rolls(query: &str, first_trial: u32) -> Vec<Rolls> {
        let scenario = Scenario::from_query(query);
        let mut rounds = vec![[0.0; TILE]; scenario.rounds as usize];
        RollModel::new(&scenario).roller(first_trial, &mut Cache::default()).roll(&mut rounds);
        rounds
    }

    #[test]
    fn a_higher_win_rate_only_turns_losses_into_wins() {
        let (lower, higher) = (rolls("win=0.5", 0), rolls("win=0.51", 0));
        assert_ne!(lower, higher);
        assert!(lower.as_flattened().iter().zip(higher.as_flattened()).all(|(lower, higher)| lower <= higher));
    }

    #[test]
    fn a_log_leaves_a_trials_draws_as_they_are() {
        // So many results leave the win rate within a twentieth of a point or so.
        let logged = rolls("log=1000000:-1,1000000:1", 0);
        for (lower, higher) in [(&rolls("win=0.497", 0), &logged), (&logged, &rolls("win=0.503", 0))] {
            assert!(lower.as_flattened().iter().zip(higher.as_flattened()).all(|(lower, higher)| lower <= higher));
        }
    }

    #[test]
    fn a_trial_has_the_same_weights_in_any_tile() {
        let in_lane = |first_trial, lane: usize| -> Vec<f32> {
            rolls("log=3:2,1:0,4:-1", first_trial).iter().map(|rolls| rolls[lane]).collect()
        };
        assert_eq!(in_lane(32, 7), in_lane(39, 0));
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
