//! How many starts last, where the history cuts the later ones short.
//!
//! Leaving those out would drop the bad 1960s from a long plan, and make it look safer than a short one. So each counts
//! for as long as it is seen, by Kaplan and Meier's product.

use crate::savings::past::A_YEAR;

/// For each month, how many starts failed in it, and how many were solvent when they were last seen before
/// it.
pub(in crate::savings) struct Survival {
    failed: Vec<u32>,
    unseen: Vec<u32>,
    starts: u32,
}

impl Survival {
    pub fn new(months: usize) -> Self {
        Self { failed: vec![0; months], unseen: vec![0; months + 1], starts: 0 }
    }

    /// A start that was seen for so many months, and may have made only so many payments.
    pub fn add(&mut self, seen: usize, ran_out_after: Option<usize>) {
        self.starts += 1;
        match ran_out_after {
            Some(paid) => self.failed[paid] += 1,
            None => self.unseen[seen] += 1,
        }
    }

    /// The share that made every payment, before the first month and after each.
    pub fn by_month(&self) -> impl Iterator<Item = f64> {
        let mut solvent = self.starts;
        let mut share = 1.0;
        let after_month = move |(failed, unseen): (&u32, &u32)| {
            solvent -= unseen;
            if *failed > 0 {
                share *= f64::from(solvent - failed) / f64::from(solvent);
                solvent -= failed;
            }
            share
        };
        [1.0].into_iter().chain(self.failed.iter().zip(&self.unseen).map(after_month))
    }

    pub fn lasted(&self) -> f64 {
        self.by_month().last().unwrap_or(1.0)
    }
}

/// What one a month costs a start at its retirement, up to each month of spending that is seen.
pub(in crate::savings) struct Costs(Vec<f64>);

impl Costs {
    pub fn of(growth: &[f64]) -> Self {
        let mut grown = 1.0;
        let mut cost = 0.0;
        let with_month = |growth: &f64| {
            cost += 1.0 / grown;
            grown *= growth;
            cost
        };
        Self(growth.iter().map(with_month).collect())
    }

    /// The largest yearly rate at which a fixed amount makes all those payments.
    pub fn safe_rate(&self) -> f64 {
        self.0.last().map_or(f64::INFINITY, |cost| A_YEAR as f64 / cost)
    }

    /// The share of starts that last so many months, where each retires with some number of months' spending.
    pub fn lasted(starts: &[Self], months: usize, in_hand: impl Fn(usize) -> f64) -> f64 {
        let mut survival = Survival::new(months);
        for (start, Self(costs)) in starts.iter().enumerate() {
            let in_hand = in_hand(start);
            let paid = costs.partition_point(|cost| *cost <= in_hand);
            survival.add(costs.len(), (paid < costs.len()).then_some(paid));
        }
        survival.lasted()
    }
}
