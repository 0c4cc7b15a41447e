//! The stakes that make one market's profit the same whatever happens. Chances play no part in them.
//!
//! Let z be a back's stake, or minus the backer's stake of a lay, and r = 1 / odds. If outcome j happens, the new bets
//! net n = b + z / r, where b = −Σz is what they net if no outcome with a stake does. A sure profit fixes every n, and
//! so every z, and the profit is the one at which b + Σz = 0.

use edgewise_core::stats::Bracket;

use super::{Market, Pick, Side};

const HALVINGS: u32 = 100;

/// What each pick risks, in money, to even out the held bets. `None` if the picks cannot.
pub(super) fn hedge(market: &Market) -> Option<Vec<f64>> {
    let commission = market.commission.to_f64();
    let returns: Vec<_> = (0..market.picks.len()).map(|outcome| market.held_returns(outcome)).collect();
    if market.correlation.is_none() {
        return Exposure { picks: &market.picks, returns: &returns, commission }.levelled(market.is_complete());
    }
    let alone = |bet: usize| {
        let exposure = Exposure { picks: &market.picks[bet..=bet], returns: &returns[bet..=bet], commission };
        Some(exposure.levelled(false)?[0])
    };
    (0..market.picks.len()).map(alone).collect()
}

/// What each pick of an arbitrage risks, so that they add up to `total`. It backs every outcome, or takes every lay.
pub(super) fn arbitrage(market: &Market, total: f64) -> Vec<f64> {
    let has_lays = market.picks.iter().any(|pick| pick.side == Side::Lay);
    let weight = |pick: &Pick| if has_lays && pick.side == Side::Back { 0.0 } else { (1.0 + pick.gain()).recip() };
    let sum: f64 = market.picks.iter().map(weight).sum();
    market.picks.iter().map(|pick| total * weight(pick) / sum).collect()
}

/// Outcomes that exclude each other.
struct Exposure<'a> {
    picks: &'a [Pick],
    /// What the held bets return on each.
    returns: &'a [f64],
    commission: f64,
}

impl Exposure<'_> {
    /// Some result gets no stake, and the others are brought to its level: up by backs, and down by lays. Where a result
    /// is not listed it must be that one, since nothing can be bet on it.
    fn levelled(&self, is_complete: bool) -> Option<Vec<f64>> {
        let on = |side| self.picks.iter().zip(self.returns).filter(move |(pick, _)| pick.side == side);
        let highest_back = on(Side::Back).map(|(_, returns)| *returns).reduce(f64::max);
        let lowest_lay = on(Side::Lay).map(|(_, returns)| *returns).reduce(f64::min);
        let anchors = if is_complete { [highest_back, lowest_lay] } else { [Some(0.0), None] };
        let reachable = highest_back.unwrap_or(0.0)..=lowest_lay.unwrap_or(f64::INFINITY);

        let levels = anchors.into_iter().flatten().filter(|anchor| reachable.contains(anchor));
        let levels = levels.map(|anchor| (anchor, self.sure_return(anchor)));
        let (anchor, sure) = levels.max_by(|one, other| one.1.total_cmp(&other.1))?;
        let risk = |(pick, stake): (&Pick, f64)| match pick.side {
            Side::Back => stake.abs(),
            Side::Lay => stake.abs() * pick.pays().to_f64(),
        };
        Some(self.picks.iter().zip(self.stakes(anchor, sure)).map(risk).collect())
    }

    /// The net that leaves this much after commission.
    fn before_commission(&self, left: f64) -> f64 {
        if left > 0.0 { left / (1.0 - self.commission) } else { left }
    }

    /// Each z, if every result is to bring `sure`, and one on which the held bets return `anchor` has no stake.
    fn stakes(&self, anchor: f64, sure: f64) -> impl Iterator<Item = f64> {
        let base = self.before_commission(sure - anchor);
        let stake =
            move |(pick, returns): (&Pick, &f64)| (self.before_commission(sure - returns) - base) / pick.price.to_f64();
        self.picks.iter().zip(self.returns).map(stake)
    }

    fn sure_return(&self, anchor: f64) -> f64 {
        let gap = |sure: f64| self.before_commission(sure - anchor) + self.stakes(anchor, sure).sum::<f64>();
        // Below nothing and above the largest return, the gap rises at least as fast as its argument.
        let most = self.returns.iter().copied().fold(0.0, f64::max);
        let bracket = Bracket { inside: -gap(0.0).max(0.0), outside: most - gap(most).min(0.0) };
        bracket.bisect(HALVINGS, |sure| gap(sure) < 0.0).middle()
    }
}
