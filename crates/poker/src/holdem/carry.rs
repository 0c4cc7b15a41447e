//! Keeping locks and the point on show with the same bets when the tree changes.

use edgewise_core::link::Link;

use super::{Lock, Point, Settings, fields};
use crate::betting::Path;
use crate::betting::carry::{Trees, settings_of};

/// Spells the locks and the point of `before` for the tree of `after`. Returns how many locks have no place there.
pub fn carry_over(before: &Link, after: &mut Link) -> usize {
    let Some([old, new]) = settings_of::<Settings>(before, after) else { return 0 };
    let trees = Trees { old: &old.game.betting, new: &new.game.betting };
    // With another number of cards, the same actions would be on other streets.
    let is_same_street = old.game.board.len() == new.game.board.len();
    let carried = |lock: &Lock| {
        let (path, weights) = trees.lock(&lock.path, &lock.weights)?;
        Some(Lock { path, weights, ..lock.clone() }).filter(|lock| is_same_street && new.game.fits(lock))
    };
    let locks: Vec<_> = old.game.locks.iter().filter_map(carried).collect();
    after.set_all(fields::LOCK, &locks);
    let path = if is_same_street { trees.path(&old.point.path) } else { Path::default() };
    Point { path, cards: old.point.cards }.within(&new.game).write(after);
    old.game.locks.len() - locks.len()
}
