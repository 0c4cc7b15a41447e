//! A plan to save and then to spend.

use edgewise_core::Number;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Due, Flow, Way};
use crate::savings::fields::LONGEST_NAME;
use crate::savings::past::A_YEAR;

/// Why a plan cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    /// It has no years of saving, and none of spending.
    #[error("there are no years of saving, and none of spending")]
    NoYears,
    /// It has no first sum, and nothing is saved.
    #[error("nothing is ever paid in")]
    NoMoney,
    /// A flow's last year is not after its first.
    #[error("a flow must end after it starts")]
    EndsBeforeItStarts(Flow),
    /// A flow's name is longer than [`LONGEST_NAME`].
    #[error("a name has more than {LONGEST_NAME} letters")]
    LongName,
}

/// A plan to save and then to spend. It comes from [`Scenario::builder`] or a link, so it has money and time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub(in crate::savings) start: Number,
    pub(in crate::savings) monthly: Number,
    pub(in crate::savings) saving: u32,
    pub(in crate::savings) spending: u32,
    pub(in crate::savings) stocks: Number,
    pub(in crate::savings) fee: Number,
    pub(in crate::savings) tax: Number,
    pub(in crate::savings) sheltered: Number,
    pub(in crate::savings) haircut: Number,
    pub(in crate::savings) inflation: Number,
    pub(in crate::savings) flows: Vec<Flow>,
    pub(in crate::savings) ways: Vec<Way>,
    pub(in crate::savings) wants_blocks: bool,
    pub(in crate::savings) seed: u32,
}

impl Scenario {
    /// From 0 to 100.
    pub fn saving_years(&self) -> u32 {
        self.saving
    }

    /// From 0 to 100, after those of saving.
    pub fn spending_years(&self) -> u32 {
        self.spending
    }

    /// There is at least one, even where nothing is spent.
    pub fn ways(&self) -> &[Way] {
        &self.ways
    }

    /// The pensions, other incomes, costs and one-off sums.
    pub fn flows(&self) -> &[Flow] {
        &self.flows
    }

    /// How much less than history a year returns.
    pub fn haircut(&self) -> Number {
        self.haircut
    }

    /// What is taken out of a fund's own prices each year.
    pub fn inflation(&self) -> Number {
        self.inflation
    }

    /// Whether it has no flow and no tax. Only then is a safe rate the same for any sum, and so worth giving.
    pub fn is_plain(&self) -> bool {
        self.flows.is_empty() && self.tax_on_gains() == 0.0
    }

    /// Over all the savings, sheltered or not.
    pub(in crate::savings) fn tax_on_gains(&self) -> f64 {
        self.tax.to_f64() * (1.0 - self.sheltered.to_f64())
    }

    /// One for each month.
    pub(in crate::savings) fn dues(&self) -> Vec<Due> {
        let mut dues = vec![Due { saved: self.monthly.to_f64(), ..Due::default() }; self.saving_months()];
        dues.resize(self.months(), Due::default());
        for flow in &self.flows {
            for due in &mut dues[flow.span.months(self.months())] {
                due.add(flow);
            }
        }
        dues
    }

    pub(in crate::savings) fn saving_months(&self) -> usize {
        self.saving as usize * A_YEAR
    }

    pub(in crate::savings) fn spending_months(&self) -> usize {
        self.spending as usize * A_YEAR
    }

    pub(in crate::savings) fn months(&self) -> usize {
        (self.saving + self.spending) as usize * A_YEAR
    }

    /// By the end of so many months of saving, with the incomes and less the costs of that time.
    pub fn paid_in(&self, months: usize) -> f64 {
        let months = months.min(self.saving_months());
        let of_flow = |flow: &Flow| flow.amount.to_f64() * flow.span.months(months).len() as f64;
        self.start.to_f64() + self.monthly.to_f64() * months as f64 + self.flows.iter().map(of_flow).sum::<f64>()
    }

    pub(in crate::savings) fn check(&self) -> Result<(), Problem> {
        if self.months() == 0 {
            return Err(Problem::NoYears);
        }
        for flow in &self.flows {
            if flow.span.end().is_some_and(|to| to <= flow.span.first_year()) {
                return Err(Problem::EndsBeforeItStarts(flow.clone()));
            }
            if flow.name.chars().count() > LONGEST_NAME {
                return Err(Problem::LongName);
            }
        }
        let saves = self.saving > 0 && self.monthly > Number::ZERO;
        let has_income = self.flows.iter().any(|flow| flow.amount > Number::ZERO);
        if self.start > Number::ZERO || saves || has_income { Ok(()) } else { Err(Problem::NoMoney) }
    }
}
