//! One start, month by month. The money is paid in or taken out first, and the rest then grows.

use super::{Scenario, Way};

/// A payment that is short by less than this share is made in full but for rounding.
const ROUNDING: f64 = 1e-12;

/// `note` gets the wealth at the end of each month. Returns the last.
pub(super) fn save(scenario: &Scenario, growth: &[f64], mut note: impl FnMut(f64)) -> f64 {
    let monthly = scenario.monthly.to_f64();
    let mut wealth = scenario.start.to_f64();
    for growth in growth {
        wealth = (wealth + monthly) * growth;
        note(wealth);
    }
    wealth
}

#[derive(Clone, Copy)]
pub(super) struct Spent {
    /// How many months were paid in full, if not all were.
    pub ran_out_after: Option<usize>,
    pub left: f64,
    pub in_all: f64,
    /// The lowest month's income, as a share of the first.
    pub lowest: f64,
}

pub(super) struct Payment {
    /// As a share of the first.
    pub income: f64,
    /// At the end of the month.
    pub wealth: f64,
}

pub(super) fn spend(way: Way, at_retirement: f64, growth: &[f64], mut note: impl FnMut(Payment)) -> Spent {
    let rule = way.rule(at_retirement);
    let per_first = 1.0 / rule.first;
    let mut spent = Spent { ran_out_after: None, left: at_retirement, in_all: 0.0, lowest: 1.0 };
    for (month, growth) in growth.iter().enumerate() {
        let mut income = rule.wants(spent.left);
        if income > spent.left {
            if income > spent.left * (1.0 + ROUNDING) {
                spent.ran_out_after.get_or_insert(month);
            }
            income = spent.left;
        }
        spent.left = (spent.left - income) * growth;
        spent.in_all += income;
        if income * per_first < spent.lowest {
            spent.lowest = income * per_first;
        }
        note(Payment { income: income * per_first, wealth: spent.left });
    }
    spent
}
