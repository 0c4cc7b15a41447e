//! What a staking rule is: a small state machine, which wants a stake and learns from the result.

use crate::race::chips::Chips;

/// What a rule remembers from one round to the next.
pub(crate) type State<C> = [C; 2];

/// What a rule learns from a round that was won or lost. It never hears of a push.
#[derive(Clone, Copy)]
pub(crate) struct SettledBet<C: Chips> {
    /// The stake within the table's limits.
    pub asked: C,
    /// The stake within the bankroll too.
    pub placed: C,
    pub change: C,
    pub won: C::Mask,
}

/// A rule whose state is two numbers, so that it fits SIMD lanes.
pub(crate) trait LaneRule {
    /// How many of the two numbers of its state it uses.
    const STATE_SIZE: usize = 0;

    /// The state before the first round.
    fn opening(&self) -> State<f64> {
        [0.0; 2]
    }

    fn wants<C: Chips>(&self, state: State<C>, bankroll: C) -> C;

    #[inline(always)]
    fn remember<C: Chips>(&self, state: State<C>, _played: SettledBet<C>) -> State<C> {
        state
    }

    /// The largest weight among the rates that it applies.
    fn weight(&self) -> f64 {
        1.0
    }

    /// The largest constant that it subtracts from. Others may be rounded, since what is too large stays too large.
    fn largest_operand(&self) -> f64 {
        0.0
    }
}

/// A staking rule in some arithmetic.
pub(crate) trait Rule<C: Chips> {
    type Memory;

    fn stake(&self, memory: &Self::Memory, bankroll: C) -> C;
    /// With no mask, it learns in every lane.
    fn learn(&self, memory: &mut Self::Memory, only_if: Option<C::Mask>, played: SettledBet<C>);
    fn restart(&self, memory: &mut Self::Memory, only_if: C::Mask);
}

impl<C: Chips, R: LaneRule> Rule<C> for R {
    type Memory = State<C>;

    #[inline(always)]
    fn stake(&self, memory: &State<C>, bankroll: C) -> C {
        self.wants(*memory, bankroll)
    }

    #[inline(always)]
    fn learn(&self, memory: &mut State<C>, only_if: Option<C::Mask>, played: SettledBet<C>) {
        let learned = self.remember(*memory, played);
        for index in 0..R::STATE_SIZE {
            memory[index] = only_if.map_or(learned[index], |mask| C::choose(mask, learned[index], memory[index]));
        }
    }

    #[inline(always)]
    fn restart(&self, memory: &mut State<C>, only_if: C::Mask) {
        let opening = self.opening();
        for index in 0..R::STATE_SIZE {
            memory[index] = C::choose(only_if, C::all(opening[index]), memory[index]);
        }
    }
}
