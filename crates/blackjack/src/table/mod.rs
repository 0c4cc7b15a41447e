//! Blackjack at the table, `#/table`: real shoes dealt to a cut card, counted, and played with a bankroll.
//! `docs/reference/table.md` gives the rules.
//!
//! Start from [`Setup::builder`]. [`Analysis`](crate::Analysis) finds the grid, and [`IndexGenerator`] the effects from
//! which [`Indices`] come. With those, [`Setup::game`] gives a [`Game`]: a [`Table`] and a [`Playbook`]. [`LongRun`]
//! tallies its rounds by count, and [`Prospects`] values any [`Ramp`] on that tally. [`Visits`] plays it with money.
//! [`BestRamp`] finds the bets that win most at a table, and [`Penetrations`] moves the cut card.

mod best;
mod blocks;
mod builder;
mod chips;
mod conditions;
mod counting;
mod dealing;
pub mod examples;
mod export;
pub mod fields;
mod follow;
mod game;
mod generator;
mod link;
mod long_run;
mod lookups;
mod penetration;
mod playbook;
mod problem;
mod prospects;
mod ramp;
mod round;
mod seat;
mod setup;
mod shortcut;
mod stream;
mod tally;
mod verdict;
mod visit;

use edgewise_core::contest::{ChunkTask, Staking, TimelineTask};
use edgewise_core::job::Handler;

pub use best::{BestRamp, Bets, RampLimits, best_ramp};
pub use builder::SetupBuilder;
pub use chips::{Chips, assume_chips};
pub use conditions::Table;
pub use counting::index::{HowMany, Index, Insuring, QUESTIONS, Question, When};
pub use counting::tags::{COUNTS, Counted, Tags};
pub(crate) use export::indices_in;
pub use follow::follow_counts;
pub use game::{Game, Seating, Skills};
pub use generator::effects::{AllEffects, IndexGenerator};
pub use generator::indices::{Generated, Indices};
pub use link::Settings;
pub use long_run::{LongRun, LongRunInput};
pub use penetration::{AtPenetration, Penetrations, ToTheCut};
pub use playbook::{Play, Playbook};
pub use problem::{FEWEST_BEHIND_THE_CUT, MOST_CHIPS, MOST_IMBALANCE, Problem};
pub use prospects::{Favoured, Prospects};
pub use ramp::{Ramp, RampStep};
pub use setup::Setup;
pub use tally::{AtCount, Tally};
pub use verdict::Outlook;
pub use visit::{Betting, Ending, OneVisit, Trip, VisitPaths, VisitReport, Visits};

/// The tasks that a worker must answer for the table, with `S` as its progressions.
pub const fn tasks<S: Staking>() -> [Handler; 5] {
    [
        Handler::of::<generator::effects::EffectsTask>(),
        Handler::of::<blocks::LongRunChunk>(),
        Handler::of::<ChunkTask<Visits<S>>>(),
        Handler::of::<TimelineTask<Visits<S>>>(),
        Handler::of::<OneVisit<S>>(),
    ]
}
