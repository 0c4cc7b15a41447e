//! The best ramp that a table takes: whole chips, from its minimum to its maximum.

use edgewise_core::Number;

use super::pools::{self, Pool};
use super::search::{Bounds, most_winning, thriftiest};
use super::{BestRamp, Bets, RampLimits};
use crate::table::chips::whole_chips;
use crate::table::{COUNTS, Prospects, Tally};

/// A ramp's error is known only once it is chosen, so the search is repeated with the last one's, and a little more.
const MOST_SEARCHES: usize = 8;
const A_LITTLE_MORE: f64 = 1e-3;

pub(super) fn best(tally: &Tally, limits: RampLimits, chip: Number) -> BestRamp {
    let pools = pools::few(tally);
    let hands = tally.hands_at(*COUNTS.end());
    let value = |chips: Vec<f64>| in_units(tally, &pools, &chips, chip);
    let needs = |bets: &Bets| bankroll_for(bets, hands, limits);
    let at_the_table = Bounds {
        least: whole_chips(limits.chips.raised(chip).to_f64(), chip),
        most: limits.max.map_or(f64::INFINITY, |max| whole_chips(max, chip)),
        spread: limits.spread.into(),
        may_sit_out: limits.may_sit_out,
    };
    let in_pocket = Bounds { most: at_the_table.most.min(whole_chips(limits.bankroll / hands, chip)), ..at_the_table };

    let mut doubt = 0.0;
    for _ in 0..MOST_SEARCHES {
        let allowance = (1.0 - doubt) * limits.bankroll / chip.to_f64() / limits.cover();
        let Some(bets) = most_winning(&pools, in_pocket, allowance).and_then(value) else { break };
        let Some(needed) = needs(&bets) else { break };
        if needed <= limits.bankroll {
            return BestRamp::Found(bets);
        }
        doubt = bets.prospects.win.error.unwrap_or_default() / bets.prospects.win.value + A_LITTLE_MORE;
    }

    let Some(bets) = thriftiest(&pools, at_the_table).and_then(value) else { return BestRamp::NoneWins };
    match needs(&bets) {
        Some(needed) if needed <= limits.bankroll => BestRamp::Found(bets),
        Some(needed) => BestRamp::BankrollTooSmall { needed: rounded_up(needed) },
        None => BestRamp::NoneWins,
    }
}

/// The smallest bet that is made becomes the unit.
fn in_units(tally: &Tally, pools: &[Pool], chips: &[f64], chip: Number) -> Option<Bets> {
    let smallest = *chips.iter().find(|chips| **chips > 0.0)? as i64;
    let ramp = pools::ramp_over(pools, chips.iter().map(|chips| Number::new(*chips as i64, smallest)))?;
    Some(Bets { unit: chip.checked_mul(Number::whole(smallest))?, prospects: Prospects::of(tally, &ramp), ramp })
}

/// The least that keeps the risk, and covers the top bet. `None` unless the bets surely win.
fn bankroll_for(Bets { ramp, unit, prospects }: &Bets, hands: f64, limits: RampLimits) -> Option<f64> {
    let [worse, _] = prospects.ends()?;
    let for_the_risk = limits.cover() * worse.sd * worse.sd / worse.win.value;
    Some(unit.to_f64() * for_the_risk.max(hands * ramp.largest().to_f64()))
}

/// To three digits.
fn rounded_up(amount: f64) -> f64 {
    let step = libm::pow(10.0, libm::log10(amount).floor() - 2.0);
    (amount / step).ceil() * step
}
