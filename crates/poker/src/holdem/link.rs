//! The link that spells a game and a point in it, and what it asks to have computed.

use std::fmt;

use edgewise_core::link::{self, FromLink, Reader};

use super::cards::notation;
use super::game::streets_from;
use super::later::{LaterSizes, Leg};
use super::{Cards, Game, Hand, Point, Preflop, Problem, Range, fields};
use crate::betting::{Betting, Comparing, Path, Player};

/// All of `#/holdem`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// What is solved first. It has the cards and the first street's sizes of any hand to grade.
    pub game: Game,
    /// The point on show. The walk goes as far towards it as the streets allow.
    pub point: Point,
    /// Who saw the flop. It only names the spot, and says that amounts are big blinds.
    pub preflop: Option<Preflop>,
    /// The hand to grade.
    pub hand: Option<Hand>,
    /// Whether each later street is solved again when the walk reaches it.
    pub solves_again: bool,
    pub(super) later: LaterSizes,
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
        let mut settings = Self::draft(reader)?;
        settings.check()?;
        settings.check_locks().inspect_err(|_| reader.forget(&[fields::LOCK]))?;
        if !settings.solves_again {
            settings.point = settings.point.within(&settings.game);
        }
        Ok(settings)
    }
}

impl Settings {
    /// What a link says, whatever the size of its tree.
    pub(super) fn draft(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let usual = Game::usual();
        let Cards(board) = reader.value(fields::BOARD, str::parse, Cards(usual.board));
        let [oop, ip] = [0, 1].map(|player| {
            let usual = Spelled::Read(usual.ranges[player].clone());
            reader.value(fields::RANGES[player], |text| Ok(Spelled::read(text)), usual)
        });
        let pot = reader.number(&fields::POT);
        let stack = reader.number(&fields::STACK);
        let betting = Betting { pot, stack, streets: streets_from(&board), ..usual.betting }.with_sizes_from(reader);
        let later = LaterSizes::read(reader);
        let rake = reader.number(&fields::RAKE);
        let cap = reader.optional_number(&fields::CAP);
        let accuracy = reader.number(&fields::ACCURACY);
        let preflop = reader.optional(fields::PREFLOP, str::parse);
        let own_cards = reader.optional(fields::HAND, str::parse);
        let seat = reader.choice(&fields::SEAT);
        let line = reader.optional(fields::PLAYED, str::parse).unwrap_or_default();
        let locks = reader.list(fields::LOCK, fields::MOST_LOCKS, str::parse, &[]);
        let path = reader.optional(fields::NODE, str::parse).unwrap_or_default();
        let cards = reader.optional(fields::NEXT, str::parse).unwrap_or_default();
        reader.lesson(fields::LESSON_STEPS);
        reader.pin::<Self>();
        let sections = reader.sections(fields::SECTIONS);

        let ranges = [oop.range_of(Player::Oop)?, ip.range_of(Player::Ip)?];
        let mut game = Game { board, ranges, betting, rake, cap, locks, accuracy, played: Path::default() };
        game.check_cards()?;
        let hand = own_cards.map(|cards| Hand::replay(cards, seat, &line, &mut game, &later)).transpose()?;
        let solves_again = later.has_any() || hand.is_some() || game.is_large();
        Ok(Self { game, point: Point { path, cards }, preflop, hand, solves_again, later, sections })
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        self.game.check()?;
        if self.later.has_any() {
            self.check_later_streets()?;
        }
        for street in self.hand.iter().flat_map(|hand| &hand.streets[1..]) {
            street.leg.outline(&self.game).check_cards()?;
            street.leg.check_size(&self.game)?;
        }
        Ok(())
    }

    /// Whether a lock may be at the end of this path. A street that is solved again takes none.
    pub fn can_lock(&self, path: &Path) -> bool {
        let mut first = Leg::first(&self.game);
        !self.solves_again || (first.follow(&path.0).is_empty() && first.is_open())
    }

    fn check_locks(&self) -> Result<(), Problem> {
        match self.game.locks.iter().find(|lock| !self.can_lock(&lock.path)) {
            Some(stray) => Err(Problem::StrayLock(link::excerpt(&stray.to_string()))),
            None => self.game.check_locks(),
        }
    }
}
