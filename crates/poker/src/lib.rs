//! Poker, from model to game: [`sizing`] is closed form, [`solver`] solves a toy deck, and [`holdem`] real cards.

mod betting;
pub mod holdem;
pub mod sizing;
pub mod solver;
