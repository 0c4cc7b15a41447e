//! What happened before the flop, and the game that typically follows from it.

mod ranges;

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::job::MEGABYTE;
use edgewise_core::link::{Choice, Fault, Link};

use super::cards::FLOP;
use super::later::exact;
use super::{Cards, Fit, Point, fields};
use crate::betting::Player;

/// The flop's bets, and then those of the plain later streets.
const RAISER_BETS: &str = "0.33,0.75;0.75";
const CALLER_BETS: &str = "0.5;0.75";
const NO_LEAD: &str = "none;0.75";
const RAISE_SIZES: &str = "3x;none";
/// The rest of a typical tree.
const TREE: [(&str, &str); 6] = [
    (fields::RAISE_SIZES[0], RAISE_SIZES),
    (fields::RAISE_SIZES[1], RAISE_SIZES),
    (fields::RAISES.key, "2"),
    (fields::LATER_BETS, "0.33,0.75,1.25"),
    (fields::LATER_RAISES, "3x;3x,allin"),
    (fields::ACCURACY.key, "0.01"),
];
/// A tree of this size takes about a minute on two cores. A typical one that is larger is cut.
const LARGEST_TREE: f64 = (650 * MEGABYTE) as f64;

/// A seat at a six-handed table, in the order of play before the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Position {
    /// First to act. It stands for the earlier seats of a fuller table too.
    UnderTheGun,
    /// Two seats before the button.
    Hijack,
    /// One seat before the button.
    Cutoff,
    /// Last to act after the flop.
    Button,
    /// The button at a table of two, which also posts the small blind.
    HeadsUp,
    /// First to act after the flop.
    SmallBlind,
    /// Last to act before the flop.
    BigBlind,
}

impl Position {
    /// The seats of a six-handed table.
    pub const SIX: [Self; 6] =
        [Self::UnderTheGun, Self::Hijack, Self::Cutoff, Self::Button, Self::SmallBlind, Self::BigBlind];

    const NAMES: Choice<Self> = Choice {
        key: fields::PREFLOP,
        options: &[
            ("utg", Self::UnderTheGun),
            ("hj", Self::Hijack),
            ("co", Self::Cutoff),
            ("btn", Self::Button),
            ("hu", Self::HeadsUp),
            ("sb", Self::SmallBlind),
            ("bb", Self::BigBlind),
        ],
    };

    fn is_blind(self) -> bool {
        self >= Self::SmallBlind
    }
}

/// How many raises the pot had before the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pot {
    /// None.
    Limped,
    /// One.
    Raised,
    /// Two.
    ThreeBet,
    /// Three or more.
    FourBet,
}

impl Pot {
    const NAMES: Choice<Self> = Choice {
        key: fields::PREFLOP,
        options: &[
            ("limped", Self::Limped),
            ("raised", Self::Raised),
            ("3bet", Self::ThreeBet),
            ("4bet", Self::FourBet),
        ],
    };
}

/// The two players who saw the flop, spelled as `btn-bb-raised`. In a link that has one, amounts are big blinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preflop {
    /// Who raised last or, in a limped pot, came in first.
    pub raiser: Position,
    /// The other player.
    pub caller: Position,
    /// How many raises there were.
    pub pot: Pot,
}

impl Preflop {
    /// The earlier of two seats opens, and the later one calls or three-bets.
    pub fn between(one: Position, other: Position, pot: Pot) -> Self {
        let [opener, later] = [one.min(other), one.max(other)];
        let [raiser, caller] = if pot == Pot::ThreeBet { [later, opener] } else { [opener, later] };
        Self { raiser, caller, pot }
    }

    /// The raiser's seat after the flop.
    fn raiser_seat(self) -> Player {
        let order = |position: Position| (!position.is_blind(), position);
        if order(self.raiser) > order(self.caller) { Player::Ip } else { Player::Oop }
    }

    /// What each of the two typically puts in before the flop, in big blinds.
    pub fn stake(self) -> f64 {
        let is_blind_against_blind = self.raiser.is_blind() && self.caller.is_blind();
        match self.pot {
            Pot::Limped => 1.0,
            Pot::Raised if is_blind_against_blind => 3.0,
            Pot::Raised => 2.5,
            Pot::ThreeBet if is_blind_against_blind => 9.0,
            Pot::ThreeBet if self.raiser.is_blind() => 11.0,
            Pot::ThreeBet => 7.5,
            Pot::FourBet => 22.0,
        }
    }

    /// Gives a link this spot, for players who began the hand with `depth` big blinds. Its board is cut to a flop.
    pub fn write(self, depth: f64, link: &mut Link) {
        let has = |position| self.raiser == position || self.caller == position;
        let small_blind = if has(Position::SmallBlind) || has(Position::HeadsUp) { 0.0 } else { 0.5 };
        let big_blind = if has(Position::BigBlind) { 0.0 } else { 1.0 };
        let pot = 2.0 * self.stake() + small_blind + big_blind;
        if let Some(Cards(mut board)) = link.get(fields::BOARD).and_then(|board| board.parse().ok()) {
            board.truncate(FLOP);
            link.set(fields::BOARD, Cards(board));
        }
        self.write_with(self.raiser_seat(), [exact(pot), exact(depth - self.stake())], link);
    }

    /// The same with a pot and a stack that are known.
    pub(super) fn write_with(self, raiser: Player, [pot, stack]: [Number; 2], link: &mut Link) {
        let [own, other] = [raiser as usize, raiser.other() as usize];
        let checks_to_the_raiser = raiser == Player::Ip && self.pot != Pot::Limped;
        link.set(fields::PREFLOP, self);
        link.set(fields::POT.key, pot);
        link.set(fields::STACK.key, stack);
        link.set(fields::RANGES[own], ranges::of_raiser(self));
        link.set(fields::RANGES[other], ranges::of_caller(self));
        link.set(fields::BETS[own], RAISER_BETS);
        link.set(fields::BETS[other], if checks_to_the_raiser { NO_LEAD } else { CALLER_BETS });
        for (key, value) in TREE {
            link.set(key, value);
        }
        link.remove(fields::LOCK);
        Point::default().write(link);
        if let Some(fit) = Fit::within(link, LARGEST_TREE) {
            *link = fit.link;
        }
    }

    /// Whether a typical tree may have this value for this key.
    pub fn is_typical(key: &str, value: &str) -> bool {
        let bets = [RAISER_BETS, CALLER_BETS, NO_LEAD];
        TREE.contains(&(key, value)) || (fields::BETS.contains(&key) && bets.contains(&value))
    }
}

impl FromStr for Preflop {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let [raiser, caller, pot] = text.split('-').collect::<Vec<_>>()[..] else {
            return Err(Fault::NotLike("btn-bb-raised"));
        };
        let position = |word| Position::NAMES.parse(word);
        Ok(Self { raiser: position(raiser)?, caller: position(caller)?, pot: Pot::NAMES.parse(pot)? })
    }
}

impl fmt::Display for Preflop {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [raiser, caller] = [self.raiser, self.caller].map(|position| Position::NAMES.word(position));
        write!(out, "{raiser}-{caller}-{}", Pot::NAMES.word(self.pot))
    }
}
