//! The strategy race: several staking rules meet the same wins and losses. `docs/race.md` gives the rules.
//!
//! A [`Scenario`] is in money, as its link spells it. Everything below it counts whole chips. Each staking rule is
//! written once, in `rules`, over an arithmetic that is either one exact number or a SIMD vector. `kernel` plays 32
//! trials side by side in the narrowest arithmetic that is still exact. Three plans drive it: [`Standings`] for the
//! final results, [`Bands`] for the spread over time, and [`TrialTask`] for one trial.

mod bands;
mod bet;
mod chips;
mod dice;
pub mod fields;
mod game;
mod kernel;
mod numpy;
mod rate;
mod report;
mod rules;
mod scenario;
mod standings;
mod strategy;
mod trial;

pub use bands::{BAND_SHARES, Bands, BandsReport, BandsTask};
pub use bet::Bet;
pub(crate) use numpy::NumpyStream;
pub use report::{Report, Simulated, StrategyReport};
pub use scenario::{Luck, Page, Problem, Scale, Scenario};
pub use standings::{ChunkTask, Standings};
pub use strategy::{Strategy, System};
pub use trial::{Path, TrialReport, TrialTask};
