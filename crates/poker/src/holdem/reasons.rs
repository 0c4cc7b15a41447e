//! A decision, measured against the AKQ game.
//!
//! Each figure is a fact about the two ranges, and `docs/reference/holdem.md` defines it.

use serde::{Deserialize, Serialize};

use super::{Group, Holding, Size};
use crate::betting::formulas::{geometric, leverage};
use crate::betting::{Act, Betting, Choice, Player, Spot};

/// The equity from which a hand counts as near the nuts.
pub const NEAR_THE_NUTS: f64 = 0.85;
/// Two equities or frequencies within this are called close, and two shares of the nuts within the next.
const CLOSE: f64 = 0.05;
const ALIKE: f64 = 0.03;
/// A range that bets less often than this has no bet worth explaining.
const RARELY: f64 = 0.02;
/// The equity from which a hand is an ace of the toy game. A hand with as much less than the whole is a queen.
const AN_ACE: f64 = 0.75;

/// Why a decision is played as it is, as far as the two ranges and the AKQ game explain it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reasons {
    /// Each range's share of the pot if the board were run out.
    pub equities: [f64; 2],
    /// The share of each range that is near the nuts.
    pub nuts: [f64; 2],
    /// `None` if the player hardly ever bets or raises.
    pub aggression: Option<Aggression>,
    /// `None` unless the player faces a bet.
    pub defence: Option<Defence>,
    /// For the bettor's range. `None` if it has next to no hand at either end.
    pub toy_game: Option<ToyGame>,
}

/// The bet or raise that is made most often.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aggression {
    /// With its amount, and how often the range makes it.
    pub choice: Choice,
    /// What it adds, as a share of the pot after a call.
    pub size: f64,
    /// How it compares with the other sizes.
    pub sizing: Sizing,
    /// With this one.
    pub streets_left: u8,
    /// The share of its hands that have under half of the pot.
    pub bluffs: f64,
    /// The share of bluffs in the AKQ game, for this size and geometric ones after it.
    pub toy_bluffs: f64,
    /// The share of its hands that are neither near the nuts nor queens.
    pub middling: f64,
}

/// What the hands that make a bet would get by the best other size on offer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sizing {
    /// No other size is on offer.
    Only,
    /// As much, as far as the solution can tell.
    Level {
        /// The best other size.
        other: Choice,
    },
    /// Less, so this size matters.
    Better {
        /// The best other size.
        other: Choice,
        /// What the size gains over it, as a share of the pot.
        gain: f64,
    },
}

impl Sizing {
    /// Sizes whose values are within this share of the pot are worth the same.
    const LEVEL: f64 = 0.005;

    fn of(action: usize, choices: &[Choice], range: &[Holding], pot: f64) -> Self {
        let gain_over = |other: usize| -> f64 {
            let gain = |holding: &Holding| {
                let values = holding.values.as_ref()?;
                Some(holding.share * holding.frequencies[action] * (values[action] - values[other]))
            };
            range.iter().filter_map(gain).sum::<f64>() / choices[action].frequency / pot
        };
        let others = (0..choices.len()).filter(|other| *other != action && matches!(choices[*other].act, Act::Bet(_)));
        let gains = others.map(|other| (other, gain_over(other)));
        let Some((nearest, gain)) = gains.min_by(|one, other| one.1.total_cmp(&other.1)) else { return Self::Only };
        let other = choices[nearest];
        if gain < Self::LEVEL { Self::Level { other } } else { Self::Better { other, gain } }
    }
}

/// How a range answers a bet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Defence {
    /// How often it calls or raises.
    pub frequency: f64,
    /// The minimum defence frequency, at which a bluff with no equity breaks even.
    pub mdf: f64,
    /// The equity that a call needs, with no more betting.
    pub price: f64,
    /// Why the two frequencies differ.
    pub gap: Gap,
}

/// Why the defence is not MDF.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Gap {
    /// It is within five points of MDF.
    None,
    /// Less, and the bettor's bluffs have this much equity, so they are not worthless if they check.
    BluffsHaveEquity(f64),
    /// Less, and only this share of the range has the price.
    FewHaveThePrice(f64),
    /// More, and this share of the range has the price.
    ManyHaveThePrice(f64),
    /// None of those accounts for it.
    Unexplained,
}

/// The nearest AKQ spot, in chips.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToyGame {
    /// At the start of this street.
    pub pot: f64,
    /// What each player had behind then.
    pub stack: f64,
    /// Those that are left, with this one.
    pub streets: u8,
    /// Of the hands at the two ends of the range, the share at the strong end.
    pub nuts: f64,
}

fn share_where(range: &[Holding], holds: impl Fn(f64) -> bool) -> Group {
    Group::of(range.iter().filter(|holding| holding.equity.is_some_and(&holds)))
}

fn is_bluff(equity: f64) -> bool {
    /// A hand that always ties has a half, but for this.
    const ROUNDING: f64 = 1e-4;
    equity < 0.5 - ROUNDING
}

fn leader([oop, ip]: [f64; 2], margin: f64) -> Option<Player> {
    ((oop - ip).abs() >= margin).then_some(if oop > ip { Player::Oop } else { Player::Ip })
}

impl Reasons {
    pub(super) fn new(
        betting: &Betting<Size>,
        spot: &Spot<f64>,
        risked: f64,
        player: Player,
        choices: &[Choice],
        ranges: &[Vec<Holding>; 2],
    ) -> Self {
        let is_facing = choices[0].act == Act::Fold;
        let polar = if is_facing { player.other() } else { player };
        Self {
            equities: ranges.each_ref().map(|range| Group::of(range).equity),
            nuts: ranges.each_ref().map(|range| share_where(range, |equity| equity >= NEAR_THE_NUTS).share),
            aggression: Aggression::new(betting, spot, player, choices, &ranges[player as usize]),
            defence: is_facing.then(|| Defence::new(spot, risked, player, choices, ranges)),
            toy_game: ToyGame::new(betting, spot, &ranges[polar as usize]),
        }
    }

    /// Whose range has more equity. `None` if they are within five points.
    pub fn stronger(&self) -> Option<Player> {
        leader(self.equities, CLOSE)
    }

    /// Whose range has more hands near the nuts. `None` if the shares are within three points.
    pub fn has_the_nuts(&self) -> Option<Player> {
        leader(self.nuts, ALIKE)
    }
}

impl Aggression {
    fn new(
        betting: &Betting<Size>,
        spot: &Spot<f64>,
        player: Player,
        choices: &[Choice],
        range: &[Holding],
    ) -> Option<Self> {
        let bets = choices.iter().enumerate().filter(|(_, choice)| matches!(choice.act, Act::Bet(_)));
        let (action, choice) = bets.max_by(|(_, one), (_, other)| one.frequency.total_cmp(&other.frequency))?;
        if choice.frequency < RARELY {
            return None;
        }
        let stack: f64 = betting.stack_in_pots();
        let streets_left = betting.streets - spot.street;
        let called = spot.put_in[player.other() as usize];
        let total = spot.moves(betting)[action].1.put_in[player as usize];
        let size = (total - called) / (1.0 + 2.0 * called);

        // Each bet lets the range be this much wider than the hands that go on betting.
        let later_size = geometric((stack - total) / (1.0 + 2.0 * total), streets_left - 1);
        let width = (1..streets_left).fold(leverage(size), |width, _| width * leverage(later_size));
        let share_of_the_bet = |holds: &dyn Fn(f64) -> bool| {
            let group = share_where(range, holds);
            group.share * group.frequencies.get(action).unwrap_or(&0.0) / choice.frequency
        };
        Some(Self {
            choice: *choice,
            size,
            sizing: Sizing::of(action, choices, range, betting.pot.to_f64() * spot.pot()),
            streets_left,
            bluffs: share_of_the_bet(&is_bluff),
            middling: share_of_the_bet(&|equity| 1.0 - AN_ACE < equity && equity < NEAR_THE_NUTS),
            toy_bluffs: 1.0 - 1.0 / width,
        })
    }
}

impl Defence {
    fn new(spot: &Spot<f64>, risked: f64, player: Player, choices: &[Choice], ranges: &[Vec<Holding>; 2]) -> Self {
        /// From this much, a bluff's equity is worth naming.
        const SOME_EQUITY: f64 = 0.1;
        let [own, other] = [player, player.other()].map(|player| spot.put_in[player as usize]);
        let frequency = 1.0 - choices[0].frequency;
        let mdf = spot.mdf(risked);
        let price = (other - own) / (1.0 + 2.0 * other);
        let priced_in = share_where(&ranges[player as usize], |equity| equity >= price).share;
        let bluffs = share_where(&ranges[player.other() as usize], is_bluff);
        let gap = if (frequency - mdf).abs() < CLOSE {
            Gap::None
        } else if frequency > mdf {
            if priced_in > mdf { Gap::ManyHaveThePrice(priced_in) } else { Gap::Unexplained }
        } else if bluffs.share >= RARELY && bluffs.equity >= SOME_EQUITY {
            Gap::BluffsHaveEquity(bluffs.equity)
        } else if priced_in < mdf {
            Gap::FewHaveThePrice(priced_in)
        } else {
            Gap::Unexplained
        };
        Self { frequency, mdf, price, gap }
    }
}

impl ToyGame {
    /// `None` if the range has neither end.
    fn new(betting: &Betting<Size>, spot: &Spot<f64>, range: &[Holding]) -> Option<Self> {
        let aces = share_where(range, |equity| equity >= AN_ACE).share;
        let queens = share_where(range, |equity| equity <= 1.0 - AN_ACE).share;
        let chips = betting.pot.to_f64();
        (aces + queens >= RARELY).then(|| Self {
            pot: chips * (1.0 + 2.0 * spot.street_start),
            stack: betting.stack.to_f64() - chips * spot.street_start,
            streets: betting.streets - spot.street,
            nuts: aces / (aces + queens),
        })
    }
}
