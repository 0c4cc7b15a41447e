//! The keys of `#/dealer`, beside [those that the panels share](crate::fields).

/// The cards that the dealer holds, in the order in which they came.
pub const CARDS: &str = "cards";
/// The steps of the lessons that open this panel.
pub const LESSON_STEPS: &[&str] = &["dealer-busts", "dealer-totals"];

pub(super) const SECTIONS: &[&str] = &["player", "dealt", "thresholds", "simulation", "method"];
