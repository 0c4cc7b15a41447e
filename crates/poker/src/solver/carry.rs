//! Keeping locks and the decision on show with the same bets when the tree changes.

use edgewise_core::link::Link;

use super::{Lock, Settings, fields};
use crate::betting::carry::{Trees, settings_of};

/// Spells the locks and the node of `before` for the tree of `after`. Returns how many locks have no place there.
pub fn carry_over(before: &Link, after: &mut Link) -> usize {
    let Some([old, new]) = settings_of::<Settings>(before, after) else { return 0 };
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
