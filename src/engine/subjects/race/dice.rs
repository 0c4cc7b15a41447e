//! The wins and losses of 32 trials side by side.
//!
//! Trial t of seed s has its own xoshiro128++, seeded from s × 2^32 + t, and takes one 32-bit draw a round. So more
//! rounds or trials extend a result, and a higher win rate only turns losses into wins. Links depend on every detail
//! here.

use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro128PlusPlus;

use super::numpy::NumpyStream;
use super::payouts::Payouts;
use super::{Luck, Record, Scenario};
use crate::foundation::generators::Generators;
use crate::foundation::number::integer;
use crate::foundation::stats;
use crate::foundation::work::{Cache, Key};

/// Trials are played in tiles of this many.
pub(super) const TILE: usize = crate::contest::BLOCK;

/// One round of a tile. `payouts` says what a roll means.
pub(super) type Rolls = [f32; TILE];

const WIN: f32 = 1.0;
const LOSS: f32 = -1.0;

/// What the rolls of a scenario depend on, worked out once for all of its tiles.
pub(super) struct Dicebox {
    luck: Luck,
    seed: u32,
    rounds: u32,
    record: Option<Record>,
    /// `floor(rounds × win)`.
    wins: u32,
    /// Each outcome that a draw can give: the lowest such draw, which is `floor(2^32 × the chances before it)`, and its roll.
    faces: Vec<(u32, f32)>,
}

impl Dicebox {
    pub fn new(scenario: &Scenario) -> Self {
        let Scenario { luck, seed, rounds, ref bet, .. } = *scenario;
        let share_of = |chance: &BigRational, count: i64| (chance * integer(count)).to_integer().to_u32();
        let (mut before, mut faces) = (BigRational::zero(), Vec::new());
        for (outcome, roll) in bet.outcomes.iter().zip(Payouts::new(bet).rolls) {
            faces.extend(share_of(&before, 1 << 32).map(|lowest| (lowest, roll)));
            before += outcome.chance.big();
        }
        let wins = share_of(&bet.outcomes[0].chance.big(), rounds.into()).unwrap_or_default();
        Self { luck, seed, rounds, record: bet.record, wins, faces }
    }

    /// The chance of a win after some rounds, where it depends on how many of them were won.
    pub fn chance_after(&self, rounds: u32, wins: impl Fn() -> u32) -> Option<f64> {
        if self.luck != Luck::Independent {
            return Some(f64::from(self.wins - wins()) / f64::from(self.rounds - rounds));
        }
        // Drawing a win rate once gives the same law as learning it round by round.
        let [for_wins, for_losses] = self.record?.shapes();
        Some((for_wins + f64::from(wins())) / (for_wins + for_losses + f64::from(rounds)))
    }

    pub fn dice(&self, first_trial: u32, cache: &mut Cache) -> Dice {
        let source = match (self.luck, self.record, &self.faces[..]) {
            (Luck::FixedCount, ..) => Source::FixedCount { wins_left: [self.wins; TILE], rounds_left: self.rounds },
            (Luck::Numpy, ..) => {
                let key = Key::of::<NumpyStream>(&(self.seed, self.rounds));
                let mut stream = NumpyStream::at(cache.take(&key), self.seed, self.rounds, first_trial);
                let wins = stream.shuffle_tile(self.wins);
                cache.keep(key, stream);
                Source::Shuffled(wins.into_iter())
            }
            (_, Some(record), _) => Source::WonBelow(std::array::from_fn(|lane| {
                // The win rate has a generator of its own, which leaves the trial's draws as they are.
                let mut generator = Xoshiro128PlusPlus::seed_from_u64(!trial_seed(self.seed, first_trial, lane));
                (stats::beta(&mut generator, record.shapes()) * (1u64 << 32) as f64) as u32
            })),
            (_, None, &[(_, WIN), (first_loss, LOSS)]) => Source::WonBelow([first_loss; TILE]),
            (_, None, faces) => Source::Faces(faces.to_vec()),
        };
        Dice { generators: Generators::new(self.seed, first_trial), source }
    }
}

enum Source {
    WonBelow([u32; TILE]),
    Faces(Vec<(u32, f32)>),
    FixedCount {
        wins_left: [u32; TILE],
        rounds_left: u32,
    },
    /// For each round, one bit a trial.
    Shuffled(std::vec::IntoIter<u32>),
}

pub(super) struct Dice {
    generators: Generators<TILE>,
    source: Source,
}

impl Dice {
    /// Fills in the next rounds.
    pub fn roll(&mut self, rounds: &mut [Rolls]) {
        let generators = &mut self.generators;
        match &mut self.source {
            Source::WonBelow(limits) => {
                rounds.iter_mut().for_each(|rolls| fill(rolls, |lane| generators.draw(lane) < limits[lane]))
            }
            Source::Faces(faces) => {
                for rolls in rounds {
                    let mut draws = [0; TILE];
                    draws.iter_mut().enumerate().for_each(|(lane, draw)| *draw = generators.draw(lane));
                    for &(lowest, face) in faces.iter() {
                        rolls
                            .iter_mut()
                            .zip(&draws)
                            .for_each(|(roll, draw)| *roll = if *draw >= lowest { face } else { *roll });
                    }
                }
            }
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

fn trial_seed(seed: u32, first_trial: u32, lane: usize) -> u64 {
    (u64::from(seed) << 32) + u64::from(first_trial) + lane as u64
}

#[inline(always)]
fn fill(rolls: &mut Rolls, mut is_win: impl FnMut(usize) -> bool) {
    for (lane, roll) in rolls.iter_mut().enumerate() {
        *roll = if is_win(lane) { WIN } else { LOSS };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rolls(query: &str, first_trial: u32) -> Vec<Rolls> {
        let scenario = Scenario::from_query(query);
        let mut rounds = vec![[0.0; TILE]; scenario.rounds as usize];
        Dicebox::new(&scenario).dice(first_trial, &mut Cache::default()).roll(&mut rounds);
        rounds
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
