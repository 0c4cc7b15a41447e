//! What the toy solver and hold'em share: two players, their bets and raises, and all that needs no cards.
//!
//! A [`Path`] of [`Act`]s names a point of the betting tree, and a [`Choice`] is an action with its amount. The tree is
//! never stored here: `rules` has the settings, and a `spot` works out its own moves from them. Inside the tree amounts
//! are starting pots, and every public amount is chips.

mod action;
mod advice;
pub(crate) mod carry;
pub(crate) mod comparisons;
pub(crate) mod export;
pub mod fields;
pub(crate) mod formulas;
pub(crate) mod mix;
mod player;
mod rules;
pub(crate) mod scalar;
pub(crate) mod setters;
pub(crate) mod sizes;
pub mod sparring;
mod spot;
pub(crate) mod typed;
mod valuation;
mod walk;

pub use action::{Act, Choice, Path};
pub use advice::{Advice, Rest};
pub use comparisons::{Compared, Comparing, Omission};
pub use mix::{mix_of, mix_with};
pub use player::Player;
pub(crate) use rules::Betting;
pub use sizes::Size;
pub(crate) use sizes::{BetSize, ByStreet, Sizes};
pub(crate) use spot::{Spot, Stage};
pub use valuation::{Certainty, NEGLIGIBLE, Shift, Valuation, WIDEST_ERROR};
