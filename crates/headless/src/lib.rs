//! What the page needs that has no browser in it, so that it can be tested natively.

pub mod backup;
pub mod density;
pub mod figure;
pub mod first_format;
pub mod format;
pub mod language;
pub mod markup;
pub mod schedule;
pub mod slider;
pub mod undo;
pub mod wrapping;

mod digits;
