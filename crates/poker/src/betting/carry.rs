//! Keeping locks and the decision on show with the same bets when the tree changes. A link numbers the bets from the
//! smallest, so a new size would otherwise move them.

use edgewise_core::Number;
use edgewise_core::link::{FromLink, Link};

use super::scalar::Scalar;
use super::{Act, BetSize, Betting, Path, Spot, Stage, fields};

/// What the two links say, the second without its locks. `None` if there is nothing to carry.
pub(crate) fn settings_of<S: FromLink>(before: &Link, after: &Link) -> Option<[S; 2]> {
    before.get(fields::LOCK).or(before.get(fields::NODE))?;
    let mut bare = after.clone();
    bare.remove(fields::LOCK);
    let reading = S::from_link(&bare);
    // An edit that is about to be refused loses nothing.
    let new = reading.settings.ok().filter(|_| reading.notices.is_empty())?;
    Some([S::from_link(before).settings.ok()?, new])
}

/// The betting before an edit, and after it.
pub(crate) struct Trees<'a, S> {
    pub old: &'a Betting<S>,
    pub new: &'a Betting<S>,
}

/// One point of the betting in both games, and the way to it in the new one.
struct Pairing {
    old: Spot<f64>,
    new: Spot<f64>,
    path: Path,
}

impl Pairing {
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

impl<S: BetSize<f64>> Trees<'_, S> {
    /// As much of an old path as the new tree has.
    pub fn path(&self, path: &Path) -> Path {
        self.follow(path).0.path
    }

    /// Goes as far along an old path as the new game allows, and says whether that is all of it.
    fn follow(&self, path: &Path) -> (Pairing, bool) {
        let mut pairing = Pairing { old: Spot::start(self.old), new: Spot::start(self.new), path: Path::default() };
        for act in &path.0 {
            if self.step(&mut pairing, *act).is_none() {
                return (pairing, false);
            }
        }
        (pairing, true)
    }

    /// A check that was forced, and so left out of the path, may now be a choice.
    fn catch_up(&self, pairing: &mut Pairing) {
        while turn(&pairing.new) < turn(&pairing.old) {
            let Some((Act::Check, next)) = pairing.new.moves(self.new).into_iter().next() else { return };
            pairing.path.0.push(Act::Check);
            pairing.new = next;
        }
    }

    fn step(&self, pairing: &mut Pairing, act: Act) -> Option<()> {
        self.catch_up(pairing);
        let (_, old) = pairing.old.moves(self.old).into_iter().find(|(open, _)| *open == act)?;
        if pairing.is_one_decision() {
            let (act, new) = pairing.new.moves(self.new).swap_remove(self.counterpart(pairing, act, &old)?);
            pairing.path.0.push(act);
            pairing.new = new;
        } else if act != Act::Check {
            return None;
        }
        pairing.old = old;
        Some(())
    }

    /// Which of the new game's actions is this old one, which leads to `next`.
    fn counterpart(&self, pairing: &Pairing, act: Act, next: &Spot<f64>) -> Option<usize> {
        let moves = pairing.new.moves(self.new);
        let (Act::Bet(_), Stage::Turn(player)) = (act, pairing.old.stage) else {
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
        let (mut pairing, is_whole) = self.follow(path);
        self.catch_up(&mut pairing);
        if !is_whole || !pairing.is_one_decision() {
            return None;
        }
        let mut weights = vec![Number::ZERO; pairing.new.moves(self.new).len()];
        for ((act, next), weight) in pairing.old.moves(self.old).iter().zip(old_weights) {
            if *weight > Number::ZERO {
                let action = self.counterpart(&pairing, *act, next)?;
                weights[action] = weights[action].checked_add(*weight)?;
            }
        }
        Some((pairing.path, weights))
    }
}
