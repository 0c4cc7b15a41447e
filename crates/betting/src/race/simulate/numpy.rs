//! The trials of a notebook that calls `np.random.seed` once, then `np.random.shuffle` on a fresh array for each trial.

use rand_mt::Mt;

use super::roller::TILE;

/// One MT19937 stream serves all trials, so reaching a trial means drawing for all before it. A worker keeps its place.
pub(super) struct NumpyStream {
    rounds: u32,
    next_trial: u32,
    twister: Mt,
}

impl NumpyStream {
    /// The stream at the start of `trial`. It goes on from `kept`, of the same seed and rounds, where that is on the way.
    pub fn at(kept: Option<Self>, seed: u32, rounds: u32, trial: u32) -> Self {
        let mut stream = match kept {
            Some(kept) if kept.next_trial <= trial => kept,
            _ => Self { rounds, next_trial: 0, twister: Mt::new(seed) },
        };
        while stream.next_trial < trial {
            stream.shuffle(|_, _| ());
        }
        stream
    }

    /// The next trials, each starting with its wins first. Bit t of a round says whether trial t wins it.
    pub fn shuffle_tile(&mut self, wins: u32) -> Vec<u32> {
        let mut rounds: Vec<u32> = (0..self.rounds).map(|round| if round < wins { u32::MAX } else { 0 }).collect();
        for lane in 0..TILE {
            self.shuffle(|one, other| {
                let differs = (rounds[one] ^ rounds[other]) & 1 << lane;
                rounds[one] ^= differs;
                rounds[other] ^= differs;
            });
        }
        rounds
    }

    fn shuffle(&mut self, mut swap: impl FnMut(usize, usize)) {
        for last in (1..self.rounds).rev() {
            let mask = u32::MAX >> last.leading_zeros();
            let other = loop {
                let draw = self.twister.next_u32() & mask;
                if draw <= last {
                    break draw;
                }
            };
            swap(last as usize, other as usize);
        }
        self.next_trial += 1;
    }
}

#[cfg(test)]
mod tests {
    use edgewise_core::job::Cache;

    use super::*;
    use crate::race::Scenario;
    use crate::race::simulate::roller::RollModel;

    #[test]
    fn seed_one_shuffles_as_numpy_does() {
        let mut cards = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        NumpyStream::at(None, 1, 10, 0).shuffle(|one, other| cards.swap(one, other));
        assert_eq!(cards, [2, 9, 6, 4, 0, 3, 1, 7, 8, 5]);
    }

    #[test]
    fn a_kept_place_changes_nothing() {
        let mut cache = Cache::default();
        for (seed, rounds, trial) in [(1, 20, 32), (1, 20, 128), (1, 20, 0), (2, 20, 64), (2, 21, 96)] {
            let scenario = Scenario::from_query(&format!("model=fixed-count&rng=numpy&seed={seed}&rounds={rounds}"));
            let rolls = |cache: &mut Cache| {
                let mut rolls = vec![[0.0; TILE]; rounds];
                RollModel::new(&scenario).roller(trial, cache).roll(&mut rolls);
                rolls
            };
            assert_eq!(rolls(&mut cache), rolls(&mut Cache::default()));
        }
    }
}
