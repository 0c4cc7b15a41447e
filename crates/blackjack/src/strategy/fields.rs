//! The keys of `#/blackjack`, beside [those that the panels share](crate::fields).

use edgewise_core::link::Choice;

use super::{Colouring, Values};

/// The cards of the one hand that is valued: `10,6`.
pub const HAND: &str = "hand";
/// The up-card that it faces.
pub const UP: &str = "up";
/// What the grid's colours show.
pub const COLOUR: Choice<Colouring> = Choice {
    key: "colour",
    options: &[("play", Colouring::Play), ("value", Colouring::Value), ("cost", Colouring::Cost)],
};
/// Whether values are shown net, or with the bet included.
pub const VALUES: Choice<Values> =
    Choice { key: "values", options: &[("net", Values::Net), ("return", Values::Return)] };
/// The steps of the lessons that open this panel.
pub const LESSON_STEPS: &[&str] = &["dealer-sooner", "dealer-social"];

pub(super) const MOST_HABITS: usize = 400;
pub(super) const SECTIONS: &[&str] = &["unusual", "dealt", "habits", "changes", "removal", "simulation", "method"];
