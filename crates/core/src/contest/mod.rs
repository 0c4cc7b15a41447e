//! What every race between strategies shares, whether of bets or of investments: its keys, the plan that tallies where
//! each strategy ends, and the plan that follows them over time. A subject supplies the trials, as a [`Course`] and a
//! [`Contest`].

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

pub use bands::{BAND_SHARES, Bands, BandsReport, BandsTask, Course, Extent, Paths};
pub use effort::{TALLY_COST, trials_within};
pub use export::records;
pub use passes::checkpoints;
pub use ranking::ROUNDING;
pub use ranking::{Lead, Score};
pub use sample::{BLOCK, End};
pub use sample::{Errors, FALL_BINS, Landmarks, Summary};
pub use shown::Shown;
pub use shown::{Currency, NoSuchTrial, RoundName, Scale, View};
pub use staking::{Bettor, Staking};
pub use standings::{ChunkTask, Contest, Standings};
pub use standings::{Counts, Played, Tallies, Tally};
pub use timeline::{Headcount, PLAYERS, Timeline, TimelineReport, TimelineTask, Track, Yardstick};
