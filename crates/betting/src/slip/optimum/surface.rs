//! The growth about some shares, with commission's kinks rounded off so that Newton's method can climb it.
//!
//! A market's commission has a kink wherever one of its states just breaks even, and the peak often lies on several.
//! So each state has a rate of its own, from nothing to the full commission, which follows its net gain. Climbing and
//! then renewing the rates, by turns, ends at the true peak: this is the method of multipliers.

use super::curvature::{Block, Curvature};
use crate::slip::book::{Book, Event, State, TIE};
use crate::slip::integral::{Integral, Payout};
use crate::slip::vectors::{add_multiple, dot};

/// How fast a rate follows a net gain, for each unit staked on its market. A renewal gains about this factor in
/// accuracy.
const STIFFNESS: f64 = 20.0;
/// It grows to that by this factor at most, since a stiff surface is slow to climb from afar.
const STIFFENING: f64 = 3.0;
/// A market with less on it is as stiff as one with this.
const LEAST_STAKED: f64 = 1e-13;
/// Rates that move less than this have settled.
const SETTLED: f64 = 1e-10;

/// How one event's kinks are rounded off.
pub(super) struct Rates {
    /// For each possible state, the rate that is charged if it breaks even.
    at_even: Vec<f64>,
    stiffness: f64,
    last_move: f64,
}

impl Rates {
    pub fn nil(event: &Event) -> Self {
        Self { at_even: vec![0.0; event.possible().count()], stiffness: STIFFNESS, last_move: f64::INFINITY }
    }

    /// For a climb to a peak that has moved.
    pub fn soften(&mut self) {
        self.stiffness = self.stiffness.min(STIFFNESS);
    }

    pub fn have_settled(&self) -> bool {
        self.last_move < SETTLED
    }

    fn charge(&self, event: &Event, state: State, at_even: f64, [paid, staked]: [f64; 2]) -> Charge {
        let net = paid - staked;
        let rate = (at_even + self.stiffness * net).clamp(0.0, event.commission);
        let commission = rate * net - (rate - at_even).powi(2) / (2.0 * self.stiffness);
        let bend = if 0.0 < rate && rate < event.commission { self.stiffness } else { 0.0 };
        Charge { state, payout: Payout { chance: state.chance, amount: paid - commission + state.held }, rate, bend }
    }

    fn renewed(&self, charges: &[Charge], staked: f64) -> Self {
        let at_even: Vec<_> = charges.iter().map(|charge| charge.rate).collect();
        let moved = at_even.iter().zip(&self.at_even).map(|(now, before)| (now - before).abs()).fold(0.0, f64::max);
        let stiffness = (STIFFNESS / staked.max(LEAST_STAKED)).min(STIFFENING * self.stiffness);
        Self { at_even, stiffness, last_move: moved }
    }
}

/// How one state is charged.
struct Charge {
    state: State,
    payout: Payout,
    rate: f64,
    /// How fast the rate grows with the net gain.
    bend: f64,
}

pub(super) struct Surface<'a> {
    book: &'a Book,
    charges: Vec<Vec<Charge>>,
    integral: Integral,
}

impl<'a> Surface<'a> {
    /// `None` if these shares can leave nothing.
    pub fn at(book: &'a Book, shares: &[f64], rates: &[Rates]) -> Option<Self> {
        let mut charges: Vec<Vec<_>> = Vec::new();
        for (event, rates) in book.events.iter().zip(rates) {
            let staked = event.staked(shares);
            let charge = |(state, rate): (State, &f64)| {
                rates.charge(event, state, *rate, [book.paid(event, state, shares), staked])
            };
            charges.push(event.possible().zip(&rates.at_even).map(charge).collect());
        }
        let payouts: Vec<_> =
            charges.iter().map(|charges| charges.iter().map(|charge| charge.payout).collect()).collect();
        Some(Self { book, integral: Integral::new(&payouts)?, charges })
    }

    /// It is concave in the shares, and never below the true growth.
    pub fn growth(&self) -> f64 {
        self.integral.growth()
    }

    /// The rates that it was made with, renewed.
    pub fn renewed(&self, shares: &[f64], rates: &[Rates]) -> Vec<Rates> {
        let events = self.book.events.iter().zip(&self.charges);
        events.zip(rates).map(|((event, charges), rates)| rates.renewed(charges, event.staked(shares))).collect()
    }

    /// The growth's slope in each bet's share.
    pub fn slopes(&self) -> Vec<f64> {
        let mut slopes = Vec::new();
        for (index, worths) in self.integral.worths().iter().enumerate() {
            slopes.extend(self.book.events[index].bets.clone().map(|bet| dot(&self.margins(index, bet), worths)));
        }
        slopes
    }

    /// What a unit more on each bet adds to the worst day. A bet that pays the same whatever happens counts as cash, and has 0.
    pub fn sure_returns(&self) -> Vec<f64> {
        let mut returns = Vec::new();
        for (index, charges) in self.charges.iter().enumerate() {
            let least = charges.iter().map(|charge| charge.payout.amount).fold(f64::MAX, f64::min);
            let is_worst = |(_, charge): &(f64, &Charge)| charge.payout.amount <= least + TIE;
            for bet in self.book.events[index].bets.clone() {
                let margins = self.margins(index, bet);
                let is_like_cash = margins.iter().all(|margin| *margin == margins[0]);
                let at_worst = margins.into_iter().zip(charges).filter(is_worst).map(|(margin, _)| margin);
                returns.push(if is_like_cash { 0.0 } else { at_worst.fold(f64::MAX, f64::min) });
            }
        }
        returns
    }

    /// Among these bets, which are in order. Each is taken with `cash_given_up` less cash for each unit of it.
    pub fn curvature(&self, bets: &[usize], cash_given_up: &[f64]) -> Curvature {
        let block = |(index, worths): (usize, &Vec<f64>)| {
            let own: Vec<_> = bets.iter().copied().filter(|bet| self.book.events[index].bets.contains(bet)).collect();
            self.block(index, &own, worths, cash_given_up)
        };
        Curvature { blocks: self.integral.worths().iter().enumerate().map(block).collect() }
    }

    fn block(&self, event: usize, bets: &[usize], worths: &[f64], cash_given_up: &[f64]) -> Block {
        let (whole, bends) = self.integral.bends(event);
        let of_log: Vec<_> = bends.iter().map(|bend| dot(bend, &whole)).collect();
        let of_kink = |(charge, worth): (&Charge, &f64)| charge.bend * worth;
        let of_kinks: Vec<_> = self.charges[event].iter().zip(worths).map(of_kink).collect();
        let margins_of =
            |bet: &usize| self.margins(event, *bet).iter().map(|margin| margin - cash_given_up[*bet]).collect();
        let margins: Vec<Vec<_>> = bets.iter().map(margins_of).collect();
        let nets: Vec<Vec<_>> = bets.iter().map(|bet| self.nets(event, *bet).collect()).collect();

        let mut block = Block { own: Vec::new(), rows: Vec::new() };
        for place in 0..bets.len() {
            let by_log = products(&margins[place], &of_log);
            let by_kinks = products(&nets[place], &of_kinks);
            let entry = |other: usize| dot(&by_log, &margins[other]) + dot(&by_kinks, &nets[other]);
            block.own.push((0..=place).map(entry).collect());
            let mut row = vec![0.0; whole.len()];
            for (margin, bend) in margins[place].iter().zip(&bends) {
                add_multiple(&mut row, *margin, bend);
            }
            block.rows.push(row);
        }
        block
    }

    /// What a unit more on a bet adds to its event's net gain, in each state.
    fn nets(&self, event: usize, bet: usize) -> impl Iterator<Item = f64> {
        let wins = move |charge: &Charge| self.book.events[event].wins(bet, charge.state);
        self.charges[event].iter().map(move |charge| f64::from(wins(charge)) * self.book.returns[bet] - 1.0)
    }

    /// What it adds to the payout.
    fn margins(&self, event: usize, bet: usize) -> Vec<f64> {
        self.nets(event, bet).zip(&self.charges[event]).map(|(net, charge)| 1.0 + net * (1.0 - charge.rate)).collect()
    }
}

fn products(one: &[f64], other: &[f64]) -> Vec<f64> {
    one.iter().zip(other).map(|(one, other)| one * other).collect()
}
