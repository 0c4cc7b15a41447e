//! A plan, and what is asked of it, without a link.

use std::sync::Arc;

use edgewise_core::builder::Invalid;
use edgewise_core::link::Field;
use edgewise_core::{Number, setters};

use crate::savings::{Begun, Flow, Prices, Problem, SavingsTask, Scenario, Way, fields};

/// Starts from the defaults of a link.
#[derive(Clone, Debug)]
pub struct ScenarioBuilder {
    draft: Scenario,
}

impl Scenario {
    /// Starts from 20 years of saving 50,000 a month, and 30 of spending by [`Way::USUAL`].
    pub fn builder() -> ScenarioBuilder {
        let draft = Self {
            start: fields::START.default,
            monthly: fields::MONTHLY.default,
            saving: fields::SAVING.whole_default(),
            spending: fields::SPENDING.whole_default(),
            stocks: fields::STOCKS.default,
            fee: fields::FEE.default,
            tax: fields::TAX.default,
            sheltered: fields::SHELTERED.default,
            haircut: fields::HAIRCUT.default,
            inflation: fields::INFLATION.default,
            flows: Vec::new(),
            ways: Way::USUAL.into(),
            wants_blocks: false,
            seed: fields::SEED.whole_default(),
        };
        ScenarioBuilder { draft }
    }
}

impl ScenarioBuilder {
    setters! { draft:
        /// The sum that is there before the first month.
        start: Number,
        /// What is paid in at the start of each month of saving.
        monthly: Number,
        /// The years of saving, up to 100.
        saving: u32,
        /// The years of spending that follow, up to 100.
        spending: u32,
        /// The share in stocks or the fund, rebalanced monthly. The rest is in bonds or, beside a fund, in cash.
        stocks: Number,
        /// The share of the wealth that is charged each year, up to a fifth.
        fee: Number,
        /// The rate on gains, when they are sold.
        tax: Number,
        /// The share of the savings that is free of that tax.
        sheltered: Number,
        /// How much less than history a year returns, up to a fifth.
        haircut: Number,
        /// The yearly inflation to take out of a fund's own prices.
        inflation: Number,
        /// Up to [`fields::MOST_FLOWS`] monthly flows, and as many one-off sums.
        flows: Vec<Flow>,
        /// The ways of spending to compare, from 1 to [`fields::MOST_STRATEGIES`].
        ways: Vec<Way>,
        /// Whether to draw blocks of months even from a history that is long enough.
        wants_blocks: bool,
        /// It decides which blocks are drawn, and nothing else.
        seed: u32,
    }

    /// Refuses what a link would be refused for, or would set aside with a notice.
    pub fn build(self) -> Result<Scenario, Invalid<Problem>> {
        let draft = self.draft;
        Invalid::unless_in_range(&fields::START, draft.start)?;
        Invalid::unless_in_range(&fields::MONTHLY, draft.monthly)?;
        Invalid::unless_in_range(&fields::SAVING, draft.saving)?;
        Invalid::unless_in_range(&fields::SPENDING, draft.spending)?;
        Invalid::unless_in_range(&fields::STOCKS, draft.stocks)?;
        Invalid::unless_in_range(&fields::FEE, draft.fee)?;
        Invalid::unless_in_range(&fields::TAX, draft.tax)?;
        Invalid::unless_in_range(&fields::SHELTERED, draft.sheltered)?;
        Invalid::unless_in_range(&fields::HAIRCUT, draft.haircut)?;
        Invalid::unless_in_range(&fields::INFLATION, draft.inflation)?;
        check_flows(&draft.flows)?;
        Invalid::unless_length(fields::STRATEGIES, draft.ways.len(), [1, fields::MOST_STRATEGIES])?;
        for way in &draft.ways {
            let (size, field) = way.size();
            Invalid::unless_in_range(&field, size)?;
            if let Way::Bounded { floor, ceiling, .. } = *way {
                Invalid::unless_in_range(&fields::FLOOR, floor)?;
                Invalid::unless_in_range(&fields::CEILING, ceiling)?;
            }
        }
        draft.check()?;
        Ok(draft)
    }
}

fn check_flows(flows: &[Flow]) -> Result<(), Invalid<Problem>> {
    for (key, is_once) in [(fields::FLOWS, false), (fields::ONCE, true)] {
        let of_kind = || flows.iter().filter(|flow| flow.span.is_once() == is_once);
        Invalid::unless_length(key, of_kind().count(), [0, fields::MOST_FLOWS])?;
        for flow in of_kind() {
            Invalid::unless_in_range(&fields::FLOW_AMOUNT.with_key(key), flow.amount)?;
            for year in flow.span.end().into_iter().chain([flow.span.first_year()]) {
                Invalid::unless_in_range(&fields::FLOW_YEAR.with_key(key), year)?;
            }
        }
    }
    Ok(())
}

/// Starts from the history of the United States, with none of the report's optional parts.
#[derive(Clone, Debug)]
pub struct SavingsTaskBuilder {
    draft: SavingsTask,
}

impl SavingsTask {
    /// Chooses the history that a plan is tried on, and what else its report holds.
    pub fn builder(scenario: Scenario) -> SavingsTaskBuilder {
        let draft = Self { scenario, prices: None, focus: 0, wants_rates: false, ledger: None, spread: None };
        SavingsTaskBuilder { draft }
    }
}

impl SavingsTaskBuilder {
    setters! { draft:
        /// A fund's own prices, in place of the history of the United States.
        prices: Option<Arc<Prices>>,
        /// The index of the way of spending that [`Report::paths`](crate::savings::Report::paths) follows.
        focus: usize,
        /// Whether to work out [`Report::rates`](crate::savings::Report::rates).
        wants_rates: bool,
        /// The start to work out [`Report::ledger`](crate::savings::Report::ledger) for.
        ledger: Option<Begun>,
        /// The months, from 2 to 120, to work out [`Report::spreading`](crate::savings::Report::spreading) for.
        spread: Option<usize>,
    }

    /// Refuses what a link would set aside with a notice, and a focus on a way that the plan does not have.
    pub fn build(self) -> Result<SavingsTask, Invalid<Problem>> {
        let draft = self.draft;
        let last_way = draft.scenario.ways.len() as i64 - 1;
        Invalid::unless_in_range(&Field::count(fields::FOCUS.key, [0, last_way], 0), draft.focus as f64)?;
        if let Some(months) = draft.spread {
            Invalid::unless_in_range(&fields::SPREAD, months as f64)?;
        }
        Ok(draft)
    }
}
