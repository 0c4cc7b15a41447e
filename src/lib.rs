//! The mathematics of Edgewise, with no browser type in it. `docs/reference/library.md` is the guide.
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

pub mod handover;
pub mod job;
pub mod lessons;
pub mod subjects;

pub use edgewise_betting::{race, results, slip};
pub use edgewise_blackjack as blackjack;
pub use edgewise_core::contest::bands;
pub use edgewise_core::{Number, contest, export, link, plan, stats};
pub use edgewise_poker::{betting as poker, holdem, sizing, solver};
pub use edgewise_saving::{invest, savings};
pub use edgewise_sheet as sheet;

/// A hash of the sources. A page only talks to workers of its own build.
pub const BUILD_ID: &str = env!("EDGEWISE_BUILD_ID");

/// Runs the guide's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/reference/library.md")]
struct Guide;
