//! A slip as independent events. In each state of an event, some of its bets pay and the rest are lost.
//!
//! All bets are numbered in one row, and so are the shares of the bankroll that go on them. The money that is kept back
//! is a bet too: the first, which always returns its stake.

use std::ops::Range;

use edgewise_core::number::approximate;
use num_rational::BigRational;
use num_traits::One;

use super::integral::{Integral, Payout};
use super::pair::Pair;
use super::{Market, Pick, Side};

pub(super) const CASH: usize = 0;
/// Profits that are nearer than this share of the stakes differ only by the error of the stakes.
pub(super) const TIE: f64 = 1e-8;

#[derive(Clone)]
pub(super) struct Book {
    /// What each bet returns if it wins, with its stake, for each unit risked, before its event's commission.
    pub returns: Vec<f64>,
    pub events: Vec<Event>,
}

#[derive(Clone)]
pub(super) struct Event {
    pub bets: Range<usize>,
    /// The share of the bets' net gain that is charged.
    pub commission: f64,
    states: Vec<State>,
}

#[derive(Clone, Copy)]
pub(super) struct State {
    pub chance: f64,
    /// A bit for each of the event's bets.
    winners: u64,
}

impl Book {
    pub fn of(markets: &[Market]) -> Self {
        let cash = Event { bets: CASH..CASH + 1, commission: 0.0, states: vec![State { chance: 1.0, winners: 1 }] };
        let mut book = Self { returns: vec![1.0], events: vec![cash] };
        for market in markets {
            let first = book.returns.len();
            // Where nothing is netted, commission is just a shorter price.
            let gain = |pick: &Pick| if market.is_netted() { pick.gain() } else { market.gain_alone(*pick) };
            let commission = if market.is_netted() { market.commission.to_f64() } else { 0.0 };
            book.returns.extend(market.picks.iter().map(|pick| 1.0 + gain(pick)));
            book.events.push(Event { bets: first..book.returns.len(), commission, states: states_of(market) });
        }
        book
    }

    /// The events but for the cash.
    pub fn markets(&self) -> &[Event] {
        &self.events[CASH + 1..]
    }

    /// One for each of the event's possible states.
    pub fn payouts(&self, event: &Event, shares: &[f64]) -> Vec<Payout> {
        let staked = event.staked(shares);
        let payout = |state: State| {
            let paid = self.paid(event, state, shares);
            Payout { chance: state.chance, amount: paid - event.commission * (paid - staked).max(0.0) }
        };
        event.possible().map(payout).collect()
    }

    /// Before the event's commission.
    pub fn paid(&self, event: &Event, state: State, shares: &[f64]) -> f64 {
        event.bets.clone().filter(|bet| event.wins(*bet, state)).map(|bet| shares[bet] * self.returns[bet]).sum()
    }

    /// The expected log of the bankroll afterwards. `None` if these shares can leave nothing.
    pub fn growth(&self, shares: &[f64]) -> Option<f64> {
        let payouts: Vec<_> = self.events.iter().map(|event| self.payouts(event, shares)).collect();
        Some(Integral::new(&payouts)?.growth())
    }

    /// The same book, where these stakes show a profit on each market less often, by `doubt`.
    pub fn doubted(&self, shares: &[f64], doubt: f64) -> Self {
        let mut doubted = self.clone();
        for (event, changed) in self.events.iter().zip(&mut doubted.events) {
            let staked = event.staked(shares);
            let is_gain = |state: &State| self.paid(event, *state, shares) > staked * (1.0 + TIE);
            let (mut gains, mut losses): (Vec<_>, Vec<_>) = event.states.iter().copied().partition(is_gain);
            if !gains.is_empty() && !losses.is_empty() {
                let moved = doubt.min(total_chance(&gains));
                add_chance(&mut gains, -moved);
                add_chance(&mut losses, moved);
                changed.states = [gains, losses].concat();
            }
        }
        doubted
    }
}

impl Event {
    pub fn possible(&self) -> impl Iterator<Item = State> {
        self.states.iter().copied().filter(|state| state.chance > 0.0)
    }

    pub fn wins(&self, bet: usize, state: State) -> bool {
        (state.winners >> (bet - self.bets.start)) & 1 == 1
    }

    pub fn staked(&self, shares: &[f64]) -> f64 {
        shares[self.bets.clone()].iter().sum()
    }
}

fn states_of(market: &Market) -> Vec<State> {
    let mut lays = 0;
    for (index, pick) in market.picks.iter().enumerate() {
        lays |= u64::from(pick.side == Side::Lay) << index;
    }
    let state = |chance: f64, happened: u64| State { chance, winners: happened ^ lays };

    if let Some(pair) = Pair::of(market) {
        return (0..).zip(pair.chances()).map(|(happened, chance)| state(chance, happened)).collect();
    }
    let mut states = Vec::new();
    for (index, pick) in market.picks.iter().enumerate() {
        states.push(state(pick.chance.to_f64(), 1 << index));
    }
    if !market.is_complete() {
        states.push(state(approximate(&(BigRational::one() - market.total_chance())), 0));
    }
    states
}

fn total_chance(states: &[State]) -> f64 {
    states.iter().map(|state| state.chance).sum()
}

/// In proportion to their chances, or evenly if they have none.
fn add_chance(states: &mut [State], added: f64) {
    let total = total_chance(states);
    let count = states.len() as f64;
    for state in states {
        state.chance = if total > 0.0 { state.chance * (total + added) / total } else { added / count };
    }
}
