//! Reading a price file, with the same `sheet` as a log of bets. `docs/reference/files.md` gives the rules.
//!
//! ```text
//! sheets  ->  columns  ->  quotes  ->  splits  ->  months
//! ```
//!
//! A program calls [`Prices::from_file`] or [`PriceFile::read`]. The page sends a [`ReadTask`] to a worker, and so has
//! none of those steps in it.

mod choices;
mod columns;
mod months;
mod price_file;
mod quotes;
mod splits;
mod steps;

use std::sync::Arc;

use edgewise_core::job::{Cache, Handler, Work, WorkerKind};
use edgewise_core::packed;
use serde::{Deserialize, Serialize};

use super::Prices;

pub use choices::{Choices, Correction, Figures};
pub use price_file::{Answer, Doubt, Layout, Move, PriceFile, Question, Unreadable};

/// What a worker runs to read a price file.
pub const TASKS: &[Handler] = &[Handler::of::<ReadTask>()];

impl Prices {
    /// Reads daily or monthly prices from delimited text or a workbook, and keeps the last of each month.
    ///
    /// A file that can be read in two ways gives [`Unreadable::Question`]. Apply one answer's corrections to some
    /// [`Choices`], and pass those to [`PriceFile::read`].
    pub fn from_file(bytes: &[u8]) -> Result<Self, Unreadable> {
        PriceFile::read(bytes, &Choices::default()).prices.map(Arc::unwrap_or_clone)
    }
}

impl PriceFile {
    /// Reads a file with these corrections, and tells how it was read.
    pub fn read(bytes: &[u8], choices: &Choices) -> Self {
        let mut layout = Layout::default();
        let prices = steps::read(bytes, choices, &mut layout).map(Arc::new);
        Self { layout, prices }
    }
}

/// [`PriceFile::read`] as a task for a worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadTask {
    /// The file, or pasted text as UTF-8.
    #[serde(serialize_with = "packed::serialize", deserialize_with = "packed::deserialize_shared")]
    pub bytes: Arc<[u8]>,
    /// The visitor's corrections so far.
    pub choices: Choices,
}

impl Work for ReadTask {
    type Part = Arc<PriceFile>;

    const WORKER: WorkerKind = WorkerKind::FILES;

    fn run(self, _: &mut Cache) -> Arc<PriceFile> {
        Arc::new(PriceFile::read(&self.bytes, &self.choices))
    }

    fn memory(&self) -> usize {
        edgewise_sheet::memory_to_read(&self.bytes)
    }
}
