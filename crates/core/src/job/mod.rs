//! Tasks, the workers that run them, and the messages between the two.

mod cache;
mod message;

pub use cache::{Cache, Key, MOST_KEPT};
pub use message::{Garbled, Handler, Request, decode, dispatch, encode};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// 2^20 bytes, the unit of the budgets for memory.
pub const MEGABYTE: usize = 1 << 20;

/// A piece of work that one worker does in one go.
pub trait Work {
    /// Its answer.
    type Part: Serialize + DeserializeOwned;

    /// The program that can run it.
    const WORKER: WorkerKind = WorkerKind::ENGINE;

    /// Does the work. The part must not depend on what the cache holds.
    fn run(self, cache: &mut Cache) -> Self::Part;

    /// Which worker would run it soonest.
    fn placement(&self) -> Placement {
        Placement::Anywhere
    }

    /// The most memory, in bytes, that it may take. Only a task that can take tens of megabytes need say.
    fn memory(&self) -> usize {
        0
    }
}

/// One of the workers' programs. The page fetches it when a task first needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkerKind {
    /// The name of its binary, and so of its files.
    pub name: &'static str,
    /// How many are worth having, given the cores.
    pub most: usize,
}

impl WorkerKind {
    /// The race, which the first page needs.
    pub const ENGINE: Self = Self { name: "worker", most: 64 };
    /// A log's luck, today's bets and investing, which are small but would swell the first download.
    pub const SIDE: Self = Self { name: "side-worker", most: 64 };
    /// Blackjack and poker, which the first page does not need.
    pub const CARDS: Self = Self { name: "card-worker", most: 64 };
    /// It holds the history of the markets.
    pub const SAVINGS: Self = Self { name: "savings-worker", most: 1 };
    /// It holds the readers of spreadsheets and encodings, which most visits never need.
    pub const FILES: Self = Self { name: "file-worker", most: 1 };
}

/// Which worker should get a task. Any worker gives the same part, since each can make the state anew.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Placement {
    /// Any idle worker.
    Anywhere,
    /// A worker that keeps this state if one is idle, and otherwise any.
    Prefers(Key),
    /// A worker that keeps this state, even if that means waiting for it.
    WaitsFor(Key),
    /// Always the same worker, and another for each number, as far as there are enough.
    Seat(usize),
}

impl Placement {
    /// The state that it asks for, if any.
    pub fn key(&self) -> Option<&Key> {
        match self {
            Self::Anywhere | Self::Seat(_) => None,
            Self::Prefers(key) | Self::WaitsFor(key) => Some(key),
        }
    }
}
