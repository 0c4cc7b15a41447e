//! Indices from the analyzer, for these very rules and tags.
//!
//! `effects` makes each action's value a straight line in the count, `levels` tells how often each count comes, and
//! `indices` finds where the lines cross.

pub(super) mod effects;
pub(super) mod indices;
mod levels;
