//! Finding a bet size: a flat or fractional stake at many sizes, all on the same dice.

pub(super) mod advice;
mod ladder;
pub(super) mod reach;

use edgewise_core::Number;
use edgewise_core::contest::trials_within;
use edgewise_core::job::{Cache, Work};
use edgewise_core::plan::Plan;
use edgewise_core::stats::{Distribution, Estimate, Share};
use serde::{Deserialize, Serialize};

use self::ladder::USUAL_SIZES;
use super::chip_race::ChipRace;
use super::simulate::kernel::Tile;
use super::simulate::roller::{RollModel, TILE};
use super::{Bet, Luck, Outcome, Scenario, Strategy, System};

const SIZES_A_TASK: usize = 3;
const CURVE_BETS: u32 = 300_000_000;
const MOST_CURVE_TRIALS: u32 = 8192;
/// The map takes about this many of the sizes, and this many win rates on either side of the chosen one.
const MAP_SIZES: usize = 18;
const MAP_REACH: i64 = 6;
const MAP_ROW_BETS: u32 = 10_000_000;

/// A race, and the kind of stake to size for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    /// Its strategies are the sizes, smallest first.
    pub(super) scenario: Scenario,
    /// The share of the starting bankroll whose loss counts as a deep fall.
    fall: f64,
}

impl Search {
    /// `system` is flat or a fraction.
    pub(super) fn new(scenario: &Scenario, system: System, fall: Number) -> Self {
        let fall = fall.to_f64();
        let sizes = ladder::sizes(scenario, system, fall);
        let strategies = sizes.into_iter().map(|size| Strategy::usual(system, size)).collect();
        Self { scenario: Scenario { strategies, ..scenario.clone() }, fall }
    }

    /// The race, whose strategies are the sizes.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The bankroll, in chips, at which a fall is deep.
    pub(super) fn deep_level(&self, race: &ChipRace) -> f64 {
        deep_level(race, self.fall)
    }

    /// Flat, or a fraction.
    pub fn system(&self) -> System {
        self.scenario.strategies[0].system()
    }

    /// The money that each size starts with.
    pub fn bankroll(&self) -> f64 {
        self.scenario.bankroll.to_f64()
    }

    /// The Kelly stake on the scale of the sizes: for a flat stake, the first Kelly bet.
    pub fn kelly(&self) -> f64 {
        self.kelly_of(&self.scenario.bet)
    }

    fn kelly_of(&self, bet: &Bet) -> f64 {
        bet.kelly() * if self.system() == System::Flat { self.bankroll() } else { 1.0 }
    }
}

fn deep_level(race: &ChipRace, fall: f64) -> f64 {
    race.start - race.start * fall
}

/// How one size did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SizeResult {
    /// An amount of money for a flat stake, and otherwise a share of the bankroll.
    pub size: Number,
    /// Of the final bankroll, in money.
    pub median: Estimate,
    ruins: u32,
    falls: u32,
    losses: u32,
    dangers: u32,
    reaches: u32,
    trials: u32,
}

impl SizeResult {
    /// Ending unable to cover the smallest stake.
    pub fn ruin(&self) -> Share {
        Share { hits: self.ruins, trials: self.trials }
    }

    /// Ever being down by the chosen share of the starting bankroll, or ruined.
    pub fn deep_fall(&self) -> Share {
        Share { hits: self.falls, trials: self.trials }
    }

    /// Ending ruined or as good as: [`Endings::lost`](super::Endings::lost).
    pub fn lost(&self) -> Share {
        Share { hits: self.losses, trials: self.trials }
    }

    /// A deep fall, or ending lost without one, as a share of the bankroll can.
    pub fn danger(&self) -> Share {
        Share { hits: self.dangers, trials: self.trials }
    }

    /// Reaching the target.
    pub fn target(&self) -> Share {
        Share { hits: self.reaches, trials: self.trials }
    }
}

/// Plays a few sizes on the same rolls.
#[derive(Serialize, Deserialize)]
pub struct SizesTask {
    scenario: Scenario,
    /// `None` if deep falls are not wanted, which is faster.
    fall: Option<f64>,
}

impl Work for SizesTask {
    type Part = Vec<SizeResult>;

    fn run(self, cache: &mut Cache) -> Vec<SizeResult> {
        let Self { scenario, fall } = &self;
        let race = ChipRace::new(scenario);
        let roll_model = RollModel::new(scenario);
        let mut all_ends = vec![Vec::new(); race.players.len()];
        for first in (0..scenario.trials).step_by(TILE) {
            let mut tile = Tile::new(&race, roll_model.roller(first, cache));
            tile.play(scenario.rounds);
            for (ends, seats) in all_ends.iter_mut().zip(&tile.seats) {
                ends.extend(seats.iter().map(|seat| Bankrolls { last: seat.bankroll, lowest: seat.low }));
            }
        }

        let deep = deep_level(&race, fall.unwrap_or(1.0));
        let is_ruined = |end: &Bankrolls| end.last < race.table.solvent;
        let fell_deep = |end: &Bankrolls| is_ruined(end) || end.lowest <= deep;
        let mut results = Vec::new();
        for (index, ends) in all_ends.iter().enumerate() {
            let is_lost = |end: &Bankrolls| end.last < race.players[index].floors.lost;
            let count = |holds: &dyn Fn(&Bankrolls) -> bool| ends.iter().filter(|end| holds(end)).count() as u32;
            let median = Distribution::of(ends.iter().map(|end| end.last)).median_estimate();
            results.push(SizeResult {
                size: scenario.strategies[index].size(),
                median: median.map(|chips| race.money(chips)),
                ruins: count(&is_ruined),
                falls: count(&fell_deep),
                losses: count(&is_lost),
                dangers: count(&|end| fell_deep(end) || is_lost(end)),
                reaches: count(&|end| end.last >= race.table.target),
                trials: ends.len() as u32,
            });
        }
        results
    }
}

/// One trial's bankroll, in chips.
#[derive(Clone, Copy)]
struct Bankrolls {
    last: f64,
    lowest: f64,
}

/// The plan for every size at the chosen win rate.
pub struct SizeCurve {
    search: Search,
    sizes: Vec<SizeResult>,
}

impl Plan for SizeCurve {
    type Input = Search;
    type Task = SizesTask;
    type Report = Vec<SizeResult>;

    fn new(search: Search) -> Self {
        Self { search, sizes: Vec::new() }
    }

    fn task(&self, index: u64) -> Option<SizesTask> {
        let Search { scenario, fall } = &self.search;
        let strategies = scenario.strategies.chunks(SIZES_A_TASK).nth(index as usize)?.to_vec();
        let trials = trials_within(CURVE_BETS, scenario.rounds, USUAL_SIZES).min(MOST_CURVE_TRIALS);
        Some(SizesTask { scenario: Scenario { strategies, trials, ..scenario.clone() }, fall: Some(*fall) })
    }

    fn absorb(&mut self, sizes: Vec<SizeResult>) {
        self.sizes.extend(sizes);
    }

    /// Half of a curve would name the wrong stake.
    fn report(&self) -> Option<Vec<SizeResult>> {
        (self.progress() == 1.0).then(|| self.sizes.clone())
    }

    fn progress(&self) -> f64 {
        self.sizes.len() as f64 / self.search.scenario.strategies.len() as f64
    }

    fn preview_tasks(&self) -> u64 {
        0
    }
}

/// Some sizes at one win rate.
#[derive(Clone, Debug, PartialEq)]
pub struct MapRow {
    /// The chance of a win.
    pub win: f64,
    /// On the scale of the sizes.
    pub kelly: f64,
    /// Empty until the row has been played.
    pub sizes: Vec<SizeResult>,
}

/// The plan for a map of win rate against size. A bet with other outcomes than a win and a loss has no rows.
pub struct SizeMap {
    search: Search,
    bets: Vec<Bet>,
    rows: Vec<Vec<SizeResult>>,
}

impl Plan for SizeMap {
    type Input = Search;
    type Task = SizesTask;
    type Report = Vec<MapRow>;

    fn new(search: Search) -> Self {
        let bets = search.scenario.bet.lone_win().map(bets_around).unwrap_or_default();
        Self { search, bets, rows: Vec::new() }
    }

    fn task(&self, index: u64) -> Option<SizesTask> {
        let scenario = &self.search.scenario;
        let bet = self.bets.get(index as usize)?.clone();
        let step = scenario.strategies.len().max(USUAL_SIZES) / MAP_SIZES;
        let mut strategies: Vec<_> = scenario.strategies.iter().rev().step_by(step).cloned().collect();
        strategies.reverse();
        let trials = trials_within(MAP_ROW_BETS, scenario.rounds, strategies.len()).min(MOST_CURVE_TRIALS);
        let luck = if scenario.luck == Luck::Numpy { Luck::FixedCount } else { scenario.luck };
        Some(SizesTask { scenario: Scenario { bet, strategies, trials, luck, ..scenario.clone() }, fall: None })
    }

    fn absorb(&mut self, row: Vec<SizeResult>) {
        self.rows.push(row);
    }

    fn report(&self) -> Option<Vec<MapRow>> {
        let row = |(index, bet): (usize, &Bet)| MapRow {
            win: bet.outcomes[0].chance.to_f64(),
            kelly: self.search.kelly_of(bet),
            sizes: self.rows.get(index).cloned().unwrap_or_default(),
        };
        Some(self.bets.iter().enumerate().map(row).collect())
    }

    fn progress(&self) -> f64 {
        self.rows.len() as f64 / self.bets.len().max(1) as f64
    }

    fn preview_tasks(&self) -> u64 {
        0
    }
}

/// The same price at neighbouring win rates: whole points of percent, or finer ones for a long shot.
fn bets_around(win: Outcome) -> Vec<Bet> {
    let chance = win.chance.to_f64();
    let nearer_end = chance.min(1.0 - chance).max(1e-6);
    let is_fine_enough = |parts: &i64| nearer_end * *parts as f64 >= 2.0 * MAP_REACH as f64;
    let parts = (2..9).map(|power| 10i64.pow(power)).find(is_fine_enough).unwrap_or(100);
    let centre = (chance * parts as f64).round() as i64;
    let rates = (centre - MAP_REACH).max(0)..=(centre + MAP_REACH).min(parts);
    rates.map(|rate| Bet::two_way(Number::new(rate, parts), win.net)).collect()
}
