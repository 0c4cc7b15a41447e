//! A plan to save and then to spend.

use edgewise_core::Number;
use edgewise_core::builder::Invalid;
use edgewise_core::setters;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::month::A_YEAR;
use super::{Way, fields};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    #[error("there are no years of saving, and none of spending")]
    NoYears,
    #[error("nothing is ever paid in")]
    NoMoney,
}

/// It comes from [`Scenario::builder`] or a link, so it has some money and some time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub(super) start: Number,
    pub(super) monthly: Number,
    pub(super) saving: u32,
    pub(super) spending: u32,
    pub(super) stocks: Number,
    pub(super) fee: Number,
    pub(super) ways: Vec<Way>,
    pub(super) wants_blocks: bool,
    pub(super) seed: u32,
}

impl Scenario {
    pub fn builder() -> ScenarioBuilder {
        let draft = Self {
            start: fields::START.default,
            monthly: fields::MONTHLY.default,
            saving: fields::SAVING.whole_default(),
            spending: fields::SPENDING.whole_default(),
            stocks: fields::STOCKS.default,
            fee: fields::FEE.default,
            ways: Way::USUAL.into(),
            wants_blocks: false,
            seed: fields::SEED.whole_default(),
        };
        ScenarioBuilder { draft }
    }

    pub fn saving_years(&self) -> u32 {
        self.saving
    }

    pub fn spending_years(&self) -> u32 {
        self.spending
    }

    pub fn ways(&self) -> &[Way] {
        &self.ways
    }

    pub(super) fn saving_months(&self) -> usize {
        self.saving as usize * A_YEAR
    }

    pub(super) fn spending_months(&self) -> usize {
        self.spending as usize * A_YEAR
    }

    pub(super) fn months(&self) -> usize {
        (self.saving + self.spending) as usize * A_YEAR
    }

    /// By the end of so many months.
    pub fn paid_in(&self, months: usize) -> f64 {
        self.start.to_f64() + self.monthly.to_f64() * months.min(self.saving_months()) as f64
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        if self.months() == 0 {
            return Err(Problem::NoYears);
        }
        if self.paid_in(self.months()) == 0.0 { Err(Problem::NoMoney) } else { Ok(()) }
    }
}

/// Starts from the defaults of a link.
#[derive(Clone, Debug)]
pub struct ScenarioBuilder {
    draft: Scenario,
}

impl ScenarioBuilder {
    setters! { draft:
        /// The first sum.
        start: Number,
        monthly: Number,
        /// In years.
        saving: u32,
        spending: u32,
        stocks: Number,
        /// Yearly.
        fee: Number,
        ways: Vec<Way>,
        /// Whether to draw blocks of months even from a history that is long enough.
        wants_blocks: bool,
        seed: u32,
    }

    pub fn build(self) -> Result<Scenario, Invalid<Problem>> {
        let draft = self.draft;
        Invalid::unless_in_range(&fields::START, draft.start)?;
        Invalid::unless_in_range(&fields::MONTHLY, draft.monthly)?;
        Invalid::unless_in_range(&fields::SAVING, draft.saving)?;
        Invalid::unless_in_range(&fields::SPENDING, draft.spending)?;
        Invalid::unless_in_range(&fields::STOCKS, draft.stocks)?;
        Invalid::unless_in_range(&fields::FEE, draft.fee)?;
        Invalid::unless_length(fields::STRATEGIES, draft.ways.len(), [1, fields::MOST_STRATEGIES])?;
        for way in &draft.ways {
            Invalid::unless_in_range(&fields::RATE, way.rate())?;
            if let Way::Bounded { floor, ceiling, .. } = *way {
                Invalid::unless_in_range(&fields::FLOOR, floor)?;
                Invalid::unless_in_range(&fields::CEILING, ceiling)?;
            }
        }
        draft.check()?;
        Ok(draft)
    }
}
