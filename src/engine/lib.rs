//! The mathematics of Edgewise, with no browser type in it. `docs/library.md` is the guide.
//!
//! Everything takes one road:
//!
//! ```text
//! link  <->  scenario  ->  tasks  ->  parts  ->  report
//! ```
//!
//! A scenario is a validated value, built in code or read from a [`link::Link`]. A [`plan::Plan`] cuts it into numbered
//! tasks, which may run anywhere and in any order, and absorbs their parts in order, so the number of workers cannot
//! change a digit.
//!
//! ```
//! use edgewise::race::{Bet, Scenario, Standings, Strategy, System};
//! use edgewise::{Number, plan};
//!
//! let scenario = Scenario::builder()
//!     .bet(Bet::win_or_lose(Number::ONE, Number::ONE)?)
//!     .bankroll(Number::whole(100))
//!     .rounds(3)
//!     .strategies(vec![Strategy::new(System::Fraction, Number::ONE)?])
//!     .build()?;
//! let report = plan::complete::<Standings>(scenario).ok_or("no report")?;
//! assert_eq!(report.strategies[0].simulated.summary.median, 800.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`subjects::export`] goes the whole way at once, from any link to all that its page would download.

// Each layer uses only those above it here. The hidden ones serve the page and its workers, and promise nothing.
#[doc(hidden)]
pub mod foundation;

#[doc(hidden)]
pub mod contest;

#[doc(hidden)]
pub mod sheet;

pub mod subjects;

mod released;

pub use released::{Number, bands, blackjack, export, invest, job, link, plan, race, sizing, solver, stats};

/// A hash of the sources. A page only talks to workers of its own build.
pub const BUILD_ID: &str = env!("EDGEWISE_BUILD_ID");

/// Runs the guide's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/library.md")]
struct Guide;

/// Seeded and quick, so that a property test fails every time or never.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
