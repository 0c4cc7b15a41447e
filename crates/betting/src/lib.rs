//! Bets with known or measured odds: [`race`] compares staking strategies, [`results`] judges a bet log, and [`slip`]
//! sizes several bets at once.

pub mod race;
pub mod results;
pub mod slip;
