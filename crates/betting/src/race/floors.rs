//! How low a bankroll can go before it is as good as gone. A share of the bankroll is never ruined, so ruin alone would
//! call the wildest stake the safest.

use super::round::TableLimits;
use super::staking::any_rule::AnyRule;

/// A bankroll that ends with no more than this share of its start is lost.
pub const NEARLY_NOTHING: f64 = 0.05;

/// For one strategy, in chips.
#[derive(Clone, Copy)]
pub(super) struct Floors {
    /// Below this, its stake rounds to nothing for good.
    pub stalled: f64,
    /// Below this it is ruined, has nearly nothing left, or has stalled with half or more gone.
    pub lost: f64,
}

impl Floors {
    pub fn new(rule: &AnyRule, table: &TableLimits, start: f64) -> Self {
        let stalled = least_to_bet(rule, table);
        let just_above = |share: f64| (start * share).floor() + 1.0;
        let lost = table.solvent.max(just_above(NEARLY_NOTHING)).max(stalled.min(just_above(0.5)));
        Self { stalled, lost }
    }
}

fn least_to_bet(rule: &AnyRule, table: &TableLimits) -> f64 {
    let AnyRule::Fraction(rule) = rule else { return 0.0 };
    if table.min > 0.0 || rule.share.value == 0.0 {
        return 0.0;
    }
    // The division may be a chip out, which the exact product settles.
    let near = (1.0 / rule.share.value).floor();
    if rule.share.of(near) >= 1.0 { near } else { near + 1.0 }
}
