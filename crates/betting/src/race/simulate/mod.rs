//! The race played out: its dice, its trials, and the kernel that plays many at once.

pub(crate) mod course;
pub(crate) mod dice;
pub(crate) mod faces;
pub(crate) mod kernel;
pub(crate) mod ledger;
pub(crate) mod loaded;
pub(crate) mod numpy;
pub(crate) mod standings;
pub(crate) mod streaks;
pub(crate) mod trial;
