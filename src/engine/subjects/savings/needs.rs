//! How much must be saved each month. The wealth at retirement is linear in it, so each start gives its own answer.

use serde::{Deserialize, Serialize};

use super::Scenario;
use super::course::safe_rate;
use super::history::Starts;
use super::month::A_YEAR;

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
    pub half: f64,
    pub nine_in_ten: f64,
    pub all: f64,
}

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
    /// `None` with no years of saving.
    pub(super) fn new(scenario: &Scenario, growth: &[f64], starts: Starts, aims: Aims) -> Option<Self> {
        if scenario.saving == 0 {
            return None;
        }
        let [mut for_goal, mut for_income] = [Vec::new(), Vec::new()];
        starts.each(growth, |growth| {
            let (saving, spending) = growth.split_at(scenario.saving_months());
            let of_the_first_sum = scenario.start.to_f64() * saving.iter().product::<f64>();
            let of_one_a_month = saving.iter().fold(0.0, |wealth, growth| (wealth + 1.0) * growth);
            let monthly_for = |sum: f64| ((sum - of_the_first_sum) / of_one_a_month).max(0.0);
            for_goal.push(monthly_for(aims.goal));
            if !spending.is_empty() {
                for_income.push(monthly_for(aims.income * A_YEAR as f64 / safe_rate(spending)));
            }
        });
        Some(Self { goal: Need::of(for_goal), income: (!for_income.is_empty()).then(|| Need::of(for_income)) })
    }
}
