//! The strategy race: several staking rules meet the same wins and losses. `docs/reference/race.md` gives the rules.
//!
//! Build a [`Scenario`], and run a plan on it. [`Standings`] simulates it, [`Laws`] finds each strategy's exact
//! distribution, and a [`Verdict`] says what their [`Report`] shows.
//!
//! A scenario is in money, as its link spells it. Everything below it counts whole chips. Each staking rule is written
//! once, in `staking`, and a round once, in `round`, over an arithmetic that is either one exact number or a SIMD
//! vector. `simulate` plays 32 trials side by side in the narrowest arithmetic that is still exact. `exact` and the
//! ledger drive the same definitions one state at a time. `search` looks for a bet size, and `need` for a bankroll.
//! `best` finds the best possible player.

mod best;
mod bet;
mod builder;
mod caution;
mod challenge;
mod chip_race;
mod chips;
mod coin;
mod endings;
mod exact;
pub mod examples;
mod export;
pub mod fields;
mod floors;
mod limits;
mod link;
mod need;
mod obstacle;
mod problem;
mod rate;
mod report;
mod round;
mod scenario;
mod search;
mod simulate;
mod sound;
mod staking;
mod true_mean;
mod verdict;

use edgewise_core::contest::{ChunkTask, TimelineTask};
use edgewise_core::job::Handler;

pub use self::best::Aim;
pub use self::best::play::{Best, BestPlay, BestTask, Position, StakeMap};
pub use self::best::rivals::Rivals;
pub use self::bet::Bet;
pub use self::bet::casino::{Casino, Spot, Wager};
pub use self::bet::log::Log;
pub use self::bet::outcomes::{Outcome, Outcomes, Record, counts_pushes};
pub use self::bet::poker::{CashGame, Poker, Tournament};
pub use self::builder::ScenarioBuilder;
pub use self::caution::Caution;
pub use self::challenge::Challenge;
pub use self::coin::CoinGame;
pub use self::endings::Endings;
use self::exact::DistributionTask;
pub use self::exact::{EXACT_BUDGET, ExactDistribution, Exactness, Laws};
pub use self::floors::NEARLY_NOTHING;
pub use self::limits::{Breach, Limits, Over, Short};
pub use self::link::{Request, Settings};
use self::need::NeedTask;
pub use self::need::{Answer, Downswings, Figure, ForEver, Need, NeedQuestion, Needs, RiskAt};
pub use self::obstacle::{Hindrance, Obstacle};
pub use self::problem::Problem;
pub use self::report::{Report, Simulated, StrategyReport, is_off_the_scale};
pub use self::scenario::{Luck, Scenario};
use self::search::SizesTask;
pub use self::search::advice::{Advice, Stake};
pub use self::search::reach::Reach;
pub use self::search::{MapRow, Search, SizeCurve, SizeMap, SizeResult};
pub use self::simulate::ledger::{Entry, LEDGER_PAGE, LedgerTask, TypedResults, Unplayed};
pub use self::simulate::standings::Standings;
pub use self::simulate::streaks::{StreakTask, Streaks};
pub use self::simulate::trial::{BankrollPath, TrialReport, TrialTask};
pub use self::sound::MostToBet;
pub use self::staking::martingale::{AfterWin, Progression};
pub use self::staking::pattern::StepRow;
pub use self::staking::strategy::{Strategy, System};
pub use self::verdict::{Catch, Finding, Loss, Risk, Verdict, Warning};

/// Every task that a worker must answer for the race.
pub const TASKS: &[Handler] = &[
    Handler::of::<ChunkTask<Scenario>>(),
    Handler::of::<TimelineTask<Scenario>>(),
    Handler::of::<TrialTask>(),
    Handler::of::<DistributionTask>(),
    Handler::of::<LedgerTask>(),
    Handler::of::<SizesTask>(),
    Handler::of::<StreakTask>(),
    Handler::of::<NeedTask>(),
    Handler::of::<BestTask>(),
];
