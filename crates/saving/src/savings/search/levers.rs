//! What would make a plan in money last often enough: spending less, saving more, or stopping later.

use edgewise_core::Number;
use serde::{Deserialize, Serialize};

use crate::savings::past::{Change, Market};
use crate::savings::starts::Purse;
use crate::savings::{Scenario, fields};

/// A share of starts that misses another by less than this meets it but for rounding.
const ROUNDING: f64 = 1e-12;

/// Three changes, each of which alone makes a plan just safe enough. Amounts are whole, with at most three digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Levers {
    /// The most that can be spent each month. `None` if nothing can.
    pub spend: Option<Number>,
    /// The least that must be paid in each month. `None` if there are no years of saving, or nothing is enough.
    pub save: Option<Number>,
    /// The fewest years of saving, in a plan that ends when this one does. `None` if none is enough.
    pub stop: Option<u32>,
}

/// A plan that is tried again and again, to see whether so many of its starts last.
#[derive(Clone, Copy)]
pub(super) struct Trials<'a> {
    pub scenario: &'a Scenario,
    pub market: &'a Market,
    pub safety: f64,
}

impl Trials<'_> {
    pub fn most_to_spend(self) -> Option<Number> {
        let fails = |rung| !self.is_safe(self.scenario, round_amount(rung).to_f64());
        let rung = first_rung(fails).map_or(TOP_RUNG, |failing| failing.saturating_sub(1));
        (rung > 0).then(|| round_amount(rung))
    }

    pub fn least_to_save(self, need: f64) -> Option<Number> {
        if self.scenario.saving == 0 {
            return None;
        }
        least_monthly(self.scenario, |scenario| self.is_safe(scenario, need))
    }

    /// Every year is tried in turn, since a later one is not always safer.
    pub fn earliest_stop(self, need: f64) -> Option<u32> {
        let years = self.scenario.saving + self.scenario.spending;
        let [most_saving, most_spending] = [fields::SAVING, fields::SPENDING].map(|field| field.max.numerator() as u32);
        (years.saturating_sub(most_spending)..years.min(most_saving + 1)).find(|&saving| {
            let scenario = Scenario { saving, spending: years - saving, ..self.scenario.clone() };
            scenario.check().is_ok() && self.is_safe(&scenario, need)
        })
    }

    /// Kaplan and Meier's product only falls, so this gives up as soon as it is too low.
    fn is_safe(self, scenario: &Scenario, need: f64) -> bool {
        let mut cohort = Cohort::new(scenario, self.market);
        let mut lasted = 1.0;
        scenario.dues().iter().enumerate().all(|(month, due)| {
            let spending = if month < scenario.saving_months() { 0.0 } else { need };
            lasted *= cohort.pass(month, due.cash() - spending);
            lasted >= self.safety - ROUNDING
        })
    }

    /// Whether so many of the whole starts have this sum when the saving ends.
    pub fn reaches(self, scenario: &Scenario, goal: f64) -> bool {
        let mut cohort = Cohort::new(scenario, self.market);
        cohort.purses.truncate(self.market.starts.count);
        for (month, due) in scenario.dues().iter().enumerate().take(scenario.saving_months()) {
            cohort.pass(month, due.cash());
        }
        let reached = cohort.purses.iter().flatten().filter(|purse| purse.wealth >= goal).count();
        reached as f64 / cohort.purses.len() as f64 >= self.safety - ROUNDING
    }
}

/// Every start's money and nothing else, where all have the same cash to find. That is all that a search needs.
struct Cohort<'a> {
    market: &'a Market,
    tax: f64,
    /// `None` once it has run out.
    purses: Vec<Option<Purse>>,
    room: Vec<Change>,
}

impl<'a> Cohort<'a> {
    fn new(scenario: &Scenario, market: &'a Market) -> Self {
        let purses = vec![Some(Purse::new(scenario.start.to_f64())); market.seen()];
        Self { market, tax: scenario.tax_on_gains(), purses, room: Vec::new() }
    }

    /// Returns the share of the solvent starts, of those seen in this month, that get through it.
    fn pass(&mut self, month: usize, cash: f64) -> f64 {
        let (mut solvent, mut failed) = (0u32, 0u32);
        for (slot, change) in self.purses.iter_mut().zip(self.market.changes_in(month, &mut self.room)) {
            let Some(mut purse) = *slot else { continue };
            solvent += 1;
            if purse.settle(cash, self.tax).short > 0.0 {
                failed += 1;
                *slot = None;
            } else {
                purse.grow(*change);
                *slot = Some(purse);
            }
        }
        if failed == 0 { 1.0 } else { f64::from(solvent - failed) / f64::from(solvent) }
    }
}

/// The least round monthly saving with which a plan is good enough.
pub(super) fn least_monthly(scenario: &Scenario, is_enough: impl Fn(&Scenario) -> bool) -> Option<Number> {
    first_rung(|rung| is_enough(&Scenario { monthly: round_amount(rung), ..scenario.clone() })).map(round_amount)
}

/// The rung of 10¹², the most that a link takes.
const TOP_RUNG: u32 = 9100;

/// The ladder of round amounts: 0, 1, … 999, 1,000, 1,010, … 9,990, 10,000, 10,100 and so on.
fn round_amount(rung: u32) -> Number {
    let Some(above) = rung.checked_sub(100) else { return Number::whole(rung.into()) };
    Number::whole(i64::from(100 + above % 900) * 10i64.pow(above / 900))
}

/// By bisection, a rung at which this holds, where it does not at the one below.
fn first_rung(holds: impl Fn(u32) -> bool) -> Option<u32> {
    let (mut low, mut high) = (0, TOP_RUNG + 1);
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    (low <= TOP_RUNG).then_some(low)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ladder_rises_to_the_most_that_a_link_takes() {
        assert!((0..TOP_RUNG).all(|rung| round_amount(rung) < round_amount(rung + 1)));
        assert_eq!(
            [999, 1001, TOP_RUNG].map(round_amount),
            [999, 1010, fields::MONTHLY.max.numerator()].map(Number::whole)
        );
    }
}
