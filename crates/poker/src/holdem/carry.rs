//! Keeping locks and the point on show with the same bets when the tree changes.

use edgewise_core::link::Link;

use super::later::Leg;
use super::{Lock, Point, Settings, fields};
use crate::betting::carry::{Trees, settings_of};

/// Spells the locks and the point of `before` for the tree of `after`. Returns how many locks have no place there.
pub fn carry_over(before: &Link, after: &mut Link) -> usize {
    let Some([old, new]) = settings_of::<Settings>(before, after) else { return 0 };
    let trees = Trees { old: &old.game.betting, new: &new.game.betting };
    // With another number of cards, the same actions would be on other streets.
    let is_same_street = old.game.board.len() == new.game.board.len();
    let carried = |lock: &Lock| {
        let (path, weights) = trees.lock(&lock.path, &lock.weights)?;
        Some(Lock { path, weights, ..lock.clone() })
            .filter(|lock| is_same_street && new.game.fits(lock) && new.can_lock(&lock.path))
    };
    let locks: Vec<_> = old.game.locks.iter().filter_map(carried).collect();
    after.set_all(fields::LOCK, &locks);
    let point = match old.solves_again || new.solves_again {
        _ if !is_same_street => Point::default(),
        true if has_the_same_streets(&old, &new) => old.point.clone(),
        // The later streets have trees of their own, so the walk goes back to the first.
        true => {
            let mut first = Leg::first(&old.game);
            first.follow(&old.point.path.0);
            Point { path: trees.path(&first.path), ..Point::default() }
        }
        false => Point { path: trees.path(&old.point.path), cards: old.point.cards.clone() }.within(&new.game),
    };
    point.write(after);
    old.game.locks.len() - locks.len()
}

fn has_the_same_streets(old: &Settings, new: &Settings) -> bool {
    let [one, other] = [old, new].map(|settings| settings.hand.as_ref().map(|hand| &hand.streets));
    old.game.betting == new.game.betting && old.later == new.later && one == other
}
