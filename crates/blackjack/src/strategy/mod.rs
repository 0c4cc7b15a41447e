//! The strategy panel, `#/blackjack`: the best play for each hand, and what a habit, a rule or a card is worth.
//!
//! Its plans are [`Analysis`](crate::Analysis), [`HandTask`](crate::HandTask), [`HabitCost`](crate::HabitCost), a
//! [`Sweep`](crate::Sweep) of [`RuleChanges`](crate::RuleChanges) or [`Removals`](crate::Removals), and
//! [`RoundSimulation`](crate::RoundSimulation).

mod best_play;
mod export;
pub mod fields;
pub(crate) mod habits;
mod link;
pub(crate) mod simulation;
pub(crate) mod variations;
mod verdict;

pub use link::{Colouring, Request, Settings, Values};
pub use verdict::{Advice, Edge, Scope, Verdict};
