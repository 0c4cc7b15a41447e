//! Counting cards: the tags, the true count, and the counts at which a play changes.

pub(crate) mod generator;
pub(crate) mod index;
pub(crate) mod levels;
pub(crate) mod scale;
pub(crate) mod tags;
