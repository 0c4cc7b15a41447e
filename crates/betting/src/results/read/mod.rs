//! Reading a log from a file, as people really save them. `docs/reference/files.md` gives the rules.
//!
//! ```text
//! sheets  ->  columns  ->  rows  ->  money  ->  labels  ->  log
//! ```
//!
//! Most logs say a thing twice, so the roles of the columns are those under which the file agrees with itself. What it
//! leaves open is a doubt. The file is read again under each answer to a doubt, and if the money differs, the visitor
//! gets a [`Question`] in place of a log.
//!
//! A program calls [`Log::from_file`] or [`LogFile::read`]. The page sends a [`ReadTask`] to a worker, and so has none
//! of this code in it.

mod agreement;
mod attempt;
mod choices;
mod columns;
mod dealing;
mod doubts;
mod labels;
mod layout;
mod log_file;
mod meaning;
mod money;
mod question;
mod role;
mod rows;
mod setting;
mod sheets;
mod steps;
mod surprises;
mod vocabulary;

use std::sync::Arc;

use edgewise_core::job::{Cache, Handler, Work, WorkerKind};
use edgewise_core::packed;
use serde::{Deserialize, Serialize};

use super::Log;

pub use choices::{Choices, Correction};
pub use log_file::{Alternatives, Column, Layout, LeftOut, LogFile, Reason, Receipt, Skipped, Sums, Unreadable, Value};
pub use meaning::{Kind, Meaning, Outcome};
pub use question::{Answer, Doubt, Question, Surprise};
pub use role::Role;
pub use setting::{Setting, Topic};

/// What a worker runs to read a log.
pub const TASKS: &[Handler] = &[Handler::of::<ReadTask>()];

impl Log {
    /// Reads CSV or other delimited text, or an xlsx, xls or ods workbook, whatever its columns' order and language.
    ///
    /// A file that can be read in two ways gives [`Unreadable::Question`]. Apply one answer's corrections to some
    /// [`Choices`], and pass those to [`LogFile::read`].
    pub fn from_file(bytes: &[u8]) -> Result<Self, Unreadable> {
        LogFile::read(bytes, &Choices::default()).log.map(Arc::unwrap_or_clone)
    }
}

impl LogFile {
    /// Reads a file with these corrections, and tells how it was read.
    pub fn read(bytes: &[u8], choices: &Choices) -> Self {
        steps::read(bytes, choices).unwrap_or_else(|cause| Self { layout: None, log: Err(cause.into()) })
    }
}

/// [`LogFile::read`] as a task for a worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadTask {
    /// The file, or pasted text as UTF-8.
    #[serde(serialize_with = "packed::serialize", deserialize_with = "packed::deserialize_shared")]
    pub bytes: Arc<[u8]>,
    /// The visitor's corrections so far.
    pub choices: Choices,
}

impl Work for ReadTask {
    type Part = Arc<LogFile>;

    const WORKER: WorkerKind = WorkerKind::FILES;

    fn run(self, _: &mut Cache) -> Arc<LogFile> {
        Arc::new(LogFile::read(&self.bytes, &self.choices))
    }

    fn memory(&self) -> usize {
        edgewise_sheet::memory_to_read(&self.bytes)
    }
}
