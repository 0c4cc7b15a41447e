//! How much must be saved each month.
//!
//! In a plain plan, the wealth at retirement is linear in it, so each start gives its own answer. Any other plan is
//! tried at round amounts.

use edgewise_core::Number;
use edgewise_core::stats::Bracket;
use serde::{Deserialize, Serialize};

use super::levers::{Trials, least_monthly};
use crate::savings::Scenario;
use crate::savings::past::{A_YEAR, Market, Starts};
use crate::savings::starts::Costs;

/// What the saver wants.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aims {
    /// At retirement.
    pub goal: f64,
    /// Each month after it.
    pub income: f64,
}

/// The monthly saving that was enough from so many of the starts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Need {
    /// From half of them.
    pub half: f64,
    /// From nine in ten.
    pub nine_in_ten: f64,
    /// From every one.
    pub all: f64,
}

/// The monthly saving that each of the [`Aims`] takes, beside the plan's first sum.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Needs {
    /// For a sum at retirement.
    pub goal: Need,
    /// For a fixed monthly income through the years of spending, if there are any.
    pub income: Option<Need>,
}

impl Need {
    fn of(mut by_start: Vec<f64>) -> Self {
        by_start.sort_unstable_by(f64::total_cmp);
        let enough_for = |tenths: usize| by_start[(by_start.len() * tenths).div_ceil(10) - 1];
        Self { half: enough_for(5), nine_in_ten: enough_for(9), all: enough_for(10) }
    }
}

impl Needs {
    /// `None` with no years of saving, or if no amount that a link takes is enough.
    pub(super) fn new(scenario: &Scenario, market: &Market, aims: Aims) -> Option<Self> {
        match scenario.saving {
            0 => None,
            _ if scenario.is_plain() => Some(Self::by_formula(scenario, &market.growth, market.starts, aims)),
            _ => Self::by_trial(scenario, market, aims),
        }
    }

    fn by_trial(scenario: &Scenario, market: &Market, Aims { goal, income }: Aims) -> Option<Self> {
        let need = |least: &dyn Fn(Trials<'_>) -> Option<Number>| {
            let at = |safety| Some(least(Trials { scenario, market, safety })?.to_f64());
            Some(Need { half: at(0.5)?, nine_in_ten: at(0.9)?, all: at(1.0)? })
        };
        let goal = need(&|trials| least_monthly(scenario, |changed| trials.reaches(changed, goal)))?;
        let income = if scenario.spending > 0 { need(&|trials| trials.least_to_save(income)) } else { None };
        Some(Self { goal, income })
    }

    fn by_formula(scenario: &Scenario, growth: &[f64], starts: Starts, aims: Aims) -> Self {
        let mut savers = Vec::new();
        let mut costs = Vec::new();
        starts.each_seen(growth, scenario.saving_months(), |growth| {
            let (saving, spending) = growth.split_at(scenario.saving_months());
            savers.push(Saver::of(scenario, saving));
            costs.push(Costs::of(spending));
        });
        let for_goal = savers[..starts.count].iter().map(|saver| saver.monthly_for(aims.goal));
        let income =
            (scenario.spending > 0).then(|| for_income(&savers, &costs, scenario.spending_months(), aims.income));
        Self { goal: Need::of(for_goal.collect()), income }
    }
}

/// What one start's saving comes to.
struct Saver {
    of_the_first_sum: f64,
    of_one_a_month: f64,
}

impl Saver {
    fn of(scenario: &Scenario, growth: &[f64]) -> Self {
        Self {
            of_the_first_sum: scenario.start.to_f64() * growth.iter().product::<f64>(),
            of_one_a_month: growth.iter().fold(0.0, |wealth, growth| (wealth + 1.0) * growth),
        }
    }

    fn monthly_for(&self, sum: f64) -> f64 {
        ((sum - self.of_the_first_sum) / self.of_one_a_month).max(0.0)
    }
}

fn for_income(savers: &[Saver], costs: &[Costs], months: usize, income: f64) -> Need {
    const HALVINGS: u32 = 48;
    const ROUNDING: f64 = 1e-12;
    let need = |(saver, costs): (&Saver, &Costs)| saver.monthly_for(income * A_YEAR as f64 / costs.safe_rate());
    let all = savers.iter().zip(costs).map(need).fold(0.0, f64::max);
    let enough_for = |share: f64| {
        let is_enough = |monthly: f64| {
            let in_hand =
                |start: usize| (savers[start].of_the_first_sum + monthly * savers[start].of_one_a_month) / income;
            Costs::lasted(costs, months, in_hand) >= share - ROUNDING
        };
        let enough = if is_enough(0.0) { 0.0 } else { all };
        Bracket { inside: enough, outside: 0.0 }.bisect(HALVINGS, is_enough).inside
    };
    Need { half: enough_for(0.5), nine_in_ten: enough_for(0.9), all }
}
