//! The link that spells a game and a point in it, and what it asks to have computed.

use std::fmt;

use edgewise_core::link::{Fault, FromLink, Link, Reader};
use serde::{Deserialize, Serialize};

use super::cards::notation;
use super::game::RIVER;
use super::sizes::Sizes;
use super::{CardSet, Cards, Comparing, Game, Lock, Problem, Range, fields};
use crate::betting::{Betting, Stage};
use crate::solver::carry::Trees;
use crate::solver::link::parse_raises;
use crate::solver::{ByStreet, Path, Player};

const BOARD: &str = "Qh9h5c3d2s";
/// The big blind's call and the button's bet, after a bet was called on the flop and the turn was checked.
const RANGES: [&str; 2] = [
    "88-22,AJs-A2s,KJs-K5s,Q2s+,J7s+,T7s+,95s+,85s+,75s+,64s+,53s+,AJo-A9o,A5o,KTo+,Q8o+,J9o+,T8o+,98o",
    "JJ-44,A2s+,K2s+,Q8s-Q2s,J5s+,T6s+,96s+,85s+,75s+,65s,54s,A4o+,K9o+,QTo,J9o+,T9o",
];
const BETS: &str = "0.33,1";
const RAISE_SIZES: &str = "3x";

/// A point of the tree: the actions so far, and the cards that come after the board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub path: Path,
    pub cards: Cards,
}

impl Point {
    /// As much of it as this game has, and no card that has not yet come.
    pub fn within(&self, game: &Game) -> Self {
        let mut point = Self { path: game.betting.longest_start_of(&self.path), cards: Cards::default() };
        let last_turn = (0..=point.path.0.len()).rev().find_map(|length| {
            game.betting.spot_after(&point.path.0[..length]).filter(|spot| matches!(spot.stage, Stage::Turn(_)))
        });
        let mut board = CardSet::of(&game.board);
        for card in self.cards.0.iter().take(last_turn.map_or(0, |spot| spot.street.into())) {
            if board.has(*card) {
                break;
            }
            board = board.with(*card);
            point.cards.0.push(*card);
        }
        point
    }

    pub fn write(&self, link: &mut Link) {
        link.set_all(fields::NODE, Some(&self.path).filter(|path| !path.0.is_empty()));
        link.set_all(fields::NEXT, Some(&self.cards).filter(|cards| !cards.0.is_empty()));
    }
}

/// All of `#/holdem`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub game: Game,
    pub point: Point,
    pub sections: Vec<&'static str>,
}

impl Settings {
    pub fn comparing(&self) -> Option<Comparing> {
        let wants_sizes = self.sections.contains(&"worth");
        (wants_sizes || !self.game.locks.is_empty()).then(|| Comparing { game: self.game.unlocked(), wants_sizes })
    }
}

/// A range as a link gives it. One that cannot be read keeps its text for the box, and its first bad term for the message.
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

impl Range {
    /// As a link spells it.
    pub fn read(text: &str) -> Option<Self> {
        Spelled::read(text).range_of(Player::Oop).ok()
    }
}

impl FromLink for Settings {
    const PANEL: &'static str = "holdem";

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let Cards(board) = reader.value(fields::BOARD, str::parse, BOARD.parse().unwrap_or_default());
        let [oop, ip] = [0, 1].map(|player| {
            reader.value(fields::RANGES[player], |text| Ok(Spelled::read(text)), Spelled::read(RANGES[player]))
        });
        let betting = Betting {
            pot: reader.number(&fields::POT),
            stack: reader.number(&fields::STACK),
            streets: (RIVER + 1).saturating_sub(board.len()) as u8,
            bets: fields::BETS.map(|key| read_sizes(reader, key, BETS)),
            raise_sizes: fields::RAISE_SIZES.map(|key| read_sizes(reader, key, RAISE_SIZES)),
            raises: reader.value(
                fields::RAISES.key,
                parse_raises,
                ByStreet(vec![fields::RAISES.whole_default() as u8]),
            ),
            min_raise: reader.choice(&fields::MIN_RAISE),
        };
        let rake = reader.number(&fields::RAKE);
        let cap = reader.optional_number(&fields::CAP);
        let accuracy = reader.number(&fields::ACCURACY);
        let locks = reader.list(fields::LOCK, fields::MOST_LOCKS, str::parse, &[]);
        let path = reader.optional(fields::NODE, str::parse).unwrap_or_default();
        let cards = reader.optional(fields::NEXT, str::parse).unwrap_or_default();
        reader.lesson(fields::LESSON_STEPS);
        let sections = reader.sections(fields::SECTIONS);

        let ranges = [oop.range_of(Player::Oop)?, ip.range_of(Player::Ip)?];
        let game = Game { board, ranges, betting, rake, cap, locks, accuracy };
        game.check()?;
        game.check_locks().inspect_err(|_| reader.forget(&[fields::LOCK]))?;
        Ok(Self { point: Point { path, cards }.within(&game), game, sections })
    }
}

fn read_sizes(reader: &mut Reader<'_>, key: &'static str, usual: &str) -> ByStreet<Sizes> {
    let parse = |text: &str| -> Result<_, Fault> { ByStreet::parse(text, str::parse) };
    reader.value(key, parse, ByStreet(vec![usual.parse().unwrap_or_default()]))
}

/// Spells the locks and the point of `before` for the tree of `after`. Returns how many locks have no place there.
pub fn carry_over(before: &Link, after: &mut Link) -> usize {
    let Some([old, new]) = crate::solver::carry::pages::<Settings>(before, after) else { return 0 };
    let trees = Trees { old: &old.game.betting, new: &new.game.betting };
    // With another number of cards, the same actions would be on other streets.
    let is_same_street = old.game.board.len() == new.game.board.len();
    let carried = |lock: &Lock| {
        let (path, weights) = trees.lock(&lock.path, &lock.weights)?;
        Some(Lock { path, weights, ..lock.clone() }).filter(|lock| is_same_street && new.game.fits(lock))
    };
    let locks: Vec<_> = old.game.locks.iter().filter_map(carried).collect();
    after.set_all(fields::LOCK, &locks);
    let path = if is_same_street { trees.path(&old.point.path) } else { Path::default() };
    Point { path, cards: old.point.cards }.within(&new.game).write(after);
    old.game.locks.len() - locks.len()
}
