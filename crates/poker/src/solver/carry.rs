//! Keeping locks and the decision on show with the same bets when the tree changes. A link numbers the bets from the
//! smallest, so a new size would otherwise move them.

use edgewise_core::Number;
use edgewise_core::link::{FromLink, Link};

use super::{Act, Lock, Path, Settings, fields};
use crate::betting::scalar::Scalar;
use crate::betting::{Betting, SizeList, Spot, Stage};

/// Spells the locks and the node of `before` for the tree of `after`. Returns how many locks have no place there.
pub fn carry_over(before: &Link, after: &mut Link) -> usize {
    let Some([old, new]) = pages::<Settings>(before, after) else { return 0 };
    let trees = Trees { old: &old.game.betting, new: &new.game.betting };
    let carried = |lock: &Lock| {
        let (path, weights) = trees.lock(&lock.path, &lock.weights)?;
        Some(Lock { path, rank: lock.rank, weights }).filter(|lock| new.game.fits(lock))
    };
    let locks: Vec<_> = old.game.locks.iter().filter_map(carried).collect();
    after.set_all(fields::LOCK, &locks);
    after.set_all(fields::NODE, Some(trees.path(&old.node)).filter(|path| !path.0.is_empty()));
    old.game.locks.len() - locks.len()
}

/// What the two links say, the second without its locks. `None` if there is nothing to carry.
pub(crate) fn pages<S: FromLink>(before: &Link, after: &Link) -> Option<[S; 2]> {
    before.get(fields::LOCK).or(before.get(fields::NODE))?;
    let mut bare = after.clone();
    bare.remove(fields::LOCK);
    let reading = S::from_link(&bare);
    // An edit that is about to be refused loses nothing.
    let new = reading.settings.ok().filter(|_| reading.notices.is_empty())?;
    Some([S::from_link(before).settings.ok()?, new])
}

pub(crate) struct Trees<'a, L> {
    pub old: &'a Betting<L>,
    pub new: &'a Betting<L>,
}

/// One point of the betting in both games, and the way to it in the new one.
struct Place {
    old: Spot<f64>,
    new: Spot<f64>,
    path: Path,
}

impl Place {
    fn is_one_decision(&self) -> bool {
        self.old.stage == self.new.stage && self.old.street == self.new.street
    }
}

/// The order of turns at which nobody faces a bet. The end of the hand comes last.
fn turn(spot: &Spot<f64>) -> (u8, usize) {
    match spot.stage {
        Stage::Turn(player) => (spot.street, player as usize),
        Stage::Folded(_) | Stage::Showdown => (u8::MAX, 0),
    }
}

impl<L: SizeList<f64>> Trees<'_, L> {
    /// As much of an old path as the new tree has.
    pub fn path(&self, path: &Path) -> Path {
        self.follow(path).0.path
    }

    /// Goes as far along an old path as the new game allows, and says whether that is all of it.
    fn follow(&self, path: &Path) -> (Place, bool) {
        let mut place = Place { old: Spot::start(self.old), new: Spot::start(self.new), path: Path::default() };
        for act in &path.0 {
            if self.step(&mut place, *act).is_none() {
                return (place, false);
            }
        }
        (place, true)
    }

    /// A check that was forced, and so left out of the path, may now be a choice.
    fn catch_up(&self, place: &mut Place) {
        while turn(&place.new) < turn(&place.old) {
            let Some((Act::Check, next)) = place.new.moves(self.new).into_iter().next() else { return };
            place.path.0.push(Act::Check);
            place.new = next;
        }
    }

    fn step(&self, place: &mut Place, act: Act) -> Option<()> {
        self.catch_up(place);
        let (_, old) = place.old.moves(self.old).into_iter().find(|(open, _)| *open == act)?;
        if place.is_one_decision() {
            let (act, new) = place.new.moves(self.new).swap_remove(self.counterpart(place, act, &old)?);
            place.path.0.push(act);
            place.new = new;
        } else if act != Act::Check {
            return None;
        }
        place.old = old;
        Some(())
    }

    /// Which of the new game's actions is this old one, which leads to `next`.
    fn counterpart(&self, place: &Place, act: Act, next: &Spot<f64>) -> Option<usize> {
        let moves = place.new.moves(self.new);
        let (Act::Bet(_), Stage::Turn(player)) = (act, place.old.stage) else {
            return moves.iter().position(|(open, _)| *open == act);
        };
        let bet_of = |total: f64| {
            moves.iter().position(|(open, spot)| {
                let put_in = spot.put_in[player as usize];
                matches!(open, Act::Bet(_)) && !put_in.is_short_of(&total) && !total.is_short_of(&put_in)
            })
        };
        let total = next.put_in[player as usize];
        if total.is_short_of(&self.old.stack_in_pots()) {
            return bet_of(total);
        }
        bet_of(total).or_else(|| bet_of(self.new.stack_in_pots()))
    }

    /// A new action is never taken. A lock that takes an action which has gone is lost.
    pub fn lock(&self, path: &Path, old_weights: &[Number]) -> Option<(Path, Vec<Number>)> {
        let (mut place, is_whole) = self.follow(path);
        self.catch_up(&mut place);
        if !is_whole || !place.is_one_decision() {
            return None;
        }
        let mut weights = vec![Number::ZERO; place.new.moves(self.new).len()];
        for ((act, next), weight) in place.old.moves(self.old).iter().zip(old_weights) {
            if *weight > Number::ZERO {
                let action = self.counterpart(&place, *act, next)?;
                weights[action] = weights[action].checked_add(*weight)?;
            }
        }
        Some((place.path, weights))
    }
}
