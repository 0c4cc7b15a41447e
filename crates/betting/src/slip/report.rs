//! All that is worked out for a slip.

use edgewise_core::Number;
use edgewise_core::stats::Bracket;
use serde::{Deserialize, Serialize};

use super::book::{Book, CASH};
use super::optimum::Optimum;
use super::profit::{FULL_LIST, Profit};
use super::{Bar, Fair, Market, Outline, Pick, Scenario, Side};

/// As many as a race takes.
const OUTLINE_OUTCOMES: usize = 64;
/// A slip that stakes everything may guard its worst day with stakes that are smaller than this.
const LEAST_STAKE: f64 = 1e-11;
const CURVE_STEPS: u32 = 40;
/// The curve stops short of the whole bankroll, where it may plunge without end.
const CURVE_MOST_STAKED: f64 = 0.999;

/// One bet. Its stakes are what it risks, as shares of the bankroll.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// The outcome and the offer, as they were given.
    pub pick: Pick,
    /// The mean profit for each unit risked, after commission.
    pub edge: f64,
    /// Its part in the best stakes.
    pub best: f64,
    /// The same at the chosen multiple: what is bet.
    pub stake: f64,
    /// What it would get at that multiple if it were the only bet.
    pub alone: f64,
}

impl Line {
    /// For a lay, what the other side stakes against this liability.
    pub fn backer_stake(&self) -> Option<f64> {
        (self.pick.side == Side::Lay).then(|| self.stake / self.pick.pays().to_f64())
    }
}

/// A line, with its place in the slip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bet {
    /// Counted from 0.
    pub market: usize,
    /// Within its market, counted from 0.
    pub outcome: usize,
    /// What is staked on it.
    pub line: Line,
}

/// What the stakes make of one day, in shares of the bankroll.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Day {
    /// The expected log of the bankroll afterwards. `None` if the day can leave nothing.
    pub growth: Option<f64>,
    /// Of the profit.
    pub mean: f64,
    /// The profit's standard deviation.
    pub sd: f64,
    /// The least profit that can happen.
    pub worst: f64,
    /// The greatest profit that can happen.
    pub best: f64,
    /// Whether the worst profit is below 0 by more than rounding.
    pub can_lose: bool,
    /// The chance of a loss.
    pub losing: f64,
    /// The most by which that can be wrong. It is 0 unless the outcomes were too many to list.
    pub losing_error: f64,
}

/// The expected log of the bankroll after a day, at one multiple of the best stakes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GrowthPoint {
    /// 1 is the best stakes.
    pub multiple: f64,
    /// At the chances that were given.
    pub growth: f64,
    /// If each market pays less often by [`Report::doubt`].
    pub doubted: f64,
}

/// A slip's stakes, which together give the greatest expected log of the bankroll, and what they make of the day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// In money. Every stake is a share of it.
    pub bankroll: f64,
    /// The multiple of the best stakes that is bet.
    pub multiple: f64,
    /// Whether that is less than was asked for, which the bankroll would not cover.
    pub is_cut: bool,
    /// A line for each pick of each market, in the slip's order.
    pub markets: Vec<Vec<Line>>,
    /// The share of the bankroll that is at risk in all.
    pub staked: f64,
    /// No stakes have more growth than the best ones by more than this.
    pub shortfall: f64,
    /// The indices of the markets in which some stakes gain whatever happens.
    pub arbitrages: Vec<usize>,
    /// At the chances that were given.
    pub day: Day,
    /// The day's profit in money.
    pub bars: Vec<Bar>,
    /// The day as a single bet, for a race over a season.
    pub outline: Outline,
    /// How much less often each market may pay than its chances say.
    pub doubt: f64,
    /// The same stakes, if each market pays less often by `doubt`.
    pub doubted: Day,
    /// The multiple that would then be best, up to 1.
    pub doubted_multiple: f64,
    /// The growth against the multiple, from 0 to twice the best stakes or the chosen ones, as the bankroll allows.
    pub curve: Vec<GrowthPoint>,
    /// The scenario's prices without their margin. The stakes do not depend on it.
    pub fair: Fair,
}

impl Report {
    /// Works it all out on this thread. Nothing in it is simulated.
    pub fn of(scenario: &Scenario) -> Self {
        Self::with_lists_of(FULL_LIST, scenario)
    }

    pub(super) fn with_lists_of(length: usize, scenario: &Scenario) -> Self {
        let Scenario { markets, prices, .. } = scenario;
        let [bankroll, kelly, doubt] = [scenario.bankroll, scenario.kelly, scenario.doubt].map(Number::to_f64);
        let book = Book::of(markets);
        let optimum = Optimum::of(&book);
        let doubted = book.doubted(&optimum.shares, doubt);

        let takes_all = kelly > 1.0 && kelly * optimum.staked() >= 1.0;
        let multiple = if takes_all { optimum.staked().recip() } else { kelly };
        let mut shares = optimum.times(multiple);
        if takes_all {
            shares[CASH] = 0.0;
        }
        let staked = (multiple * optimum.staked()).min(1.0);
        let profit = Profit::of(&book, &shares, length);

        let mut lines = Vec::new();
        for (market, event) in markets.iter().zip(book.markets()) {
            lines.push(lines_of(market, &optimum.shares[event.bets.clone()], multiple, kelly));
        }
        Self {
            bankroll,
            multiple,
            is_cut: multiple < kelly * (1.0 - 1e-9),
            markets: lines,
            staked,
            shortfall: optimum.shortfall,
            arbitrages: (0..markets.len()).filter(|index| markets[*index].is_arbitrage()).collect(),
            day: Day::of(&book, &shares, &profit, staked),
            bars: if staked > 0.0 { profit.bars(staked * bankroll) } else { Vec::new() },
            outline: profit.outline(OUTLINE_OUTCOMES),
            doubt,
            doubted: Day::of(&doubted, &shares, &Profit::of(&doubted, &shares, length), staked),
            doubted_multiple: best_multiple(&doubted, &optimum),
            curve: curve([&book, &doubted], &optimum, multiple),
            fair: Fair::of(prices),
        }
    }

    /// Every bet, market by market.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.markets.iter().flatten()
    }

    /// The same, each with its place.
    pub fn bets(&self) -> impl Iterator<Item = Bet> {
        self.markets.iter().enumerate().flat_map(|(market, lines)| {
            lines.iter().enumerate().map(move |(outcome, &line)| Bet { market, outcome, line })
        })
    }

    /// Those that have a stake.
    pub fn staked_bets(&self) -> impl Iterator<Item = Bet> {
        self.bets().filter(|bet| bet.line.stake > 0.0)
    }
}

fn lines_of(market: &Market, best: &[f64], multiple: f64, kelly: f64) -> Vec<Line> {
    let mut lines = Vec::new();
    for (&pick, &best) in market.picks.iter().zip(best) {
        let best = if best < LEAST_STAKE { 0.0 } else { best };
        let gain = market.gain_alone(pick);
        let edge = pick.chance_of_winning() * (1.0 + gain) - 1.0;
        // Fair odds have no edge, however the floats round.
        let edge = if edge.abs() < 1e-14 { 0.0 } else { edge };
        lines.push(Line { pick, edge, best, stake: multiple * best, alone: (kelly * edge / gain).clamp(0.0, 1.0) });
    }
    lines
}

impl Day {
    fn of(book: &Book, shares: &[f64], profit: &Profit, staked: f64) -> Self {
        let can_lose = profit.can_lose();
        Self {
            growth: book.growth(shares),
            mean: staked * profit.whole.mean,
            sd: staked * profit.whole.variance.sqrt(),
            worst: staked * profit.whole.least,
            best: staked * profit.whole.most,
            can_lose,
            losing: profit.chance_below(0.0),
            losing_error: if can_lose { profit.error() } else { 0.0 },
        }
    }
}

/// To three decimals. The growth is concave in the multiple.
fn best_multiple(book: &Book, optimum: &Optimum) -> f64 {
    let growth_at = |multiple| book.growth(&optimum.times(multiple));
    let is_rising = |multiple: f64| growth_at(multiple + 1e-5) > growth_at(multiple - 1e-5);
    let peak = Bracket { inside: 0.0, outside: 1.0 }.bisect(14, is_rising).inside;
    (1000.0 * peak).round() / 1000.0
}

fn curve(books: [&Book; 2], optimum: &Optimum, chosen: f64) -> Vec<GrowthPoint> {
    let reach = chosen.max(2.0).min(CURVE_MOST_STAKED / optimum.staked());
    let mut points = Vec::new();
    for step in 0..=CURVE_STEPS {
        let multiple = reach * f64::from(step) / f64::from(CURVE_STEPS);
        if let [Some(growth), Some(doubted)] = books.map(|book| book.growth(&optimum.times(multiple))) {
            points.push(GrowthPoint { multiple, growth, doubted });
        }
    }
    points
}
