//! What bankroll a strategy needs.
//!
//! The strategy plays on unlimited credit. A trial's demand is the least bankroll that would have covered every stake,
//! and the first stake once more at the end. The need is the demand that is exceeded with no more than the chosen risk.

mod answer;
mod curve;
mod trials;
mod walk;

use std::ops::Range;

use edgewise_core::Number;
use edgewise_core::contest::trials_within;
use edgewise_core::job::{Cache, Work};
use edgewise_core::plan::{Chunks, Plan};
use serde::{Deserialize, Serialize};

pub use self::answer::{Answer, Downswings, Figure, ForEver, Need, RiskAt};
use self::curve::Theory;
use self::trials::Swings;
use super::Scenario;
use super::chip_race::ChipRace;

/// These trials go one at a time, so a bet costs about ten of the kernel's.
const ALL_BETS: u32 = 60_000_000;
const BETS_A_TASK: u32 = 2_000_000;
const FEWEST_TRIALS: u32 = 256;
const MOST_TRIALS: u32 = 16_384;
/// In chips: more than any bankroll, and small enough that every amount stays whole.
const CREDIT: f64 = (1u64 << 52) as f64;

/// One strategy, and the chance of running out that is accepted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NeedQuestion {
    scenario: Scenario,
    risk: Number,
    sets_stops_aside: bool,
}

impl NeedQuestion {
    pub(super) fn new(scenario: &Scenario, strategy: usize, risk: Number) -> Self {
        let strategies = vec![scenario.strategies[strategy].clone()];
        let trials = trials_within(ALL_BETS, scenario.rounds, 1).clamp(FEWEST_TRIALS, MOST_TRIALS);
        let scenario = Scenario { strategies, trials, ..scenario.clone() };
        let mut question = Self { scenario, risk, sets_stops_aside: false };
        if !question.follows_the_bankroll() {
            let limits = question.scenario.limits;
            question.sets_stops_aside = limits.goal().is_some() || limits.stop.is_some() || limits.has_moving_stop();
            question.scenario.limits = limits.of_the_table();
        }
        question
    }

    /// The race, with only the strategy in question.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The highest chance of running out to accept.
    pub fn risk(&self) -> Number {
        self.risk
    }

    /// Whether the race has a target or stops, which the answer leaves out.
    pub fn sets_stops_aside(&self) -> bool {
        self.sets_stops_aside
    }

    /// Such a strategy has no demand of its own, and plays the race as it stands.
    fn follows_the_bankroll(&self) -> bool {
        self.scenario.strategies[0].system().follows_the_bankroll()
    }

    fn race(&self) -> ChipRace {
        self.on_credit(ChipRace::new(&self.scenario))
    }

    fn on_credit(&self, mut race: ChipRace) -> ChipRace {
        if !self.follows_the_bankroll() {
            race.start = CREDIT;
        }
        race
    }
}

/// Works out the theory, or plays some of the trials.
#[derive(Serialize, Deserialize)]
pub struct NeedTask {
    question: NeedQuestion,
    /// `None` asks for the theory.
    trials: Option<Range<u32>>,
}

/// What a [`NeedTask`] gives back.
#[derive(Serialize, Deserialize)]
pub enum NeedPart {
    Theory(Theory),
    Trials(Vec<Swings>),
}

impl Work for NeedTask {
    type Part = NeedPart;

    fn run(self, cache: &mut Cache) -> NeedPart {
        match self.trials {
            None => NeedPart::Theory(Theory::of(&self.question)),
            Some(range) => NeedPart::Trials(trials::play(&self.question, range, cache)),
        }
    }
}

/// The plan for a [`Need`].
pub struct Needs {
    question: NeedQuestion,
    theory: Theory,
    swings: Vec<Swings>,
}

impl Plan for Needs {
    type Input = NeedQuestion;
    type Task = NeedTask;
    type Report = Need;

    fn new(question: NeedQuestion) -> Self {
        Self { question, theory: Theory::default(), swings: Vec::new() }
    }

    fn task(&self, index: u64) -> Option<NeedTask> {
        let scenario = &self.question.scenario;
        let size = trials_within(BETS_A_TASK, scenario.rounds, 1);
        let chunks = Chunks { first: size, full: size, trials: scenario.trials };
        let trials = if index == 0 { None } else { Some(chunks.get(index - 1)?) };
        Some(NeedTask { question: self.question.clone(), trials })
    }

    fn absorb(&mut self, part: NeedPart) {
        match part {
            NeedPart::Theory(theory) => self.theory = theory,
            NeedPart::Trials(swings) => self.swings.extend(swings),
        }
    }

    /// The answer lies in the sample's tail, so it waits for all of it.
    fn report(&self) -> Option<Need> {
        (self.progress() == 1.0).then(|| Need::new(&self.question, &self.theory, &self.swings))
    }

    fn progress(&self) -> f64 {
        self.swings.len() as f64 / f64::from(self.question.scenario.trials)
    }

    fn preview_tasks(&self) -> u64 {
        0
    }
}
