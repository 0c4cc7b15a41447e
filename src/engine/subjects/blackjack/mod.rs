//! Blackjack, solved exactly for any shoe. `docs/blackjack.md` gives the rules and the method.
//!
//! Each up-card is solved apart. `hands` lists every hand that is not bust, once, as a multiset, and `dealer` every way
//! for the dealer to finish. `showdown` values standing in the shoe that each hand leaves, `solution` works back from
//! the fullest hands to the first two cards, and `split` adds the pairs. An infinite deck is simply a shoe that no card
//! ever leaves.
//!
//! With a peek, every value is carried as value × chance of no natural, and divided only when it is shown.

mod action;
mod analysis;
mod automaton;
mod blocks;
mod builder;
mod calculator;
mod cards;
mod dealer;
mod dealer_simulation;
mod dealer_tables;
mod deck;
mod export;
pub mod fields;
mod grid;
mod habits;
mod hands;
mod insurance;
mod link;
pub mod practice;
mod problem;
mod round;
mod round_simulation;
mod rules;
mod shoe;
mod showdown;
mod solution;
mod split;
mod staged_sum;
mod sweep;
pub mod table;
pub mod verdict;

pub use action::Action;
pub use analysis::{Analysis, ColumnTask, Report};
pub use builder::RulesBuilder;
pub use calculator::{HandReport, HandTask};
pub use cards::{ByRank, CardList, Counts, Rank};
pub use dealer::Finals;
pub use dealer_simulation::{DealerChunk, DealerSimulation, SimulatedDealer, SimulatedFinals};
pub use dealer_tables::{DealerReport, DealerTask};
pub use deck::Simulation;
pub use grid::{Cell, Exception, Row};
pub use habits::{Habit, HabitCost, HabitReport, Habitual};
pub use insurance::Insurance;
pub use link::{Colouring, DealerPage, DealerRequest, Page, Request, Values};
pub use problem::{DealerProblem, Problem};
pub use round_simulation::{RoundChunk, RoundSimulation, SimulatedRounds};
pub use rules::{Decks, Doubling, Rules, Surrender};
pub use sweep::{Outcome, Removals, RuleChange, RuleChanges, Sweep, SweepReport, Thresholds, Variations};

use crate::foundation::work::Handler;

pub(super) const TASKS: &[Handler] = &[
    Handler::of::<ColumnTask>(),
    Handler::of::<HandTask>(),
    Handler::of::<habits::HabitTask>(),
    Handler::of::<RoundChunk>(),
    Handler::of::<DealerTask>(),
    Handler::of::<DealerChunk>(),
];
