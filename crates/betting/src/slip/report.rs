//! All that is worked out for a slip.

use edgewise_core::Number;
use edgewise_core::stats::Bracket;
use serde::{Deserialize, Serialize};

use super::book::Book;
use super::optimum::Optimum;
use super::plan::Care;
use super::profit::Profit;
use super::stakes::{LEAST_STAKE, Stakes};
use super::{Bar, Cover, Fair, Market, Outline, Parlay, Pick, Placing, Position, Scenario};

/// As many as a race takes.
const OUTLINE_OUTCOMES: usize = 64;
/// The curve stops short of the whole bankroll, where it may plunge without end.
const CURVE_MOST_STAKED: f64 = 0.999;

/// One bet. Its stakes are what it risks, as shares of the bankroll.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// The outcome and the offer, as they were given. A parlay's legs are joined into one.
    pub pick: Pick,
    /// The mean profit for each unit risked, after commission.
    pub edge: f64,
    /// Its part in the best stakes.
    pub best: f64,
    /// The same at the chosen multiple.
    pub unrounded: f64,
    /// The same as it can be placed: what is bet.
    pub stake: f64,
    /// What it would get at that multiple if it were the only bet.
    pub alone: f64,
}

impl Line {
    /// For a lay, what the other side stakes against this liability.
    pub fn backer_stake(&self) -> Option<f64> {
        self.pick.backer_stake(self.stake)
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

/// What the stakes make of one day, in shares of the bankroll. Its profit counts the held bets, less what they cost.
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
    /// The markets as they were given, with their names.
    pub slip: Vec<Market>,
    /// A line for each bet of each market, in the slip's order.
    pub markets: Vec<Vec<Line>>,
    /// The share of the bankroll that is at risk in all.
    pub staked: f64,
    /// No stakes have more growth than the best ones by more than this.
    pub shortfall: f64,
    /// The indices of the markets in which some stakes gain whatever happens.
    pub arbitrages: Vec<usize>,
    /// The markets that have a held bet or an arbitrage.
    pub positions: Vec<Position>,
    /// What the stakes were rounded to.
    pub placing: Placing,
    /// The growth that rounding takes. It can be negative away from full Kelly, and is `None` where a growth is.
    pub rounding_cost: Option<f64>,
    /// At the chances that were given.
    pub day: Day,
    /// The day's profit in money.
    pub bars: Vec<Bar>,
    /// The day as a single bet, for a race over a season. It is empty if a bet is held, since that day comes only once.
    pub outline: Outline,
    /// How much less often each market may pay than its chances say.
    pub doubt: f64,
    /// The same stakes, if each market pays less often by `doubt`.
    pub doubted: Day,
    /// The multiple that would then be best, up to 1. `None` if a bet is held, since the stakes then do not scale.
    pub doubted_multiple: Option<f64>,
    /// The growth against the multiple, from 0 to twice the best stakes or the chosen ones, as the bankroll allows.
    /// It is empty if a bet is held.
    pub curve: Vec<GrowthPoint>,
    /// The scenario's prices without their margin. The stakes do not depend on it.
    pub fair: Fair,
    /// The scenario's total, split over those prices for an equal profit, if they are an arbitrage.
    pub split: Option<Cover>,
    /// The scenario's legs as a parlay. The stakes do not depend on it.
    pub parlay: Parlay,
}

impl Report {
    /// Works it all out on this thread. Nothing in it is simulated.
    pub fn of(scenario: &Scenario) -> Self {
        Self::with_care(Care::FULL, scenario)
    }

    pub(super) fn with_care(care: Care, scenario: &Scenario) -> Self {
        let [bankroll, kelly, doubt] = [scenario.bankroll, scenario.kelly, scenario.doubt].map(Number::to_f64);
        let markets: Vec<_> = scenario.markets.iter().filter_map(Market::as_offered).collect();
        let book = Book::of(&markets, bankroll);
        let optimum = Optimum::of(&book, care);
        let stakes = Stakes::of(scenario, &markets, &book, &optimum, care);
        let shares = &stakes.placed;

        let mut lines = Vec::new();
        let mut positions = Vec::new();
        for (index, (market, event)) in markets.iter().zip(book.markets()).enumerate() {
            let line = |(pick, bet)| Line::of(market, pick, optimum.shares[bet], &stakes, bet, kelly);
            let own: Vec<_> = market.picks.iter().copied().zip(event.bets.clone()).map(line).collect();
            positions.extend(Position::of(index, market, scenario, &own));
            lines.push(own);
        }

        let at_stake = stakes.total + book.markets().iter().map(|event| event.held).sum::<f64>();
        let doubted = book.doubted(if at_stake > 0.0 { shares } else { &optimum.shares }, doubt);
        let [profit, doubted_profit] = [&book, &doubted].map(|book| Profit::of(book, shares, care.longest_list));
        let day = Day::of(&book, shares, &profit, at_stake);
        let scales = !book.has_held();
        Self {
            bankroll,
            multiple: stakes.multiple,
            is_cut: stakes.multiple < kelly * (1.0 - 1e-9),
            slip: scenario.markets.clone(),
            markets: lines,
            staked: stakes.total,
            shortfall: optimum.shortfall,
            arbitrages: (0..markets.len()).filter(|index| markets[*index].is_arbitrage()).collect(),
            positions,
            placing: scenario.placing,
            rounding_cost: book.growth(&stakes.unrounded).zip(day.growth).map(|(before, after)| before - after),
            day,
            bars: if at_stake > 0.0 { profit.bars(at_stake * bankroll) } else { Vec::new() },
            outline: if scales { profit.outline(OUTLINE_OUTCOMES) } else { Outline::default() },
            doubt,
            doubted: Day::of(&doubted, shares, &doubted_profit, at_stake),
            doubted_multiple: scales.then(|| best_multiple(&doubted, &optimum, care)),
            curve: if scales { curve([&book, &doubted], &optimum, stakes.multiple, care) } else { Vec::new() },
            fair: Fair::of(&scenario.prices),
            split: Cover::splitting_prices(scenario),
            parlay: Parlay::at_margin(&scenario.legs, scenario.leg_margin),
        }
    }

    /// Whether some bet is already placed.
    pub fn has_held(&self) -> bool {
        self.slip.iter().any(|market| !market.held.is_empty())
    }

    /// The position, if the slip is one market with a held bet. Hedging it is then the whole question.
    pub fn lone_hedge(&self) -> Option<&Position> {
        self.positions.first().filter(|_| self.slip.len() == 1 && self.has_held())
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

    /// At most so many of those, with the largest stakes, in the slip's order.
    pub fn largest_bets(&self, count: usize) -> Vec<Bet> {
        let mut bets: Vec<_> = self.staked_bets().collect();
        bets.sort_by(|one, other| other.line.stake.total_cmp(&one.line.stake));
        bets.truncate(count);
        bets.sort_by_key(|bet| (bet.market, bet.outcome));
        bets
    }
}

impl Line {
    fn of(market: &Market, pick: Pick, best: f64, stakes: &Stakes, bet: usize, kelly: f64) -> Self {
        let gain = market.gain_alone(pick);
        let edge = edge_of(pick.chance_of_winning() * (1.0 + gain));
        Self {
            pick,
            edge,
            best: if best < LEAST_STAKE { 0.0 } else { best },
            unrounded: stakes.without_dust(stakes.unrounded[bet]),
            stake: stakes.without_dust(stakes.placed[bet]),
            alone: (kelly * edge / gain).clamp(0.0, 1.0),
        }
    }
}

/// From the mean return of a unit. Fair odds have no edge, however the floats round.
pub(super) fn edge_of(mean_return: f64) -> f64 {
    let edge = mean_return - 1.0;
    if edge.abs() < 1e-14 { 0.0 } else { edge }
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
fn best_multiple(book: &Book, optimum: &Optimum, care: Care) -> f64 {
    let growth_at = |multiple| book.growth(&optimum.times(multiple));
    let is_rising = |multiple: f64| growth_at(multiple + 1e-5) > growth_at(multiple - 1e-5);
    let peak = Bracket { inside: 0.0, outside: 1.0 }.bisect(care.halvings, is_rising).inside;
    (1000.0 * peak).round() / 1000.0
}

fn curve(books: [&Book; 2], optimum: &Optimum, chosen: f64, care: Care) -> Vec<GrowthPoint> {
    let reach = chosen.max(2.0).min(CURVE_MOST_STAKED / optimum.staked());
    let mut points = Vec::new();
    for step in 0..=care.curve_steps {
        let multiple = reach * f64::from(step) / f64::from(care.curve_steps);
        if let [Some(growth), Some(doubted)] = books.map(|book| book.growth(&optimum.times(multiple))) {
            points.push(GrowthPoint { multiple, growth, doubted });
        }
    }
    points
}
