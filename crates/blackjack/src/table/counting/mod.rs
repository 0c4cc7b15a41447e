//! Counting cards: the tags, what a count means in each system, and the counts at which a play changes.

pub(super) mod index;
pub(super) mod scale;
pub(super) mod tags;
