//! The blackjack panels, and the rules and texts that they share.

pub mod dealer;
pub mod practice;
pub mod rules;
pub mod strategy;
pub mod table;
pub mod text;
