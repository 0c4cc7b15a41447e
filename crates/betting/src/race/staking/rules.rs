//! The staking rules, each written once as a small state machine: the stake that it wants, and what it remembers. The
//! SIMD kernel, the exact engine and the ledger all drive these definitions.

use super::machine::{LaneRule, SettledBet, State};
use crate::race::chips::{Chips, Lookup};
use crate::race::rate::Rate;

/// The same stake every round.
pub(crate) struct Flat {
    pub stake: f64,
}

impl LaneRule for Flat {
    #[inline(always)]
    fn wants<C: Chips>(&self, _: State<C>, _: C) -> C {
        C::all(self.stake)
    }
}

/// A share of the bankroll. Kelly is one of these.
pub(crate) struct Fraction {
    pub share: Rate,
}

impl LaneRule for Fraction {
    #[inline(always)]
    fn wants<C: Chips>(&self, _: State<C>, bankroll: C) -> C {
        bankroll.times(&self.share)
    }

    fn weight(&self) -> f64 {
        self.share.weight
    }
}

/// Stakes what would reach the target in one win.
pub(crate) struct Bold {
    pub target: f64,
    /// The stake that wins one chip.
    pub price: Rate,
}

impl LaneRule for Bold {
    #[inline(always)]
    fn wants<C: Chips>(&self, _: State<C>, bankroll: C) -> C {
        (C::all(self.target) - bankroll).greater(C::all(0.0)).times_up(&self.price)
    }

    fn weight(&self) -> f64 {
        self.price.weight
    }

    fn largest_operand(&self) -> f64 {
        self.target
    }
}

/// Declares a rule whose first number is its next stake, and starts at `base`.
macro_rules! remembers_its_stake {
    () => {
        const STATE_SIZE: usize = 1;

        fn opening(&self) -> State<f64> {
            [self.base, 0.0]
        }

        #[inline(always)]
        fn wants<C: Chips>(&self, [stake, _]: State<C>, _: C) -> C {
            stake
        }
    };
}

/// Doubles after a loss. After a win it starts again, adding whatever it could not afford to stake.
pub(crate) struct Martingale {
    pub base: f64,
}

impl LaneRule for Martingale {
    remembers_its_stake!();

    #[inline(always)]
    fn remember<C: Chips>(
        &self,
        [_, unused]: State<C>,
        SettledBet { asked, placed, won, .. }: SettledBet<C>,
    ) -> State<C> {
        [C::choose(won, C::all(self.base) + (asked - placed), placed + placed), unused]
    }
}

/// Any other Martingale. The usual one has a rule of its own, since doubling needs no rounding and so is faster.
pub(crate) struct Multiplying {
    pub base: f64,
    pub factor: Rate,
    /// The share of what it could not afford that it adds after a win: 1 or 0.
    pub carried: f64,
}

impl LaneRule for Multiplying {
    remembers_its_stake!();

    #[inline(always)]
    fn remember<C: Chips>(
        &self,
        [_, unused]: State<C>,
        SettledBet { asked, placed, won, .. }: SettledBet<C>,
    ) -> State<C> {
        let after_a_win = C::all(self.base) + C::all(self.carried) * (asked - placed);
        [C::choose(won, after_a_win, placed.times(&self.factor)), unused]
    }

    fn weight(&self) -> f64 {
        self.factor.weight
    }
}

/// Doubles after a win, until that would reach `top`.
pub(crate) struct Paroli {
    pub base: f64,
    pub top: f64,
}

impl LaneRule for Paroli {
    remembers_its_stake!();

    #[inline(always)]
    fn remember<C: Chips>(&self, [stake, unused]: State<C>, played: SettledBet<C>) -> State<C> {
        let doubled = stake + stake;
        [C::choose(played.won & doubled.is_below(C::all(self.top)), doubled, C::all(self.base)), unused]
    }
}

/// One unit more after a loss, and one less after a win.
pub(crate) struct DAlembert {
    pub base: f64,
}

impl LaneRule for DAlembert {
    remembers_its_stake!();

    #[inline(always)]
    fn remember<C: Chips>(&self, [stake, unused]: State<C>, played: SettledBet<C>) -> State<C> {
        let base = C::all(self.base);
        [C::choose(played.won, (stake - base).greater(base), stake + base), unused]
    }
}

/// Stakes enough to win back what was lost since the last win.
pub(crate) struct Recover {
    pub base: f64,
    /// The stake that wins one chip.
    pub price: Rate,
}

impl LaneRule for Recover {
    const STATE_SIZE: usize = 1;

    #[inline(always)]
    fn wants<C: Chips>(&self, [losses, _]: State<C>, _: C) -> C {
        C::all(self.base) + losses.times_up(&self.price)
    }

    #[inline(always)]
    fn remember<C: Chips>(&self, [losses, unused]: State<C>, played: SettledBet<C>) -> State<C> {
        [C::choose(played.won, C::all(0.0), losses - played.change), unused]
    }

    fn weight(&self) -> f64 {
        self.price.weight
    }
}

/// One place on in a sequence after a loss, and some places back after a win.
pub(crate) struct Ladder {
    pub stakes: Lookup,
    pub back: f64,
}

impl LaneRule for Ladder {
    const STATE_SIZE: usize = 1;

    #[inline(always)]
    fn wants<C: Chips>(&self, [place, _]: State<C>, _: C) -> C {
        place.lesser(C::all(Lookup::LAST)).look_up(&self.stakes)
    }

    #[inline(always)]
    fn remember<C: Chips>(&self, [place, unused]: State<C>, played: SettledBet<C>) -> State<C> {
        [C::choose(played.won, (place - C::all(self.back)).greater(C::all(0.0)), place + C::all(1.0)), unused]
    }
}

/// Grinds out one unit a series. It remembers its stake, and what the series is still short of that unit.
pub(crate) struct Oscar {
    pub base: f64,
    /// The stake that wins one chip.
    pub price: Rate,
}

impl LaneRule for Oscar {
    const STATE_SIZE: usize = 2;

    fn opening(&self) -> State<f64> {
        [self.base; 2]
    }

    #[inline(always)]
    fn wants<C: Chips>(&self, [stake, _]: State<C>, _: C) -> C {
        stake
    }

    #[inline(always)]
    fn remember<C: Chips>(&self, [stake, short]: State<C>, played: SettledBet<C>) -> State<C> {
        let base = C::all(self.base);
        let short = (short - played.change).greater(C::all(0.0));
        let next = C::choose(played.won, (stake + base).lesser(short.times_up(&self.price)), stake);
        let goes_on = C::all(0.0).is_below(short);
        [C::choose(goes_on, next, base), C::choose(goes_on, short, base)]
    }

    fn weight(&self) -> f64 {
        self.price.weight
    }
}

/// The visitor's own table. Its state is twice the row, counting from 0.
pub(crate) struct Steps {
    pub stakes: Lookup,
    /// At the state after a loss, and at the place above it after a win.
    pub next: Lookup,
}

impl LaneRule for Steps {
    const STATE_SIZE: usize = 1;

    #[inline(always)]
    fn wants<C: Chips>(&self, [place, _]: State<C>, _: C) -> C {
        place.look_up(&self.stakes)
    }

    #[inline(always)]
    fn remember<C: Chips>(&self, [place, unused]: State<C>, played: SettledBet<C>) -> State<C> {
        [(place + C::choose(played.won, C::all(1.0), C::all(0.0))).look_up(&self.next), unused]
    }
}
