//! Blackjack.

mod analysis;
mod brute_force;
mod builder;
mod dealer;
mod habits;
mod practice;
mod table;
mod verdicts;
