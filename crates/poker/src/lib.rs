//! Poker, from model to game: [`sizing`] is closed form, [`solver`] solves a toy deck, and [`holdem`] real cards.
//!
//! None of the three uses another. All that they share is in [`betting`].

pub mod betting;
pub mod holdem;
pub mod sizing;
pub mod solver;
