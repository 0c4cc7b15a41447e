//! What a report comes to, as a player at the table needs it.

use edgewise_core::Number;

use super::{Report, Street, akq, fields};

/// A report's answer in brief.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// For the scenario's own bets, be they the best or not.
    pub advice: Advice,
    /// What geometric bets would win beyond these, in chips.
    pub value_lost: Option<f64>,
}

/// What to do on the first street. Amounts are chips.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// With only Qs, K wins every call, so nothing can be won.
    GiveUp,
    /// With only As, K folds to every bet, so any plan wins the pot and no more.
    AnyBet,
    /// The first street has no bet.
    Check {
        /// The polar player's share of the pot.
        value: f64,
    },
    /// There are too few Qs for a call to pay.
    BetEverything {
        /// In chips.
        bet: f64,
        /// As a fraction of the pot.
        size: f64,
    },
    /// Every A bets, and some of the Qs.
    Mix {
        /// In chips.
        bet: f64,
        /// As a fraction of the pot.
        size: f64,
        /// How often a Q bets.
        bluff: f64,
        /// How often K calls.
        call: f64,
        /// The polar player's share of the pot.
        value: f64,
    },
}

impl Verdict {
    /// Sums up a report by its first street.
    pub fn of(report: &Report) -> Self {
        let Street { bet, size, bluff, call, .. } = report.streets[0];
        let advice = if report.nuts == 0.0 {
            Advice::GiveUp
        } else if report.nuts == 1.0 {
            Advice::AnyBet
        } else if size == 0.0 {
            Advice::Check { value: report.value }
        } else if report.saturated {
            Advice::BetEverything { bet, size }
        } else {
            Advice::Mix { bet, size, bluff, call, value: report.value }
        };
        Self { advice, value_lost: Some(report.value_lost()).filter(|lost| *lost > 0.0) }
    }
}

/// A street as it looks once every earlier bet has been made and called.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    /// The share of all hands that get this far.
    pub chance: f64,
    /// How often a Q that has come this far bets. `None` if there is no bet, or no such Q.
    pub bluff: Option<f64>,
}

impl Arrival {
    /// One for each of [`Report::streets`].
    pub fn at_each_street(report: &Report) -> Vec<Self> {
        let mut still_betting = 1.0;
        let mut queens_left = if report.nuts < 1.0 { 1.0 } else { 0.0 };
        let mut still_calling = 1.0;
        let mut arrivals = Vec::new();
        for street in &report.streets {
            let has_bet = street.size > 0.0;
            let bluff = (has_bet && queens_left > 0.0).then(|| (street.bluff / queens_left).min(1.0));
            arrivals.push(Self { chance: still_betting * still_calling, bluff });
            if has_bet {
                still_betting = street.betting;
                queens_left = street.bluff;
                still_calling *= street.call;
            }
        }
        arrivals
    }
}

/// What the shortcut's formula gives, in chips, where that is more than the stack.
pub fn shortcut_past_the_stack(report: &Report) -> Option<f64> {
    let size = akq::uncut_shortcut(report.spr);
    (size > report.spr * (1.0 + akq::ROUNDING)).then_some(report.pot * size)
}

/// The size that is all-in on this street, with enough digits to leave nothing behind.
pub fn all_in_size(street: &Street) -> Number {
    let size = street.stack.max(0.0) / street.pot;
    fields::BET.parse(&format!("{size:.12e}")).unwrap_or_else(|_| Number::near(size))
}
