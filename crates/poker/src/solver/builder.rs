//! A game without a link.

use edgewise_core::builder::Invalid;
use edgewise_core::{Number, setters};

use super::lock::MALFORMED;
use super::{Game, Lock, Problem, Range, fields};
use crate::betting::mix::check_weights;
use crate::betting::setters::betting_setters;
use crate::betting::{Betting, ByStreet, Player, Size};

/// Starts from the defaults of a link: ten cards each, one street, and bets and raises of the pot.
#[derive(Clone, Debug)]
pub struct GameBuilder {
    draft: Game,
}

impl Game {
    /// Starts from the game of a bare `#/solver`.
    pub fn builder() -> GameBuilder {
        GameBuilder { draft: Self::usual() }
    }

    pub(super) fn usual() -> Self {
        let pot_sized = ByStreet::of_sizes(vec![vec![Size::Pots(Number::ONE)]]);
        let betting = Betting {
            pot: fields::POT.default,
            stack: fields::STACK.default,
            streets: fields::STREETS.whole_default() as u8,
            bets: [pot_sized.clone(), pot_sized.clone()],
            raise_sizes: [pot_sized.clone(), pot_sized],
            raises: ByStreet(vec![fields::RAISES.whole_default() as u8]),
            min_raise: fields::MIN_RAISE.default(),
        };
        Self {
            betting,
            ranges: [Range::ten_cards(), Range::ten_cards()],
            ties: fields::TIES.default(),
            locks: Vec::new(),
            digits: fields::DIGITS.whole_default() as u8,
        }
    }
}

/// A setting by street has an entry for each street, and the last serves all later ones.
impl GameBuilder {
    betting_setters!();

    setters! { draft.betting:
        /// The rounds of betting, from one to four.
        streets: u8,
    }

    setters! { draft:
        /// Whether both players may hold the same rank.
        ties: bool,
        /// Decisions that are fixed, and that the rest of the solution answers.
        locks: Vec<Lock>,
        /// A large game is solved until its exploitability is under 10^−digits of the pot.
        digits: u8,
    }

    /// The ranks that a player may hold.
    #[must_use]
    pub fn range(mut self, player: Player, range: Range) -> Self {
        self.draft.ranges[player as usize] = range;
        self
    }

    /// Refuses all that a link would be refused for, and any value outside the range of its key.
    pub fn build(self) -> Result<Game, Invalid<Problem>> {
        let draft = self.draft;
        draft.betting.check_values()?;
        Invalid::unless_in_range(&fields::STREETS, u32::from(draft.betting.streets))?;
        Invalid::unless_in_range(&fields::DIGITS, u32::from(draft.digits))?;
        Invalid::unless_length(fields::LOCK, draft.locks.len(), [0, fields::MOST_LOCKS])?;
        for lock in &draft.locks {
            check_weights(&lock.weights, MALFORMED)?;
        }
        draft.check()?;
        draft.check_locks()?;
        Ok(draft)
    }
}
