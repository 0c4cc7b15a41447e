//! Blackjack, solved exactly for any shoe, and dealt for what no formula gives. `docs/reference/blackjack.md` has the
//! rules and the method.
//!
//! Start from [`Rules::builder`]. [`Analysis`] finds the game's value and its basic strategy, [`HandTask`] values each
//! play of one hand, and [`DealerTask`] tells how the dealer's hand ends. A [`Sweep`] solves variations of the game,
//! and a [`Simulation`] deals it.
//!
//! Each panel has a module, with its link, its keys and its verdicts: [`strategy`], [`table`], [`practice`] and
//! [`dealer`]. A counter starts from [`table::Setup::builder`].
//!
//! Unless it says otherwise, a value is the mean net win for each unit of the first bet, and an error is half of a 95%
//! interval.

mod action;
mod analysis;
mod cards;
pub mod dealer;
pub mod practice;
mod row;
mod rules;
mod settlement;
mod shoe;
mod simulate;
pub mod strategy;
pub mod table;

use edgewise_core::job::Handler;

pub use action::Action;
pub use analysis::calculator::{HandReport, HandTask};
pub use analysis::finals::Finals;
pub use analysis::grid::{Cell, Exception};
pub use analysis::insurance::Insurance;
pub use analysis::plan::Analysis;
pub use analysis::report::{GridEntry, Report};
pub use analysis::sweep::{Outcome, Sweep, SweepReport, Variations};
pub use cards::{ByRank, CardList, Rank};
pub use dealer::simulation::{DealerSimulation, SimulatedDealer, SimulatedFinals};
pub use dealer::tables::{DealerReport, DealerTask};
pub use dealer::thresholds::Thresholds;
pub use row::Row;
pub use rules::builder::RulesBuilder;
pub use rules::problem::Problem;
pub use rules::{Decks, Doubling, Rules, Surrender, fields};
pub use shoe::Counts;
pub use simulate::{Agreement, Simulation};
pub use strategy::habits::{Habit, HabitCost, HabitReport, Habitual};
pub use strategy::simulation::{RoundSimulation, SimulatedRounds};
pub use strategy::variations::{Removals, RuleChange, RuleChanges};

/// The tasks that a worker must answer for this crate, beside [`table::tasks`].
pub const TASKS: &[Handler] = &[
    Handler::of::<analysis::plan::ColumnTask>(),
    Handler::of::<HandTask>(),
    Handler::of::<strategy::habits::HabitTask>(),
    Handler::of::<strategy::simulation::RoundChunk>(),
    Handler::of::<DealerTask>(),
    Handler::of::<dealer::simulation::DealerChunk>(),
];
