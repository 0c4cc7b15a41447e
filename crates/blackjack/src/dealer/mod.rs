//! The dealer's panel, `#/dealer`: how the dealer's hand ends, and what the rule for standing is worth to the house.
//!
//! Its plans are [`DealerTask`](crate::DealerTask), a [`Sweep`](crate::Sweep) of [`Thresholds`](crate::Thresholds), and
//! [`DealerSimulation`](crate::DealerSimulation).

mod export;
pub mod fields;
mod link;
pub(crate) mod simulation;
pub(crate) mod tables;
pub(crate) mod thresholds;
mod verdict;

pub use link::{Request, Settings};
pub use verdict::{BestThreshold, Busts, Extreme};
