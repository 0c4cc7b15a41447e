//! All that is said of a whole log, as plain data.

use edgewise_core::job::{Cache, Work};
use edgewise_core::stats::{self, Classes, Estimate, Moments};

use super::luck::FairBet;
use super::{Closing, Falls, Log, Luck, LuckTask, Settled, Totals};

/// The running profit is drawn at about this many places.
const PATH_POINTS: usize = 600;

/// The figures of a whole log. [`Verdict`](super::Verdict) says what they show.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// Of all its bets.
    pub totals: Totals,
    /// How many bets were void, pushed, pending or unreadable.
    pub left_out: u32,
    /// The yield if every stake had been the same.
    pub level: Option<Estimate>,
    /// The deepest drawdown, and the longest.
    pub falls: Falls,
    /// `None` unless some bet has both odds and closing odds.
    pub closing: Option<Closing>,
    /// The largest profit of one bet.
    pub best: f64,
    /// `None` if the bets are too few, or until a [`LuckTask`] has given it.
    pub luck: Option<Luck>,
    /// From before the first bet to the last.
    pub path: Vec<Point>,
    /// A round amount that stands for one stake: the mean stake or, where there are none, the median loss.
    pub unit: f64,
    /// Each bet's profit over the mean stake, so that their mean is the yield. With no stakes, it is over the unit.
    pub returns: Classes,
    /// Each bet's profit over its own stake, where that is known and is another thing.
    pub level_returns: Option<Classes>,
}

/// One place on the running profit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// How many have been made.
    pub bets: u32,
    /// Their sum.
    pub profit: f64,
    /// The profit if every stake had been the mean one.
    pub level: f64,
    /// About 95% of bettors with no edge are between these two.
    pub cone: [f64; 2],
}

impl Report {
    /// The whole report, with the luck simulated on this thread where every bet has a stake and odds.
    pub fn complete(log: &Log) -> Self {
        let report = Self::of(log);
        let simulated = LuckTask::of(log).map(|task| task.run(&mut Cache::default()));
        Self { luck: simulated.or(report.luck), ..report }
    }

    /// All but a simulated [`Self::luck`], which a [`LuckTask`] gives. The log must have a bet.
    pub fn of(log: &Log) -> Self {
        let bets = &log.bets;
        let totals = Totals::of(bets);
        let falls = Falls::of(bets);
        let unit = unit(bets, &totals);
        let mean_stake = totals.staked.map_or(unit, |staked| staked / f64::from(totals.bets));
        let returns: Vec<_> = bets.iter().map(|bet| bet.profit / mean_stake).collect();
        let level: Vec<_> = bets.iter().map(|bet| bet.profit / bet.stake.unwrap_or(unit)).collect();
        let stakes_vary = bets.iter().any(|bet| bet.stake != bets[0].stake);
        let fair = FairBet::all(bets);
        Self {
            totals,
            left_out: log.left_out,
            level: totals.staked.map(|_| Moments::of(&level).mean_estimate()),
            falls,
            closing: Closing::of(bets),
            best: bets.iter().map(|bet| bet.profit).fold(f64::MIN, f64::max),
            luck: Luck::by_student(&totals).filter(|_| fair.is_none()),
            path: path(bets, &totals, &falls, fair.as_deref()),
            unit,
            returns: Classes::of(&returns),
            level_returns: stakes_vary.then(|| Classes::of(&level)),
        }
    }

    /// The cone's reach above 0 after the last bet.
    pub(super) fn luck_reach(&self) -> f64 {
        self.path.last().map_or(0.0, |point| point.cone[1])
    }
}

fn unit(bets: &[Settled], totals: &Totals) -> f64 {
    let mut losses: Vec<_> = bets.iter().map(|bet| -bet.profit).filter(|loss| *loss > 0.0).collect();
    losses.sort_unstable_by(f64::total_cmp);
    let count = f64::from(totals.bets);
    let amount = match (totals.staked, losses.get(losses.len() / 2)) {
        (Some(staked), _) => staked / count,
        (None, Some(median)) => *median,
        (None, None) => totals.profit / count,
    };
    if amount > 0.0 { significant(amount, 2) } else { 1.0 }
}

pub(super) fn significant(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}

fn path(bets: &[Settled], totals: &Totals, falls: &Falls, fair: Option<&[FairBet]>) -> Vec<Point> {
    let weight = totals.staked.unwrap_or(totals.bets.into());
    let mean_stake = weight / f64::from(totals.bets);
    // With no odds, the cone is the log's own interval, shared out among the bets by their squared stakes.
    let whole_reach = totals.trusted(totals.rate).error.unwrap_or_default() * weight;
    let squared_stakes: f64 = bets.iter().map(|bet| bet.weight() * bet.weight()).sum();
    let stride = bets.len().div_ceil(PATH_POINTS) as u32;
    let landmarks = [falls.worst_stretch.from, falls.worst_stretch.to, totals.bets];

    let mut point = Point::default();
    let mut path = vec![point];
    let mut squared_reach = 0.0;
    let mut staked = 0.0;
    for (index, bet) in bets.iter().enumerate() {
        point.bets += 1;
        point.profit += bet.profit;
        point.level += bet.profit / bet.weight() * mean_stake;
        staked += bet.weight();
        squared_reach += match fair {
            Some(fair) => stats::Z * stats::Z * fair[index].variance(),
            None => whole_reach * whole_reach * bet.weight() * bet.weight() / squared_stakes,
        };
        let reach = squared_reach.sqrt();
        point.cone = [if fair.is_some() { -reach.min(staked) } else { -reach }, reach];
        if point.bets.is_multiple_of(stride) || landmarks.contains(&point.bets) {
            path.push(point);
        }
    }
    path
}
