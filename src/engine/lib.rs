//! The mathematics of Edgewise, with no browser type in it.
//!
//! Everything takes one road:
//!
//! ```text
//! link  <->  scenario  ->  tasks  ->  parts  ->  report
//! ```
//!
//! A [`link::Link`] is read into a validated scenario. A [`plan::Plan`] cuts the scenario into numbered tasks, which
//! may run anywhere and in any order, and absorbs their parts in order, so the number of workers cannot change a digit.
//!
//! ```
//! use edgewise::link::{Link, Subject};
//! use edgewise::{plan, race};
//!
//! let link = Link::parse("#/race?v=1&win=1&bankroll=100&rounds=3&trials=10&s=fraction:1");
//! let page = race::Page::from_link(&link).subject?;
//! let report = plan::complete::<race::Standings>(page.scenario).ok_or("no report")?;
//! assert_eq!(report.strategies[0].simulated.summary.median, 800.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod bands;
pub mod blackjack;
pub mod export;
pub mod invest;
pub mod job;
pub mod link;
mod number;
mod packed;
pub mod plan;
pub mod race;
pub mod sizing;
pub mod solver;
pub mod stats;

pub use number::Number;

/// A hash of the sources. A page only talks to workers of its own build.
pub const BUILD_ID: &str = env!("EDGEWISE_BUILD_ID");

/// Seeded and quick, so that a property test fails every time or never.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
