//! Games that cannot be solved.

use edgewise_core::job::MEGABYTE;
use edgewise_core::link;
use thiserror::Error;

use super::cards::{FLOP, RIVER};
use super::solve::footprint::Footprint;
use super::{Card, CardSet, Covered, Game, Lock, Misplay, Step, fields};
use crate::betting::{Player, Stage};

/// Values that are each well formed, but make no game that can be solved.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    /// The board has so many cards, and not three to five.
    #[error("a board has three to five cards, and this one has {0}")]
    BoardLength(usize),
    /// The board repeats this card.
    #[error("{0} is on the board twice")]
    CardTwice(Card),
    /// A range cannot be read.
    #[error("{term} in the range of {player:?} is no hand")]
    BadTerm {
        /// Whose range it is.
        player: Player,
        /// The first term that means nothing.
        term: String,
    },
    /// The board leaves this player no hand.
    #[error("the range of {0:?} has no hand beside this board")]
    EmptyRange(Player),
    /// The two ranges block each other wholly.
    #[error("every hand of one range shares a card with every hand of the other")]
    NoDeal,
    /// The stack is more than [`fields::DEEPEST_STACK`] pots.
    #[error("the stack is more than {} pots", fields::DEEPEST_STACK)]
    TooDeep,
    /// Solving it would take too much memory. A [`Fit`](super::Fit) mends that.
    #[error("the tree is too large, at {megabytes:?} MB")]
    TooLarge {
        /// For one worker. `None` if the betting alone is too large to count.
        megabytes: Option<usize>,
    },
    /// With all of its sizes, a later street would take more than [`fields::USUAL_MEMORY`].
    #[error("a later street has too many sizes and raises")]
    LaterTooLarge,
    /// The hand to grade has this card of the board.
    #[error("{0} is in the hand and on the board")]
    HandOnBoard(Card),
    /// A step of the hand to grade cannot be played.
    #[error("step {number}, {step}, cannot be played: {misplay}")]
    Misplayed {
        /// Its place in the line, counting from 1.
        number: usize,
        /// What the line has there.
        step: Step,
        /// What is wrong with it.
        misplay: Misplay,
    },
    /// This lock, as a link spells it, fits no decision.
    #[error("the lock {0} fits no decision of this game")]
    StrayLock(String),
}

impl Game {
    /// Checks that there is a board, and a deal beside it.
    pub(super) fn check_cards(&self) -> Result<(), Problem> {
        if !(FLOP..=RIVER).contains(&self.board.len()) {
            return Err(Problem::BoardLength(self.board.len()));
        }
        for (place, card) in self.board.iter().enumerate() {
            if self.board[..place].contains(card) {
                return Err(Problem::CardTwice(*card));
            }
        }
        let hands = Player::BOTH.map(|player| self.combos(player));
        if let Some(player) = Player::BOTH.into_iter().find(|player| hands[*player as usize].is_empty()) {
            return Err(Problem::EmptyRange(player));
        }
        let [oop, ip] = &hands;
        if oop.iter().all(|own| ip.iter().all(|other| CardSet::of(&own.cards()).blocks(*other))) {
            return Err(Problem::NoDeal);
        }
        Ok(())
    }

    /// Checks all but the locks.
    pub(super) fn check(&self) -> Result<(), Problem> {
        self.check_cards()?;
        if self.betting.is_deeper_than(fields::DEEPEST_STACK) {
            return Err(Problem::TooDeep);
        }
        match self.memory() {
            Some(bytes) if bytes <= fields::MOST_MEMORY => Ok(()),
            bytes => {
                let megabytes = bytes.map(|bytes| (bytes / MEGABYTE as f64).ceil() as usize);
                Err(Problem::TooLarge { megabytes })
            }
        }
    }

    pub(super) fn check_locks(&self) -> Result<(), Problem> {
        match self.locks.iter().find(|lock| !self.fits(lock)) {
            Some(stray) => Err(Problem::StrayLock(link::excerpt(&stray.to_string()))),
            None => Ok(()),
        }
    }

    /// In bytes, for one worker alone.
    pub(super) fn memory(&self) -> Option<f64> {
        Some(Footprint::of(self)?.in_all(1))
    }

    /// What solving it takes, for one worker alone.
    pub fn megabytes(&self) -> usize {
        (self.memory().unwrap_or_default() / MEGABYTE as f64).ceil() as usize
    }

    pub(super) fn fits(&self, lock: &Lock) -> bool {
        let Some(spot) = self.betting.spot_after(&lock.path.0) else { return false };
        let Stage::Turn(player) = spot.stage else { return false };
        let board = CardSet::of(&[&self.board[..], &lock.cards.0].concat());
        let can_be_dealt = board.count() == self.board.len() + lock.cards.0.len();
        // A kind of hand that this board lacks may come with the next.
        let is_held = matches!(lock.hands, Covered::Kind(_))
            || self.ranges[player as usize].beside(board).into_iter().any(|hand| lock.covers(hand, board));
        let has_its_actions = spot.moves(&self.betting).len() == lock.weights.len();
        can_be_dealt && lock.cards.0.len() <= spot.street.into() && is_held && has_its_actions
    }
}
