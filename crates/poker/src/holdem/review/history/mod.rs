//! Hand histories in the English text of PokerStars and GGPoker.
//!
//! `lines` says what one line means, and `table` follows a hand's money. What comes out has no name, date or number of
//! a hand in it, and its amounts are big blinds.

mod lines;
mod table;

use edgewise_core::Number;
use edgewise_core::link::{FromLink, Link};
use thiserror::Error;

use super::line::Line;
use crate::betting::Player;
use crate::holdem::{Cards, Combo, Preflop, Settings, fields};

/// The most text that is read at once, in bytes. It holds some thousands of hands.
pub const LONGEST: usize = 4_000_000;

/// A game that cannot be graded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherGame {
    /// With any number of cards.
    Omaha,
    /// Hold'em without the low cards.
    ShortDeck,
    /// Fixed-limit or pot-limit hold'em, or hold'em with a cap.
    LimitHoldem,
    /// Stud or razz.
    Stud,
    /// Draw poker or badugi.
    Draw,
    /// None of those, or a history that is not in English.
    Unknown,
}

/// Why a text, or one hand in it, cannot be graded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Unfit {
    /// The text is longer than [`LONGEST`].
    #[error("the text is too long")]
    TooLong,
    /// No line starts a hand of either site.
    #[error("the text is no hand history of PokerStars or GGPoker")]
    NoHand,
    /// It is not no-limit hold'em.
    #[error("the game is not no-limit hold'em: {0:?}")]
    OtherGame(OtherGame),
    /// Nobody posted a big blind, as in a bomb pot.
    #[error("nobody posted a big blind")]
    NoBlind,
    /// No cards were dealt face up, as for an observer.
    #[error("the history does not show the player's cards")]
    NoCards,
    /// The player folded before the flop, or everyone else did.
    #[error("the player saw no flop")]
    NoFlop,
    /// So many players saw the flop.
    #[error("{0} players saw the flop")]
    Multiway(usize),
    /// No chips were left to bet on the flop.
    #[error("a player was all-in before the flop")]
    AllInBeforeTheFlop,
    /// This line of the text, counting from 1, does not fit the hand.
    #[error("line {0} does not fit the hand")]
    Garbled(usize),
}

/// A hand that two players took to the flop. Amounts are big blinds, to two decimals.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The player's own.
    pub cards: Combo,
    /// The player's seat after the flop.
    pub seat: Player,
    /// Who saw the flop, after how many raises.
    pub preflop: Preflop,
    /// The seat of [`Preflop::raiser`] after the flop.
    pub raiser: Player,
    /// The first three cards of the board.
    pub flop: Cards,
    /// On the flop, with antes and dead blinds.
    pub pot: Number,
    /// The smaller of the two, on the flop.
    pub stack: Number,
    /// From the flop on. Of a board that was run twice, it has the first.
    pub line: Line,
}

impl Record {
    /// The link that grades it, with typical ranges and sizes.
    pub fn link(&self) -> Link {
        let mut link = Link::new(Settings::PANEL);
        link.set(fields::BOARD, &self.flop);
        link.set(fields::HAND, self.cards);
        link.set(fields::SEAT.key, fields::SEAT.word(self.seat));
        link.set_all(fields::PLAYED, Some(&self.line).filter(|line| !line.0.is_empty()));
        self.preflop.write_with(self.raiser, [self.pot, self.stack], &mut link);
        link
    }
}

/// Each hand of a text, in order. There is at least one.
pub fn read(text: &str) -> Result<Vec<Result<Record, Unfit>>, Unfit> {
    if text.len() > LONGEST {
        return Err(Unfit::TooLong);
    }
    let tidy = |line| str::trim_matches(line, |letter: char| letter.is_whitespace() || letter == '\u{feff}');
    let numbered: Vec<_> = (1..).zip(text.lines().map(tidy)).collect();
    let hands = numbered.chunk_by(|_, (_, next)| !lines::is_heading(next));
    let hands: Vec<_> = hands.filter(|hand| lines::is_heading(hand[0].1)).map(read_hand).collect();
    if hands.is_empty() { Err(Unfit::NoHand) } else { Ok(hands) }
}

fn read_hand(numbered: &[(usize, &str)]) -> Result<Record, Unfit> {
    if let Some(game) = lines::other_game(numbered[0].1) {
        return Err(Unfit::OtherGame(game));
    }
    table::follow(&numbered[1..])
}
