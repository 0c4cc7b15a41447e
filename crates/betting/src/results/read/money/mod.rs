//! What each bet made. A profit in the file comes first, then returns, and last the result and the odds.

mod costs;
mod habits;
mod markets;
mod settle;

pub(super) use costs::bear_costs;
pub(super) use habits::Habits;
pub(super) use markets::charge_markets;
