//! Reading a log from a file, as people really save them. `docs/files.md` gives the rules.
//!
//! ```text
//! sheet  ->  roles  ->  sift  ->  entries  ->  settle  ->  order  ->  log
//! ```
//!
//! Only [`ReadTask::run`] reaches this code, which keeps it out of the page.

mod choices;
mod entries;
mod evidence;
mod headings;
mod order;
mod pairs;
mod profile;
mod questions;
mod reading;
mod roles;
mod settle;
mod sift;
mod steps;
mod vocabulary;

use std::sync::Arc;

pub use choices::{Choices, Role, Setting, Topic};
pub use reading::{Alternatives, Column, Layout, Reading, Reason, Skipped, Unreadable};
use serde::{Deserialize, Serialize};

use crate::foundation::packed;
use crate::foundation::work::{Cache, Handler, Work, WorkerKind};
pub use crate::sheet::{DateOrder, Format, MOST_BYTES, MOST_COLUMNS, MOST_ROWS, Mark, OddsStyle, Unopenable};

pub(crate) const TASKS: &[Handler] = &[Handler::of::<ReadTask>()];

/// A file's bytes, or pasted text as UTF-8, with the visitor's corrections.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadTask {
    #[serde(serialize_with = "packed::serialize", deserialize_with = "packed::deserialize_shared")]
    pub bytes: Arc<[u8]>,
    pub choices: Choices,
}

impl Work for ReadTask {
    type Part = Arc<Reading>;

    const WORKER: WorkerKind = WorkerKind::FILES;

    fn run(self, _: &mut Cache) -> Arc<Reading> {
        let reading = steps::read(&self.bytes, &self.choices);
        Arc::new(reading.unwrap_or_else(|cause| Reading { layout: None, log: Err(cause.into()) }))
    }

    fn memory(&self) -> usize {
        crate::sheet::memory_to_read(&self.bytes)
    }
}
