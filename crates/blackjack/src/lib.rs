//! Blackjack, solved exactly for any shoe. `docs/reference/blackjack.md` gives the rules and the method.
//!
//! Each up-card is solved apart. `hands` lists every hand that is not bust, once, as a multiset, and `dealer` every way
//! for the dealer to finish. `showdown` values standing in the shoe that each hand leaves, `solution` works back from
//! the fullest hands to the first two cards, and `split` adds the pairs. An infinite deck is simply a shoe that no card
//! ever leaves.
//!
//! With a peek, every value is carried as value × chance of no natural, and divided only when it is shown.

mod action;
mod analysis;
mod cards;
mod dealer;
mod export;
pub mod fields;
mod link;
pub mod practice;
mod rules;
mod shoe;
mod simulate;
mod strategy;
pub mod table;
pub mod verdict;

pub use action::Action;
pub use analysis::calculator::{HandReport, HandTask};
pub use analysis::insurance::Insurance;
pub use analysis::sweep::{Outcome, Removals, RuleChange, RuleChanges, Sweep, SweepReport, Thresholds, Variations};
pub use analysis::{Analysis, ColumnTask, Report};
pub use cards::{ByRank, CardList, Counts, Rank};
pub use dealer::Finals;
pub use dealer::simulation::{DealerChunk, DealerSimulation, SimulatedDealer, SimulatedFinals};
pub use dealer::tables::{DealerReport, DealerTask};
use edgewise_core::job::Handler;
pub use link::{Colouring, DealerRequest, DealerSettings, Request, Settings, Values};
pub use rules::builder::RulesBuilder;
pub use rules::problem::Problem;
pub use rules::{Decks, Doubling, Rules, Surrender};
pub use simulate::deck::Simulation;
pub use simulate::rounds::{RoundChunk, RoundSimulation, SimulatedRounds};
pub use strategy::grid::{Cell, Exception, Row};
pub use strategy::habits::{Habit, HabitCost, HabitReport, Habitual};

pub const TASKS: &[Handler] = &[
    Handler::of::<ColumnTask>(),
    Handler::of::<HandTask>(),
    Handler::of::<strategy::habits::HabitTask>(),
    Handler::of::<RoundChunk>(),
    Handler::of::<DealerTask>(),
    Handler::of::<DealerChunk>(),
];
