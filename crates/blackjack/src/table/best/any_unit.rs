//! The best ramp of whole units, where a unit may be any amount.

use edgewise_core::Number;

use super::{Bets, RampLimits, pools};
use crate::table::{Prospects, Ramp, Tally, fields};

pub(super) fn best(tally: &Tally, limits: RampLimits) -> Option<Bets> {
    let ramp = ramp(tally, limits)?;
    let prospects = Prospects::of(tally, &ramp);
    Some(Bets { unit: prospects.safe_unit(&ramp, limits)?, ramp, prospects })
}

impl Prospects {
    /// The largest unit, to two digits, that keeps a ramp within the risk and the table's maximum, even at the low end
    /// of the win's interval. `None` unless the edge is surely the player's.
    pub fn safe_unit(&self, ramp: &Ramp, limits: RampLimits) -> Option<Number> {
        let [worse, _] = self.ends()?;
        let unit = limits.largest_unit(worse.win.value / (self.sd * self.sd), ramp.largest().to_f64());
        let step = libm::pow(10.0, libm::log10(unit).floor() - 1.0);
        Some(Number::near((unit / step).floor() * step)).filter(|unit| *unit >= fields::UNIT.min)
    }
}

impl RampLimits {
    /// For a ramp with this win over its variance, and this largest bet.
    fn largest_unit(self, win_over_variance: f64, largest_bet: f64) -> f64 {
        let within_the_risk = -2.0 * win_over_variance * self.bankroll / libm::log(self.risk);
        let within_the_max = self.max.map_or(f64::INFINITY, |max| max / largest_bet);
        within_the_risk.min(within_the_max).min(self.bankroll)
    }
}

/// The rising ramp of whole units that wins most on this run, at its largest unit. Unless the table's maximum binds,
/// that is the one with the highest SCORE. `None` if none wins.
pub(super) fn ramp(tally: &Tally, limits: RampLimits) -> Option<Ramp> {
    /// The units for each unit of worth are tried from 1 up, in these steps.
    const SCALE_STEP: f64 = 1.02;
    const SCALES: usize = 800;

    let pools = pools::rising(tally);
    let least = f64::from(!limits.may_sit_out);
    let mut best = None;
    let mut best_win = 0.0;
    let mut scale = 1.0;
    for _ in 0..SCALES {
        let bets: Vec<_> =
            pools.iter().map(|pool| (scale * pool.worth()).round().clamp(least, limits.spread.into())).collect();
        let won: f64 = pools.iter().zip(&bets).map(|(pool, bet)| bet * pool.won).sum();
        let squares: f64 = pools.iter().zip(&bets).map(|(pool, bet)| bet * bet * pool.squares).sum();
        let largest = bets.last().copied().unwrap_or(1.0);
        let win = won * limits.largest_unit(won / squares, largest);
        if won > 0.0 && win > best_win {
            best_win = win;
            best = Some(bets);
        }
        scale *= SCALE_STEP;
    }
    pools::ramp_over(&pools, best?.into_iter().map(|bet| Number::whole(bet as i64)))
}
