//! Staking strategies: how each chooses its next stake.

pub(crate) mod any_rule;
pub(crate) mod bettor;
pub(crate) mod labouchere;
pub(crate) mod martingale;
pub(crate) mod rules;
pub(crate) mod strategy;
