//! A counter at a table: each decision that is made there, and what each hand is paid.

use std::ops::Add;

use super::Game;
use super::lookups::Lookups;
use super::playbook::{Answers, ByLength, Questions};
use crate::cards::{BEST_TOTAL, Total};
use crate::settlement::{Finished, NATURAL};
use crate::{Action, Rank, Rules, Surrender};

pub(super) const HALF: f64 = 0.5;

/// What a round wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Payoff {
    pub half_bets: i8,
    /// Those that are paid, at the table's odds.
    pub naturals: u8,
}

impl Payoff {
    #[inline(always)]
    pub const fn half_bets(half_bets: i8) -> Self {
        Self { half_bets, naturals: 0 }
    }

    /// Insurance costs half a bet, and pays 2 to 1.
    #[inline(always)]
    pub fn of_insurance(dealer_has_natural: bool) -> Self {
        Self::half_bets(if dealer_has_natural { 2 } else { -1 })
    }
}

impl Add for Payoff {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { half_bets: self.half_bets + other.half_bets, naturals: self.naturals + other.naturals }
    }
}

/// A hand that waits only for the dealer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hand {
    Natural,
    Surrendered,
    Finished(Finished),
}

/// What comes of the first two cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    Over(Hand),
    /// Never a surrender.
    Plays(Action),
}

/// All that a decision goes by, beside the player's cards.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub up: Rank,
    pub count: i32,
    /// Whether there is money for a double or a split.
    pub has_a_bet: bool,
}

pub(super) struct Seat {
    pub rules: Rules,
    pub insures_from: i32,
    /// The count from which two hands are played.
    pub two_from: i32,
    natural: f64,
    answers: Answers,
    by_length: ByLength,
    pub lookups: Lookups,
}

impl Seat {
    pub fn new(game: &Game) -> Self {
        let rules = game.table.rules;
        Self {
            rules,
            insures_from: game.playbook.insuring.0.unwrap_or(i32::MAX),
            two_from: game.seating.two_from.unwrap_or(i32::MAX),
            natural: rules.natural.to_f64(),
            answers: Answers::new(&game.playbook),
            by_length: game.playbook.by_length.clone(),
            lookups: Lookups::new(&rules),
        }
    }

    #[inline(always)]
    pub fn in_bets(&self, payoff: Payoff) -> f64 {
        HALF * f64::from(payoff.half_bets) + self.natural * f64::from(payoff.naturals)
    }

    /// What any hand may do but hit, split and surrender.
    #[inline(always)]
    pub fn allowed(&self, spot: Spot, total: Total, cards: u8, is_split: bool) -> Questions {
        let allowed = self.lookups.of(total).allowed[usize::from(cards > 2)];
        let may_double = (!is_split || self.rules.double_after_split) && spot.has_a_bet;
        if may_double { allowed } else { allowed.with(Action::Double, false) }
    }

    #[inline(always)]
    pub fn decide(&self, spot: Spot, place: u8, allowed: Questions) -> Action {
        self.answers.at(spot.count, spot.up, place).first_of(allowed)
    }

    #[inline(always)]
    pub fn open(&self, spot: Spot, cards: [Rank; 2], dealer_has_natural: bool, may_surrender: bool) -> Opening {
        const LOST: Opening = Opening::Over(Hand::Finished(Finished::Bust { stake: 1 }));
        let total = total_of(cards);
        if self.lookups.of(total).best == BEST_TOTAL {
            return Opening::Over(Hand::Natural);
        }
        let surrender = self.rules.surrender_against(spot.up);
        let allowed = self
            .allowed(spot, total, 2, false)
            .with(Action::Surrender, may_surrender && surrender != Surrender::Never)
            .with(Action::Split, self.rules.most_hands > 1 && spot.has_a_bet);
        match self.decide(spot, self.lookups.first_place(cards[0], cards[1]), allowed) {
            Action::Surrender if dealer_has_natural && surrender == Surrender::Late => LOST,
            Action::Surrender => Opening::Over(Hand::Surrendered),
            _ if dealer_has_natural && self.rules.peek => LOST,
            action => Opening::Plays(action),
        }
    }

    /// The play with three cards or more.
    #[inline(always)]
    pub fn go_on(&self, spot: Spot, total: Total, cards: u8, is_split: bool) -> Action {
        let may_surrender = self.rules.surrender == Surrender::Anytime && !is_split;
        let place = self.lookups.of(total).place;
        let allowed = self.allowed(spot, total, cards, is_split).with(Action::Surrender, may_surrender);
        match self.by_length.at(cards, spot.up, place) {
            Some(answers) => answers.first_of(allowed),
            None => self.decide(spot, place, allowed),
        }
    }

    /// Whether the dealer must still play for it.
    #[inline(always)]
    pub fn is_live(&self, hand: Hand) -> bool {
        match hand {
            Hand::Natural => self.rules.all_21s_tie,
            Hand::Surrendered => false,
            Hand::Finished(hand) => hand.is_live(),
        }
    }

    #[inline(always)]
    pub fn pay(&self, hand: Hand, ending: usize) -> Payoff {
        let bets = match hand {
            Hand::Natural => {
                let ties = ending == NATURAL || (self.rules.all_21s_tie && ending == usize::from(BEST_TOTAL));
                return Payoff { half_bets: 0, naturals: (!ties).into() };
            }
            Hand::Surrendered => return Payoff::half_bets(-1),
            Hand::Finished(Finished::Standing { stake, total }) => stake * self.lookups.payout(total, ending),
            Hand::Finished(settled) => settled.settle(&self.rules, ending),
        };
        Payoff::half_bets(2 * bets as i8)
    }
}

#[inline(always)]
pub(super) fn total_of([first, second]: [Rank; 2]) -> Total {
    Total::default().with(first).with(second)
}
