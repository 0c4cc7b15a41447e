//! The poker panels, and what the toy solver and hold'em share: the betting's controls, the walk, locks, play,
//! the pin, and the words for advice and for an error.

pub mod accuracy;
pub mod advice;
pub mod betting;
pub mod holdem;
pub mod lock;
pub mod pin;
pub mod sizing;
pub mod solver;
pub mod sparring;
pub mod spoken;
pub mod strip;
pub mod text;
