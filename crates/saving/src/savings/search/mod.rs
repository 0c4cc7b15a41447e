//! The answers that take many tries of a plan. They come after its report, so that a slider never waits for them.

mod levers;
mod needs;

use std::sync::Arc;

use edgewise_core::Number;
use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::plan::{Plan, complete};
use serde::{Deserialize, Serialize};

pub use self::levers::Levers;
use self::levers::Trials;
pub use self::needs::{Aims, Need, Needs};
use super::past::Market;
use super::starts::Course;
use super::{Prices, SavingsTask, Scenario, Way, fields};

/// The haircuts that a plan is tried with: 0 to 5 points a year, by halves.
pub const HAIRCUTS: [Number; 11] = {
    let mut haircuts = [Number::ZERO; 11];
    let mut halves = 0;
    while halves < haircuts.len() {
        haircuts[halves] = Number::new(halves as i64, 200);
        halves += 1;
    }
    haircuts
};

/// What to find out about a plan and its way of spending. It comes from [`Search::of`] or a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    scenario: Scenario,
    prices: Option<Arc<Prices>>,
    way: Way,
    /// The share of starts that the levers must make last.
    pub safety: f64,
    /// What to find the saving for.
    pub aims: Option<Aims>,
    /// Whether to try each of the [`HAIRCUTS`].
    pub wants_haircuts: bool,
}

/// What a [`Search`] found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// If the way of spending is a need, and there are years to spend in.
    pub levers: Option<Levers>,
    /// If there are aims, and years of saving.
    pub needs: Option<Needs>,
    /// The share of starts that last with each of the [`HAIRCUTS`], if that was asked for.
    pub haircuts: Option<Vec<f64>>,
}

/// A search is cut into these, for the workers to share.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Question {
    Spend,
    Save(f64),
    Stop(f64),
    Needs(Aims),
    Haircuts,
}

/// The answer to one part of a search.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Spend(Option<Number>),
    Save(Option<Number>),
    Stop(Option<u32>),
    Needs(Option<Needs>),
    Haircuts(Option<Vec<f64>>),
}

impl Search {
    /// For the levers of a task's way in focus, at the default safety.
    pub fn of(task: &SavingsTask) -> Self {
        let ways = &task.scenario.ways;
        let way = ways[task.focus.min(ways.len() - 1)];
        Self {
            scenario: Scenario { ways: vec![way], ..task.scenario.clone() },
            prices: task.prices.clone(),
            way,
            safety: fields::SAFETY.default.to_f64(),
            aims: None,
            wants_haircuts: false,
        }
    }

    /// Searches on this thread. Prices that [overflow](super::Overflow) give nothing.
    pub fn findings(&self) -> Findings {
        complete::<Searching>(self.clone()).unwrap_or_default()
    }

    fn questions(&self) -> Vec<Question> {
        let mut questions = Vec::new();
        let spends = self.scenario.spending > 0;
        if let Some(need) = self.way.need().filter(|_| spends) {
            questions.extend([Question::Spend, Question::Save(need.to_f64()), Question::Stop(need.to_f64())]);
        }
        questions.extend(self.aims.map(Question::Needs));
        questions.extend((self.wants_haircuts && spends).then_some(Question::Haircuts));
        questions
    }

    fn answer(&self, question: Question) -> Option<Answer> {
        let scenario = &self.scenario;
        let market = &Market::new(scenario, self.prices.as_deref()).ok()?;
        let trials = Trials { scenario, market, safety: self.safety };
        Some(match question {
            Question::Spend => Answer::Spend(trials.most_to_spend()),
            Question::Save(need) => Answer::Save(trials.least_to_save(need)),
            Question::Stop(need) => Answer::Stop(trials.earliest_stop(need)),
            Question::Needs(aims) => Answer::Needs(Needs::new(scenario, market, aims)),
            Question::Haircuts => Answer::Haircuts(HAIRCUTS.iter().map(|haircut| self.lasted_with(*haircut)).collect()),
        })
    }

    fn lasted_with(&self, haircut: Number) -> Option<f64> {
        let scenario = Scenario { haircut, ..self.scenario.clone() };
        let market = Market::new(&scenario, self.prices.as_deref()).ok()?;
        Some(Course::new(&scenario, self.way).lasted(&market))
    }
}

/// One part of a [`Search`], for a worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SearchTask {
    search: Search,
    question: Question,
}

impl Work for SearchTask {
    type Part = Option<Answer>;

    const WORKER: WorkerKind = WorkerKind::SAVINGS;

    fn run(self, _: &mut Cache) -> Self::Part {
        self.search.answer(self.question)
    }
}

/// The plan for a [`Search`]'s [`Findings`], which come all together.
pub struct Searching {
    search: Search,
    questions: Vec<Question>,
    answered: usize,
    findings: Findings,
}

impl Plan for Searching {
    type Input = Search;
    type Task = SearchTask;
    type Report = Findings;

    fn new(search: Search) -> Self {
        Self { questions: search.questions(), search, answered: 0, findings: Findings::default() }
    }

    fn task(&self, index: u64) -> Option<SearchTask> {
        let question = *self.questions.get(index as usize)?;
        Some(SearchTask { search: self.search.clone(), question })
    }

    fn absorb(&mut self, answer: Option<Answer>) {
        self.answered += 1;
        let Findings { levers, needs, haircuts } = &mut self.findings;
        match answer {
            Some(Answer::Spend(amount)) => levers.get_or_insert_default().spend = amount,
            Some(Answer::Save(amount)) => levers.get_or_insert_default().save = amount,
            Some(Answer::Stop(years)) => levers.get_or_insert_default().stop = years,
            Some(Answer::Needs(found)) => *needs = found,
            Some(Answer::Haircuts(lasted)) => *haircuts = lasted,
            None => {}
        }
    }

    fn report(&self) -> Option<Findings> {
        (self.answered == self.questions.len()).then(|| self.findings.clone())
    }

    fn progress(&self) -> f64 {
        if self.questions.is_empty() { 1.0 } else { self.answered as f64 / self.questions.len() as f64 }
    }

    fn preview_tasks(&self) -> u64 {
        0
    }
}
