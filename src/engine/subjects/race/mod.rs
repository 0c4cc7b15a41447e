//! The strategy race: several staking rules meet the same wins and losses. `docs/race.md` gives the rules.
//!
//! A [`Scenario`] is in money, as its link spells it. Everything below it counts whole chips. Each staking rule is
//! written once, in `rules`, and a round once, in `round`, over an arithmetic that is either one exact number or a SIMD
//! vector. `kernel` plays 32 trials side by side in the narrowest arithmetic that is still exact; `exact` and `ledger`
//! drive the same definitions one state at a time.

mod advice;
mod any_rule;
mod bet;
mod builder;
mod chips;
mod course;
mod dice;
mod exact;
pub mod examples;
mod export;
mod faces;
pub mod fields;
mod floors;
mod game;
mod kernel;
mod labouchere;
mod ladder;
mod ledger;
mod limits;
mod link;
mod loaded;
mod log;
mod martingale;
mod need;
mod numpy;
mod obstacle;
mod outcomes;
mod payouts;
mod poker;
mod rate;
mod reach;
mod report;
mod round;
mod rules;
mod scenario;
mod search;
mod staking;
mod standings;
mod strategy;
mod streaks;
mod trial;
mod true_mean;
mod verdict;

pub use advice::{Advice, Stake};
pub use bet::Bet;
pub use builder::ScenarioBuilder;
pub use exact::{EXACT_BUDGET, Exactness, Law, LawTask, Laws};
pub use floors::NEARLY_NOTHING;
pub use game::Endings;
pub use ledger::{Entry, LEDGER_PAGE, LedgerTask, Results, Unplayed};
pub use limits::{Breach, Limits, Over, Short};
pub use link::{Page, Request};
pub use log::Log;
pub use martingale::{AfterWin, Progression};
pub use need::{Answer, Downswings, Figure, ForEver, Need, NeedQuestion, Needs, RiskAt};
pub use obstacle::{Hindrance, Obstacle};
pub use outcomes::{Outcome, Outcomes, Record, counts_pushes};
pub use poker::{CashGame, Poker, Tournament};
pub use reach::Reach;
pub use report::{Report, Simulated, StrategyReport, is_off_the_scale};
pub use scenario::{Luck, Problem, Scenario};
pub use search::{MapRow, Search, SizeCurve, SizeMap, SizeResult, SizesTask};
pub use standings::{ChunkTask, Standings};
pub use strategy::{Strategy, System};
pub use streaks::{StreakTask, Streaks};
pub use trial::{Path, TrialReport, TrialTask};
pub use verdict::{Caution, Finding, Loss, Risk, Verdict};

use crate::contest::TimelineTask;
use crate::foundation::work::Handler;

pub(super) const TASKS: &[Handler] = &[
    Handler::of::<ChunkTask>(),
    Handler::of::<TimelineTask<Scenario>>(),
    Handler::of::<TrialTask>(),
    Handler::of::<LawTask>(),
    Handler::of::<LedgerTask>(),
    Handler::of::<SizesTask>(),
    Handler::of::<StreakTask>(),
    Handler::of::<need::NeedTask>(),
];
