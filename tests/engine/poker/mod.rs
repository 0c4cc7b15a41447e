//! Poker.

mod holdem;
mod holdem_builder;
mod holdem_cards;
mod holdem_flop;
mod holdem_history;
mod holdem_later;
mod holdem_lessons;
mod holdem_review;
mod holdem_suits;
mod holdem_workers;
mod sizing;
mod solver;
mod solver_edits;
mod solver_lessons;
mod solver_play;
