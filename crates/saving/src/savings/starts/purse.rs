//! One start's savings, with what was paid for them, which the tax on a sale depends on.

use crate::savings::past::Change;

/// A payment that is short by less than this share is made in full but for rounding.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Copy, Default)]
pub(in crate::savings) struct Purse {
    pub wealth: f64,
    /// The cost basis, in today's money.
    basis: f64,
}

/// What it took to find a month's cash.
#[derive(Clone, Copy, Default)]
pub(in crate::savings) struct Sale {
    pub tax: f64,
    /// What selling everything still left unpaid.
    pub short: f64,
}

impl Purse {
    pub fn new(sum: f64) -> Self {
        Self { wealth: sum, basis: sum }
    }

    /// What selling everything would fetch. A loss earns no refund.
    #[inline]
    pub fn after_tax(self, rate: f64) -> f64 {
        let gain = self.wealth - self.basis;
        self.wealth - rate * if gain > 0.0 { gain } else { 0.0 }
    }

    /// Pays cash in or, if it is negative, sells enough to raise it after tax.
    #[inline]
    pub fn settle(&mut self, cash: f64, rate: f64) -> Sale {
        if cash >= 0.0 {
            self.wealth += cash;
            self.basis += cash;
            return Sale::default();
        }
        let wanted = -cash;
        let all = self.after_tax(rate);
        let tax_on_all = self.wealth - all;
        if wanted >= all {
            *self = Self::default();
            return Sale { tax: tax_on_all, short: if wanted > all * (1.0 + ROUNDING) { wanted - all } else { 0.0 } };
        }
        let share = wanted / all;
        let tax = share * tax_on_all;
        self.wealth = (all - wanted) + (tax_on_all - tax);
        self.basis *= 1.0 - share;
        Sale { tax, short: 0.0 }
    }

    #[inline]
    pub fn grow(&mut self, change: Change) {
        self.wealth *= change.growth;
        self.basis *= change.erosion;
    }
}
