//! A slip as independent events. In each state of an event, some of its bets pay and the rest are lost.
//!
//! All bets are numbered in one row, and so are the shares of the bankroll that go on them. The money that is kept back
//! is a bet too: the first, which always returns its stake. A held bet has no share: it adds its return to the states in
//! which it wins.

use std::ops::Range;

use edgewise_core::number::approximate;
use num_rational::BigRational;
use num_traits::One;

use super::integral::{Integral, Payout};
use super::pair::Pair;
use super::{Held, Market, Pick, Side};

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
    /// The stakes of the held bets.
    pub held: f64,
    /// Those of them that were not free.
    pub cost: f64,
    states: Vec<State>,
}

#[derive(Clone, Copy)]
pub(super) struct State {
    pub chance: f64,
    /// A bit for each of the event's bets.
    winners: u64,
    /// What the held bets return.
    pub held: f64,
}

impl Book {
    /// From markets as they are offered.
    pub fn of(markets: &[Market], bankroll: f64) -> Self {
        let states = vec![State { chance: 1.0, winners: 1, held: 0.0 }];
        let cash = Event { bets: CASH..CASH + 1, commission: 0.0, held: 0.0, cost: 0.0, states };
        let mut book = Self { returns: vec![1.0], events: vec![cash] };
        for market in markets {
            let first = book.returns.len();
            // Where nothing is netted, commission is just a shorter price.
            let gain = |pick: &Pick| if market.is_netted() { pick.gain() } else { market.gain_alone(*pick) };
            let commission = if market.is_netted() { market.commission.to_f64() } else { 0.0 };
            book.returns.extend(market.picks.iter().map(|pick| 1.0 + gain(pick)));
            let held_in_all = |amount: fn(&Held) -> f64| market.held.iter().map(amount).sum::<f64>() / bankroll;
            book.events.push(Event {
                bets: first..book.returns.len(),
                commission,
                held: held_in_all(|held| held.stake.to_f64()),
                cost: held_in_all(|held| held.cost()),
                states: states_of(market, bankroll),
            });
        }
        book
    }

    /// These stakes, after the cash that they leave.
    pub fn shares(stakes: &[f64]) -> Vec<f64> {
        [&[(1.0 - stakes.iter().sum::<f64>()).max(0.0)], stakes].concat()
    }

    /// The same book, where this share of the bankroll does not count and so cannot be lost. It can still be staked
    /// where it is sure to come back.
    pub fn setting_aside(&self, share: f64) -> Self {
        let mut book = self.clone();
        book.events[CASH].states[0].held = -share;
        book
    }

    pub fn set_aside(&self) -> f64 {
        -self.events[CASH].states[0].held
    }

    pub fn has_held(&self) -> bool {
        self.events.iter().any(|event| event.held > 0.0)
    }

    /// The most that the held bets can return.
    pub fn most_held(&self) -> f64 {
        self.markets().iter().map(|event| event.possible().map(|state| state.held).fold(0.0, f64::max)).sum()
    }

    /// The cash at which the worst day would take all that is not set aside.
    pub fn ruinous_cash(&self, shares: &[f64]) -> f64 {
        if self.set_aside() <= 0.0 {
            return 0.0;
        }
        let least = |event| self.payouts(event, shares).iter().map(|payout| payout.amount).fold(f64::MAX, f64::min);
        (self.set_aside() - self.markets().iter().map(least).sum::<f64>()).max(0.0)
    }

    /// The events but for the cash.
    pub fn markets(&self) -> &[Event] {
        &self.events[CASH + 1..]
    }

    /// One for each of the event's possible states.
    pub fn payouts(&self, event: &Event, shares: &[f64]) -> Vec<Payout> {
        let payout = |state: State| Payout { chance: state.chance, amount: self.amount(event, state, shares) };
        event.possible().map(payout).collect()
    }

    /// The chance and the profit of each of the event's states, possible or not.
    pub fn profits(&self, event: &Event, shares: &[f64]) -> Vec<(f64, f64)> {
        let outlay = event.staked(shares) + event.cost;
        event.states.iter().map(|state| (state.chance, self.amount(event, *state, shares) - outlay)).collect()
    }

    /// In the book of this market alone.
    pub fn profit_if_none_happens(&self, market: &Market, stakes: &[f64]) -> f64 {
        let (event, shares) = (&self.events[CASH + 1], Self::shares(stakes));
        let none = State { chance: 0.0, winners: lays_of(market), held: 0.0 };
        self.amount(event, none, &shares) - event.staked(&shares) - event.cost
    }

    /// All that comes back, after commission.
    fn amount(&self, event: &Event, state: State, shares: &[f64]) -> f64 {
        let paid = self.paid(event, state, shares);
        let commission = if event.commission > 0.0 { event.commission * (paid - event.staked(shares)) } else { 0.0 };
        paid - commission.max(0.0) + state.held
    }

    /// By the new bets, before the event's commission.
    pub fn paid(&self, event: &Event, state: State, shares: &[f64]) -> f64 {
        let mut paid = 0.0;
        let mut winners = state.winners;
        while winners != 0 {
            let bet = event.bets.start + winners.trailing_zeros() as usize;
            paid += shares[bet] * self.returns[bet];
            winners &= winners - 1;
        }
        paid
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
            let outlay = event.staked(shares) + event.cost;
            let is_gain = |state: &State| self.amount(event, *state, shares) > outlay * (1.0 + TIE);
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

/// A bit for each.
fn lays_of(market: &Market) -> u64 {
    market.picks.iter().enumerate().map(|(index, pick)| u64::from(pick.side == Side::Lay) << index).sum()
}

fn states_of(market: &Market, bankroll: f64) -> Vec<State> {
    let lays = lays_of(market);
    let state = |chance: f64, happened: u64| {
        let won = market.held.iter().filter(|held| (happened >> held.outcome) & 1 == 1);
        State { chance, winners: happened ^ lays, held: won.map(|held| held.returns()).sum::<f64>() / bankroll }
    };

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
