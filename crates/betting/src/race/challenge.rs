//! A trading challenge, as its firm states it. It is only another way to read and write a race's own keys.

use edgewise_core::Number;
use edgewise_core::link::Link;

use super::{Breach, Scenario, fields};

/// The terms of a challenge. The target and the limits are shares of the account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The starting balance.
    pub account: Number,
    /// The gain that passes.
    pub gain: Number,
    /// The fall that fails, or 0 for none.
    pub fall: Number,
    /// Whether that fall is measured from the highest balance so far, and not from the start.
    pub is_trailing: bool,
    /// The loss in one day that fails, or 0 for none.
    pub day_loss: Number,
    /// How many trades make a day.
    pub trades_a_day: u32,
    /// The days allowed.
    pub days: u32,
    chip: Number,
}

impl Challenge {
    /// The terms nearest to a race. Where it has no target, or no stop at all, they are common ones.
    pub fn nearest(scenario: &Scenario) -> Self {
        let limits = &scenario.limits;
        let account = scenario.bankroll;
        let share = |amount: f64| Number::near((amount / account.to_f64()).max(0.0));
        let fixed_fall = limits.stop.map(|stop| account.to_f64() - stop.to_f64());
        let fall = limits.trail.map(Number::to_f64).or(fixed_fall).map(share);
        let day_loss = limits.day_loss.map(|loss| share(loss.to_f64()));
        let unless_stopped = |percent| Number::new(if fall.or(day_loss).is_some() { 0 } else { percent }, 100);
        Self {
            account,
            gain: limits.goal().map_or(Number::new(1, 10), |goal| share(goal.to_f64() - account.to_f64())),
            fall: fall.unwrap_or(unless_stopped(10)),
            is_trailing: limits.trail.is_some(),
            day_loss: day_loss.unwrap_or(unless_stopped(5)),
            trades_a_day: limits.day_rounds,
            days: scenario.rounds.div_ceil(limits.day_rounds),
            chip: scenario.chip,
        }
    }

    /// Makes these the link's terms, each to the nearest chip. The bet and the strategies stay as they are.
    pub fn write(&self, link: &mut Link) {
        let in_chips = |share: f64| {
            let chips = (share * self.account.to_f64() / self.chip.to_f64()).round();
            self.chip.checked_mul(Number::whole(chips as i64))
        };
        let limit = |share: Number| in_chips(share.to_f64()).filter(|_| share > Number::ZERO);
        let fixed_stop = in_chips(1.0 - self.fall.to_f64()).filter(|_| self.fall > Number::ZERO);

        link.set(fields::BANKROLL.key, self.account);
        link.set(fields::ROUNDS.key, u64::from(self.days) * u64::from(self.trades_a_day));
        link.remove(fields::CEILING.key);
        link.set_all(fields::TARGET.key, in_chips(1.0 + self.gain.to_f64()));
        link.set_all(fields::TRAIL.key, limit(self.fall).filter(|_| self.is_trailing));
        link.set_all(fields::STOP.key, fixed_stop.filter(|_| !self.is_trailing));
        link.set_all(fields::DAY_LOSS.key, limit(self.day_loss));
        link.set(fields::DAY_ROUNDS.key, self.trades_a_day);
        link.set(Breach::NAMES.key, Breach::NAMES.word(Breach::Fail));
        link.set(edgewise_core::contest::fields::ROUND.key, "trade");
    }
}
