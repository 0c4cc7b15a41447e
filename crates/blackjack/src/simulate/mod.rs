//! Rounds dealt from a shuffled shoe, as a check on the exact values and for what they cannot give.
//!
//! A panel tells its round card by card, `automaton` turns that into one look-up table, and `blocks` deals many shoes
//! through it at once.

mod agreement;
mod automaton;
mod blocks;
#[cfg(test)]
pub(crate) mod plain;
mod simulation;

pub use agreement::Agreement;
pub(crate) use automaton::{Automaton, CardByCard, Transition};
pub use simulation::Simulation;
