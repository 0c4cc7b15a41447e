//! The link that spells a game and a point in it, and what it asks to have computed.

use std::fmt;

use edgewise_core::link::{FromLink, Reader};

use super::cards::notation;
use super::game::streets_from;
use super::{Cards, Game, Point, Problem, Range, fields};
use crate::betting::{Betting, Comparing, Player};

/// All of `#/holdem`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// What is solved.
    pub game: Game,
    /// The point on show, as far as the game has it.
    pub point: Point,
    /// The folds that are open, from [`fields::SECTIONS`].
    pub sections: Vec<&'static str>,
}

impl Settings {
    /// The input of [`Comparisons`](super::Comparisons), if there is a lock or the worth of the sizes is on show.
    pub fn comparing(&self) -> Option<Comparing<Game>> {
        Comparing::if_wanted(&self.sections, !self.game.locks.is_empty(), || self.game.unlocked())
    }
}

/// A range as a link gives it. One that cannot be read keeps its text for the box, and its first bad term for the
/// message.
enum Spelled {
    Read(Range),
    Unread { text: String, term: String },
}

impl Spelled {
    fn read(text: &str) -> Self {
        let text = notation::with_pluses(text);
        match notation::read(&text) {
            Ok((range, _)) => Self::Read(range),
            Err(term) if text.len() > notation::LONGEST => Self::Unread { text: term.clone(), term },
            Err(term) => Self::Unread { text, term },
        }
    }

    fn range_of(self, player: Player) -> Result<Range, Problem> {
        match self {
            Self::Read(range) => Ok(range),
            Self::Unread { term, .. } => Err(Problem::BadTerm { player, term }),
        }
    }
}

impl fmt::Display for Spelled {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(range) => range.fmt(out),
            Self::Unread { text, .. } => text.fmt(out),
        }
    }
}

impl FromLink for Settings {
    const PANEL: &'static str = "holdem";
    /// The walk takes both games to the same decision.
    const SHARED_WITH_PIN: &'static [&'static str] = &[fields::NODE, fields::NEXT];

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let usual = Game::usual();
        let Cards(board) = reader.value(fields::BOARD, str::parse, Cards(usual.board));
        let [oop, ip] = [0, 1].map(|player| {
            let usual = Spelled::Read(usual.ranges[player].clone());
            reader.value(fields::RANGES[player], |text| Ok(Spelled::read(text)), usual)
        });
        let pot = reader.number(&fields::POT);
        let stack = reader.number(&fields::STACK);
        let betting = Betting { pot, stack, streets: streets_from(&board), ..usual.betting }.with_sizes_from(reader);
        let rake = reader.number(&fields::RAKE);
        let cap = reader.optional_number(&fields::CAP);
        let accuracy = reader.number(&fields::ACCURACY);
        let locks = reader.list(fields::LOCK, fields::MOST_LOCKS, str::parse, &[]);
        let path = reader.optional(fields::NODE, str::parse).unwrap_or_default();
        let cards = reader.optional(fields::NEXT, str::parse).unwrap_or_default();
        reader.lesson(fields::LESSON_STEPS);
        reader.pin::<Self>();
        let sections = reader.sections(fields::SECTIONS);

        let ranges = [oop.range_of(Player::Oop)?, ip.range_of(Player::Ip)?];
        let game = Game { board, ranges, betting, rake, cap, locks, accuracy };
        game.check()?;
        game.check_locks().inspect_err(|_| reader.forget(&[fields::LOCK]))?;
        Ok(Self { point: Point { path, cards }.within(&game), game, sections })
    }
}
