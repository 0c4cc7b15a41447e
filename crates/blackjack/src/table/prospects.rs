//! What a ramp is worth, read off one run, and the ramp that is worth most.
//!
//! With a win of m and a standard deviation of σ a round, N0 is σ² / m², SCORE is a million times m² / σ², and a
//! bankroll B is some day lost with a chance of about exp(−2 m B / σ²).

use edgewise_core::Number;
use edgewise_core::stats::Estimate;

use super::{Ramp, RampStep, Tally, fields};

/// In units, for each round that is dealt, whether or not it is sat out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospects {
    /// The mean result.
    pub win: Estimate,
    /// The standard deviation of the result.
    pub sd: f64,
    /// The mean first bet, with 0 for a round that is sat out.
    pub average_bet: f64,
}

/// Which side of 0 the win is on, its error included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Favoured {
    /// It is above 0 by more than its error.
    Player,
    /// It is below 0 by more than its error.
    House,
    /// It is within its error of 0, or has none yet.
    Unclear,
}

impl Favoured {
    /// Sets a player's win against its 95% error.
    pub fn of(win: Estimate) -> Self {
        match win.error {
            Some(error) if win.value > error => Self::Player,
            Some(error) if win.value < -error => Self::House,
            _ => Self::Unclear,
        }
    }
}

impl Prospects {
    /// Weighs each count's rounds by the ramp's bet there.
    pub fn of(tally: &Tally, ramp: &Ramp) -> Self {
        let bet = |count| ramp.units(count).to_f64();
        let rounds = f64::from(tally.rounds());
        let win = tally.win(&bet);
        let mut squares = 0.0;
        let mut staked = 0.0;
        for (count, sums) in tally.totals() {
            squares += bet(count) * bet(count) * sums.squares;
            staked += bet(count) * sums.rounds;
        }
        Self { win, sd: (squares / rounds - win.value * win.value).max(0.0).sqrt(), average_bet: staked / rounds }
    }

    /// The same at the two ends of the win's interval, the worse first. `None` unless the edge is surely the player's.
    pub fn ends(&self) -> Option<[Self; 2]> {
        let error = self.win.error.filter(|_| Favoured::of(self.win) == Favoured::Player)?;
        Some([-error, error].map(|shift| Self { win: Estimate { value: self.win.value + shift, ..self.win }, ..*self }))
    }

    /// The rounds until the expected win equals one standard deviation.
    pub fn n0(&self) -> f64 {
        self.sd * self.sd / (self.win.value * self.win.value)
    }

    /// The win in 100 rounds with 10,000 at full Kelly.
    pub fn score(&self) -> f64 {
        if self.win.value > 0.0 { 1e6 / self.n0() } else { 0.0 }
    }

    /// The chance of ever losing so many units.
    pub fn ruin(&self, bankroll: f64) -> f64 {
        libm::exp(-2.0 * self.win.value * bankroll / (self.sd * self.sd)).min(1.0)
    }

    /// The largest unit, to two digits, that keeps a ramp within the risk and the table's maximum, even at the low end
    /// of the win's interval. `None` unless the edge is surely the player's.
    pub fn safe_unit(&self, ramp: &Ramp, limits: RampLimits) -> Option<Number> {
        let [worse, _] = self.ends()?;
        let unit = limits.largest_unit(worse.win.value / (self.sd * self.sd), ramp.largest().to_f64());
        let step = libm::pow(10.0, libm::log10(unit).floor() - 1.0);
        Some(Number::near((unit / step).floor() * step)).filter(|unit| *unit >= fields::UNIT.min)
    }
}

/// What a ramp and its unit may do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RampLimits {
    /// The largest bet, in units.
    pub spread: u32,
    /// Whether it may bet nothing at a poor count.
    pub may_sit_out: bool,
    /// In money.
    pub bankroll: f64,
    /// The highest chance of ever losing the bankroll.
    pub risk: f64,
    /// The table's maximum bet, in money.
    pub max: Option<f64>,
}

impl RampLimits {
    /// For a ramp with this win over its variance, and this largest bet.
    fn largest_unit(self, win_over_variance: f64, largest_bet: f64) -> f64 {
        let within_the_risk = -2.0 * win_over_variance * self.bankroll / libm::log(self.risk);
        let within_the_max = self.max.map_or(f64::INFINITY, |max| max / largest_bet);
        within_the_risk.min(within_the_max).min(self.bankroll)
    }
}

/// Neighbouring counts, pooled so that a higher count is never worth less.
struct Pool {
    from: i32,
    won: f64,
    squares: f64,
}

impl Pool {
    /// The best bet is in proportion to this.
    fn worth(&self) -> f64 {
        if self.squares > 0.0 { self.won / self.squares } else { 0.0 }
    }
}

/// Pooling keeps the luck of a rare count out of the ramp.
fn pools(tally: &Tally) -> Vec<Pool> {
    let mut pools: Vec<Pool> = Vec::new();
    for (count, sums) in tally.totals() {
        let mut pool = Pool { from: count, won: sums.won, squares: sums.squares };
        while let Some(lower) = pools.pop_if(|lower| lower.worth() >= pool.worth()) {
            pool = Pool { from: lower.from, won: lower.won + pool.won, squares: lower.squares + pool.squares };
        }
        pools.push(pool);
    }
    pools
}

/// The rising ramp of whole units that wins most on this run, at its largest unit. Unless the table's maximum binds,
/// that is the one with the highest SCORE. `None` if none wins.
pub fn best_ramp(tally: &Tally, limits: RampLimits) -> Option<Ramp> {
    /// The units for each unit of worth are tried from 1 up, in these steps.
    const SCALE_STEP: f64 = 1.02;
    const SCALES: usize = 800;

    let pools = pools(tally);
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

    let mut steps: Vec<_> = pools
        .iter()
        .zip(best?)
        .map(|(pool, bet)| RampStep { from: pool.from, units: Number::whole(bet as i64) })
        .collect();
    steps.dedup_by_key(|step| step.units);
    // The first step serves all lower counts, so it may as well stand just under the second.
    steps[0].from = steps.get(1).map_or(0, |second| second.from - 1);
    Ramp::new(&steps)
}
