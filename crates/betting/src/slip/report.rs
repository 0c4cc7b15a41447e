//! All that is worked out for a slip.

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

/// What the stakes make of one day, in shares of the bankroll.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Day {
    /// The expected log of the bankroll afterwards. `None` if the day can leave nothing.
    pub growth: Option<f64>,
    pub mean: f64,
    pub sd: f64,
    pub worst: f64,
    pub best: f64,
    pub can_lose: bool,
    /// The chance of a loss, and the most by which that can be wrong.
    pub losing: f64,
    pub losing_error: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub bankroll: f64,
    /// The multiple of the best stakes that is bet.
    pub multiple: f64,
    /// Whether that is less than was asked for, which the bankroll would not cover.
    pub is_cut: bool,
    pub markets: Vec<Vec<Line>>,
    pub staked: f64,
    /// No stakes have more growth than the best ones by more than this.
    pub shortfall: f64,
    /// The indices of the markets in which some stakes gain whatever happens.
    pub arbitrages: Vec<usize>,
    pub day: Day,
    /// The day's profit in money.
    pub bars: Vec<Bar>,
    pub outline: Outline,
    pub doubt: f64,
    /// The same stakes, if each market pays less often by `doubt`.
    pub doubted: Day,
    /// The multiple that would then be best, up to 1.
    pub doubted_multiple: f64,
    /// A multiple, its growth, and its growth in that case.
    pub curve: Vec<[f64; 3]>,
    pub fair: Fair,
}

impl Report {
    pub fn of(scenario: &Scenario) -> Self {
        Self::with_lists_of(FULL_LIST, scenario)
    }

    pub(super) fn with_lists_of(length: usize, scenario: &Scenario) -> Self {
        let Scenario { markets, bankroll, kelly, doubt, prices } = scenario;
        let book = Book::of(markets);
        let optimum = Optimum::of(&book);
        let doubted = book.doubted(&optimum.shares, *doubt);

        let takes_all = *kelly > 1.0 && kelly * optimum.staked() >= 1.0;
        let multiple = if takes_all { optimum.staked().recip() } else { *kelly };
        let mut shares = optimum.times(multiple);
        if takes_all {
            shares[CASH] = 0.0;
        }
        let staked = (multiple * optimum.staked()).min(1.0);
        let profit = Profit::of(&book, &shares, length);

        let mut lines = Vec::new();
        for (market, event) in markets.iter().zip(book.markets()) {
            lines.push(lines_of(market, &optimum.shares[event.bets.clone()], multiple, *kelly));
        }
        Self {
            bankroll: *bankroll,
            multiple,
            is_cut: multiple < kelly * (1.0 - 1e-9),
            markets: lines,
            staked,
            shortfall: optimum.shortfall,
            arbitrages: (0..markets.len()).filter(|index| markets[*index].is_arbitrage()).collect(),
            day: Day::of(&book, &shares, &profit, staked),
            bars: if staked > 0.0 { profit.bars(staked * bankroll) } else { Vec::new() },
            outline: profit.outline(OUTLINE_OUTCOMES),
            doubt: *doubt,
            doubted: Day::of(&doubted, &shares, &Profit::of(&doubted, &shares, length), staked),
            doubted_multiple: best_multiple(&doubted, &optimum),
            curve: curve([&book, &doubted], &optimum, multiple),
            fair: Fair::of(prices),
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.markets.iter().flatten()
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
    let mut low = 0.0;
    let mut high = 1.0;
    while high - low > 1e-4 {
        let middle = f64::midpoint(low, high);
        if growth_at(middle + 1e-5) > growth_at(middle - 1e-5) {
            low = middle;
        } else {
            high = middle;
        }
    }
    (1000.0 * low).round() / 1000.0
}

fn curve(books: [&Book; 2], optimum: &Optimum, chosen: f64) -> Vec<[f64; 3]> {
    let reach = chosen.max(2.0).min(CURVE_MOST_STAKED / optimum.staked());
    let mut points = Vec::new();
    for step in 0..=CURVE_STEPS {
        let multiple = reach * f64::from(step) / f64::from(CURVE_STEPS);
        if let [Some(own), Some(doubted)] = books.map(|book| book.growth(&optimum.times(multiple))) {
            points.push([multiple, own, doubted]);
        }
    }
    points
}
