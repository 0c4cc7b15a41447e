//! Cards with suits, two-card hands, and the 169 classes of the grid.

pub(super) mod kind;
pub(super) mod notation;
pub(super) mod range;
pub(super) mod strength;

use std::fmt;
use std::str::FromStr;

use edgewise_core::link::{self, Fault};
use serde::{Deserialize, Serialize};

const RANK_NAMES: [char; 13] = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'];
const SUIT_NAMES: [char; 4] = ['c', 'd', 'h', 's'];
const SUIT_SIGNS: [[char; 2]; 4] = [['♣', '♧'], ['♦', '♢'], ['♥', '♡'], ['♠', '♤']];
const ACE: u8 = 12;
/// The cards on the board at the flop, and at the river.
pub(super) const FLOP: usize = 3;
pub(super) const RIVER: usize = 5;

/// One of the 52, ordered by rank and then by suit. It is spelled as `Ks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Card(u8);

impl Card {
    /// From the two to the ace.
    pub const RANKS: u8 = 13;
    /// Clubs, diamonds, hearts and spades.
    pub const SUITS: u8 = 4;

    /// Ranks count from the two, and suits go clubs, diamonds, hearts, spades.
    pub fn new(rank: u8, suit: u8) -> Self {
        Self(rank % Self::RANKS * Self::SUITS + suit % Self::SUITS)
    }

    /// The deck, lowest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::RANKS * Self::SUITS).map(Self)
    }

    /// From 0 for a two to 12 for an ace.
    pub fn rank(self) -> u8 {
        self.0 / Self::SUITS
    }

    /// From 0 to 3: clubs, diamonds, hearts, spades.
    pub fn suit(self) -> u8 {
        self.0 % Self::SUITS
    }

    /// `2` to `9`, then `T`, `J`, `Q`, `K` and `A`.
    pub fn rank_name(self) -> char {
        rank_name(self.rank())
    }

    /// `♣`, `♦`, `♥` or `♠`.
    pub fn suit_sign(self) -> char {
        SUIT_SIGNS[usize::from(self.suit())][0]
    }

    /// Under 64, so that a table of that length needs no bounds check.
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        usize::from(self.0 % 64)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.rank_name(), SUIT_NAMES[usize::from(self.suit())])
    }
}

fn rank_name(rank: u8) -> char {
    RANK_NAMES[usize::from(rank)]
}

fn rank_of(letter: char) -> Option<u8> {
    RANK_NAMES.iter().position(|name| name.eq_ignore_ascii_case(&letter)).map(|rank| rank as u8)
}

/// Cards as letters alone: `t` for ten, and a letter for a suit's sign.
fn as_letters(text: &str) -> Vec<char> {
    const PRESENTATION_MARKS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];
    let mut letters = Vec::new();
    for letter in text.replace("10", "t").replace(PRESENTATION_MARKS, "").chars() {
        let suit = SUIT_SIGNS.iter().position(|signs| signs.contains(&letter));
        letters.push(suit.map_or(letter.to_ascii_lowercase(), |suit| SUIT_NAMES[suit]));
    }
    letters
}

fn card_of(rank: char, suit: char) -> Option<Card> {
    let suit = SUIT_NAMES.iter().position(|name| *name == suit)?;
    Some(Card::new(rank_of(rank)?, suit as u8))
}

/// Cards in order, spelled as `Ks9s4d`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cards(pub Vec<Card>);

impl FromStr for Cards {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        const FORM: Fault = Fault::NotLike("Ks9s4d");
        let letters = as_letters(&link::normalise(text).replace([' ', ',', '-', '[', ']', '|'], ""));
        let (pairs, []) = letters.as_chunks() else { return Err(FORM) };
        if pairs.len() > Card::all().count() {
            return Err(FORM);
        }
        pairs.iter().map(|&[rank, suit]| card_of(rank, suit).ok_or(FORM)).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|card| card.fmt(out))
    }
}

/// Cards in no order, as sixteen bits for each suit, with one for each rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CardSet(u64);

impl CardSet {
    /// A card that is given twice counts once.
    pub fn of(cards: &[Card]) -> Self {
        cards.iter().fold(Self::default(), |set, card| set.with(*card))
    }

    /// The set with one more card.
    #[must_use]
    pub fn with(self, card: Card) -> Self {
        Self(self.0 | 1 << (16 * card.suit() + card.rank()))
    }

    /// The set with both cards of a hand.
    #[must_use]
    pub fn with_hand(self, Combo([high, low]): Combo) -> Self {
        self.with(high).with(low)
    }

    /// Whether the card is in the set.
    pub fn has(self, card: Card) -> bool {
        self.with(card) == self
    }

    /// Whether either card of the hand is in the set.
    pub fn blocks(self, Combo([high, low]): Combo) -> bool {
        self.has(high) || self.has(low)
    }

    pub(super) fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The rest of the deck, lowest first.
    pub fn others(self) -> Vec<Card> {
        Card::all().filter(|card| !self.has(*card)).collect()
    }

    fn ranks_by_suit(self) -> [u16; 4] {
        [0, 16, 32, 48].map(|shift| (self.0 >> shift) as u16)
    }
}

/// Two cards, the higher first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combo([Card; 2]);

impl Combo {
    /// 52 choose 2.
    pub const COUNT: usize = 1326;

    /// `None` for one card twice.
    pub fn new(one: Card, other: Card) -> Option<Self> {
        (one != other).then(|| Self([one.max(other), one.min(other)]))
    }

    /// Every hand, by its higher card and then its lower, lowest first.
    pub fn all() -> impl Iterator<Item = Self> {
        Card::all().flat_map(|high| (0..high.0).map(move |low| Self([high, Card(low)])))
    }

    /// The higher first.
    #[inline(always)]
    pub fn cards(self) -> [Card; 2] {
        self.0
    }

    pub(super) fn index(self) -> usize {
        let [high, low] = self.0.map(Card::index);
        high * (high - 1) / 2 + low
    }

    /// Its cell of the grid.
    pub fn class(self) -> Class {
        let [high, low] = self.0;
        Class::new(high.rank(), low.rank(), high.suit() == low.suit())
    }
}

impl FromStr for Combo {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        const FORM: Fault = Fault::NotLike("As5s");
        match text.parse::<Cards>().map_err(|_| FORM)?.0[..] {
            [one, other] => Self::new(one, other).ok_or(FORM),
            _ => Err(FORM),
        }
    }
}

impl fmt::Display for Combo {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.0[0], self.0[1])
    }
}

/// A cell of the 13 × 13 grid, such as `AKs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    high: u8,
    low: u8,
    is_suited: bool,
}

impl Class {
    /// 13 pairs, 78 suited classes and 78 offsuit ones.
    pub const COUNT: usize = 169;

    fn new(one: u8, other: u8, is_suited: bool) -> Self {
        Self { high: one.max(other), low: one.min(other), is_suited: is_suited && one != other }
    }

    /// Row by row from the aces, with suited hands above the pairs.
    pub fn at(place: usize) -> Self {
        let ranks = usize::from(Card::RANKS);
        let [row, column] = [place / ranks % ranks, place % ranks].map(|line| line as u8);
        Self::new(ACE - row, ACE - column, column > row)
    }

    /// Its index in the grid, which [`Self::at`] reads back.
    pub fn place(self) -> usize {
        let [row, column] = if self.is_suited { [self.high, self.low] } else { [self.low, self.high] };
        usize::from((ACE - row) * Card::RANKS + ACE - column)
    }

    /// Six for a pair, four if suited, and twelve if offsuit.
    pub fn combos(self) -> Vec<Combo> {
        let mut combos = Vec::new();
        for high_suit in (0..Card::SUITS).rev() {
            for low_suit in (0..Card::SUITS).rev() {
                let [high, low] = [Card::new(self.high, high_suit), Card::new(self.low, low_suit)];
                if high > low && (high_suit == low_suit) == self.is_suited {
                    combos.push(Combo([high, low]));
                }
            }
        }
        combos
    }
}

impl fmt::Display for Class {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suits = match self.is_suited {
            true => "s",
            false if self.high == self.low => "",
            false => "o",
        };
        write!(out, "{}{}{suits}", rank_name(self.high), rank_name(self.low))
    }
}
