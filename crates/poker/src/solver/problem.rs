//! Games that cannot be solved, and how to mend one that is too large.

use edgewise_core::Number;
use thiserror::Error;

use super::extent::Extent;
use super::fields::{self, MOST_INFORMATION_SETS};
use super::{Game, Lock};
use crate::betting::{Betting, ByStreet, Stage};

/// The smallest change of one setting that was found to bring a tree within the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// At most one raise a street.
    OneRaise,
    /// No raise on any street.
    NoRaises,
    /// Only so many streets.
    Streets(u8),
    /// No one of those will do.
    Sizes,
}

/// Values that are each in range, but make no game that can be solved.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    /// Both ranges are the same single rank, and ties are off.
    #[error("both players can only hold the same rank, and ties are off")]
    NoDeal,
    /// The stack is more than [`fields::DEEPEST_STACK`] pots.
    #[error("the stack is more than {} pots", fields::DEEPEST_STACK)]
    TooDeep,
    /// The tree has more than [`fields::MOST_INFORMATION_SETS`].
    #[error("the tree has over {MOST_INFORMATION_SETS} information sets; cut: {0:?}")]
    TooLarge(Cut),
    /// A setting by street has more entries than there are streets.
    #[error("{key} has more lists than the game has streets")]
    TooManyLists {
        /// That setting's name in a link.
        key: &'static str,
    },
    /// This lock, as a link spells it, fits no decision.
    #[error("the lock {0} fits no decision of this game")]
    StrayLock(String),
}

impl Game {
    /// Checks all but the locks.
    pub(super) fn check(&self) -> Result<(), Problem> {
        if !self.ties && self.ranks().len() == 1 {
            return Err(Problem::NoDeal);
        }
        if self.betting.is_deeper_than(fields::DEEPEST_STACK) {
            return Err(Problem::TooDeep);
        }
        for (key, lists) in fields::BETS.into_iter().zip(&self.betting.bets) {
            self.check_lists(key, lists)?;
        }
        for (key, lists) in fields::RAISE_SIZES.into_iter().zip(&self.betting.raise_sizes) {
            self.check_lists(key, lists)?;
        }
        self.check_lists(fields::RAISES.key, &self.betting.raises)?;
        if !self.is_within_the_limit() {
            return Err(Problem::TooLarge(self.smallest_cut()));
        }
        Ok(())
    }

    pub(super) fn check_locks(&self) -> Result<(), Problem> {
        match self.locks.iter().find(|lock| !self.fits(lock)) {
            Some(stray) => Err(Problem::StrayLock(stray.to_string())),
            None => Ok(()),
        }
    }

    fn check_lists<T>(&self, key: &'static str, lists: &ByStreet<T>) -> Result<(), Problem> {
        if lists.0.len() > self.betting.streets.into() { Err(Problem::TooManyLists { key }) } else { Ok(()) }
    }

    fn is_within_the_limit(&self) -> bool {
        Extent::within(self, MOST_INFORMATION_SETS).is_some()
    }

    fn smallest_cut(&self) -> Cut {
        for (cut, most) in [(Cut::OneRaise, 1), (Cut::NoRaises, 0)] {
            let mut smaller = self.clone();
            smaller.betting.limit_raises(most);
            if smaller.is_within_the_limit() {
                return cut;
            }
        }
        for streets in (1..self.betting.streets).rev() {
            let smaller = Self { betting: Betting { streets, ..self.betting.clone() }, ..self.clone() };
            if smaller.is_within_the_limit() {
                return Cut::Streets(streets);
            }
        }
        Cut::Sizes
    }

    pub(super) fn fits(&self, lock: &Lock) -> bool {
        let Some(spot) = self.betting.spot_after(&lock.path.0) else { return false };
        let Stage::Turn(player) = spot.stage else { return false };
        let is_held = lock.rank.is_none_or(|rank| self.range(player).weight(rank) > Number::ZERO);
        is_held && spot.moves(&self.betting).len() == lock.weights.len()
    }
}
