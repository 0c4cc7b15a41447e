//! The chance of running out against the bankroll, where theory knows it. Amounts are in chips.

use std::f64::consts::{PI, SQRT_2};

use serde::{Deserialize, Serialize};

use super::walk::Walk;
use super::{CREDIT, Figure, NeedQuestion, trials};
use crate::race::{CashGame, Luck, Poker, System};

/// A chance this close to the risk, as a share of it, meets it but for rounding.
const ROUNDING: f64 = 1e-10;
/// So many standard deviations out, the normal tail is near the end of the floats.
const FAR_OUT: f64 = 25.0;

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum RuinCurve {
    /// The exact chance at `cover`, and at each `unit` more.
    Tabulated { cover: f64, unit: f64, chances: Vec<f64> },
    /// Lundberg's bound, which overstates the need by at most `slack`.
    Bound { cover: f64, unit: f64, decay: f64, slack: f64 },
    /// Brownian motion with this mean and standard deviation a round. With no `rounds`, it takes a positive mean.
    Diffusion { mean: f64, sd: f64, rounds: Option<f64> },
}

impl RuinCurve {
    pub fn chance(&self, bankroll: f64) -> f64 {
        match *self {
            Self::Tabulated { cover, .. } | Self::Bound { cover, .. } if bankroll < cover => 1.0,
            Self::Tabulated { cover, unit, ref chances } => {
                chances.get(((bankroll - cover) / unit) as usize).map_or(0.0, |chance| chance.min(1.0))
            }
            Self::Bound { cover, unit, decay, .. } => libm::exp(-decay * (((bankroll - cover) / unit).floor() + 1.0)),
            Self::Diffusion { mean, sd, rounds: None } => libm::exp(-2.0 * mean * bankroll / (sd * sd)),
            Self::Diffusion { mean, sd, rounds: Some(rounds) } => {
                first_passage(bankroll, mean * rounds, sd * rounds.sqrt())
            }
        }
    }

    /// The least bankroll from `least` up whose chance is within the risk.
    pub fn need(&self, least: f64, risk: f64) -> Figure {
        let mut too_little = least.min(CREDIT) - 1.0;
        let mut enough = CREDIT;
        while enough - too_little > 1.0 {
            let middle = too_little + ((enough - too_little) / 2.0).floor();
            if self.chance(middle) <= risk * (1.0 + ROUNDING) {
                enough = middle;
            } else {
                too_little = middle;
            }
        }
        match *self {
            Self::Bound { slack, .. } if slack > 0.0 => Figure::Estimate { value: enough, error: slack },
            Self::Tabulated { .. } | Self::Bound { .. } => Figure::Exact(enough),
            Self::Diffusion { .. } => Figure::Formula(enough),
        }
    }
}

/// The chance that Brownian motion ever falls by `depth`, in a time over which it has this mean and standard deviation.
fn first_passage(depth: f64, mean: f64, sd: f64) -> f64 {
    let tail = |distance: f64| 0.5 * libm::erfc(distance / SQRT_2);
    let direct = (depth + mean) / sd;
    let mirrored = (depth - mean) / sd;
    let comes_back = if mirrored < FAR_OUT {
        libm::exp(-2.0 * mean * depth / (sd * sd)) * tail(mirrored)
    } else {
        libm::exp(-direct * direct / 2.0) / (mirrored * (2.0 * PI).sqrt())
    };
    (tail(direct) + comes_back).min(1.0)
}

/// What can be had without trials, which takes a flat stake on a known bet.
#[derive(Default, Serialize, Deserialize)]
pub struct Theory {
    pub(super) within: Option<RuinCurve>,
    pub(super) for_ever: Option<RuinCurve>,
    /// Whether it is known to gain nothing on average, once its results are rounded to chips.
    pub(super) lacks_edge: bool,
}

impl Theory {
    pub(super) fn of(question: &NeedQuestion) -> Self {
        let scenario = &question.scenario;
        let bet = &scenario.bet;
        if scenario.strategies[0].system() != System::Flat || scenario.luck != Luck::Independent || bet.is_in_doubt() {
            return Self::default();
        }
        let race = question.race();
        let stake = race.first_stake(&race.players[0]);
        if stake == 0.0 {
            return Self::default();
        }
        if let Some(Poker::Cash(cash)) = bet.poker {
            return Self::of_cash_game(cash, stake, scenario.rounds);
        }
        match Walk::new(bet, &race, stake) {
            Some(walk) => Self::of_walk(&walk, trials::first_cover(question, &race), scenario.rounds),
            None => Self::default(),
        }
    }

    /// Money runs out hand by hand, and not only at the end of a hundred.
    fn of_cash_game(cash: CashGame, big_blind: f64, rounds: u32) -> Self {
        let mean = big_blind * cash.win_rate.to_f64();
        let sd = big_blind * cash.sd.to_f64();
        Self {
            within: Some(RuinCurve::Diffusion { mean, sd, rounds: Some(rounds.into()) }),
            for_ever: (mean > 0.0).then_some(RuinCurve::Diffusion { mean, sd, rounds: None }),
            lacks_edge: mean <= 0.0,
        }
    }

    fn of_walk(walk: &Walk, cover: f64, rounds: u32) -> Self {
        let unit = walk.unit;
        let table = |chances| RuinCurve::Tabulated { cover, unit, chances };
        let worst = walk.worst_loss();
        let for_ever = if worst == 0 {
            Some(table(Vec::new()))
        } else if walk.has_edge {
            let decay = walk.decay();
            // A walk that only ever loses one unit meets the bound exactly.
            let chances = if worst > 1 { walk.for_ever(decay) } else { None };
            Some(chances.map_or(RuinCurve::Bound { cover, unit, decay, slack: (worst - 1) as f64 * unit }, table))
        } else {
            None
        };
        Self { within: walk.within(rounds).map(table), lacks_edge: for_ever.is_none(), for_ever }
    }
}
