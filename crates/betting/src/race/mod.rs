//! The strategy race: several staking rules meet the same wins and losses. `docs/reference/race.md` gives the rules.
//!
//! A [`Scenario`] is in money, as its link spells it. Everything below it counts whole chips. Each staking rule is
//! written once, in `rules`, and a round once, in `round`, over an arithmetic that is either one exact number or a SIMD
//! vector. `kernel` plays 32 trials side by side in the narrowest arithmetic that is still exact; `exact` and `ledger`
//! drive the same definitions one state at a time.

mod bet;
mod builder;
mod chips;
mod exact;
pub mod examples;
mod export;
pub mod fields;
mod floors;
mod game;
mod limits;
mod link;
mod need;
mod obstacle;
mod rate;
mod report;
mod round;
mod scenario;
mod search;
mod simulate;
mod staking;
mod true_mean;
mod verdict;

pub use bet::Bet;
pub use bet::log::Log;
pub use bet::outcomes::{Outcome, Outcomes, Record, counts_pushes};
pub use bet::poker::{CashGame, Poker, Tournament};
pub use builder::ScenarioBuilder;
use edgewise_core::contest::TimelineTask;
use edgewise_core::job::Handler;
pub use exact::{EXACT_BUDGET, Exactness, Law, LawTask, Laws};
pub use floors::NEARLY_NOTHING;
pub use game::Endings;
pub use limits::{Breach, Limits, Over, Short};
pub use link::{Request, Settings};
pub use need::{Answer, Downswings, Figure, ForEver, Need, NeedQuestion, Needs, RiskAt};
pub use obstacle::{Hindrance, Obstacle};
pub use report::{Report, Simulated, StrategyReport, is_off_the_scale};
pub use scenario::{Luck, Problem, Scenario};
pub use search::advice::{Advice, Stake};
pub use search::reach::Reach;
pub use search::{MapRow, Search, SizeCurve, SizeMap, SizeResult, SizesTask};
pub use simulate::ledger::{Entry, LEDGER_PAGE, LedgerTask, Results, Unplayed};
pub use simulate::standings::{ChunkTask, Standings};
pub use simulate::streaks::{StreakTask, Streaks};
pub use simulate::trial::{Path, TrialReport, TrialTask};
pub use staking::martingale::{AfterWin, Progression};
pub use staking::strategy::{Strategy, System};
pub use verdict::{Caution, Finding, Loss, Risk, Verdict};

pub const TASKS: &[Handler] = &[
    Handler::of::<ChunkTask>(),
    Handler::of::<TimelineTask<Scenario>>(),
    Handler::of::<TrialTask>(),
    Handler::of::<LawTask>(),
    Handler::of::<LedgerTask>(),
    Handler::of::<SizesTask>(),
    Handler::of::<StreakTask>(),
    Handler::of::<need::NeedTask>(),
];
