//! Following every start to its end, by each way of spending.

use super::course::{self, Spent};
use super::history::{History, Starts};
use super::month::A_YEAR;
use super::{Extremes, Outcome, SavingsTask, Spread, Start, Way};

/// A path has no more points than this, unless it has one a year.
const MOST_POINTS: usize = 72;

/// One way of spending, from every start so far.
#[derive(Default)]
pub(super) struct Tally {
    spent: Vec<Spent>,
    /// Year by year, and in each year start by start.
    incomes: Vec<Vec<f64>>,
}

impl Tally {
    pub fn outcome(&self, way: Way, starts: Starts) -> Outcome {
        let spread = |figure: fn(&Spent) -> f64| Spread::of(&self.spent.iter().map(figure).collect::<Vec<_>>(), starts);
        let lasting_for =
            |months| self.spent.iter().filter(|spent| spent.ran_out_after.is_none_or(|paid| paid >= months)).count();
        let merit = |spent: &Spent| (spent.ran_out_after.unwrap_or(usize::MAX), spent.left, spent.in_all);
        Outcome {
            way,
            lasting: lasting_for(usize::MAX) as u32,
            shortest: self.spent.iter().filter_map(|spent| spent.ran_out_after).min(),
            left: spread(|spent| spent.left),
            spent: spread(|spent| spent.in_all),
            lowest_income: spread(|spent| spent.lowest),
            survival: (0..=self.incomes.len())
                .map(|year| lasting_for(year * A_YEAR) as f64 / starts.count as f64)
                .collect(),
            income: self.incomes.iter().map(|incomes| Spread::of(incomes, starts)).collect(),
            extremes: Extremes::of(&self.spent.iter().map(merit).collect::<Vec<_>>()),
        }
    }
}

/// Every start, followed to its end.
pub(super) struct Followed {
    pub starts: Vec<Start>,
    pub tallies: Vec<Tally>,
    pub wealth: Vec<f32>,
}

impl SavingsTask {
    pub(super) fn step(&self) -> usize {
        [1, 2, 3, 6].into_iter().find(|step| self.scenario.months() <= step * MOST_POINTS).unwrap_or(A_YEAR)
    }

    pub(super) fn follow(&self, history: &History, starts: Starts, growth: &[f64]) -> Followed {
        let scenario = &self.scenario;
        let ways = if scenario.spending > 0 { &scenario.ways[..] } else { &[] };
        let tally = || Tally { incomes: vec![Vec::new(); scenario.spending as usize], ..Tally::default() };
        let mut followed =
            Followed { starts: Vec::new(), tallies: ways.iter().map(|_| tally()).collect(), wealth: Vec::new() };
        let mut path = Vec::new();
        let mut incomes = Vec::new();
        starts.each(growth, |growth| {
            let (saving, spending) = growth.split_at(scenario.saving_months());
            path.clear();
            path.push(scenario.start.to_f64());
            let at_retirement = course::save(scenario, saving, |wealth| path.push(wealth));
            let mut left = Vec::new();
            for (index, (way, tally)) in ways.iter().zip(&mut followed.tallies).enumerate() {
                incomes.clear();
                let spent = course::spend(*way, at_retirement, spending, |payment| {
                    incomes.push(payment.income);
                    if index == self.focus {
                        path.push(payment.wealth);
                    }
                });
                for (by_start, year) in tally.incomes.iter_mut().zip(incomes.chunks(A_YEAR)) {
                    by_start.extend(year.last());
                }
                tally.spent.push(spent);
                left.push(spent.left);
            }
            followed.wealth.extend(path.iter().step_by(self.step()).map(|wealth| *wealth as f32));
            let month = (!starts.are_drawn()).then(|| history.first.plus(followed.starts.len()));
            let safe_rate = (!spending.is_empty()).then(|| course::safe_rate(spending));
            followed.starts.push(Start { month, at_retirement, safe_rate, left });
        });
        followed
    }
}
