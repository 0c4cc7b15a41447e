//! The shares of the bankroll that give the greatest expected log.
//!
//! Scaling all shares, the cash among them, adds the log of the scale to the growth. So the peak of the growth less the
//! shares' sum has shares that add up to 1, and the only constraint left is that none is negative.

use super::book::{Book, CASH};
use super::integral::{Integral, dot};
use super::newton::Quadratic;

/// The least that is kept back, so that the log is always finite. It costs no more growth than this.
const LEAST_CASH: f64 = 1e-12;
/// Newton's method is slow to come back from too near the log's pole, so the cash goes towards it by this factor at most.
const FASTEST_FALL: f64 = 0.1;
/// Backing a whole market at fair odds is the same as keeping the money. A first climb charges every bet this much, so
/// that of equally good slips it finds the one that stakes least.
const TOLL: f64 = 1e-9;
const LEVEL: f64 = 1e-11;
/// The error of the growth, within which two points cannot be told apart.
const NOISE: f64 = 1e-12;
const MOST_STEPS: usize = 200;
const MOST_HALVINGS: usize = 40;

pub struct Optimum {
    pub shares: Vec<f64>,
    /// No shares have more growth than these by more than this.
    pub shortfall: f64,
}

impl Optimum {
    pub fn of(book: &Book) -> Self {
        let mut shares = vec![0.0; book.returns.len()];
        shares[CASH] = 1.0;
        for toll in [TOLL, 0.0] {
            let mut costs = vec![1.0 + toll; shares.len()];
            costs[CASH] = 1.0;
            Hill { book, costs }.climb(&mut shares);
        }
        let total: f64 = shares.iter().sum();
        for share in &mut shares {
            *share /= total;
        }
        // By Jensen's inequality, no portfolio gains more on this one than the log of the steepest slope.
        let slopes = Integral::new(book, &shares).map(|integral| integral.slopes());
        let steepest = slopes.map_or(f64::MAX, |slopes| slopes.into_iter().fold(1.0, f64::max));
        Self { shares, shortfall: libm::log(steepest) + NOISE }
    }

    pub fn staked(&self) -> f64 {
        self.shares[CASH + 1..].iter().sum()
    }

    /// A multiple of the stakes, with the rest as cash.
    pub fn times(&self, multiple: f64) -> Vec<f64> {
        let mut shares: Vec<_> = self.shares.iter().map(|share| multiple * share).collect();
        shares[CASH] = (self.shares[CASH] + (1.0 - multiple) * self.staked()).max(0.0);
        shares
    }
}

/// The growth, less what the shares cost.
struct Hill<'a> {
    book: &'a Book,
    costs: Vec<f64>,
}

impl Hill<'_> {
    fn climb(&self, shares: &mut Vec<f64>) {
        for _ in 0..MOST_STEPS {
            let Some(higher) = self.step(shares) else { return };
            *shares = higher;
        }
    }

    /// `None` at the peak.
    fn step(&self, shares: &[f64]) -> Option<Vec<f64>> {
        let integral = Integral::new(self.book, shares)?;
        let worths = integral.slopes();
        let least = |bet: usize| if bet == CASH { LEAST_CASH } else { 0.0 };
        let is_in_play = |bet: &usize| shares[*bet] > least(*bet) || worths[*bet] > 1.0 + TOLL + LEVEL;
        let bets: Vec<_> = (0..shares.len()).filter(is_in_play).collect();
        let slopes: Vec<_> = bets.iter().map(|bet| worths[*bet] - self.costs[*bet]).collect();
        if slopes.iter().all(|slope| slope.abs() <= LEVEL) {
            return None;
        }

        let floor = |bet: &usize| if *bet == CASH { LEAST_CASH.max(FASTEST_FALL * shares[CASH]) } else { 0.0 };
        let floors: Vec<_> = bets.iter().map(floor).collect();
        let start = bets.iter().map(|bet| shares[*bet]).collect();
        let peak = Quadratic { start, slopes, curvature: integral.curvature(&bets) }.climb(&floors);
        let mut target = shares.to_vec();
        for (bet, share) in bets.into_iter().zip(peak) {
            target[bet] = share;
        }
        self.no_lower(shares, self.height(&integral, shares), target)
    }

    /// The target, or else the first point that is no lower than the start on halving the way there.
    fn no_lower(&self, start: &[f64], height: f64, mut target: Vec<f64>) -> Option<Vec<f64>> {
        for _ in 0..MOST_HALVINGS {
            if self.height(&Integral::new(self.book, &target)?, &target) >= height - NOISE {
                return Some(target);
            }
            for (share, start) in target.iter_mut().zip(start) {
                *share = share.midpoint(*start);
            }
        }
        None
    }

    fn height(&self, integral: &Integral, shares: &[f64]) -> f64 {
        integral.growth() - dot(&self.costs, shares)
    }
}
