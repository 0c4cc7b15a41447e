//! Rounding stakes to amounts that can be placed.

use edgewise_core::Number;
use serde::{Deserialize, Serialize};

use super::market::ROUNDING;
use super::{Pick, Side};

/// With more stakes than this, each simply goes to its nearer neighbour.
const MOST_SEARCHED: usize = 60;
const MOST_PASSES: usize = 4;
/// A score that gains less than this has not gained.
const NOISE: f64 = 1e-13;

/// The amounts that a bookmaker takes. For a lay they apply to the backer's stake, which is what an exchange asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    /// Every stake is a multiple of it.
    pub step: Option<Number>,
    /// No stake is smaller, unless it is nothing.
    pub least: Option<Number>,
}

/// Stakes to be rounded. They are what each pick risks, as shares of the bankroll.
pub(super) struct Wanted<'a> {
    pub picks: &'a [Pick],
    pub stakes: &'a [f64],
    pub bankroll: f64,
    /// The most that the rounded stakes may add up to.
    pub budget: f64,
    /// Higher is better. `None` for stakes that must not be placed.
    pub score: &'a dyn Fn(&[f64]) -> Option<f64>,
}

/// The stakes that can be placed on either side of one that cannot.
#[derive(Clone, Copy)]
struct Neighbours {
    bet: usize,
    below: f64,
    above: f64,
}

impl Placing {
    /// Whether it changes any stake.
    pub fn rounds(self) -> bool {
        self.step.is_some() || self.least.is_some()
    }

    /// Each stake goes to one of its two neighbours: first to the nearer, as far as the budget goes, and then to the
    /// other wherever that scores more.
    pub(super) fn round(self, wanted: &Wanted<'_>) -> Vec<f64> {
        let mut stakes = wanted.stakes.to_vec();
        let mut choices: Vec<_> = (0..stakes.len()).filter_map(|bet| self.neighbours(wanted, bet)).collect();
        for Neighbours { bet, below, above } in &choices {
            stakes[*bet] = if stakes[*bet] < below.midpoint(*above) { *below } else { *above };
        }

        let excess = |choice: &Neighbours| choice.above - wanted.stakes[choice.bet];
        choices.sort_by(|one, other| excess(other).total_cmp(&excess(one)));
        let mut score = wanted.score_within_budget(&stakes);
        for choice in &choices {
            if score.is_none() && stakes[choice.bet] == choice.above {
                stakes[choice.bet] = choice.below;
                score = wanted.score_within_budget(&stakes);
            }
        }
        if choices.len() <= MOST_SEARCHED {
            wanted.improve(&mut stakes, &choices);
        }
        stakes
    }

    fn neighbours(self, wanted: &Wanted<'_>, bet: usize) -> Option<Neighbours> {
        let pick = wanted.picks[bet];
        let risk = if pick.side == Side::Lay { pick.pays().to_f64() } else { 1.0 } / wanted.bankroll;
        let amount = wanted.stakes[bet] / risk;
        let on_step = |amount: f64, whole: fn(f64) -> f64| {
            self.step.map_or(amount, |step| whole(amount / step.to_f64()) * step.to_f64())
        };
        let least = on_step(self.least.map_or(0.0, Number::to_f64), |steps| (steps * (1.0 - ROUNDING)).ceil());
        let [below, above] = match amount < least {
            true => [0.0, least],
            false => [on_step(amount, f64::floor).max(least), on_step(amount, f64::ceil)],
        };
        (amount > 0.0).then_some(Neighbours { bet, below: below * risk, above: above * risk })
    }
}

impl Wanted<'_> {
    fn score_within_budget(&self, stakes: &[f64]) -> Option<f64> {
        (stakes.iter().sum::<f64>() <= self.budget * (1.0 + ROUNDING / 100.0)).then(|| (self.score)(stakes))?
    }

    fn improve(&self, stakes: &mut [f64], choices: &[Neighbours]) {
        let mut best = self.score_within_budget(stakes);
        for _ in 0..MOST_PASSES {
            let before = best;
            for &Neighbours { bet, below, above } in choices {
                let kept = stakes[bet];
                stakes[bet] = if kept == above { below } else { above };
                match self.score_within_budget(stakes) {
                    Some(score) if Some(score - NOISE) > best => best = Some(score),
                    _ => stakes[bet] = kept,
                }
            }
            if best == before {
                return;
            }
        }
    }
}
