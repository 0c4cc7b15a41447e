//! The casino's bets, with their chances counted from the rules.

use std::collections::BTreeMap;

use edgewise_core::Number;
use edgewise_core::link::Link;

use crate::race::{Bet, Outcome, Outcomes, fields};

/// Of all ordered deals of six cards from eight decks, those that the banker wins, the player wins, and that tie. The
/// tests count them from the drawing rules, which takes too long to repeat on every page.
const BACCARAT_DEALS: [i64; 3] = [2_292_252_566_437_888, 2_230_518_282_592_256, 475_627_426_473_216];

/// A game, with its house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Casino {
    /// Roulette with one zero.
    European,
    /// Roulette with two zeros.
    American,
    /// Roulette with one zero, which takes only half of an even chance.
    Partage,
    /// Eight decks, 5% commission on the banker, and 8 to 1 on a tie.
    Baccarat,
    /// A twelve bars the don't pass. Odds are 3, 4 and 5 times, and the stake is the line bet alone.
    Craps,
    /// Three dice. Any triple pays 30 to 1.
    SicBo,
}

/// What is bet on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// Red, black, odd, even, high or low.
    EvenChance,
    /// Twelve numbers: a dozen or a column.
    Dozen,
    /// Half of the stake on each of two dozens.
    TwoDozens,
    /// One number of the wheel, or one face of the dice.
    Single,
    /// Baccarat's banker.
    Banker,
    /// Baccarat's player.
    Player,
    /// A tie at baccarat.
    Tie,
    /// The pass line.
    Pass,
    /// The pass line, with full odds taken on every point.
    PassWithOdds,
    /// The don't pass line.
    DontPass,
    /// The don't pass line, with full odds laid on every point.
    DontPassWithOdds,
    /// A total of 4 to 10, or of 11 to 17, that is not a triple.
    SmallOrBig,
    /// Three alike.
    AnyTriple,
}

impl Casino {
    /// In the order of the page's menu.
    pub const ALL: [Self; 6] =
        [Self::European, Self::American, Self::Partage, Self::Baccarat, Self::Craps, Self::SicBo];

    /// Its bets, the commonest first. La partage changes only the even chances, so its others are European.
    pub fn spots(self) -> &'static [Spot] {
        match self {
            Self::European | Self::American => &[Spot::EvenChance, Spot::Dozen, Spot::TwoDozens, Spot::Single],
            Self::Partage => &[Spot::EvenChance],
            Self::Baccarat => &[Spot::Banker, Spot::Player, Spot::Tie],
            Self::Craps => &[Spot::Pass, Spot::PassWithOdds, Spot::DontPass, Spot::DontPassWithOdds],
            Self::SicBo => &[Spot::SmallOrBig, Spot::Single, Spot::AnyTriple],
        }
    }
}

/// One bet of one game. A link holds only its outcomes, by which it is known again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wager {
    casino: Casino,
    spot: Spot,
}

impl Wager {
    /// Every bet of every game.
    pub fn all() -> impl Iterator<Item = Self> {
        Casino::ALL.into_iter().flat_map(|casino| casino.spots().iter().map(move |&spot| Self { casino, spot }))
    }

    /// The one that has exactly this bet's outcomes, if any.
    pub fn of(bet: &Bet) -> Option<Self> {
        Self::all().find(|wager| !bet.is_in_doubt() && wager.outcomes() == bet.outcomes)
    }

    /// The game.
    pub fn casino(self) -> Casino {
        self.casino
    }

    /// What is bet on.
    pub fn spot(self) -> Spot {
        self.spot
    }

    /// The best result first.
    pub fn outcomes(self) -> Vec<Outcome> {
        let ways = match self.casino {
            Casino::European => roulette(self.spot, 1, LOST),
            Casino::American => roulette(self.spot, 2, LOST),
            Casino::Partage => roulette(self.spot, 1, Number::new(-1, 2)),
            Casino::Baccarat => baccarat(self.spot),
            Casino::Craps => craps(self.spot),
            Casino::SicBo => sic_bo(self.spot),
        };
        let all = ways.iter().map(|(count, _)| count).sum();
        let mut by_net = BTreeMap::new();
        for (count, net) in ways {
            *by_net.entry(net).or_default() += count;
        }
        by_net.into_iter().rev().map(|(net, count)| Outcome { chance: Number::new(count, all), net }).collect()
    }

    /// Makes it the link's bet, in place of any other.
    pub fn write(self, link: &mut Link) {
        for key in fields::BET_KEYS {
            link.remove(key);
        }
        match self.outcomes()[..] {
            [win, Outcome { net: LOST, .. }] => {
                link.set(fields::WIN.key, win.chance);
                link.set(fields::PAYS.key, win.net);
            }
            _ => link.set(fields::OUTCOMES, Outcomes(self.outcomes())),
        }
    }
}

/// Each result, as its count among equally likely cases and its net.
type Ways = Vec<(i64, Number)>;

const LOST: Number = Number::whole(-1);

/// Every bet pays as if the wheel had only its 36 numbers.
fn roulette(spot: Spot, zeros: i64, on_zero: Number) -> Ways {
    let covered = match spot {
        Spot::EvenChance => 18,
        Spot::Dozen => 12,
        Spot::TwoDozens => 24,
        _ => 1,
    };
    vec![(covered, Number::new(36 - covered, covered)), (36 - covered, LOST), (zeros, on_zero)]
}

fn baccarat(spot: Spot) -> Ways {
    let nets = match spot {
        Spot::Banker => [Number::new(19, 20), LOST, Number::ZERO],
        Spot::Player => [LOST, Number::ONE, Number::ZERO],
        _ => [LOST, LOST, Number::whole(8)],
    };
    BACCARAT_DEALS.into_iter().zip(nets).collect()
}

fn craps(spot: Spot) -> Ways {
    /// Each first throw is cut into this many cases, which the 9, 10 or 11 throws that settle a point all divide.
    const CASES: i64 = 990;
    const SEVENS: i64 = 6;
    let side = if matches!(spot, Spot::Pass | Spot::PassWithOdds) { 1 } else { -1 };
    let odds = i64::from(matches!(spot, Spot::PassWithOdds | Spot::DontPassWithOdds));

    let mut ways = Ways::new();
    for total in 2..=12_i64 {
        let throws = SEVENS - (total - 7).abs();
        let mut add = |cases: i64, for_the_pass: i64| ways.push((throws * cases, Number::whole(side * for_the_pass)));
        match total {
            7 | 11 => add(CASES, 1),
            12 if side < 0 => add(CASES, 0),
            2 | 3 | 12 => add(CASES, -1),
            _ => {
                // A point that is thrown in 3, 4 or 5 ways takes that many times the line, which at true odds wins 6.
                let made = CASES * throws / (throws + SEVENS);
                add(made, 1 + odds * SEVENS);
                add(CASES - made, -1 - odds * throws);
            }
        }
    }
    ways
}

fn sic_bo(spot: Spot) -> Ways {
    let net = |dice: [i64; 3]| {
        let is_triple = dice[0] == dice[1] && dice[1] == dice[2];
        match spot {
            Spot::SmallOrBig => i64::from(!is_triple && dice.iter().sum::<i64>() <= 10),
            Spot::AnyTriple => 30 * i64::from(is_triple),
            _ => dice.iter().filter(|face| **face == 1).count() as i64,
        }
    };
    let throws = (0..216).map(|throw| [throw % 6 + 1, throw / 6 % 6 + 1, throw / 36 + 1]);
    throws.map(net).map(|won| (1, if won > 0 { Number::whole(won) } else { LOST })).collect()
}
