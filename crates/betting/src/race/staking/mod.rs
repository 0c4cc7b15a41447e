//! Staking strategies: how each chooses its next stake.
//!
//! A system is named and spelled in `strategy`, defined in `rules`, and listed in `any_rule`. The kernel, the exact
//! engine, the ledger and the blackjack table all drive that one definition.

pub(super) mod any_rule;
mod bettor;
pub(super) mod labouchere;
pub(super) mod machine;
pub(super) mod martingale;
pub(super) mod pattern;
pub(super) mod rules;
pub(super) mod strategy;
