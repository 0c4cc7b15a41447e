//! From the best stakes to those that are bet: at the chosen multiple, and rounded.
//!
//! A multiple k of the best stakes is what is best for someone who sets 1 − k of the bankroll aside, and grows the rest
//! fastest. That is how it is applied where a bet is held, since halving a hedge would add risk.

use super::book::{Book, CASH};
use super::optimum::Optimum;
use super::placing::Wanted;
use super::plan::Care;
use super::{Market, Scenario};

/// A slip that stakes everything may guard its worst day with stakes that are smaller than this.
pub(super) const LEAST_STAKE: f64 = 1e-11;
/// Less in play than this would be lost in the rounding of the part that is set aside.
const LEAST_IN_PLAY: f64 = 1e-3;

/// Shares of the bankroll, in the book's order.
pub(super) struct Stakes {
    pub multiple: f64,
    pub unrounded: Vec<f64>,
    pub placed: Vec<f64>,
    /// The sum of the placed ones, but for the cash.
    pub total: f64,
}

impl Stakes {
    pub fn of(scenario: &Scenario, markets: &[Market], book: &Book, optimum: &Optimum, care: Care) -> Self {
        let kelly = scenario.kelly.to_f64();
        let stakes =
            if book.has_held() { Self::hedged(book, optimum, kelly, care) } else { Self::scaled(optimum, kelly) };
        if scenario.placing.rounds() { stakes.rounded(scenario, markets, book) } else { stakes }
    }

    fn unrounded(multiple: f64, shares: Vec<f64>, total: f64) -> Self {
        Self { multiple, unrounded: shares.clone(), placed: shares, total: total.min(1.0) }
    }

    fn scaled(optimum: &Optimum, kelly: f64) -> Self {
        let takes_all = kelly > 1.0 && kelly * optimum.staked() >= 1.0;
        let multiple = if takes_all { optimum.staked().recip() } else { kelly };
        let mut shares = optimum.times(multiple);
        if takes_all {
            shares[CASH] = 0.0;
        }
        Self::unrounded(multiple, shares, multiple * optimum.staked())
    }

    fn hedged(book: &Book, optimum: &Optimum, kelly: f64, care: Care) -> Self {
        let shares = match kelly {
            0.0 | 1.0 => optimum.times(kelly),
            _ => Optimum::of(&in_play(book, kelly), care).shares,
        };
        let total = shares[CASH + 1..].iter().sum();
        Self::unrounded(kelly, shares, total)
    }

    fn rounded(self, scenario: &Scenario, markets: &[Market], book: &Book) -> Self {
        let in_play = in_play(book, self.multiple);
        let score = |stakes: &[f64]| in_play.growth(&Book::shares(stakes));
        let picks: Vec<_> = markets.iter().flat_map(|market| market.picks.iter().copied()).collect();
        let wanted: Vec<_> = self.unrounded[CASH + 1..].iter().map(|share| self.without_dust(*share)).collect();
        let bankroll = scenario.bankroll.to_f64();
        let mut stakes =
            scenario.placing.round(&Wanted { picks: &picks, stakes: &wanted, bankroll, budget: 1.0, score: &score });
        let nothing = vec![0.0; stakes.len()];
        if score(&stakes) < score(&nothing) {
            stakes = nothing;
        }
        Self { placed: Book::shares(&stakes), total: stakes.iter().sum::<f64>().min(1.0), ..self }
    }

    pub fn without_dust(&self, share: f64) -> f64 {
        if share < self.multiple * LEAST_STAKE { 0.0 } else { share }
    }
}

fn in_play(book: &Book, multiple: f64) -> Book {
    book.setting_aside(1.0 - multiple.max(LEAST_IN_PLAY))
}
