//! A game without a link.

use edgewise_core::Number;
use edgewise_core::builder::Invalid;
use edgewise_core::link::Fault;
use edgewise_core::setters;

use super::{ByStreet, Game, Lock, Player, Problem, Range, Size, Sizes, fields};
use crate::betting::Betting;

/// Starts from the defaults of a link: ten cards each, one street, and bets and raises of the pot.
#[derive(Clone, Debug)]
pub struct GameBuilder {
    draft: Game,
}

impl Game {
    pub fn builder() -> GameBuilder {
        GameBuilder { draft: Self::usual() }
    }

    pub(super) fn usual() -> Self {
        let pot_sized = ByStreet(vec![Sizes(vec![Size::Pots(Number::ONE)])]);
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
        pot: Number,
        stack: Number,
        streets: u8,
        /// Whether a raise must be at least as large as the bet that it faces.
        min_raise: bool,
    }

    setters! { draft:
        /// Whether both players may hold the same rank.
        ties: bool,
        locks: Vec<Lock>,
        /// A large game is solved until its exploitability is under 10^−digits of the pot.
        digits: u8,
    }

    #[must_use]
    pub fn range(mut self, player: Player, range: Range) -> Self {
        self.draft.ranges[player as usize] = range;
        self
    }

    #[must_use]
    pub fn bets(mut self, player: Player, by_street: Vec<Vec<Size>>) -> Self {
        self.draft.betting.bets[player as usize] = ByStreet(by_street.into_iter().map(Sizes).collect());
        self
    }

    #[must_use]
    pub fn raise_sizes(mut self, player: Player, by_street: Vec<Vec<Size>>) -> Self {
        self.draft.betting.raise_sizes[player as usize] = ByStreet(by_street.into_iter().map(Sizes).collect());
        self
    }

    /// How many raises a street may have.
    #[must_use]
    pub fn raises(mut self, by_street: Vec<u8>) -> Self {
        self.draft.betting.raises = ByStreet(by_street);
        self
    }

    pub fn build(self) -> Result<Game, Invalid<Problem>> {
        let draft = self.draft;
        Invalid::unless_in_range(&fields::POT, draft.betting.pot)?;
        Invalid::unless_in_range(&fields::STACK, draft.betting.stack)?;
        Invalid::unless_in_range(&fields::STREETS, u32::from(draft.betting.streets))?;
        Invalid::unless_in_range(&fields::DIGITS, u32::from(draft.digits))?;
        for player in 0..Player::BOTH.len() {
            check_sizes(fields::BETS[player], &draft.betting.bets[player])?;
            check_sizes(fields::RAISE_SIZES[player], &draft.betting.raise_sizes[player])?;
        }
        Invalid::unless_length(fields::RAISES.key, draft.betting.raises.0.len(), [1, fields::MOST_STREETS])?;
        for raises in &draft.betting.raises.0 {
            Invalid::unless_in_range(&fields::RAISES, u32::from(*raises))?;
        }
        Invalid::unless_length(fields::LOCK, draft.locks.len(), [0, fields::MOST_LOCKS])?;
        for lock in &draft.locks {
            check_weights(lock)?;
        }
        draft.check()?;
        draft.check_locks()?;
        Ok(draft)
    }
}

fn check_sizes(key: &'static str, by_street: &ByStreet<Sizes>) -> Result<(), Invalid<Problem>> {
    Invalid::unless_length(key, by_street.0.len(), [1, fields::MOST_STREETS])?;
    for Sizes(sizes) in &by_street.0 {
        Invalid::unless_length(key, sizes.len(), [0, fields::MOST_SIZES])?;
        for size in sizes {
            if let Size::Pots(fraction) = size {
                Invalid::unless_in_range(&fields::SIZE.with_key(key), *fraction)?;
            }
        }
    }
    Ok(())
}

fn check_weights(lock: &Lock) -> Result<(), Invalid<Problem>> {
    for weight in &lock.weights {
        Invalid::unless_in_range(&fields::WEIGHT.with_key(fields::LOCK), *weight)?;
    }
    if lock.weights.iter().all(|weight| *weight == Number::ZERO) {
        return Err(Invalid::Value { key: fields::LOCK, fault: Fault::NotLike(Lock::EXAMPLE) });
    }
    Ok(())
}
