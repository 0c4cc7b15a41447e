//! Following every start to its end by one way of spending, and summing them up.

use super::Course;
use super::course::Saver;
use crate::savings::past::{A_YEAR, Market};
use crate::savings::{Extremes, Outcome, Paths, RanOut, Scenario, Spread, Way};

/// A path has no more points than this, unless it has one a year.
const MOST_POINTS: usize = 72;

/// Every start, followed to its end. The lists are of the whole starts.
pub(in crate::savings) struct Followed {
    pub outcome: Outcome,
    pub at_retirement: Vec<f64>,
    pub left: Vec<f64>,
}

impl Market {
    pub(in crate::savings) fn follow(&self, scenario: &Scenario, way: Way) -> Followed {
        self.follow_noting(scenario, way, |_, _| ())
    }

    pub(in crate::savings) fn follow_with_paths(&self, scenario: &Scenario, way: Way) -> (Followed, Paths) {
        let step = [1, 2, 3, 6].into_iter().find(|step| scenario.months() <= step * MOST_POINTS).unwrap_or(A_YEAR);
        let mut wealth = vec![vec![scenario.start.to_f64(); self.starts.count]];
        let followed = self.follow_noting(scenario, way, |month, savers| {
            if (month + 1).is_multiple_of(step) {
                wealth.push(savers.iter().map(|saver| saver.purse.wealth).collect());
            }
        });
        let paths = self.paths(&wealth, step, followed.outcome.extremes);
        (followed, paths)
    }

    /// `note` sees the whole starts after each month.
    fn follow_noting(&self, scenario: &Scenario, way: Way, mut note: impl FnMut(usize, &[Saver])) -> Followed {
        let course = Course::new(scenario, way);
        let starts = self.starts;
        let whole = |savers: &[Saver], figure: fn(&Saver) -> f64| -> Vec<f64> {
            savers[..starts.count].iter().map(figure).collect()
        };
        let mut income = Vec::new();
        let savers = course.follow(self, |month, savers| {
            note(month, &savers[..starts.count]);
            if month >= course.retirement && (month + 1).is_multiple_of(A_YEAR) {
                income.push(Spread::of(&whole(savers, |saver| saver.against_first(saver.latest)), starts));
            }
        });

        let spread = |figure| Spread::of(&whole(&savers, figure), starts);
        let survival = course.survival(self, &savers);
        let outcome = Outcome {
            way,
            lasted: survival.lasted(),
            ran_out: soonest_to_run_out(&savers),
            first_income: spread(|saver| saver.first).median,
            left: spread(|saver| saver.purse.wealth),
            spent: spread(|saver| saver.in_all),
            lowest_income: Spread { min: lowest_income(&savers), ..spread(|saver| saver.against_first(saver.least)) },
            survival: survival.by_month().skip(course.retirement).step_by(A_YEAR).collect(),
            income,
            extremes: extremes(&savers[..starts.count]),
        };
        Followed {
            at_retirement: whole(&savers, |saver| saver.at_retirement),
            left: whole(&savers, |saver| saver.purse.wealth),
            outcome,
        }
    }

    /// `wealth` is point by point, and at each point start by start.
    fn paths(&self, wealth: &[Vec<f64>], step: usize, extremes: Extremes) -> Paths {
        let path = |start: usize| wealth.iter().map(move |point| point[start] as f32);
        Paths {
            step,
            points: wealth.len(),
            wealth: (0..self.starts.count).flat_map(path).collect(),
            over_time: wealth.iter().map(|point| Spread::of(point, self.starts)).collect(),
            extremes,
        }
    }
}

fn soonest_to_run_out(savers: &[Saver]) -> Option<RanOut> {
    let (month, start) = savers.iter().zip(0..).filter_map(|(saver, start)| Some((saver.ran_out?, start))).min()?;
    Some(RanOut { month, start })
}

/// Of every start that was seen to spend, whole or not.
fn lowest_income(savers: &[Saver]) -> f64 {
    let spenders = savers.iter().filter(|saver| saver.least.is_finite());
    spenders.map(|saver| saver.against_first(saver.least)).fold(1.0, f64::min)
}

fn extremes(savers: &[Saver]) -> Extremes {
    // A way that spends everything leaves only rounding, which should decide nothing.
    const ROUNDING: f64 = 1e-9;
    let merit = |saver: &Saver| {
        let left = if saver.purse.wealth > ROUNDING * saver.in_all { saver.purse.wealth } else { 0.0 };
        (saver.ran_out.unwrap_or(usize::MAX), left, saver.in_all)
    };
    Extremes::of(&savers.iter().map(merit).collect::<Vec<_>>())
}
