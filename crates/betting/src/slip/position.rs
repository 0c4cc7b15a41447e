//! The choices in a market that has a held bet or an arbitrage, side by side.

use edgewise_core::Number;
use serde::{Deserialize, Serialize};

use super::book::{Book, TIE};
use super::placing::Wanted;
use super::{Line, Market, Pick, Placing, Prices, Scenario, level};

const CENT: Number = Number::new(1, 100);
/// Stakes that add up to less may be in a coin, whose hundredth is too coarse a step.
const LEAST_IN_CENTS: f64 = 1.0;

/// Stakes on one market, and its profit with them, all as shares of the bankroll. The profit counts the held bets, less
/// what they cost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cover {
    /// What each pick risks.
    pub stakes: Vec<f64>,
    /// The profit in each result, even one that was given no chance. Outcomes that exclude each other come in order.
    pub profits: Vec<f64>,
    /// The least of them.
    pub worst: f64,
    /// The greatest.
    pub best: f64,
    /// At the chances that were given.
    pub mean: f64,
}

/// A market with a held bet, or else with an arbitrage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// Counted from 0.
    pub market: usize,
    /// With no new stake. `None` if nothing is held.
    pub left_alone: Option<Cover>,
    /// With the slip's own stakes.
    pub staked: Cover,
    /// With the best stakes, which are those at full Kelly, unrounded.
    pub fastest: Cover,
    /// With the stakes that make the profit the same whatever happens, as nearly as they can be placed. `None` if the
    /// market's bets cannot do that.
    pub level: Option<Cover>,
    /// What the free bets add to the profit that can be made sure.
    pub free_worth: Option<f64>,
    /// What that comes to.
    pub lock: Lock,
    /// Whether that is sure only because the chances say that no other result is possible.
    pub needs_every_result_listed: bool,
}

/// What can be made sure of in a market. Amounts are shares of the bankroll.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lock {
    /// Some result is beyond the reach of the market's bets.
    Uncovered,
    /// The hedge would risk this much, which is more than the bankroll.
    TooDear(f64),
    /// Every held bet is free, and together they bring at least this.
    FreeBet(f64),
    /// A profit of at least this.
    Gain(f64),
    /// A loss of at most this, which may be nothing.
    Loss(f64),
}

impl Cover {
    fn of(book: &Book, stakes: Vec<f64>) -> Self {
        let shares = Book::shares(&stakes);
        let mut cover = Self { stakes, profits: Vec::new(), worst: f64::MAX, best: f64::MIN, mean: 0.0 };
        for (chance, profit) in book.markets().iter().flat_map(|event| book.profits(event, &shares)) {
            cover.profits.push(profit);
            cover.worst = cover.worst.min(profit);
            cover.best = cover.best.max(profit);
            cover.mean += chance * profit;
        }
        cover
    }

    /// What the stakes risk together.
    pub fn total(&self) -> f64 {
        self.stakes.iter().sum()
    }

    /// Whether even the worst result gains, by more than rounding.
    pub fn is_sure_gain(&self) -> bool {
        self.worst > TIE * self.total()
    }

    /// Stakes in money, rounded for the highest merit. They are in cents at least, so that the profit which is
    /// promised is that of the stakes which are shown.
    fn placed(market: &Market, scenario: &Scenario, amounts: &[f64], budget: f64, merit: fn(&Self) -> f64) -> Self {
        let bankroll = scenario.bankroll.to_f64();
        let book = Book::of(std::slice::from_ref(market), bankroll);
        let cents = (amounts.iter().sum::<f64>() >= LEAST_IN_CENTS).then_some(CENT);
        let placing = Placing { step: scenario.placing.step.or(cents), ..scenario.placing };
        let stakes: Vec<_> = amounts.iter().map(|amount| amount / bankroll).collect();
        let score = |stakes: &[f64]| Some(merit(&Self::of(&book, stakes.to_vec())) * bankroll);
        let wanted =
            Wanted { picks: &market.picks, stakes: &stakes, bankroll, budget: budget / bankroll, score: &score };
        Self::of(&book, placing.round(&wanted))
    }

    fn hedging(market: &Market, scenario: &Scenario) -> Option<Self> {
        let amounts = level::hedge(market)?;
        let bankroll = scenario.bankroll.to_f64();
        let budget = if amounts.iter().sum::<f64>() <= bankroll { bankroll } else { f64::INFINITY };
        Some(Self::placed(market, scenario, &amounts, budget, |cover| cover.worst))
    }

    fn splitting(market: &Market, scenario: &Scenario) -> Option<Self> {
        let total = scenario.total.to_f64();
        // Going by the worst profit would shave cents off the total that was asked for.
        let worst_return = |cover: &Self| cover.worst + cover.total();
        market
            .is_arbitrage()
            .then(|| Self::placed(market, scenario, &level::arbitrage(market, total), total, worst_return))
    }

    /// The scenario's total over its prices, if they are an arbitrage.
    pub(super) fn splitting_prices(scenario: &Scenario) -> Option<Self> {
        let Prices(prices) = &scenario.prices;
        let chance = Number::new(1, prices.len() as i64);
        Self::splitting(&Market::of(prices.iter().map(|price| Pick::back(chance, *price)).collect()), scenario)
    }
}

impl Position {
    /// `None` for a market with neither a held bet nor an arbitrage.
    pub(super) fn of(index: usize, market: &Market, scenario: &Scenario, lines: &[Line]) -> Option<Self> {
        let is_held = !market.held.is_empty();
        let level = if is_held { Cover::hedging(market, scenario) } else { Some(Cover::splitting(market, scenario)?) };
        let bankroll = scenario.bankroll.to_f64();
        let book = Book::of(std::slice::from_ref(market), bankroll);
        Some(Self {
            market: index,
            left_alone: is_held.then(|| Cover::of(&book, vec![0.0; lines.len()])),
            staked: Cover::of(&book, lines.iter().map(|line| line.stake).collect()),
            fastest: Cover::of(&book, lines.iter().map(|line| line.best).collect()),
            free_worth: level.as_ref().and_then(|level| free_worth(market, scenario, level)),
            lock: level.as_ref().map_or(Lock::Uncovered, |level| Lock::of(market, level)),
            needs_every_result_listed: level.as_ref().is_some_and(|level| {
                let if_unlisted = book.profit_if_none_happens(market, &level.stakes);
                market.is_complete() && if_unlisted < level.worst - TIE * level.total()
            }),
            level,
        })
    }
}

fn free_worth(market: &Market, scenario: &Scenario, level: &Cover) -> Option<f64> {
    let mut paid = market.clone();
    paid.held.retain(|held| !held.is_free);
    (paid.held != market.held).then(|| Some(level.worst - Cover::hedging(&paid, scenario)?.worst))?
}

impl Lock {
    fn of(market: &Market, level: &Cover) -> Self {
        let is_held = !market.held.is_empty();
        match level.worst {
            _ if is_held && level.total() > 1.0 + TIE => Self::TooDear(level.total()),
            worst if !level.is_sure_gain() => Self::Loss((-worst).max(0.0)),
            worst if is_held && market.held.iter().all(|held| held.is_free) => Self::FreeBet(worst),
            worst => Self::Gain(worst),
        }
    }
}
