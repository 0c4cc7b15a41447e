//! A plan with one way of spending, month by month. The money is paid in or taken out first, and the rest then grows.

use super::Purse;
use super::purse::Sale;
use super::survival::Survival;
use crate::savings::past::{A_YEAR, Change, Market};
use crate::savings::plan::Due;
use crate::savings::{Scenario, Way};

/// Guyton and Klinger's guardrails lie this far to each side of the first rate.
const GUARDRAIL: f64 = 0.2;
/// Crossing one changes the income by this much.
const ADJUSTMENT: f64 = 0.1;
/// They make no cut in the last fifteen years.
const MONTHS_WITHOUT_CUTS: usize = 15 * A_YEAR;

/// One start, so far.
#[derive(Clone, Copy)]
pub(super) struct Saver {
    pub purse: Purse,
    /// The month of the plan that it could not pay. From then on, it holds nothing.
    pub ran_out: Option<usize>,
    pub at_retirement: f64,
    /// What the savings give each month, under a way that remembers that.
    allowance: f64,
    /// What it meant to spend in the first month.
    pub first: f64,
    /// What it did spend: in the latest month, in the leanest, and in all.
    pub latest: f64,
    pub least: f64,
    pub in_all: f64,
}

impl Saver {
    /// A month's spending, as a share of the first month's.
    pub fn against_first(&self, spent: f64) -> f64 {
        if self.first > 0.0 { spent / self.first } else { 0.0 }
    }
}

/// A [`Way`], with its rates by the month.
enum Rule {
    Need(f64),
    Amount(f64),
    Share(f64),
    Bounded { share: f64, floor: f64, ceiling: f64 },
    Guardrails(f64),
    Remaining(Vec<Outlook>),
}

/// What the rest of the plan costs at the start of a month, at an assumed return.
#[derive(Clone, Copy, Default)]
struct Outlook {
    one_a_month: f64,
    costs: f64,
}

impl Rule {
    fn new(way: Way, dues: &[Due]) -> Self {
        let size = way.size().0.to_f64();
        let share = size / A_YEAR as f64;
        match way {
            Way::Need { .. } => Self::Need(size),
            Way::Amount { .. } => Self::Amount(share),
            Way::Share { .. } => Self::Share(share),
            Way::Bounded { floor, ceiling, .. } => {
                Self::Bounded { share, floor: floor.to_f64(), ceiling: ceiling.to_f64() }
            }
            Way::Guardrails { .. } => Self::Guardrails(share),
            Way::Remaining { .. } => Self::Remaining(outlooks(dues, libm::pow(1.0 + size, 1.0 / A_YEAR as f64))),
        }
    }
}

fn outlooks(dues: &[Due], growth: f64) -> Vec<Outlook> {
    let mut outlooks = vec![Outlook::default(); dues.len() + 1];
    for (month, due) in dues.iter().enumerate().rev() {
        let next = outlooks[month + 1];
        outlooks[month] =
            Outlook { one_a_month: 1.0 + next.one_a_month / growth, costs: due.cost + next.costs / growth };
    }
    outlooks
}

pub(in crate::savings) struct Course {
    first_sum: f64,
    pub(super) dues: Vec<Due>,
    /// The first month of spending.
    pub(super) retirement: usize,
    tax: f64,
    rule: Rule,
}

impl Course {
    pub fn new(scenario: &Scenario, way: Way) -> Self {
        let dues = scenario.dues();
        Self {
            first_sum: scenario.start.to_f64(),
            retirement: scenario.saving_months(),
            tax: scenario.tax_on_gains(),
            rule: Rule::new(way, &dues),
            dues,
        }
    }

    pub(super) fn saver(&self) -> Saver {
        Saver {
            purse: Purse::new(self.first_sum),
            ran_out: None,
            at_retirement: self.first_sum,
            allowance: 0.0,
            first: 0.0,
            latest: 0.0,
            least: f64::INFINITY,
            in_all: 0.0,
        }
    }

    /// Takes every start to its end, or to the history's. `note` sees them all after each month.
    pub(super) fn follow(&self, market: &Market, mut note: impl FnMut(usize, &[Saver])) -> Vec<Saver> {
        let mut savers = vec![self.saver(); market.seen()];
        let mut room = Vec::new();
        for month in 0..self.dues.len() {
            for (saver, change) in savers.iter_mut().zip(market.changes_in(month, &mut room)) {
                self.pass(saver, month, *change);
            }
            note(month, &savers);
        }
        savers
    }

    pub(super) fn survival(&self, market: &Market, savers: &[Saver]) -> Survival {
        let months = self.dues.len();
        let mut survival = Survival::new(months);
        for (start, saver) in savers.iter().enumerate() {
            let seen = if start < market.starts.count { months } else { market.seen() - start };
            survival.add(seen, saver.ran_out);
        }
        survival
    }

    /// The share of starts that make every payment.
    pub fn lasted(&self, market: &Market) -> f64 {
        self.survival(market, &self.follow(market, |_, _| ())).lasted()
    }

    /// Takes one start through one month.
    #[inline(always)]
    pub(super) fn pass(&self, saver: &mut Saver, month: usize, change: Change) -> Sale {
        let is_retired = month >= self.retirement;
        let spending = if is_retired { self.spending(saver, month) } else { 0.0 };
        let sale = saver.purse.settle(self.dues[month].cash() - spending, self.tax);
        if sale.short > 0.0 || saver.ran_out.is_some() {
            saver.ran_out.get_or_insert(month);
            saver.purse = Purse::default();
        }
        saver.purse.grow(change);
        if !is_retired {
            saver.at_retirement = saver.purse.wealth;
            return sale;
        }
        if month == self.retirement {
            saver.first = spending;
        }
        saver.latest = if sale.short < spending { spending - sale.short } else { 0.0 };
        saver.in_all += saver.latest;
        if saver.latest < saver.least {
            saver.least = saver.latest;
        }
        sale
    }

    #[inline(always)]
    fn spending(&self, saver: &mut Saver, month: usize) -> f64 {
        let wealth = saver.purse.wealth;
        let from_savings = match self.rule {
            Rule::Need(amount) => return amount,
            Rule::Amount(share) => share * saver.at_retirement,
            Rule::Share(share) => share * wealth,
            Rule::Bounded { share, floor, ceiling } => {
                let first = share * saver.at_retirement;
                (share * wealth).clamp(floor * first, ceiling * first)
            }
            Rule::Guardrails(share) => {
                saver.allowance = self.guarded(saver.allowance, share * wealth, month);
                saver.allowance
            }
            Rule::Remaining(ref outlooks) => {
                let Outlook { one_a_month, costs } = outlooks[month];
                (saver.purse.after_tax(self.tax) - costs).max(0.0) / one_a_month
            }
        };
        from_savings + self.dues[month].income
    }

    /// `afresh` is what the first rate would give of the present wealth.
    fn guarded(&self, allowance: f64, afresh: f64, month: usize) -> f64 {
        let may_cut = self.dues.len() - month > MONTHS_WITHOUT_CUTS;
        match month - self.retirement {
            0 => afresh,
            months if !months.is_multiple_of(A_YEAR) => allowance,
            _ if may_cut && allowance > (1.0 + GUARDRAIL) * afresh => (1.0 - ADJUSTMENT) * allowance,
            _ if allowance < (1.0 - GUARDRAIL) * afresh => (1.0 + ADJUSTMENT) * allowance,
            _ => allowance,
        }
    }
}
