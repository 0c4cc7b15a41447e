//! A game without a link.

use edgewise_core::builder::Invalid;
use edgewise_core::{Number, setters};

use super::lock::MALFORMED;
use super::{Game, Lock, Problem, Range, fields};
use crate::betting::mix::check_weights;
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
    setters! { draft.betting:
        /// The starting pot, in chips.
        pot: Number,
        /// What each player has behind, in chips.
        stack: Number,
        /// The rounds of betting, from one to four.
        streets: u8,
        /// Whether a raise must be at least as large as the bet that it faces.
        min_raise: bool,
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

    /// A player's bet sizes, by street. With an empty list, that player can only check.
    #[must_use]
    pub fn bets(mut self, player: Player, by_street: Vec<Vec<Size>>) -> Self {
        self.draft.betting.bets[player as usize] = ByStreet::of_sizes(by_street);
        self
    }

    /// A player's raise sizes, by street.
    #[must_use]
    pub fn raise_sizes(mut self, player: Player, by_street: Vec<Vec<Size>>) -> Self {
        self.draft.betting.raise_sizes[player as usize] = ByStreet::of_sizes(by_street);
        self
    }

    /// How many raises a street may have.
    #[must_use]
    pub fn raises(mut self, by_street: Vec<u8>) -> Self {
        self.draft.betting.raises = ByStreet(by_street);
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
