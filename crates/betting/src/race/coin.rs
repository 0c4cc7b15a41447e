//! The 60% coin of Haghani and Dewey (2016), cut short enough to be played by hand.

use edgewise_core::Number;

use super::{Aim, Bet, Entry, LedgerTask, Limits, Scenario, Strategy};

/// A game that the visitor is playing, in whole dollars.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CoinGame {
    /// Which trial's flips it has.
    trial: u32,
    /// Before the first flip, and after each one so far.
    bankrolls: Vec<u32>,
}

impl CoinGame {
    /// The money to start with.
    pub const START: u32 = 25;
    /// The most that is paid.
    pub const CEILING: u32 = 250;
    /// The most flips in a game.
    pub const FLIPS: u32 = 20;

    /// A game on the flips of the trial with this index.
    pub fn new(trial: u32) -> Self {
        Self { trial, bankrolls: vec![Self::START] }
    }

    /// A new game, with other flips.
    #[must_use]
    pub fn next(&self) -> Self {
        Self::new(self.trial.wrapping_add(1) % super::fields::TRIALS.whole_default())
    }

    /// Gives two ledgers: one of an onlooker, which lists every flip, and then the best player's.
    pub fn task(&self) -> LedgerTask {
        let scenario = Scenario {
            bet: Bet::two_way(Number::new(3, 5), Number::ONE),
            bankroll: Number::whole(Self::START.into()),
            rounds: Self::FLIPS,
            limits: Limits { ceiling: Some(Number::whole(Self::CEILING.into())), ..Limits::default() },
            strategies: vec![Strategy::Fraction { share: Number::ZERO }, Strategy::Best { aim: Aim::Mean }],
            ..Scenario::usual()
        };
        LedgerTask::of_trial(&scenario, self.trial, 0)
    }

    /// Before the first flip, and after each one so far.
    pub fn bankrolls(&self) -> &[u32] {
        &self.bankrolls
    }

    /// The money in hand.
    pub fn bankroll(&self) -> u32 {
        self.bankrolls.last().copied().unwrap_or_default()
    }

    /// How many flips have been made.
    pub fn flipped(&self) -> u32 {
        self.bankrolls.len() as u32 - 1
    }

    /// Whether the money is gone, the ceiling is reached, or the flips are used up.
    pub fn is_over(&self) -> bool {
        !(1..Self::CEILING).contains(&self.bankroll()) || self.flipped() == Self::FLIPS
    }

    /// So many hundredths of the bankroll, to the nearest dollar, and at least one.
    pub fn stake(&self, percent: u32) -> u32 {
        ((self.bankroll() * percent + 50) / 100).max(1).min(self.bankroll())
    }

    /// Stakes that on the next of the onlooker's `flips`.
    pub fn flip(&mut self, percent: u32, flips: &[Entry]) {
        let Some(flip) = flips.get(self.flipped() as usize).filter(|_| !self.is_over()) else { return };
        let stake = self.stake(percent);
        let after = if flip.result > 0 { self.bankroll() + stake } else { self.bankroll() - stake };
        self.bankrolls.push(after.min(Self::CEILING));
    }
}
