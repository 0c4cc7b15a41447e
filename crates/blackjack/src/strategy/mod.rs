//! Basic strategy as a grid, and what it costs to stray from it.

pub(crate) mod grid;
pub(crate) mod habits;
