//! A game without a link.

use edgewise_core::builder::Invalid;
use edgewise_core::{Number, setters};

use super::game::streets_from;
use super::lock::MALFORMED;
use super::{Cards, Combo, Covered, Game, Lock, Problem, Range, Size, fields};
use crate::betting::Size::Pots;
use crate::betting::mix::check_weights;
use crate::betting::setters::betting_setters;
use crate::betting::{Betting, ByStreet, Path, Player};

const BOARD: &str = "Qh9h5c3d2s";
/// The big blind's call and the button's bet, after a bet was called on the flop and the turn was checked.
const RANGES: [&str; 2] = [
    "88-22,AJs-A2s,KJs-K5s,Q2s+,J7s+,T7s+,95s+,85s+,75s+,64s+,53s+,AJo-A9o,A5o,KTo+,Q8o+,J9o+,T8o+,98o",
    "JJ-44,A2s+,K2s+,Q8s-Q2s,J5s+,T6s+,96s+,85s+,75s+,65s,54s,A4o+,K9o+,QTo,J9o+,T9o",
];
const BETS: [Size; 2] = [Size::Plain(Pots(Number::new(33, 100))), Size::Plain(Pots(Number::ONE))];
const RAISE: Size = Size::Times(Number::whole(3));

/// Starts from the defaults of a link: a river between two wide ranges, with bets of 33% and 100%, and raises to 3x.
#[derive(Clone, Debug)]
pub struct GameBuilder {
    draft: Game,
}

impl Game {
    /// Starts from the game of a bare `#/holdem`.
    pub fn builder() -> GameBuilder {
        GameBuilder { draft: Self::usual() }
    }

    pub(super) fn usual() -> Self {
        let Cards(board) = BOARD.parse().unwrap_or_default();
        let bets = ByStreet::of_sizes(vec![BETS.into()]);
        let raise_sizes = ByStreet::of_sizes(vec![vec![RAISE]]);
        let betting = Betting {
            pot: fields::POT.default,
            stack: fields::STACK.default,
            streets: streets_from(&board),
            bets: [bets.clone(), bets],
            raise_sizes: [raise_sizes.clone(), raise_sizes],
            raises: ByStreet(vec![fields::RAISES.whole_default() as u8]),
            min_raise: fields::MIN_RAISE.default(),
        };
        Self {
            board,
            ranges: RANGES.map(|range| Range::read(range).unwrap_or_default()),
            betting,
            rake: fields::RAKE.default,
            cap: None,
            locks: Vec::new(),
            accuracy: fields::ACCURACY.default,
            played: Path::default(),
        }
    }
}

/// A setting by street has an entry for each street from the board's own, and the last serves all later ones.
impl GameBuilder {
    betting_setters!();

    setters! { draft:
        /// The house's share of the pot, up to a half. A bet that is not called pays none.
        rake: Number,
        /// The most that the house takes from a pot, in chips.
        cap: Option<Number>,
        /// Decisions that are fixed, and that the rest of the solution answers.
        locks: Vec<Lock>,
        /// The exploitability at which solving stops, as a share of the pot.
        accuracy: Number,
    }

    /// Three to five cards, which also decide how many streets are left.
    #[must_use]
    pub fn board(mut self, Cards(board): Cards) -> Self {
        self.draft.betting.streets = streets_from(&board);
        self.draft.board = board;
        self
    }

    /// The hands that a player may hold, with weights of at most 1.
    #[must_use]
    pub fn range(mut self, player: Player, range: Range) -> Self {
        self.draft.ranges[player as usize] = range;
        self
    }

    /// Refuses all that a link would be refused for, and any value outside the range of its key.
    pub fn build(self) -> Result<Game, Invalid<Problem>> {
        let draft = self.draft;
        for (key, range) in fields::RANGES.into_iter().zip(&draft.ranges) {
            check_range(key, range)?;
        }
        draft.betting.check_values()?;
        Invalid::unless_in_range(&fields::RAKE, draft.rake)?;
        if let Some(cap) = draft.cap {
            Invalid::unless_in_range(&fields::CAP, cap)?;
        }
        Invalid::unless_in_range(&fields::ACCURACY, draft.accuracy)?;
        Invalid::unless_length(fields::LOCK, draft.locks.len(), [0, fields::MOST_LOCKS])?;
        for lock in &draft.locks {
            check_weights(&lock.weights, MALFORMED)?;
            if let Covered::Range(range) = &lock.hands {
                check_range(fields::LOCK, range)?;
            }
        }
        draft.check()?;
        draft.check_locks()?;
        Ok(draft)
    }
}

fn check_range(key: &'static str, range: &Range) -> Result<(), Invalid<Problem>> {
    let field = fields::WEIGHT.with_key(key);
    Combo::all().try_for_each(|hand| Invalid::unless_in_range(&field, range.weight(hand)))
}
