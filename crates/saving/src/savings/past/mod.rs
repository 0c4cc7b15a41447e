//! The history that a plan is tried on.

mod history;
mod market;
mod month;
mod prices;

pub(super) use history::{History, Starts};
pub use market::Overflow;
pub(super) use market::{Change, Market};
pub(super) use month::A_YEAR;
pub use month::Month;
pub(super) use prices::LEVELS;
pub use prices::Prices;
