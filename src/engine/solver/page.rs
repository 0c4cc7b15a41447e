//! The link that spells a game.

use thiserror::Error;

use super::fields::{self, MOST_INFORMATION_SETS};
use super::game::{Spot, Stage};
use super::{ByStreet, FreedomTask, Game, Lock, Path, Range, Size, Sizes};
use crate::Number;
use crate::link::{self, Reader, Subject};

/// The smallest change of one setting that was found to bring a tree within the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    OneRaise,
    NoRaises,
    Streets(u8),
    /// No one of those will do.
    Sizes,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    #[error("both players can only hold the same rank, and ties are off")]
    NoDeal,
    #[error("the stack is more than {} pots", fields::DEEPEST_STACK)]
    TooDeep,
    #[error("the tree has over {MOST_INFORMATION_SETS} information sets; cut: {0:?}")]
    TooLarge(Cut),
    #[error("{key} has more lists than the game has streets")]
    TooManyLists { key: &'static str },
    #[error("the lock {0} fits no decision of this game")]
    StrayLock(String),
}

/// All of `#/solver`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Page {
    pub game: Game,
    pub node: Path,
    pub sections: Vec<&'static str>,
}

impl Page {
    /// The ranges of the frequencies on show, if they are asked for and the game is small.
    pub fn freedom(&self) -> Option<FreedomTask> {
        let is_wanted = self.sections.contains(&"freedom") && self.game.information_sets(fields::SMALL_GAME).is_some();
        is_wanted.then(|| FreedomTask { game: self.game.clone(), path: self.node.clone() })
    }
}

impl Subject for Page {
    const PANEL: &'static str = "solver";

    fn read(reader: &mut Reader<'_>) -> Result<Self, link::Problem> {
        let [pot, stack] = [fields::POT, fields::STACK].map(|field| reader.number(&field));
        let streets = reader.whole(&fields::STREETS) as u8;
        let ranges = fields::RANGES.map(|key| reader.value(key, str::parse, Range::ten_cards()));
        let ties = reader.choice(&fields::TIES);
        let pot_sized = ByStreet(vec![Sizes(vec![Size::Pots(Number::ONE)])]);
        let mut sizes = |key| reader.value(key, |text| ByStreet::parse(text, str::parse), pot_sized.clone());
        let (bets, raise_sizes) = (fields::BETS.map(&mut sizes), fields::RAISE_SIZES.map(&mut sizes));
        let most_raises =
            |text: &str| ByStreet::parse(text, |count| Ok(fields::RAISES.parse(count)?.numerator() as u8));
        let raises = reader.value(fields::RAISES.key, most_raises, ByStreet(vec![1]));
        let (min_raise, digits) = (reader.choice(&fields::MIN_RAISE), reader.whole(&fields::DIGITS) as u8);
        let locks = reader.list(fields::LOCK, fields::MOST_LOCKS, str::parse, &[]);
        let node: Path = reader.optional(fields::NODE, str::parse).unwrap_or_default();
        let sections = reader.sections(fields::SECTIONS);

        let game = Game { pot, stack, streets, ranges, ties, bets, raise_sizes, raises, min_raise, locks, digits };
        game.check()?;
        if let Some(stray) = game.locks.iter().find(|lock| !game.fits(lock)) {
            reader.forget(&[fields::LOCK]);
            return Err(Problem::StrayLock(stray.to_string()).into());
        }
        // When the tree changes, the view stays as near as it can.
        let reached = (0..=node.0.len()).take_while(|length| game.spot_after(&node.0[..*length]).is_some()).last();
        Ok(Self { node: Path(node.0[..reached.unwrap_or_default()].to_vec()), game, sections })
    }
}

impl Game {
    fn check(&self) -> Result<(), Problem> {
        if !self.ties && self.ranks().len() == 1 {
            return Err(Problem::NoDeal);
        }
        if self.stack.big() > self.pot.big() * fields::DEEPEST_STACK.big() {
            return Err(Problem::TooDeep);
        }
        let lengths = self.bets.iter().chain(&self.raise_sizes).map(|lists| lists.0.len()).chain([self.raises.0.len()]);
        let keys = fields::BETS.into_iter().chain(fields::RAISE_SIZES).chain([fields::RAISES.key]);
        if let Some((key, _)) = keys.zip(lengths).find(|(_, length)| *length > self.streets.into()) {
            return Err(Problem::TooManyLists { key });
        }
        if self.information_sets(MOST_INFORMATION_SETS).is_some() {
            return Ok(());
        }
        let fewer_raises = |(cut, most): (Cut, u8)| {
            (
                cut,
                Self {
                    raises: ByStreet(self.raises.0.iter().map(|raises| most.min(*raises)).collect()),
                    ..self.clone()
                },
            )
        };
        let fewer_streets =
            (1..self.streets).rev().map(|streets| (Cut::Streets(streets), Self { streets, ..self.clone() }));
        let mut cuts = [(Cut::OneRaise, 1), (Cut::NoRaises, 0)].into_iter().map(fewer_raises).chain(fewer_streets);
        Err(Problem::TooLarge(
            cuts.find(|(_, game)| game.information_sets(MOST_INFORMATION_SETS).is_some())
                .map_or(Cut::Sizes, |(cut, _)| cut),
        ))
    }

    fn spot_after(&self, acts: &[super::Act]) -> Option<Spot<f64>> {
        acts.iter().try_fold(Spot::start(self), |spot, act| {
            spot.moves(self).into_iter().find(|(open, _)| open == act).map(|(_, next)| next)
        })
    }

    fn fits(&self, lock: &Lock) -> bool {
        self.spot_after(&lock.path.0).is_some_and(|spot| {
            let is_held = |player| lock.rank.is_none_or(|rank| self.range(player).weight(rank) > Number::ZERO);
            matches!(spot.stage, Stage::Turn(player) if is_held(player)) && spot.moves(self).len() == lock.weights.len()
        })
    }
}
