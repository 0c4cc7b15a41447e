//! The race played out: its rolls, its trials, and the kernel that plays many at once.

mod course;
mod faces;
pub(super) mod kernel;
pub(super) mod ledger;
mod loaded;
mod numpy;
pub(super) mod roller;
pub(super) mod standings;
pub(super) mod streaks;
pub(super) mod trial;
