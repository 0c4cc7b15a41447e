//! Later streets as games of their own: their sizes, their pots, and how a path divides among them.
//!
//! Nothing here needs a solution. `walk` gives each street the ranges that arrive.

use edgewise_core::Number;
use edgewise_core::link::Reader;
use edgewise_core::number::parse_exact;

use super::cards::RIVER;
use super::{Card, CardSet, Game, Point, Problem, Settings, Size, fields};
use crate::betting::fields::MOST_SIZES;
use crate::betting::{Act, Betting, ByStreet, Path, Sizes, Spot, Stage};

pub(super) type Lists = ByStreet<Sizes<Size>>;

/// The sizes that both players gain on a street that is solved again. The first list is for the next street.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct LaterSizes {
    pub bets: Option<Lists>,
    pub raises: Option<Lists>,
}

impl LaterSizes {
    pub fn read(reader: &mut Reader<'_>) -> Self {
        let mut read = |key| reader.optional(key, |text| ByStreet::parse(text, str::parse));
        Self { bets: read(fields::LATER_BETS), raises: read(fields::LATER_RAISES) }
    }

    pub fn has_any(&self) -> bool {
        self.bets.is_some() || self.raises.is_some()
    }

    /// The betting from `street` on, with all of that street's sizes.
    fn betting(&self, first: &Betting<Size>, street: u8, [pot, stack]: [Number; 2]) -> Betting<Size> {
        let fuller = |own: &Lists, more: Option<&Lists>| {
            let mut lists = own.starting_at(street);
            if let Some(more) = more {
                add_sizes(&mut lists.first_mut().0, &more.on(street - 1).0);
            }
            lists
        };
        // A player who may not bet on a street still may not.
        let bets = |own: &Lists| fuller(own, self.bets.as_ref().filter(|_| !own.on(street).0.is_empty()));
        Betting {
            pot,
            stack,
            streets: first.streets - street,
            bets: first.bets.each_ref().map(bets),
            raise_sizes: first.raise_sizes.each_ref().map(|own| fuller(own, self.raises.as_ref())),
            raises: first.raises.starting_at(street),
            min_raise: first.min_raise,
        }
    }
}

/// Adds those that are new, while the list has room.
pub(super) fn add_sizes(sizes: &mut Vec<Size>, more: &[Size]) {
    for size in more {
        if !sizes.contains(size) && sizes.len() < MOST_SIZES {
            sizes.push(*size);
        }
    }
}

/// A computed amount to nine digits, which drops the noise of floats.
pub(super) fn exact(amount: f64) -> Number {
    to_digits(amount, 9)
}

pub(super) fn to_digits(number: f64, digits: usize) -> Number {
    parse_exact(&format!("{number:.*e}", digits - 1)).as_ref().and_then(Number::narrow).unwrap_or(Number::ZERO)
}

/// One street of a walk.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Leg {
    pub board: Vec<Card>,
    /// It starts on this street.
    pub betting: Betting<Size>,
    /// The actions on this street alone.
    pub path: Path,
    /// Those of a graded hand, if it came this way.
    pub played: Path,
}

impl Leg {
    pub fn first(game: &Game) -> Self {
        let Game { board, betting, played, .. } = game;
        Self { board: board.clone(), betting: betting.clone(), path: Path::default(), played: played.clone() }
    }

    pub fn spot(&self) -> Spot<f64> {
        self.betting.spot_after(&self.path.0).unwrap_or_else(|| Spot::start(&self.betting))
    }

    /// Whether someone is still to act on this street.
    pub fn is_open(&self) -> bool {
        let spot = self.spot();
        matches!(spot.stage, Stage::Turn(_)) && spot.street == 0
    }

    /// Takes actions for as long as they are open on this street, and returns the rest.
    pub fn follow<'a>(&mut self, mut acts: &'a [Act]) -> &'a [Act] {
        while let [act, rest @ ..] = acts
            && self.is_open()
            && self.spot().moves(&self.betting).iter().any(|(open, _)| open == act)
        {
            self.path.0.push(*act);
            acts = rest;
        }
        acts
    }

    /// The pot and the stack of the next street, if this one has ended and leaves more to play for.
    pub fn next_stakes(&self) -> Option<[Number; 2]> {
        let spot = self.spot();
        let [pot, stack] = [self.betting.pot, self.betting.stack].map(Number::to_f64);
        let has_chips = spot.put_in[0] < self.betting.stack_in_pots();
        let goes_on = !self.is_open() && !matches!(spot.stage, Stage::Folded(_)) && self.board.len() < RIVER;
        (goes_on && has_chips).then(|| [exact(pot * spot.pot()), exact(stack - pot * spot.put_in[0])])
    }

    /// The next street, at its start.
    pub fn next(&self, card: Card, stakes: [Number; 2], first: &Game, later: &LaterSizes) -> Self {
        let board = [&self.board[..], &[card]].concat();
        let street = (board.len() - first.board.len()) as u8;
        let betting = later.betting(&first.betting, street, stakes);
        Self { board, betting, path: Path::default(), played: Path::default() }
    }

    /// Its game, but with the ranges of the first street.
    pub fn outline(&self, first: &Game) -> Game {
        let Self { board, betting, played, .. } = self.clone();
        Game { board, betting, played, ..first.unlocked() }
    }

    /// A street that is solved again asks nobody first, so it must suit any device.
    pub fn check_size(&self, first: &Game) -> Result<(), Problem> {
        let fits = self.outline(first).memory().is_some_and(|bytes| bytes <= fields::USUAL_MEMORY);
        if fits { Ok(()) } else { Err(Problem::LaterTooLarge) }
    }
}

impl Settings {
    /// Each later street is largest where nothing was bet before it.
    pub(super) fn check_later_streets(&self) -> Result<(), Problem> {
        let Game { board, betting, .. } = &self.game;
        let mut leg = Leg::first(&self.game);
        for card in CardSet::of(board).others().into_iter().take(RIVER - board.len()) {
            leg = leg.next(card, [betting.pot, betting.stack], &self.game, &self.later);
            leg.check_size(&self.game)?;
        }
        Ok(())
    }

    /// The streets on the way to as much of a point as there is. Those that a graded hand took have its sizes.
    pub(super) fn legs(&self, point: &Point) -> Vec<Leg> {
        let played: Vec<_> = self.hand.iter().flat_map(|hand| &hand.streets).map(|street| &street.leg).collect();
        let mut legs = Vec::new();
        let mut leg = Leg::first(&self.game);
        let mut acts = leg.follow(&point.path.0);
        for card in &point.cards.0 {
            let Some(stakes) = leg.next_stakes() else { break };
            let mut next = leg.next(*card, stakes, &self.game, &self.later);
            if next.outline(&self.game).check_cards().is_err() {
                break;
            }
            legs.push(leg);
            let is_as_played = legs.iter().zip(&played).all(|(own, played)| own == *played);
            if let Some(played) = played.get(legs.len()).filter(|played| is_as_played && played.board == next.board) {
                next = Leg { path: Path::default(), ..(*played).clone() };
            }
            acts = next.follow(acts);
            leg = next;
        }
        legs.push(leg);
        legs
    }

    /// The board at a point, as far as its cards have come.
    pub fn board_at(&self, point: &Point) -> Vec<Card> {
        if self.solves_again {
            return self.legs(point).pop().map(|leg| leg.board).unwrap_or_default();
        }
        [&self.game.board[..], &point.within(&self.game).cards.0].concat()
    }
}
