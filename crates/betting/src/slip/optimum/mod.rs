//! The shares of the bankroll that give the greatest expected log.
//!
//! Scaling all shares, the cash among them, adds the log of the scale to the growth. So the peak of the growth less the
//! shares' sum has shares that add up to 1, and the only constraint left is that none is negative.
//!
//! Held bets do not scale with the shares. The sum then has a price, which is searched for until the shares add up to 1.

mod curvature;
mod newton;
mod surface;

use edgewise_core::stats::Bracket;

use super::book::{Book, CASH};
use super::plan::Care;
use super::vectors::{add_multiple, difference, dot};
use newton::Quadratic;
use surface::{Rates, Surface};

/// The least that is kept back, so that the log is always finite. It costs no more growth than this.
const LEAST_CASH: f64 = 1e-12;
/// Newton's method is slow to come back from too near the log's pole, so the cash goes towards it by this factor at
/// most.
const FASTEST_FALL: f64 = 0.1;
/// Backing a whole market at fair odds is the same as keeping the money. A first climb charges every bet this much, so
/// that of equally good slips it finds the one that stakes least.
const TOLL: f64 = 5e-10;
const LEVEL: f64 = 1e-11;
/// The error of the growth, within which two points cannot be told apart.
const NOISE: f64 = 1e-12;
/// A netted market with less than this share of the cash on it is on its way to nothing.
const DUST: f64 = 1e-10;
/// Shares whose sum is this near to 1, for each unit of their scale, spend the bankroll.
const SPENT: f64 = 1e-10;
/// Within this, a sum that has stopped closing in on 1 is as near as the climbs can bring it.
const NEARLY_SPENT: f64 = 1e-8;
/// Cash that is just over what is set aside has few digits left, so its slope is never level. Steps this short then end a climb.
const STALLED: f64 = 1e-13;
/// The error of a sum of payouts, for each unit of it.
const ROUNDING: f64 = 1e-14;
/// Cash that is over the pole by less than this share of it is about to be held up by it.
const NEAR: f64 = 0.05;
const MOST_STEPS: usize = 200;
const MOST_HALVINGS: usize = 40;

pub(super) struct Optimum {
    pub shares: Vec<f64>,
    /// No shares have more growth than these by more than this.
    pub shortfall: f64,
}

impl Optimum {
    pub fn of(book: &Book, care: Care) -> Self {
        let mut shares = vec![0.0; book.returns.len()];
        shares[CASH] = 1.0;
        let rates = book.events.iter().map(Rates::nil).collect();
        let mut hill = Hill { book, care, costs: vec![1.0; shares.len()], rates };
        if book.has_held() {
            hill.spend_the_bankroll(&mut shares);
        } else {
            hill.climb_at(1.0, &mut shares);
        }
        for event in book.markets() {
            if event.commission > 0.0 && event.staked(&shares) < DUST * shares[CASH] {
                shares[event.bets.clone()].fill(0.0);
            }
        }
        let total: f64 = shares.iter().sum();
        for share in &mut shares {
            *share /= total;
        }
        Self { shortfall: hill.shortfall(&shares).unwrap_or(f64::MAX) + NOISE, shares }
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
    care: Care,
    /// The cash's is the price of any share, and the others may have a toll on top.
    costs: Vec<f64>,
    rates: Vec<Rates>,
}

impl Hill<'_> {
    fn surface(&self, shares: &[f64]) -> Option<Surface<'_>> {
        Surface::at(self.book, shares, &self.rates)
    }

    /// By Jensen's inequality, no shares gain more on these than the log of what the steepest slope promises.
    fn shortfall(&self, shares: &[f64]) -> Option<f64> {
        let surface = self.surface(shares)?;
        let slopes = surface.slopes();
        let steepest = slopes.iter().copied().fold(0.0, f64::max);
        let rounded_off = surface.growth() - self.book.growth(shares)?;
        Some((libm::log1p(steepest - dot(&slopes, shares)) + rounded_off).max(0.0))
    }

    /// The shares' sum is nearly linear in the scale, which is one over their price. So this follows the secant, and
    /// halves the bracket where the secant leaves it.
    fn spend_the_bankroll(&mut self, shares: &mut Vec<f64>) {
        let in_play = 1.0 - self.book.set_aside();
        let mut bracket = Bracket { inside: in_play.min(1.0), outside: (in_play + self.book.most_held()).max(1.0) };
        let mut scale = bracket.inside;
        let mut last: Option<[f64; 2]> = None;
        for _ in 0..self.care.rounds {
            self.rates.iter_mut().for_each(Rates::soften);
            self.climb_at(scale.recip(), shares);
            let excess = shares.iter().sum::<f64>() - 1.0;
            *(if excess < 0.0 { &mut bracket.inside } else { &mut bracket.outside }) = scale;
            let is_closing_in = last.is_none_or(|[_, before]| excess.abs() < before.abs() / 2.0);
            let near_enough = scale * if is_closing_in { SPENT } else { NEARLY_SPENT };
            if excess.abs().min(bracket.outside - bracket.inside) <= near_enough {
                return;
            }
            let slope = last.map_or(1.0, |[before, excess_before]| (excess - excess_before) / (scale - before));
            last = Some([scale, excess]);
            let next = scale - excess / slope;
            scale = if (bracket.inside..=bracket.outside).contains(&next) { next } else { bracket.middle() };
        }
    }

    fn climb_at(&mut self, price: f64, shares: &mut Vec<f64>) {
        for toll in [TOLL, 0.0] {
            self.costs.fill(price * (1.0 + toll));
            self.costs[CASH] = price;
            self.climb_past_kinks(shares);
        }
    }

    fn climb_past_kinks(&mut self, shares: &mut Vec<f64>) {
        for _ in 0..self.care.rounds {
            self.climb(shares);
            let Some(rates) = self.surface(shares).map(|surface| surface.renewed(shares, &self.rates)) else { return };
            self.rates = rates;
            if self.rates.iter().all(Rates::have_settled) {
                return;
            }
        }
    }

    fn climb(&self, shares: &mut Vec<f64>) {
        for _ in 0..MOST_STEPS {
            let Some(higher) = self.step(shares) else { return };
            let has_stalled = difference(&higher, shares).iter().all(|moved| moved.abs() < STALLED);
            *shares = higher;
            if has_stalled && self.book.set_aside() > 0.0 {
                return;
            }
        }
    }

    /// `None` at the peak.
    fn step(&self, shares: &[f64]) -> Option<Vec<f64>> {
        let surface = self.surface(shares)?;
        let (price, pole) = (self.costs[CASH], self.book.ruinous_cash(shares));
        // A hedge moves the pole. Taken together with the cash that it frees, it does not, so the cash's floor holds.
        let is_near_the_pole = shares[CASH] - pole < NEAR * pole;
        let freed = if is_near_the_pole { surface.sure_returns() } else { vec![0.0; shares.len()] };
        let mut worths = surface.slopes();
        let cash_gain = worths[CASH] - price;
        add_multiple(&mut worths, -cash_gain, &freed);
        let least = |bet: usize| if bet == CASH { pole + LEAST_CASH + pole * ROUNDING } else { 0.0 };
        let is_in_play = |bet: &usize| shares[*bet] > least(*bet) || worths[*bet] > price * (1.0 + TOLL + LEVEL);
        let bets: Vec<_> = (0..shares.len()).filter(is_in_play).collect();
        let slopes: Vec<_> = bets.iter().map(|bet| worths[*bet] - self.costs[*bet]).collect();
        if slopes.iter().all(|slope| slope.abs() <= price * LEVEL.max(self.care.slack)) {
            return None;
        }

        let cash_floor = pole + LEAST_CASH.max(FASTEST_FALL * (shares[CASH] - pole));
        let floor = |bet: &usize| if *bet == CASH { cash_floor } else { 0.0 };
        let floors = bets.iter().map(floor).collect();
        let start = bets.iter().map(|bet| shares[*bet]).collect();
        let peak = Quadratic { start, slopes, curvature: surface.curvature(&bets, &freed), floors }.climb();
        let mut target = shares.to_vec();
        for (bet, share) in bets.into_iter().zip(peak) {
            target[bet] = share;
        }
        target[CASH] -= dot(&freed, &difference(&target, shares));
        if target[CASH] < 0.0 {
            let way = difference(&target, shares);
            add_multiple(&mut target, shares[CASH] / -way[CASH] - 1.0, &way);
            target[CASH] = LEAST_CASH;
        }
        self.no_lower(shares, &surface, target)
    }

    /// The target, or else the first point that is no lower than the start on halving the way there.
    fn no_lower(&self, start: &[f64], surface: &Surface<'_>, mut target: Vec<f64>) -> Option<Vec<f64>> {
        let way = difference(&target, start);
        let steepness = |surface: &Surface<'_>| dot(&difference(&surface.slopes(), &self.costs), &way);
        let [height, first_steepness] = [self.height(surface, start), steepness(surface)];
        let is_no_lower = |there: &Surface<'_>, target: &[f64]| {
            let rise = self.height(there, target) - height;
            // Where heights cannot be told apart, the slope still shows a step that went far past the ridge.
            rise > NOISE || (rise > -NOISE && steepness(there) >= -first_steepness.abs() / 2.0)
        };
        for _ in 0..MOST_HALVINGS {
            if self.surface(&target).is_some_and(|there| is_no_lower(&there, &target)) {
                return Some(target);
            }
            for (share, start) in target.iter_mut().zip(start) {
                *share = share.midpoint(*start);
            }
        }
        None
    }

    fn height(&self, surface: &Surface<'_>, shares: &[f64]) -> f64 {
        surface.growth() - dot(&self.costs, shares)
    }
}
