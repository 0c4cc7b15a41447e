//! The panels for bettors.

pub mod race;
pub mod results;
pub mod slip;
