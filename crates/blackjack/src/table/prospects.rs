//! What a ramp is worth, read off one run.
//!
//! With a win of m and a standard deviation of σ a round, N0 is σ² / m², SCORE is a million times m² / σ², and a
//! bankroll B is some day lost with a chance of about exp(−2 m B / σ²).

use edgewise_core::stats::Estimate;

use super::{Ramp, Tally};

/// In units, for each round that is dealt, whether or not it is sat out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospects {
    /// The mean result.
    pub win: Estimate,
    /// The standard deviation of the result.
    pub sd: f64,
    /// The mean first bet, over both hands where there are two, and with 0 for a round that is sat out.
    pub average_bet: f64,
    /// The mean number of walks to a fresh shoe.
    pub walks: f64,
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
            staked += bet(count) * tally.hands_at(count) * sums.rounds;
        }
        Self {
            win,
            sd: (squares / rounds - win.value * win.value).max(0.0).sqrt(),
            average_bet: staked / rounds,
            walks: f64::from(tally.walks()) / rounds,
        }
    }

    /// The same at the two ends of the win's interval, the worse first. `None` unless the edge is surely the player's.
    pub fn ends(&self) -> Option<[Self; 2]> {
        let error = self.win.error.filter(|_| Favoured::of(self.win) == Favoured::Player)?;
        Some([-error, error].map(|shift| self.shifted(shift)))
    }

    /// The rounds until the expected win equals one standard deviation.
    pub fn n0(&self) -> f64 {
        self.sd * self.sd / (self.win.value * self.win.value)
    }

    /// The win in 100 rounds with 10,000 at full Kelly.
    pub fn score(&self) -> f64 {
        if self.win.value > 0.0 { 1e6 / self.n0() } else { 0.0 }
    }

    /// SCORE from one end of the win's interval to the other, once there is one.
    pub fn score_range(&self) -> Option<[f64; 2]> {
        let error = self.win.error?;
        Some([-error, error].map(|shift| self.shifted(shift).score()))
    }

    fn shifted(&self, by: f64) -> Self {
        Self { win: Estimate { value: self.win.value + by, ..self.win }, ..*self }
    }

    /// The chance of ever losing so many units.
    pub fn ruin(&self, bankroll: f64) -> f64 {
        libm::exp(-2.0 * self.win.value * bankroll / (self.sd * self.sd)).min(1.0)
    }
}
