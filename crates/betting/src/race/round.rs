//! One round, for one trial or for one trial a lane.

use super::bet::payouts::Payouts;
use super::chips::Chips;
use super::rate::Rate;
use super::staking::machine::{Rule, SettledBet};
use super::{Breach, Over, Short};

/// [`Limits`](super::Limits) in chips. One that is not set is at zero or infinity, where it never binds.
#[derive(Clone, Copy)]
pub(super) struct TableLimits {
    pub min: f64,
    pub max: f64,
    pub over: Over,
    pub short: Short,
    /// The lower of the target and the ceiling.
    pub target: f64,
    pub ceiling: Option<f64>,
    pub stop: f64,
    pub trail: Option<f64>,
    pub day: Option<DayLimit>,
    /// A bankroll below this is ruined.
    pub solvent: f64,
    /// The share of a bankroll that can be staked, where a bet can lose more than its stake.
    pub affordable: Option<Rate>,
}

impl TableLimits {
    /// What is kept of a bankroll that a win has led to.
    pub fn paid_out(&self, bankroll: f64) -> f64 {
        self.ceiling.map_or(bankroll, |ceiling| bankroll.min(ceiling))
    }
}

/// The loss that ends a day, and the rounds in one.
#[derive(Clone, Copy)]
pub(super) struct DayLimit {
    pub loss: f64,
    pub rounds: f64,
    pub breach: Breach,
}

/// The bankroll that a day began with, and how many of its rounds are gone. Only a daily limit keeps it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Today<C> {
    pub opening: C,
    pub rounds: C,
}

impl<C: Chips> Today<C> {
    #[inline(always)]
    pub fn is_within(&self, limit: &DayLimit, bankroll: C) -> C::Mask {
        (self.opening - bankroll).is_below(C::all(limit.loss))
    }

    /// Counts a round that ended on this bankroll.
    #[inline(always)]
    fn pass_round(&mut self, limit: &DayLimit, bankroll: C) {
        let rounds = self.rounds + C::all(1.0);
        let mut goes_on = rounds.is_below(C::all(limit.rounds));
        if limit.breach == Breach::Fail {
            // No new day wipes out a failure.
            goes_on = goes_on | !self.is_within(limit, bankroll);
        }
        self.opening = C::choose(goes_on, self.opening, bankroll);
        self.rounds = C::choose(goes_on, rounds, C::all(0.0));
    }
}

/// One strategy's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Seat<C, M> {
    pub bankroll: C,
    pub memory: M,
    pub peak: C,
    /// The lowest that the bankroll has been, as a share of the peak before it.
    pub trough: C,
    /// The lowest that it has been.
    pub low: C,
    /// The rounds that it has played or sat out. An open round does not count them.
    pub rounds: C,
    pub today: Today<C>,
}

/// What a round at a table came to.
pub(super) struct Turn<C: Chips> {
    /// False once the trial is over, and then nothing was staked.
    pub is_played: C::Mask,
    /// False then, and also while the rest of a day is sat out.
    pub is_bet: C::Mask,
    pub stake: C,
    /// The stake within the table's limits, before the bankroll cut it.
    pub asked: C,
    /// The wanted stake up to the maximum: every decision was exact if this was.
    pub demand: C,
}

impl<C: Chips, M> Seat<C, M> {
    /// The definition of a round.
    #[inline(always)]
    pub fn play(
        &mut self,
        rule: &impl Rule<C, Memory = M>,
        table: &TableLimits,
        payouts: &Payouts,
        roll: C,
    ) -> Turn<C> {
        let zero = C::all(0.0);
        let max = C::all(table.max);
        let bankroll = self.bankroll;
        let floor = C::all(table.stop.greater(table.solvent - 1.0));
        let mut is_seated = floor.is_below(bankroll) & bankroll.is_below(C::all(table.target));
        if let Some(trail) = table.trail {
            is_seated = is_seated & self.is_within(trail);
        }
        let mut is_bet = is_seated;
        if let Some(day) = &table.day {
            is_bet = is_bet & self.today.is_within(day, bankroll);
            if day.breach == Breach::Fail {
                is_seated = is_bet;
            }
        }
        let is_sat_out = is_seated & !is_bet;

        let wanted = |memory: &M| rule.stake(memory, bankroll).greater(C::all(table.min));
        let first_wish = wanted(&self.memory);
        let is_over = max.is_below(first_wish);
        let demand = C::choose(is_bet, first_wish.lesser(max), zero);
        let mut asked = demand;
        match table.over {
            Over::Cap => {}
            Over::Reset => {
                rule.restart(&mut self.memory, is_bet & is_over);
                asked = C::choose(is_bet, wanted(&self.memory).lesser(max), zero);
            }
            Over::Stop => is_bet = is_bet & !is_over,
        }
        let affordable = table.affordable.as_ref().map_or(bankroll, |share| bankroll.times(share));
        if table.short == Short::Stop {
            is_bet = is_bet & !affordable.is_below(asked);
        }
        let placed = C::choose(is_bet, asked.lesser(affordable), zero);

        let mut change = payouts.change(placed, roll);
        if let Some(ceiling) = table.ceiling {
            change = change.lesser(C::all(ceiling) - bankroll);
        }
        let is_decided = is_bet & zero.is_below(roll * roll);
        rule.learn(&mut self.memory, Some(is_decided), SettledBet { asked, placed, change, won: zero.is_below(roll) });
        self.settle(change);
        let mut is_played = is_bet;
        if let Some(day) = &table.day {
            is_played = is_bet | is_sat_out;
            self.today.pass_round(day, self.bankroll);
        }
        self.rounds = self.rounds + C::choose(is_played, C::all(1.0), zero);
        Turn { is_played, is_bet, stake: placed, asked, demand }
    }

    /// The same seat, with its memory in another form.
    #[inline(always)]
    pub fn with_memory<N>(&self, memory: N) -> Seat<C, N> {
        let Self { bankroll, peak, trough, low, rounds, today, .. } = *self;
        Seat { bankroll, memory, peak, trough, low, rounds, today }
    }

    /// Whether the bankroll is above a stop that trails its peak by this much.
    #[inline(always)]
    pub fn is_within(&self, trail: f64) -> C::Mask {
        (self.peak - self.bankroll).is_below(C::all(trail))
    }

    /// The same round where there are no limits and a bet is simply won or lost, at over twice the speed. A ruined
    /// seat has nothing to stake, so it needs no case of its own.
    #[inline(always)]
    pub fn play_open(&mut self, rule: &impl Rule<C, Memory = M>, change_of: impl Fn(C, C) -> C, roll: C) {
        let asked = rule.stake(&self.memory, self.bankroll);
        let placed = asked.lesser(self.bankroll);
        let change = change_of(placed, roll);
        rule.learn(&mut self.memory, None, SettledBet { asked, placed, change, won: C::all(0.0).is_below(roll) });
        self.settle(change);
    }

    #[inline(always)]
    fn settle(&mut self, change: C) {
        self.bankroll = self.bankroll.settle(change);
        self.peak = self.peak.greater(self.bankroll);
        self.low = self.low.lesser(self.bankroll);
        self.trough = self.trough.lesser(self.bankroll.share_of(self.peak));
    }
}

impl<M> Seat<f64, M> {
    /// The largest drop from a running peak, as a share of that peak. Every arithmetic agrees on it to 24 bits.
    pub fn worst_fall(&self) -> f64 {
        1.0 - f64::from(self.trough as f32)
    }
}
