//! The staking rules, each written once as a small state machine: the stake that it wants, and what it remembers.

use super::chips::Chips;
use super::rate::Rate;

/// What a rule learns from a round.
#[derive(Clone, Copy)]
pub(super) struct Played<C: Chips> {
    pub wanted: C,
    pub placed: C,
    pub won: C::Mask,
}

pub(super) trait Rule: Copy {
    /// Whether the stake depends on earlier rounds, other than through the bankroll.
    const REMEMBERS: bool = false;

    /// The memory before the first round.
    fn opening(&self) -> f64 {
        0.0
    }

    fn wants<C: Chips>(&self, memory: C, bankroll: C) -> C;

    #[inline(always)]
    fn remember<C: Chips>(&self, memory: C, _played: Played<C>) -> C {
        memory
    }

    /// The largest weight among the rates that it applies.
    fn weight(&self) -> f64 {
        1.0
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Flat {
    pub stake: f64,
}

impl Rule for Flat {
    #[inline(always)]
    fn wants<C: Chips>(&self, _: C, _: C) -> C {
        C::all(self.stake)
    }
}

/// A share of the bankroll. Kelly is one of these.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fraction {
    pub share: Rate,
}

impl Rule for Fraction {
    #[inline(always)]
    fn wants<C: Chips>(&self, _: C, bankroll: C) -> C {
        bankroll.times(&self.share)
    }

    fn weight(&self) -> f64 {
        self.share.weight
    }
}

/// Doubles after a loss. After a win it starts again, adding whatever it could not afford to stake.
#[derive(Clone, Copy, Debug)]
pub(super) struct Martingale {
    pub base: f64,
}

impl Rule for Martingale {
    const REMEMBERS: bool = true;

    fn opening(&self) -> f64 {
        self.base
    }

    #[inline(always)]
    fn wants<C: Chips>(&self, next_stake: C, _: C) -> C {
        next_stake
    }

    #[inline(always)]
    fn remember<C: Chips>(&self, _: C, Played { wanted, placed, won }: Played<C>) -> C {
        C::choose(won, C::all(self.base) + (wanted - placed), placed + placed)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum AnyRule {
    Flat(Flat),
    Fraction(Fraction),
    Martingale(Martingale),
}

/// Evaluates `$body` with `$rule` as the concrete rule, so that each rule gets a loop of its own with no branch in it.
macro_rules! with_rule {
    ($any:expr, |$rule:ident| $body:expr) => {
        match $any {
            AnyRule::Flat($rule) => $body,
            AnyRule::Fraction($rule) => $body,
            AnyRule::Martingale($rule) => $body,
        }
    };
}
pub(super) use with_rule;
