//! The poker panels, and what the toy solver and hold'em share: the betting's controls, the walk, locks, play,
//! and the words for an error.

pub mod accuracy;
pub mod betting;
pub mod holdem;
pub mod lock;
pub mod sizing;
pub mod solver;
pub mod sparring;
pub mod strip;
pub mod text;
