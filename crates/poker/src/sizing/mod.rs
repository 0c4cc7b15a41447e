//! Bet sizing in the AKQ game, all in closed form. `docs/reference/sizing.md` gives the game and the formulas.
//!
//! One player holds K. The other is polar: A with some chance, and Q otherwise. Sizes are fractions of the pot at the
//! time, and values are shares of the starting pot.

mod akq;
mod curves;
mod defenders;
mod drill;
mod export;
pub mod fields;
mod leak;
mod link;
mod report;
mod scenario;
mod verdict;

pub use curves::Curves;
pub use defenders::Defenders;
pub use drill::{Drill, Marking};
pub use leak::{Leak, Leaks};
pub use link::{Bets, Settings};
pub use report::{Report, Shortcut, Street};
pub use scenario::{Problem, Scenario, ScenarioBuilder};
pub use verdict::{Advice, Arrival, Verdict, all_in_size, shortcut_past_the_stack};
