//! A scenario in whole chips, and one round of it.

use super::chips::Chips;
use super::rate::Rate;
use super::rules::{AnyRule, Flat, Fraction, Martingale, Played, Rule, with_rule};
use super::{Scenario, Strategy, System};
use crate::number::{Number, approximate};
use crate::stats::Lattice;

/// What a stake returns. A roll is +1 for a win and −1 for a loss.
pub(super) trait Payout: Copy {
    fn change<C: Chips>(&self, stake: C, roll: C, won: C::Mask) -> C;

    /// The largest weight among the rates that it applies.
    fn weight(&self) -> f64;
}

/// The commonest bet needs no rounding, which makes it a third faster.
#[derive(Clone, Copy)]
pub(super) struct EvenMoney;

impl Payout for EvenMoney {
    #[inline(always)]
    fn change<C: Chips>(&self, stake: C, roll: C, _: C::Mask) -> C {
        stake * roll
    }

    fn weight(&self) -> f64 {
        1.0
    }
}

impl Payout for Rate {
    #[inline(always)]
    fn change<C: Chips>(&self, stake: C, _: C, won: C::Mask) -> C {
        C::choose(won, stake.times(self), C::all(0.0) - stake)
    }

    fn weight(&self) -> f64 {
        self.weight
    }
}

/// One strategy's state in one trial, or in one trial a lane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Seat<C> {
    pub bankroll: C,
    pub memory: C,
    pub peak: C,
    /// The lowest that the bankroll has been, as a share of the peak before it.
    pub trough: C,
}

impl<C: Chips> Seat<C> {
    /// Plays one round. A ruined seat has nothing to stake, so it needs no case of its own.
    #[inline(always)]
    pub fn play(&mut self, rule: &impl Rule, payout: &impl Payout, roll: C) -> Played<C> {
        let wanted = rule.wants(self.memory, self.bankroll);
        let played = Played { wanted, placed: wanted.lesser(self.bankroll), won: C::all(0.0).is_below(roll) };
        self.bankroll = self.bankroll.settle(payout.change(played.placed, roll, played.won));
        self.memory = rule.remember(self.memory, played);
        self.peak = self.peak.greater(self.bankroll);
        self.trough = self.trough.lesser(self.bankroll.share_of(self.peak));
        played
    }
}

impl Seat<f64> {
    /// The largest drop from a running peak, as a share of that peak. Every arithmetic agrees on it to 24 bits.
    pub fn worst_fall(&self) -> f64 {
        1.0 - f64::from(self.trough as f32)
    }
}

pub(super) struct Game {
    pub start: f64,
    pub pays: Rate,
    pub is_even_money: bool,
    pub rules: Vec<AnyRule>,
    chip: Number,
}

impl Game {
    pub fn new(scenario: &Scenario) -> Self {
        let chips = |money: Number| approximate(&(money.big() / scenario.chip.big()));
        let rule = |&Strategy { system, size }: &Strategy| match system {
            System::Kelly => {
                AnyRule::Fraction(Fraction { share: Rate::new(&(size.big() * scenario.bet.exact_kelly())) })
            }
            System::Fraction => AnyRule::Fraction(Fraction { share: Rate::new(&size.big()) }),
            System::Flat => AnyRule::Flat(Flat { stake: chips(size) }),
            System::Martingale => AnyRule::Martingale(Martingale { base: chips(size) }),
        };
        Self {
            start: chips(scenario.bankroll),
            pays: Rate::new(&scenario.bet.pays.big()),
            is_even_money: scenario.bet.pays == Number::ONE,
            rules: scenario.strategies.iter().map(rule).collect(),
            chip: scenario.chip,
        }
    }

    pub fn opening_seat(&self, rule: &AnyRule) -> Seat<f64> {
        Seat { bankroll: self.start, memory: with_rule!(rule, |rule| rule.opening()), peak: self.start, trough: 1.0 }
    }

    /// One round in exact arithmetic: the definition that the kernel is tested against.
    pub fn play(&self, rule: &AnyRule, seat: &mut Seat<f64>, roll: f32) -> Played<f64> {
        with_rule!(rule, |rule| seat.play(rule, &self.pays, roll.into()))
    }

    pub fn first_stake(&self, rule: &AnyRule) -> f64 {
        self.play(rule, &mut self.opening_seat(rule), 1.0).placed
    }

    /// Dividing last gives the nearest float to, say, 7 chips of 0.01.
    pub fn money(&self, chips: f64) -> f64 {
        chips * self.chip.numerator() as f64 / self.chip.denominator() as f64
    }

    /// What one more win is worth under this rule.
    pub fn lattice(&self, rule: &AnyRule) -> Lattice {
        match rule {
            AnyRule::Flat(Flat { stake }) => Lattice { fixed: stake * (1.0 + self.pays.value), relative: 0.0 },
            AnyRule::Fraction(Fraction { share }) if share.value < 1.0 => {
                let ratio = (1.0 + share.value * self.pays.value) / (1.0 - share.value);
                Lattice { fixed: 0.0, relative: 2.0 * (ratio - 1.0) / (ratio + 1.0) }
            }
            AnyRule::Fraction(_) | AnyRule::Martingale(_) => Lattice::default(),
        }
    }
}
