//! One start, year by year.

use std::fmt;
use std::str::FromStr;

use edgewise_core::link::Fault;
use serde::{Deserialize, Serialize};

use super::Course;
use crate::savings::past::{A_YEAR, Market};
use crate::savings::{Month, Outcome, Scenario};

/// Which start is meant. It is spelled as `worst`, `1966-01` or `17`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Begun {
    /// The one that ran out soonest, or else left the least.
    Worst,
    /// One of the history's own.
    In(Month),
    /// One that is drawn, counting from 1.
    Draw(usize),
}

impl FromStr for Begun {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        match text.parse() {
            Ok(number) => Ok(Self::Draw(number)),
            Err(_) if text == "worst" => Ok(Self::Worst),
            Err(_) => text.parse().map(Self::In),
        }
    }
}

impl fmt::Display for Begun {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Worst => out.write_str("worst"),
            Self::In(month) => month.fmt(out),
            Self::Draw(number) => number.fmt(out),
        }
    }
}

/// A year's sums. What is left is last year's, with what came in and the growth, less what was spent and the tax.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Year {
    /// The monthly saving.
    pub paid_in: f64,
    /// Pensions, other incomes and one-off sums.
    pub income: f64,
    /// The spending and the costs, as far as they could be paid.
    pub spent: f64,
    /// On the gains that were sold.
    pub tax: f64,
    /// After the fee. It may be negative.
    pub growth: f64,
    /// At its end.
    pub left: f64,
}

/// One start's years, until the plan ends, the money runs out or the history does. The last may be part of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    /// Its place among the starts, from 0.
    pub start: usize,
    /// `None` where it is drawn.
    pub month: Option<Month>,
    /// From the first.
    pub years: Vec<Year>,
    /// Whether it ends with a month that could not be paid.
    pub ran_out: bool,
    /// Whether it ends because the history does.
    pub is_cut_short: bool,
}

impl Ledger {
    /// By the way of this outcome. `None` if there is no such start.
    pub(in crate::savings) fn new(
        scenario: &Scenario,
        market: &Market,
        outcome: &Outcome,
        begun: Begun,
    ) -> Option<Self> {
        let start = place_of(begun, market, outcome).filter(|start| *start < market.seen())?;
        let course = Course::new(scenario, outcome.way);
        let month = market.month_of(start);
        let mut ledger = Self { start, month, years: Vec::new(), ran_out: false, is_cut_short: false };
        let mut saver = course.saver();
        let mut room = Vec::new();
        for (month, due) in course.dues.iter().enumerate() {
            let Some(&change) = market.changes_in(month, &mut room).get(start) else {
                ledger.is_cut_short = true;
                break;
            };
            let before = saver.purse.wealth;
            let sale = course.pass(&mut saver, month, change);
            let came_in = due.saved + due.income + due.windfall;
            ledger.ran_out = saver.ran_out.is_some();
            ledger.years.resize(month / A_YEAR + 1, Year::default());
            let year = &mut ledger.years[month / A_YEAR];
            year.paid_in += due.saved;
            year.income += due.income + due.windfall;
            year.tax += sale.tax;
            year.left = saver.purse.wealth;
            if ledger.ran_out {
                year.spent += before + came_in - sale.tax;
                break;
            }
            year.spent += saver.latest + due.cost;
            year.growth += saver.purse.wealth * (1.0 - 1.0 / change.growth);
        }
        Some(ledger)
    }
}

fn place_of(begun: Begun, market: &Market, outcome: &Outcome) -> Option<usize> {
    let first = market.month_of(0);
    match begun {
        Begun::Worst => Some(outcome.ran_out.map_or(outcome.extremes.worst, |ran_out| ran_out.start)),
        Begun::In(month) => first.filter(|first| *first <= month).map(|first| month.since(first)),
        Begun::Draw(number) => number.checked_sub(1).filter(|_| first.is_none()),
    }
}
