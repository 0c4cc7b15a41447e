//! What every race between strategies shares, whether of bets or of investments: its keys, the plan that tallies where
//! each strategy ends, the plan that follows them over time, and the task that shows one trial. A scenario supplies
//! the trials, as a [`Course`], a [`Contest`] and a [`Replay`].

pub mod bands;
mod duels;
mod effort;
mod export;
pub mod fields;
mod passes;
mod ranking;
mod sample;
mod shown;
mod staking;
mod standings;
mod timeline;
mod trial;

pub use bands::{BAND_SHARES, Bands, BandsReport, BandsTask, Course, Extent, Paths};
pub use effort::{TALLY_COST, trials_within};
pub use export::records;
pub use passes::checkpoints;
pub use ranking::{Lead, ROUNDING, Score};
pub use sample::{BLOCK, End, Errors, FALL_BINS, Landmarks, Sample, Summary};
pub use shown::{Currency, NoSuchTrial, RoundName, Scale, Shown, View};
pub use staking::{Bettor, Staking};
pub use standings::{ChunkTask, Contest, Counts, Played, Standings, Tallies, Tally};
pub use timeline::{Headcount, PLAYERS, Timeline, TimelineReport, TimelineTask, Track, Yardstick};
pub use trial::{Replay, TrialTask};
