//! Purchases and sales, paired first in, first out. The closing fills with no opening one between them are one trade.

use std::collections::VecDeque;

use edgewise_sheet::Date;

use crate::results::read::Reason;
use crate::results::read::dealing::Deal;

/// Less than this share of a quantity is left only by rounding.
const DUST: f64 = 1e-9;
/// A sale of more than is held, for less than this share of what a unit cost, is taken to follow a split.
const SPLIT_PRICE: f64 = 0.7;

#[derive(Clone, Copy)]
pub struct Fill {
    /// That of its row.
    pub index: usize,
    /// A number for what was traded.
    pub symbol: usize,
    pub deal: Deal,
    /// Above 0, but for the shares that a reverse split takes away.
    pub quantity: f64,
    /// What it brought in, after its fees. A purchase's is negative.
    pub cash: f64,
    pub fees: f64,
    /// Whether it may open a position, if the file says.
    pub opens: Option<bool>,
    pub date: Option<Date>,
}

#[derive(Clone, Copy, Default)]
pub struct Trade {
    /// That of the row that closed it.
    pub index: usize,
    /// What the opening fills cost, or sold for.
    pub stake: f64,
    pub profit: f64,
    /// Of both ends. They are in the profit.
    pub fees: f64,
}

/// All or part of a row that no other closes.
pub struct Leftover {
    pub index: usize,
    pub reason: Reason,
    pub cash: f64,
}

#[derive(Default)]
struct Position {
    /// What is left of the opening fills, oldest first. All are on one side.
    lots: VecDeque<Fill>,
    quantity: f64,
    /// The place of the trade that the last fill added to, if that was a closing one.
    closing: Option<usize>,
}

#[derive(Default)]
pub struct Book {
    pub trades: Vec<Trade>,
    pub leftovers: Vec<Leftover>,
    /// The first row that sold more than was held, and does not say whether it went short.
    pub first_oversold: Option<usize>,
    /// Whether any such sale was not bought back on the same day.
    pub is_oversold_overnight: bool,
    rules: Rules,
}

#[derive(Clone, Copy, Default)]
pub struct Rules {
    /// Whether a sale of more than is held goes short, or is of shares from before the file began.
    pub sells_short: bool,
    pub joins_closings: bool,
}

impl Fill {
    /// Takes so many units out of it, with their share of its money.
    fn take(&mut self, quantity: f64) -> Self {
        let share = quantity / self.quantity;
        let part = Self { quantity, cash: share * self.cash, fees: share * self.fees, ..*self };
        let rest = if share > 1.0 - DUST { 0.0 } else { self.quantity - quantity };
        *self = Self { quantity: rest, cash: self.cash - part.cash, fees: self.fees - part.fees, ..*self };
        part
    }

    fn price(&self) -> f64 {
        self.cash.abs() / self.quantity
    }

    fn may_be_of_older_shares(&self) -> bool {
        self.deal == Deal::Sale && self.opens.is_none()
    }
}

impl Book {
    /// The fills are oldest first.
    pub fn of(fills: &[Fill], rules: Rules) -> Self {
        let mut book = Self { rules, ..Self::default() };
        let symbols = fills.iter().map(|fill| fill.symbol + 1).max().unwrap_or_default();
        let mut positions: Vec<_> = (0..symbols).map(|_| Position::default()).collect();
        for &fill in fills {
            let position = &mut positions[fill.symbol];
            match fill.deal {
                Deal::Purchase | Deal::Sale => book.trade(position, fill),
                Deal::Expiry => _ = book.close(position, fill),
                Deal::Split => book.split(position, fill.quantity),
                Deal::Redemption => {}
            }
        }
        for position in &mut positions {
            book.is_oversold_overnight |= position.lots.iter().any(Fill::may_be_of_older_shares);
            book.clear(position, Reason::Held);
        }
        book
    }

    fn trade(&mut self, position: &mut Position, mut fill: Fill) {
        let may_open = fill.opens.unwrap_or(fill.deal == Deal::Purchase || self.rules.sells_short);
        match position.lots.front().filter(|lot| lot.deal != fill.deal) {
            Some(lot) if !may_open && is_after_split(position.quantity, lot, &fill) => {
                self.clear(position, Reason::Unpaired);
            }
            Some(_) => fill = self.close(position, fill),
            None => {}
        }
        if fill.quantity == 0.0 {
            return;
        }
        if fill.may_be_of_older_shares() {
            self.first_oversold.get_or_insert(fill.index);
        }
        if may_open {
            position.quantity += fill.quantity;
            position.lots.push_back(fill);
            position.closing = None;
        } else {
            self.leftovers.push(Leftover { index: fill.index, reason: Reason::Unpaired, cash: fill.cash });
        }
    }

    /// This gives what is left of the fill.
    fn close(&mut self, position: &mut Position, mut fill: Fill) -> Fill {
        while let Some(lot) = position.lots.front_mut().filter(|_| fill.quantity > 0.0) {
            let quantity = lot.quantity.min(fill.quantity);
            let opening = lot.take(quantity);
            let closing = fill.take(quantity);
            if lot.quantity == 0.0 {
                position.lots.pop_front();
            }
            position.quantity -= quantity;
            self.is_oversold_overnight |=
                opening.may_be_of_older_shares() && (opening.date.is_none() || opening.date != closing.date);
            let place = *position.closing.get_or_insert(self.trades.len());
            if place == self.trades.len() {
                self.trades.push(Trade::default());
            }
            let trade = &mut self.trades[place];
            trade.index = fill.index;
            trade.stake += opening.cash.abs();
            trade.profit += opening.cash + closing.cash;
            trade.fees += opening.fees + closing.fees;
        }
        position.closing = position.closing.filter(|_| self.rules.joins_closings);
        fill
    }

    /// Brokers list the shares that a split adds. If those give no round ratio, the position cannot be followed.
    fn split(&mut self, position: &mut Position, added: f64) {
        let ratio = 1.0 + added / position.quantity;
        let halves = 2.0 * ratio.max(1.0 / ratio);
        if ratio > 0.0 && halves > 2.5 && (halves - halves.round()).abs() < 0.01 {
            position.quantity *= ratio;
            position.lots.iter_mut().for_each(|lot| lot.quantity *= ratio);
        } else {
            self.clear(position, Reason::Unpaired);
        }
    }

    fn clear(&mut self, position: &mut Position, reason: Reason) {
        let lots = std::mem::take(position).lots.into_iter();
        self.leftovers.extend(lots.map(|lot| Leftover { index: lot.index, reason, cash: lot.cash }));
    }
}

fn is_after_split(held: f64, oldest: &Fill, sale: &Fill) -> bool {
    SPLIT_PRICE * sale.quantity > held && sale.price() < SPLIT_PRICE * oldest.price()
}
