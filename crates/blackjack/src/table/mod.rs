//! Blackjack at the table: real shoes dealt to a cut card, counted, and played with a bankroll. `docs/reference/table.md` gives
//! the rules.
//!
//! A [`Table`] and a [`Playbook`] make a [`Game`]. `seat` plays one round of it, which `long_run` tallies by count and
//! `visit` plays with money. `generator` finds the indices, and `prospects` values any ramp on a tally.

mod counting;
mod dealing;
pub mod examples;
mod export;
pub mod fields;
mod game;
mod link;
mod long_run;
mod lookups;
mod playbook;
mod prospects;
mod ramp;
mod seat;
mod visit;

pub use counting::generator::{AllEffects, Counted, Generated, Generator, Indices};
pub use counting::index::{HowMany, Index, Insuring, QUESTIONS, Question, When};
pub use counting::scale::follow_counts;
pub use counting::tags::{COUNTS, Tags};
use edgewise_core::contest::{ChunkTask, Staking, TimelineTask};
use edgewise_core::job::Handler;
pub(super) use export::indices_in;
pub use game::{FEWEST_BEHIND_THE_CUT, Game, MOST_IMBALANCE, Problem, Skills, Table};
pub use link::{Settings, Setup};
pub use long_run::{AtCount, LongRun, Run, Tally};
pub use playbook::{Play, Playbook};
pub use prospects::{Edge, Freedom, Prospects, best_ramp};
pub use ramp::{Ramp, Step};
pub use visit::{Betting, Ending, OneVisit, Trip, VisitPaths, VisitReport, Visits};

pub const fn tasks<S: Staking>() -> [Handler; 5] {
    [
        Handler::of::<counting::generator::EffectsTask>(),
        Handler::of::<long_run::RunChunk>(),
        Handler::of::<ChunkTask<Visits<S>>>(),
        Handler::of::<TimelineTask<Visits<S>>>(),
        Handler::of::<OneVisit<S>>(),
    ]
}
