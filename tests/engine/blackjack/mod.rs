//! Blackjack.

mod analysis;
mod brute_force;
mod builder;
mod conditions;
mod dealer;
mod habits;
mod plain_table;
mod practice;
mod table;
mod verdicts;
