//! Poker as players describe it, and the bets that stand for it. Links depend on every detail of these models.

use edgewise_core::builder::Invalid;
use edgewise_core::link::{Field, Reader};
use edgewise_core::number::{Number, integer};
use num_rational::BigRational;
use num_traits::{One, ToPrimitive};
use serde::{Deserialize, Serialize};

use crate::race::{Bet, Outcome, Problem, fields};

/// Prizes are counted in hundredths of a buy-in, and a return to six decimals.
const CENTS: i64 = 100;
const RETURN_GRID: i64 = 1_000_000;
/// Places share a prize in bands, each this many times shorter than the list before it. So a million fit 64 outcomes.
const PLACES_TO_A_BAND: u32 = 3;

/// A round is 100 hands, and the stake is the big blind. Both figures are in big blinds per 100 hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CashGame {
    /// The mean gain.
    pub win_rate: Number,
    /// The standard deviation.
    pub sd: Number,
}

/// A round is one tournament, and the stake is the buy-in with its fee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    /// The number of entrants.
    pub field: u32,
    /// The number of places paid.
    pub paid: u32,
    /// The share of each stake that stays out of the prize pool.
    pub fee: Number,
    /// The mean gain, as a share of the stake.
    pub roi: Number,
}

/// A kind of poker that a bet stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Poker {
    /// Played 100 hands at a time.
    Cash(CashGame),
    /// Played one buy-in at a time.
    Tournament(Tournament),
}

impl Bet {
    /// 100 hands that end, with equal chances, one standard deviation above or below the win rate.
    pub fn from_cash_game(game: CashGame) -> Result<Self, Invalid<Problem>> {
        Invalid::unless_in_range(&fields::BB_100, game.win_rate)?;
        Invalid::unless_in_range(&fields::SD_100, game.sd)?;
        Ok(Poker::Cash(game).bet()?)
    }

    /// A tournament whose prizes fall as 1/place, with every paid place as likely as gives the return.
    pub fn from_tournament(tournament: Tournament) -> Result<Self, Invalid<Problem>> {
        Invalid::unless_in_range(&fields::FIELD, tournament.field)?;
        Invalid::unless_in_range(&fields::FEE, tournament.fee)?;
        Invalid::unless_in_range(&tournament.paid_range(), tournament.paid)?;
        Invalid::unless_in_range(&tournament.roi_range(), tournament.roi)?;
        Ok(Poker::Tournament(tournament).bet()?)
    }
}

impl Poker {
    /// `None` for a bet that is not a model of poker.
    pub fn of(bet: &Bet) -> Option<Self> {
        bet.poker
    }

    /// The key that makes a link this kind of game.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Cash(_) => fields::BB_100.key,
            Self::Tournament(_) => fields::FIELD.key,
        }
    }

    pub(crate) fn read(reader: &mut Reader<'_>) -> Option<Self> {
        if reader.has(fields::BB_100.key) {
            reader.set_aside(fields::FIELD.key, fields::BB_100.key);
            let win_rate = reader.number(&fields::BB_100);
            return Some(Self::Cash(CashGame { win_rate, sd: reader.number(&fields::SD_100) }));
        }
        if !reader.has(fields::FIELD.key) {
            return None;
        }
        // Each of these narrows the range of the next.
        let field = reader.whole(&fields::FIELD);
        let mut tournament = Tournament { field, paid: 1, fee: Number::ZERO, roi: Number::ZERO };
        tournament.paid = reader.whole(&tournament.paid_range());
        tournament.fee = reader.number(&fields::FEE);
        tournament.roi = reader.number(&tournament.roi_range());
        Some(Self::Tournament(tournament))
    }

    pub(crate) fn bet(self) -> Result<Bet, Problem> {
        let outcomes = match self {
            Self::Cash(game) => game.outcomes(),
            Self::Tournament(tournament) => tournament.outcomes(),
        };
        Ok(Bet { poker: Some(self), ..Bet::adding_up(outcomes)? })
    }
}

impl CashGame {
    fn outcomes(self) -> Vec<Outcome> {
        let outcome = |sign: i64| {
            let net = self.win_rate.big() + self.sd.big() * integer(sign);
            let net = Number::narrow(&net).unwrap_or_else(|| Number::new(in_parts(&net, RETURN_GRID), RETURN_GRID));
            Outcome { chance: Number::new(1, 2), net }
        };
        vec![outcome(1), outcome(-1)]
    }
}

/// Places that share a prize.
struct PrizeBand {
    places: i64,
    cents: i64,
}

impl Tournament {
    /// No more places are paid than there are entrants, and 15% of them unless a link says otherwise.
    pub fn paid_range(self) -> Field {
        let field = i64::from(self.field);
        Field { max: Number::whole(field), default: Number::whole((field * 15 / 100).max(1)), ..fields::PAID }
    }

    /// Nobody does better than to be paid every time.
    pub fn roi_range(self) -> Field {
        let max = Number::new(self.pool() / i64::from(self.paid.max(1)) - CENTS, CENTS).min(fields::ROI.max);
        Field { max, default: fields::ROI.default.min(max), ..fields::ROI }
    }

    /// The chance of being paid.
    pub fn in_the_money(self) -> f64 {
        self.chance_of(self.paid.into()).to_f64()
    }

    /// In buy-ins.
    pub fn first_prize(self) -> f64 {
        self.bands().first().map_or(0.0, |band| band.cents as f64 / CENTS as f64)
    }

    /// In hundredths of a buy-in.
    fn pool(self) -> i64 {
        in_parts(&((BigRational::one() - self.fee.big()) * integer(self.field.into())), CENTS)
    }

    /// The chance of finishing in one of so many paid places. Times the pool, that of one place is 1 + `roi`.
    fn chance_of(self, places: i64) -> Number {
        let mean_return = RETURN_GRID + in_parts(&self.roi.big(), RETURN_GRID);
        Number::new(places * mean_return, self.pool().max(1) * (RETURN_GRID / CENTS))
    }

    /// From the winner down.
    fn bands(self) -> Vec<PrizeBand> {
        let weight = |first: u32, last: u32| (first..=last).map(|place| 1.0 / f64::from(place)).sum::<f64>();
        let pool = self.pool();
        let cents_a_weight = pool as f64 / weight(1, self.paid);
        let mut bands = Vec::new();
        let mut shared_out = 0;
        let mut first = 1;
        while first <= self.paid {
            let last = (first + (first / PLACES_TO_A_BAND).max(1) - 1).min(self.paid);
            let places = i64::from(last - first + 1);
            let cents = (cents_a_weight * weight(first, last)) as i64 / places;
            bands.push(PrizeBand { places, cents });
            shared_out += places * cents;
            first = last + 1;
        }
        if let Some(winner) = bands.first_mut() {
            winner.cents += pool - shared_out;
        }
        bands
    }

    fn outcomes(self) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        for PrizeBand { places, cents } in self.bands() {
            outcomes.push(Outcome { chance: self.chance_of(places), net: Number::new(cents - CENTS, CENTS) });
        }
        let paid = self.chance_of(self.paid.into());
        let unpaid = Number::new(paid.denominator() - paid.numerator(), paid.denominator());
        outcomes.push(Outcome { chance: unpaid, net: Number::whole(-1) });
        outcomes
    }
}

/// How many whole parts a value holds, of which so many make 1.
fn in_parts(value: &BigRational, parts: i64) -> i64 {
    (value * integer(parts)).floor().to_integer().to_i64().unwrap_or_default()
}
