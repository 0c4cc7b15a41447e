//! An exchange's commission, which comes off the net gain of a whole market. A net loss pays none.

use rustc_hash::FxHashMap;

use super::{Habits, Placed};
use crate::results::read::Role;
use crate::results::read::rows::{BetRows, Entry};
use crate::results::read::vocabulary::word_in;

#[derive(Clone, Copy, Default)]
struct Market {
    net: f64,
    gains: f64,
    rate: f64,
}

/// The bets that won share the charge. With no column of markets, each bet is one.
pub fn charge_markets(source: &BetRows<'_, '_>, entries: &[Entry], habits: &Habits, bets: &mut [Placed]) {
    let rate_of = |placed: &Placed| {
        let entry = &entries[placed.index];
        habits.exchange + if habits.is_gross(entry) { entry.commission_rate } else { 0.0 }
    };
    if bets.iter().all(|placed| rate_of(placed) == 0.0) {
        return;
    }
    let places = places(source, bets);
    let mut markets = vec![Market::default(); bets.len()];
    for (placed, place) in bets.iter().zip(&places) {
        let market = &mut markets[*place];
        market.net += placed.bet.profit;
        market.gains += placed.bet.profit.max(0.0);
        market.rate = market.rate.max(rate_of(placed)).min(1.0);
    }
    for (placed, place) in bets.iter_mut().zip(places) {
        let Market { net, gains, rate } = markets[place];
        if placed.bet.profit > 0.0 && net > 0.0 {
            placed.bet.profit -= rate * net * (placed.bet.profit / gains);
        }
    }
}

/// For each bet, the place of the first bet in its market.
fn places(source: &BetRows<'_, '_>, bets: &[Placed]) -> Vec<usize> {
    let columns: Vec<_> = source.roles.columns(Role::Market).collect();
    let mut firsts = FxHashMap::default();
    let place = |(own, placed): (usize, &Placed)| {
        let name: Vec<_> = columns.iter().map(|column| word_in(source.rows[placed.index].cell(*column))).collect();
        if name.iter().all(|word| word.is_empty()) { own } else { *firsts.entry(name.join("\t")).or_insert(own) }
    };
    bets.iter().enumerate().map(place).collect()
}
