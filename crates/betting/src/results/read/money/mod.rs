//! What each bet made. A profit in the file comes first, then returns, and last the result and the odds.

mod book;
mod costs;
mod habits;
mod markets;
mod settle;
mod trades;

use crate::results::Settled;

pub(super) use book::Fill;
pub(super) use costs::bear_costs;
pub(super) use habits::Habits;
pub(super) use markets::charge_markets;
pub(super) use trades::{close_trades, mark_openings};

/// A bet, with the index of its row and its entry.
pub(super) struct Placed {
    pub index: usize,
    pub bet: Settled,
}
