//! Valuing a game without its locks, and without each of its sizes. Each solver brings its own way to value one game.

use super::{Betting, Player, Sizes};

/// What a link asks to have compared. `G` is the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparing<G> {
    /// Without its locks.
    pub(crate) game: G,
    pub(crate) wants_sizes: bool,
}

impl<G> Comparing<G> {
    /// `None` if there is no lock to measure, and the worth of the sizes is not on show.
    pub(crate) fn if_wanted(sections: &[&str], has_locks: bool, unlocked: impl FnOnce() -> G) -> Option<Self> {
        let wants_sizes = sections.contains(&"worth");
        (wants_sizes || has_locks).then(|| Self { game: unlocked(), wants_sizes })
    }
}

/// A size that one player does without, on every street.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Omission<S> {
    /// Who loses the size.
    pub player: Player,
    /// Whether it goes from the raises, and not from the bets.
    pub is_raise: bool,
    /// As the game's lists have it.
    pub size: S,
}

/// One game of a comparison. None of them has a lock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Compared<S, V> {
    /// `None` for the whole game, which comes first.
    pub without: Option<Omission<S>>,
    /// What the game is then worth.
    pub worth: V,
}

/// The games to value, and the values so far, which come in order.
pub(crate) struct Variants<G, S, V> {
    games: Vec<(Option<Omission<S>>, G)>,
    found: Vec<Compared<S, V>>,
}

impl<G: Clone, S: Copy + PartialEq, V> Variants<G, S, V> {
    pub fn new(Comparing { mut game, wants_sizes }: Comparing<G>, betting: fn(&mut G) -> &mut Betting<S>) -> Self {
        let mut games = vec![(None, game.clone())];
        let omissions = if wants_sizes { omissions(betting(&mut game)) } else { Vec::new() };
        for omission in omissions {
            let mut smaller = game.clone();
            for Sizes(sizes) in &mut betting(&mut smaller).sizes_mut(omission.player, omission.is_raise).0 {
                sizes.retain(|size| *size != omission.size);
            }
            games.push((Some(omission), smaller));
        }
        Self { games, found: Vec::new() }
    }

    pub fn game(&self, index: usize) -> Option<&G> {
        self.games.get(index).map(|(_, game)| game)
    }

    pub fn found(&self) -> &[Compared<S, V>] {
        &self.found
    }

    /// Takes the value of the first game that has none.
    pub fn record(&mut self, worth: V) {
        if let Some((without, _)) = self.games.get(self.found.len()) {
            self.found.push(Compared { without: *without, worth });
        }
    }

    /// The share of all the work that is done, given that of the game in hand.
    pub fn progress(&self, in_hand: f64) -> f64 {
        (self.found.len() as f64 + in_hand) / self.games.len() as f64
    }
}

/// Each size once: by player, and bets before raises.
fn omissions<S: Copy + PartialEq>(betting: &Betting<S>) -> Vec<Omission<S>> {
    let mut omissions = Vec::new();
    for player in Player::BOTH {
        for (is_raise, lists) in [(false, &betting.bets), (true, &betting.raise_sizes)] {
            for &size in lists[player as usize].0.iter().flat_map(|sizes| &sizes.0) {
                let omission = Omission { player, is_raise, size };
                if !omissions.contains(&omission) {
                    omissions.push(omission);
                }
            }
        }
    }
    omissions
}
