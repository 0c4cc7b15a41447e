//! What a stake returns on each roll.
//!
//! A roll is 1, 2, … for the wins, −1, −2, … for the losses, and 0 for a push. So a bet that is simply won or lost has
//! the rolls ±1, and at even money a roll is itself the net.

use edgewise_core::Number;
use num_traits::Signed;

use crate::race::Bet;
use crate::race::chips::{Chips, Lookup};
use crate::race::rate::Rate;

pub(crate) struct Payouts {
    /// The roll of each of the bet's outcomes.
    pub rolls: Vec<f32>,
    /// How many losses there are: adding this to a roll gives its place in the two tables.
    pub offset: f64,
    /// Each net's size.
    pub sizes: Vec<Rate>,
    pub nets: Lookup,
    /// The finest nudge among the nets, which serves for them all, and the weight that goes with it.
    pub nudge: f64,
    pub weight: f64,
    /// The net of the win, if the only other outcome loses the stake.
    pub lone_win: Option<Rate>,
}

impl Payouts {
    pub fn new(bet: &Bet) -> Self {
        let nets = || bet.outcomes.iter().map(|outcome| outcome.net);
        let losses = nets().filter(|net| *net < Number::ZERO);
        let wins = nets().filter(|net| *net > Number::ZERO);
        let offset = losses.clone().count() as f64;
        let listed: Vec<_> = losses.chain([Number::ZERO]).chain(wins).collect();
        let sizes: Vec<_> = listed.iter().map(|net| Rate::new(&net.big().abs())).collect();
        let nudge = sizes.iter().map(|size| size.nudge).fold(0.5, f64::min);
        let roll = |net| (listed.iter().position(|other| *other == net).unwrap_or_default() as f64 - offset) as f32;
        Self {
            rolls: nets().map(roll).collect(),
            offset,
            nets: Lookup::new(listed.iter().map(|net| net.to_f64())),
            nudge,
            weight: sizes.iter().map(|size| size.value).fold(1.0, f64::max) * 0.5 / nudge,
            sizes,
            lone_win: bet.lone_win().map(|win| Rate::new(&win.net.big())),
        }
    }

    /// `floor(stake × net)`, exactly.
    pub fn exact(&self, stake: f64, roll: f64) -> f64 {
        let size = &self.sizes[(roll + self.offset) as usize];
        if roll < 0.0 { 0.0 - size.up_of(stake) } else { size.of(stake) }
    }

    #[inline(always)]
    pub fn change<C: Chips>(&self, stake: C, roll: C) -> C {
        match &self.lone_win {
            Some(pays) => won_or_lost(pays, stake, roll),
            None => stake.paid(roll, self),
        }
    }
}

#[inline(always)]
pub(crate) fn won_or_lost<C: Chips>(pays: &Rate, stake: C, roll: C) -> C {
    C::choose(C::all(0.0).is_below(roll), stake.times(pays), C::all(0.0) - stake)
}
