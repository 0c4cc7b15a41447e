//! The messages between the page and a worker.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{bands, blackjack, invest, race, solver};

/// A piece of work that one worker does in one go.
pub trait Work: Into<Task> {
    type Part: Serialize + DeserializeOwned;

    fn run(self, cache: &mut Cache) -> Self::Part;
}

/// What a worker keeps between tasks. It saves time, and never changes a result.
#[derive(Default)]
pub struct Cache {
    pub(crate) numpy: Option<race::NumpyStream>,
    pub(crate) playbook: Option<blackjack::Playbook>,
}

/// A message that does not decode, which means that the page and the worker come from different builds.
#[derive(Debug, thiserror::Error)]
#[error("garbled message between page and worker")]
pub struct Garbled;

macro_rules! tasks {
    ($($name:ident($work:ty),)*) => {
        /// Every kind of work.
        #[derive(Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Task {
            $($name($work),)*
        }

        $(impl From<$work> for Task {
            fn from(work: $work) -> Self {
                Self::$name(work)
            }
        })*

        /// All that a worker does: decode a task, run it, and encode its part.
        pub fn answer(request: Vec<u8>, cache: &mut Cache) -> Result<Vec<u8>, Garbled> {
            let task = decode(&request)?;
            // A large game's request is tens of megabytes.
            drop(request);
            match task {
                $(Task::$name(work) => encode(&work.run(cache)),)*
            }
        }
    };
}

tasks! {
    RaceChunk(race::ChunkTask),
    RaceBands(bands::BandsTask<race::Scenario>),
    RaceTrial(race::TrialTask),
    RaceLaw(race::LawTask),
    RaceLedger(race::LedgerTask),
    RaceSizes(race::SizesTask),
    RaceStreaks(race::StreakTask),
    BlackjackColumn(blackjack::ColumnTask),
    BlackjackHand(blackjack::HandTask),
    BlackjackRounds(blackjack::RoundChunk),
    DealerTables(blackjack::DealerTask),
    DealerHands(blackjack::DealerChunk),
    InvestBands(bands::BandsTask<invest::Scenario>),
    InvestChunk(invest::ChunkTask),
    InvestTrial(invest::TrialTask),
    Solve(solver::SolveTask),
    SolverFreedom(solver::FreedomTask),
    SolverValue(solver::ValueTask),
}

pub(crate) fn encode(message: &impl Serialize) -> Result<Vec<u8>, Garbled> {
    // Sizing it first saves a large message from being copied as it grows.
    let size = postcard::serialize_with_flavor(message, postcard::ser_flavors::Size::default()).map_err(|_| Garbled)?;
    postcard::to_extend(message, Vec::with_capacity(size)).map_err(|_| Garbled)
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Garbled> {
    postcard::from_bytes(bytes).map_err(|_| Garbled)
}
