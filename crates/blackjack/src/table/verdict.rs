//! What the panel claims, as values. The page only words them.

use edgewise_core::stats::Estimate;

use super::{Ending, Favoured, Prospects, Setup};
use crate::action::TIE;

/// What this way of playing comes to on average. The amounts are in money, and are positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    /// The rules favour the house even against best play, and no card is counted.
    HouseEdge {
        /// What a visit costs. `None` if the visits are too few to tell.
        cost: Option<Estimate>,
    },
    /// A visit loses this much, though the rules alone may not be the cause.
    VisitLoses(Estimate),
    /// A visit wins this much.
    VisitWins(Estimate),
    /// The visits cannot be told from breaking even.
    VisitUnclear,
    /// The counter surely wins, with money for every bet.
    CountingWins {
        /// The win in an hour.
        hourly: Estimate,
        /// The highest first bet on one hand.
        top_bet: f64,
        /// The chance of ever losing the bankroll, from its lowest to its highest.
        ruin: [f64; 2],
    },
    /// The counter surely loses this much an hour.
    CountingLoses(Estimate),
    /// The long run cannot be told from breaking even.
    CountingUnclear,
}

impl Outlook {
    /// `best_ev` is the exact value of a round with best play, and `ending` is that of the ramp's visits. Until a
    /// counter's long run is in, the visits speak for it.
    pub fn of(setup: &Setup, best_ev: f64, ending: &Ending, long_run: Option<&Prospects>) -> Self {
        if let Some(prospects) = long_run.filter(|_| setup.is_counting()) {
            return Self::of_counter(setup, prospects);
        }
        let gain = ending.gain_on(setup.bankroll);
        let has_house_edge = best_ev < -TIE && !setup.is_counting();
        match Favoured::of(gain) {
            Favoured::House if has_house_edge => Self::HouseEdge { cost: Some(as_a_loss(gain)) },
            _ if has_house_edge => Self::HouseEdge { cost: None },
            Favoured::House => Self::VisitLoses(as_a_loss(gain)),
            Favoured::Player => Self::VisitWins(gain),
            Favoured::Unclear => Self::VisitUnclear,
        }
    }

    fn of_counter(setup: &Setup, prospects: &Prospects) -> Self {
        let hourly = setup.hourly_win(prospects);
        match prospects.ends() {
            Some([worse, better]) => Self::CountingWins {
                hourly,
                top_bet: setup.bets().largest().to_f64() * setup.unit,
                ruin: [better, worse].map(|end| end.ruin(setup.bankroll / setup.unit)),
            },
            None if Favoured::of(hourly) == Favoured::House => Self::CountingLoses(as_a_loss(hourly)),
            None => Self::CountingUnclear,
        }
    }
}

fn as_a_loss(gain: Estimate) -> Estimate {
    Estimate { value: -gain.value, ..gain }
}
