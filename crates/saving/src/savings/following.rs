//! Following every start to its end, by each way of spending.

use super::course::{self, Spent};
use super::history::{History, Starts};
use super::month::A_YEAR;
use super::survival::{Costs, Survival};
use super::{Extremes, Outcome, SafeRate, SavingsTask, Spread, Start, Way};

/// A path has no more points than this, unless it has one a year.
const MOST_POINTS: usize = 72;

/// One way of spending, from every start so far.
pub(super) struct Tally {
    /// From the whole starts.
    spent: Vec<Spent>,
    /// Year by year, and in each year start by start.
    incomes: Vec<Vec<f64>>,
    // These count the starts that are cut short too.
    survival: Survival,
    shortest: Option<usize>,
    lowest_income: f64,
}

impl Tally {
    fn new(years: usize) -> Self {
        let survival = Survival::new(years * A_YEAR);
        Self { spent: Vec::new(), incomes: vec![Vec::new(); years], survival, shortest: None, lowest_income: 1.0 }
    }

    fn note_seen(&mut self, months: usize, spent: &Spent) {
        self.survival.add(months, spent.ran_out_after);
        self.shortest = self.shortest.into_iter().chain(spent.ran_out_after).min();
        self.lowest_income = self.lowest_income.min(spent.lowest);
    }

    pub fn outcome(&self, way: Way, starts: Starts) -> Outcome {
        let spread = |figure: fn(&Spent) -> f64| Spread::of(&self.spent.iter().map(figure).collect::<Vec<_>>(), starts);
        let merit = |spent: &Spent| (spent.ran_out_after.unwrap_or(usize::MAX), spent.left, spent.in_all);
        Outcome {
            way,
            lasted: self.survival.lasted(),
            shortest: self.shortest,
            left: spread(|spent| spent.left),
            spent: spread(|spent| spent.in_all),
            lowest_income: Spread { min: self.lowest_income, ..spread(|spent| spent.lowest) },
            survival: self.survival.by_month().step_by(A_YEAR).collect(),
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
    pub safe: Option<SafeRate>,
}

impl SavingsTask {
    pub(super) fn step(&self) -> usize {
        [1, 2, 3, 6].into_iter().find(|step| self.scenario.months() <= step * MOST_POINTS).unwrap_or(A_YEAR)
    }

    pub(super) fn follow(&self, history: &History, starts: Starts, growth: &[f64]) -> Followed {
        let scenario = &self.scenario;
        let ways = if scenario.spending > 0 { &scenario.ways[..] } else { &[] };
        let tallies = ways.iter().map(|_| Tally::new(scenario.spending as usize)).collect();
        let mut followed = Followed { starts: Vec::new(), tallies, wealth: Vec::new(), safe: None };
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
                tally.note_seen(spending.len(), &spent);
                tally.spent.push(spent);
                left.push(spent.left);
            }
            followed.wealth.extend(path.iter().step_by(self.step()).map(|wealth| *wealth as f32));
            let month = (!starts.are_drawn()).then(|| history.first.plus(followed.starts.len()));
            let safe_rate = (!spending.is_empty()).then(|| Costs::of(spending).safe_rate());
            followed.starts.push(Start { month, at_retirement, safe_rate, left });
        });
        let mut safe_rates: Vec<_> = followed.starts.iter().filter_map(|start| start.safe_rate).collect();
        for growth in starts.cut_short(growth, scenario.saving_months()) {
            let (saving, spending) = growth.split_at(scenario.saving_months());
            let at_retirement = course::save(scenario, saving, |_| ());
            for (way, tally) in ways.iter().zip(&mut followed.tallies) {
                tally.note_seen(spending.len(), &course::spend(*way, at_retirement, spending, |_| ()));
            }
            safe_rates.push(Costs::of(spending).safe_rate());
        }
        let worst = Extremes::of(&safe_rates).worst;
        let start = (!starts.are_drawn()).then(|| history.first.plus(worst));
        followed.safe = safe_rates.get(worst).map(|&rate| SafeRate { rate, start });
        followed
    }
}
