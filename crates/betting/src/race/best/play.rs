//! What the best player does from some point of a race, and what comes of it.

use edgewise_core::Number;
use edgewise_core::contest::{Score, trials_within};
use edgewise_core::job::{Cache, Work};
use edgewise_core::plan::Plan;
use edgewise_core::stats::{Estimate, Moments, Share};
use serde::{Deserialize, Serialize};

use super::Aim;
use super::policy::Policy;
use crate::race::chip_race::{ChipRace, ExactSeat};
use crate::race::simulate::kernel::Tile;
use crate::race::simulate::roller::{RollModel, TILE};
use crate::race::{Luck, Scenario, Strategy, exact};

/// Where the exact engine gives up, the trials take about this many bets.
const SIMULATED_BETS: u32 = 8_000_000;
const MOST_TRIALS: u32 = 32_768;
const MAP_BANKROLLS: f64 = 40.0;
const MAP_ROUNDS: u32 = 24;

/// A point in a race, in money. What is not given is as at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The bankroll.
    pub now: Option<Number>,
    /// The rounds to go. More than the race has count as all of them.
    pub left: Option<u32>,
    /// The highest bankroll so far. It is at least the start, and at least `now`.
    pub peak: Option<Number>,
    /// The bankroll that this day began with. Without it, that is `now`.
    pub opened: Option<Number>,
}

/// The best player's next bet and prospects, in money.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestPlay {
    /// What it makes largest.
    pub aim: Aim,
    /// Whether it weighed every stake in every round. If not, it is only a good way to play.
    pub is_complete: bool,
    /// Whether it planned with mean chances, though the race's own are in doubt or change as it goes.
    pub assumes_mean_chances: bool,
    /// Whether its step is more than a chip.
    pub is_coarse: bool,
    /// The stakes that it weighed are this far apart.
    pub step: f64,
    /// The next stake that it makes. It is 0 if no bet helps now, and `None` if play is over.
    pub stake: Option<f64>,
    /// Its chance of reaching the target.
    pub target: f64,
    /// Its chance of ending ruined, or as good as.
    pub lost: f64,
    /// Its mean final bankroll.
    pub mean: Estimate,
    /// The trials behind those three figures, unless they are exact.
    pub trials: Option<u32>,
    /// Its stakes at a glance.
    pub map: StakeMap,
}

/// The next stake by bankroll and rounds left, where the day began at that bankroll and the peak is no higher than it
/// must be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StakeMap {
    /// Evenly spaced, lowest first.
    pub bankrolls: Vec<f64>,
    /// Fewest first, and closest together there.
    pub rounds_left: Vec<u32>,
    /// For each of `rounds_left`, the stake at each of `bankrolls`.
    pub stakes: Vec<Vec<f64>>,
}

impl BestPlay {
    /// Whether no way of staking can do better.
    pub fn is_bound(&self) -> bool {
        self.is_complete && !self.assumes_mean_chances
    }

    /// The trials that reached the target, unless the chance is exact.
    pub fn seen(&self) -> Option<Share> {
        self.trials.map(|trials| Share { hits: (self.target * f64::from(trials)).round() as u32, trials })
    }

    /// The chance of the target, with its error.
    pub fn score(&self) -> Score {
        self.seen().map_or(Score::exact(self.target), Score::from)
    }
}

/// Finds a [`BestPlay`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestTask {
    /// Its one strategy is the best player.
    scenario: Scenario,
    aim: Aim,
    position: Position,
}

impl BestTask {
    /// `None` if the race has no goal. It aims at that, unless the race's only best player aims at the mean.
    pub fn new(scenario: &Scenario, position: Position) -> Option<Self> {
        scenario.limits.goal()?;
        let races = |aim| scenario.strategies.contains(&Strategy::Best { aim });
        let aim = if races(Aim::Mean) && !races(Aim::Target) { Aim::Mean } else { Aim::Target };
        let scenario = Scenario { strategies: vec![Strategy::Best { aim }], ..scenario.without_dice() };
        Some(Self { scenario, aim, position })
    }

    /// The race, with the best player alone in it.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The rounds to go.
    pub fn rounds_left(&self) -> u32 {
        self.position.left.map_or(self.scenario.rounds, |left| left.min(self.scenario.rounds))
    }

    fn seat(&self, race: &ChipRace) -> ExactSeat {
        let chips = |money: Option<Number>| money.map(|money| self.scenario.chips(money).floor());
        let mut seat = self.seat_at(race, chips(self.position.now).unwrap_or(race.start), self.rounds_left());
        seat.today.opening = chips(self.position.opened).unwrap_or(seat.bankroll);
        seat.peak = seat.peak.max(seat.today.opening).max(chips(self.position.peak).unwrap_or_default());
        seat
    }

    fn seat_at(&self, race: &ChipRace, bankroll: f64, left: u32) -> ExactSeat {
        let played = self.scenario.rounds - left;
        let mut seat = race.opening_seat(&race.players[0]);
        seat.bankroll = bankroll;
        seat.peak = seat.peak.max(bankroll);
        seat.rounds = played.into();
        seat.today.opening = bankroll;
        seat.today.rounds = (played % self.scenario.limits.day_rounds).into();
        seat
    }

    fn map(&self, race: &ChipRace, policy: &Policy) -> StakeMap {
        let [lowest, highest] = policy.bankrolls();
        let gap = round_step((highest - lowest) / MAP_BANKROLLS).max(policy.step());
        let count = ((highest - lowest) / gap) as u32 + 1;
        let mut bankrolls: Vec<_> = (1..=count).rev().map(|below| race.table.target - f64::from(below) * gap).collect();
        bankrolls.retain(|bankroll| *bankroll >= lowest);
        let rounds_left = spread_rounds(self.scenario.rounds);
        let stake = |bankroll, left| race.money(policy.next_bet(&self.seat_at(race, bankroll, left)));
        let row = |left: &u32| bankrolls.iter().map(|bankroll| stake(*bankroll, *left)).collect();
        StakeMap {
            stakes: rounds_left.iter().map(row).collect(),
            bankrolls: bankrolls.iter().map(|bankroll| race.money(*bankroll)).collect(),
            rounds_left,
        }
    }
}

impl Work for BestTask {
    type Part = Option<BestPlay>;

    fn run(self, cache: &mut Cache) -> Option<BestPlay> {
        let race = ChipRace::planned(&self.scenario, cache);
        let player = race.players.first()?;
        let policy = player.policy.as_ref()?;
        let seat = self.seat(&race);
        let turn = race.play(player, &mut seat.clone(), 0.0);
        let stake = if turn.is_bet { policy.next_bet(&seat) } else { 0.0 };

        let rest = Scenario { rounds: self.rounds_left(), ..self.scenario.clone() };
        let Prospects { target, lost, mean, trials } = match exact::from_seat(&rest, &race, seat.clone()) {
            Some(law) => Prospects {
                target: law.endings.target,
                lost: law.endings.lost,
                mean: Estimate { value: law.mean, error: Some(0.0) },
                trials: None,
            },
            None => simulate(&rest, &race, &seat, cache),
        };
        Some(BestPlay {
            aim: self.aim,
            is_complete: policy.is_complete(),
            assumes_mean_chances: rest.bet.is_in_doubt() || rest.luck != Luck::Independent,
            is_coarse: policy.step() > 1.0,
            step: race.money(policy.step()),
            stake: turn.is_played.then(|| race.money(stake)),
            target,
            lost,
            mean,
            trials,
            map: self.map(&race, policy),
        })
    }

    fn memory(&self) -> usize {
        exact::PLANNING_MEMORY
    }
}

struct Prospects {
    target: f64,
    lost: f64,
    mean: Estimate,
    trials: Option<u32>,
}

fn simulate(scenario: &Scenario, race: &ChipRace, seat: &ExactSeat, cache: &mut Cache) -> Prospects {
    let trials = trials_within(SIMULATED_BETS, scenario.rounds, 1).min(MOST_TRIALS);
    let roll_model = RollModel::new(scenario);
    let mut finals = Vec::new();
    for first in (0..trials).step_by(TILE) {
        let mut tile = Tile::new(race, roll_model.roller(first, cache));
        tile.seats[0].fill(seat.clone());
        tile.play(scenario.rounds);
        finals.extend(tile.seats[0].iter().map(|seat| seat.bankroll));
    }
    let share = |count: usize| count as f64 / finals.len() as f64;
    Prospects {
        target: share(finals.iter().filter(|bankroll| **bankroll >= race.table.target).count()),
        lost: share(finals.iter().filter(|bankroll| **bankroll < race.players[0].floors.lost).count()),
        mean: Moments::of(&finals).mean_estimate().map(|chips| race.money(chips)),
        trials: Some(finals.len() as u32),
    }
}

/// The least of 1, 2, 5, 10, 20, … that is at least this.
fn round_step(least: f64) -> f64 {
    let mut power = 1.0;
    while 5.0 * power < least {
        power *= 10.0;
    }
    [power, 2.0 * power].into_iter().find(|step| *step >= least).unwrap_or(5.0 * power)
}

/// From 1 to `rounds`, evenly on a log scale, since the stakes change fastest near the end.
fn spread_rounds(rounds: u32) -> Vec<u32> {
    let at = |index| libm::pow(rounds.into(), f64::from(index) / f64::from(MAP_ROUNDS)).round() as u32;
    let mut spread: Vec<_> = (0..=MAP_ROUNDS).map(at).collect();
    spread.dedup();
    spread
}

/// The plan for a [`BestPlay`]. It waits while a slider moves.
pub struct Best {
    task: BestTask,
    play: Option<BestPlay>,
}

impl Plan for Best {
    type Input = BestTask;
    type Task = BestTask;
    type Report = BestPlay;

    fn new(task: BestTask) -> Self {
        Self { task, play: None }
    }

    fn task(&self, index: u64) -> Option<BestTask> {
        (index == 0).then(|| self.task.clone())
    }

    fn absorb(&mut self, play: Option<BestPlay>) {
        self.play = play;
    }

    fn report(&self) -> Option<BestPlay> {
        self.play.clone()
    }

    fn progress(&self) -> f64 {
        f64::from(self.play.is_some())
    }

    fn preview_tasks(&self) -> u64 {
        0
    }
}
